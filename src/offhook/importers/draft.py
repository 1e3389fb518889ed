"""A call as a reader finds it: speakers are still the file's own labels, and times are on the file's own clock."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from offhook.errors import UsageError
from offhook.importers.limits import MOST_LINE_CHARACTERS, MOST_LINES
from offhook.record.tools import BadToolCall, as_text

# What a logger or a recogniser adds to speech. Other brackets stay, since "[patient name]" may have been spoken.
_ANNOTATION = re.compile(
    r"""[\[(<]\s?(?:
        (?:asr\ |stt\ )?(?:conf(?:idence)?|latency)\b[\s:=]{0,3}[\d.]{1,8}\s?(?:%|m?s)?
        | no\ (?:speech|response|audio|transcript|input|reply)[\w ]{0,30}
        | (?:\d{1,3}s\ |long\ |short\ )?(?:silence|pause)(?:[\s:]{1,2}[\d.]{1,6}\s?\w{0,7})?
        | blank_audio | inaudible | unintelligible | crosstalk | (?:hold\ )?music | (?:background\ )?noise
        | laugh(?:s|ter|ing)? | cough(?:s|ing)? | sighs? | beep | ringing | interrupted | barge-in | empty
    )\s?[\])>]""",
    re.IGNORECASE | re.VERBOSE,
)
# LiveKit's marks for how words are to sound, which it takes out before they are spoken. A turn may be cut inside one.
_DELIVERY = re.compile(r"(?:(?<!\S)(?:<expr\b[^<>]{0,300}> ?)+|</?expr\b[^<>]{0,300}(?:>|$))")
_KEYS = re.compile(
    r"[\[(*<](?:(?:\w+ )?press(?:es|ed)?|dtmf|key ?press)(?: keys?| button)?[:= ]{1,2}([\d#*][\d#* ]{0,30})[\])*>]",
    re.I,
)
_ACT = re.compile(r"[\[(*](hangs? up|hung up|ends (?:the )?call)[\])*]", re.IGNORECASE)
_HANG_UP = re.compile(
    r"(?:ended|disconnected|terminated) by (?:the )?(\w+)|(\w+) (?:hung up|hangs up|end(?:ed|s) (?:the )?call)", re.I
)
_MOST_SIDE_BY_SIDE = 200  # tool calls and their results


def is_known_remark(text: str) -> bool:
    return any(remark.fullmatch(text) for remark in (_KEYS, _ACT, _ANNOTATION))


def _spoken(text: str) -> str:
    """Two spaces stay two, since they may be all that is left of an empty template slot. We leave no such gap."""
    spoken = ""
    for at, part in enumerate(_ANNOTATION.split(_DELIVERY.sub("", text))):
        part = " ".join(filter(None, map(str.strip, part.splitlines())))
        if at and part.startswith(tuple(",.!?")):
            spoken = spoken.rstrip(",") + part if spoken.rstrip(",")[-1:].isalnum() else spoken + part.lstrip(",.!?")
        else:
            spoken = f"{spoken} {part}"
        spoken = spoken.strip()
    return spoken


class Unreadable(UsageError):
    """What is wrong with a file, to which whoever opened it adds the name."""

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line


class NotACall(UsageError):
    """A sound file that holds no conversation."""


@dataclass(frozen=True)
class Said:
    label: str
    text: str
    line: int
    start: float | None = None
    end: float | None = None


@dataclass(frozen=True)
class Happened:
    kind: str
    at: float | None
    detail: dict[str, Any]


@dataclass
class Draft:
    said: list[Said] = field(default_factory=list)
    events: list[Happened] = field(default_factory=list)
    began: float | None = None  # on the same clock as the lines
    duration: float | None = None
    hung_up: str | None = None  # a label, or a word for one
    sees_tools: bool = False  # it lists tool calls, if only to say that there were none
    unread_times: list[tuple[int, str]] = field(default_factory=list)  # each with its line

    def say(self, label: str, text: str, line: int, start: float | None = None, end: float | None = None) -> None:
        if len(text) > MOST_LINE_CHARACTERS:
            raise Unreadable(f"a line of speech is longer than the limit of {MOST_LINE_CHARACTERS:,} characters", line)
        if len(self.said) == MOST_LINES:
            raise Unreadable(f"the call is longer than the limit of {MOST_LINES:,} lines of speech", line)
        if act := _ACT.fullmatch(text):
            self.note(act[1], line, start)
            self.hung_up = label
            return
        if pressed := _KEYS.fullmatch(text):
            self.happen("keypress", line, start, keys=pressed[1].replace(" ", ""))
        # JSON can spell half of a surrogate pair, which no encoding will write.
        text = text.encode(errors="replace").decode()
        if text := _spoken(text):
            self.said.append(Said(label, text, line, start, end))

    def happen(self, kind: str, line: int, at: float | None = None, **detail: Any) -> None:
        self.events.append(Happened(kind, at, {**detail, "line": line}))

    def use_tool(
        self, kind: str, name: str, id: str, value: Any, line: int, at: float | None, *, is_error: bool = False
    ) -> None:
        try:
            text = as_text(value, f"what {name or 'a tool'} was given or returned")
        except BadToolCall as error:
            raise Unreadable(str(error), line) from error
        name = name or (next(iter(self.unanswered_tools()), "") if kind == "tool-result" else "")
        known = {key: held for key, held in (("id", id), ("is_error", is_error)) if held}
        self.happen(kind, line, at, name=name, text=text, after_turns=len(self.said), **known)

    def unanswered_tools(self) -> list[str]:
        """The names of the latest tool calls that were made side by side and still have no result, in order."""
        waiting: list[str] = []
        place = None
        for event in self.events[-_MOST_SIDE_BY_SIDE:]:
            if event.kind == "tool-call":
                waiting = [*(waiting if event.detail["after_turns"] == place else []), event.detail["name"]]
                place = event.detail["after_turns"]
            elif event.kind == "tool-result" and event.detail["name"] in waiting:
                waiting.remove(event.detail["name"])
        return waiting

    def name_of_tool(self, id: str, name: str = "") -> str:
        """That of the latest call with this id, or with no id, of the latest call if it has this name."""
        calls = (event.detail for event in reversed(self.events) if event.kind == "tool-call")
        found = next((call for call in calls if not id or call.get("id") == id), {})
        return str(found.get("name", "")) if id or found.get("name") == name else ""

    def move(self, line_in_file: Callable[[int], int]) -> None:
        """For a call that was read from a cell or a string, whose lines are not the file's."""
        self.said = [replace(said, line=line_in_file(said.line)) for said in self.said]
        self.unread_times = [(line_in_file(line), written) for line, written in self.unread_times]
        self.events = [replace(e, detail={**e.detail, "line": line_in_file(e.detail["line"])}) for e in self.events]

    def note(self, text: str, line: int, at: float | None = None) -> None:
        self.happen("note", line, at, text=text)
        if hang_up := _HANG_UP.search(text[:200]):
            self.hung_up = hang_up[1] or hang_up[2]
