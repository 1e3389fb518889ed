"""A call as rows with named fields, which is what a table and most JSON come down to."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from offhook.importers.draft import Draft
from offhook.importers.labels import SPEAKERS, kind_of, with_system_as_speaker
from offhook.importers.times import EPOCH_FROM, seconds

# Names of fields, in lower case with nothing between words, the likeliest first.
SPEAKER = (
    *("speaker", "role", "speakername", "speakerlabel", "speakerrole", "who", "participant", "participantrole"),
    *("from", "sender", "author", "actor", "party", "side", "speakerid", "speakertag", "participantid", "spk"),
    *("channel", "channelindex", "channeltag", "mediachannel", "track", "source", "direction", "user", "name"),
)
_KIND = ("type", "kind", "event", "eventtype")
TEXT = (
    *("text", "message", "content", "transcript", "utterance", "said", "speech", "sentence", "transcription"),
    *("dialogue", "body", "msg", "parts", "line", "value", "punctuatedword", "word", "words"),
)
_START = (
    *("secondsfromstart", "timeincallsecs", "startedspeakingat", "start", "starttime", "begin", "beginoffset"),
    *("startoffset", "offset", "elapsed", "at", "t", "time", "ts", "timestamp", "timecode", "seconds", "startedat"),
    *("createdat", "datetime"),
)
_END = ("stoppedspeakingat", "end", "endtime", "endoffset", "stop", "endedat")
_UNITS = {"": 1, "s": 1, "sec": 1, "secs": 1, "seconds": 1, "utc": 1, "ms": 1000, "millis": 1000, "milliseconds": 1000}
_NO_TIME = ("", "n/a", "na", "nan", "none", "null")
_CALL = ("callid", "conversationid", "callsid", "sessionid", "call", "conversation")
_ARGUMENTS = ("arguments", "args", "paramsasjson", "parameters", "params", "input", "toolinput", "toolargs")
_RESULT = ("result", "resultvalue", "output", "response", "tooloutput", "toolresult", "returnvalue")
_TOOL_ID = ("toolcallid", "tooluseid", "requestid", "callid", "id")
_UNSPOKEN = ("partial", "interim", "reasoning", "thinking", "thought")
_WORD_GAP_S = 1.0


class Placed(str):
    """Text that knows its line in the file."""

    line: int


@dataclass(frozen=True)
class Row:
    fields: dict[str, Any]  # by `field_name`
    line: int

    def first(self, names: tuple[str, ...]) -> Any:
        return next((self.fields[name] for name in names if self.fields.get(name) not in (None, "", [])), None)

    def time(self, names: tuple[str, ...]) -> float | None:
        for name in names:
            for unit, per_second in _UNITS.items():
                if name + unit in self.fields and (time := seconds(self.fields[name + unit])) is not None:
                    return time if time >= EPOCH_FROM else time / per_second
        return None

    def unread_time(self, names: tuple[str, ...]) -> str | None:
        """What stands where a time should, if no such field holds one."""
        written = self.first(_with_units(names))
        is_filled = isinstance(written, str) and written.strip(" -").lower() not in _NO_TIME
        return written if is_filled and self.time(names) is None else None


@functools.cache
def _with_units(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name + unit for name in names for unit in _UNITS)


@functools.lru_cache(maxsize=1024)
def field_name(key: str) -> str:
    return re.sub(r"[\W_]+", "", key.casefold())


def row_of(data: dict[str, Any], line: int) -> Row:
    """The fields of an object, and after them those of the objects directly inside it, but for a tool's own data."""
    own = {field_name(key): value for key, value in data.items()}
    is_a_tool = not own.keys().isdisjoint(("name", "toolname", "tool", "toolcallid", "function"))
    opened = (value for name, value in own.items() if not (is_a_tool and name in (*_ARGUMENTS, *_RESULT)))
    inner = {field_name(k): v for value in opened if isinstance(value, dict) for k, v in value.items()}
    for side, other in (("agent", "user"), ("bot", "user"), ("user", "agent"), ("caller", "agent")):
        if isinstance(flag := own.get(f"is{side}"), bool):
            own.setdefault("speaker", side if flag else other)
    for name in ("speaker", "participant", "author", "from", "sender"):
        if isinstance(own.get(name), dict):
            own[name] = row_of(own[name], line).first(("role", "type", "name", "label", "id"))
    return Row(inner | own | {name: v for name, v in inner.items() if isinstance(own.get(name), dict)}, line)


def read_rows(rows: list[Row]) -> list[Draft]:
    """One draft for each call among the rows, and none if they are not speech."""
    key = next((name for name in _CALL if all(isinstance(row.fields.get(name), str | int) for row in rows)), None)
    calls: dict[Any, list[Row]] = {}
    current = None
    for row in rows:
        current = (row.fields[key] if row.fields[key] != "" else current) if key else None
        calls.setdefault(current, []).append(row)
    return [draft for its_rows in calls.values() if (draft := _read_call(its_rows)).said]


def _read_call(rows: list[Row]) -> Draft:
    draft, speaker = Draft(), _speaker_field(rows)
    for row, label in zip(rows, with_system_as_speaker([_label(row, speaker) for row in rows]), strict=True):
        start, end = _span(row)
        if _is_event(row, label, start, draft) or _is_partial(row):
            continue
        for time, names in ((start, _START), (end, _END)):
            if time is None and (written := row.unread_time(names)):
                draft.unread_times.append((row.line, written))
        if label:
            for text in _texts(row.first(TEXT)):
                draft.say(label, text, getattr(text, "line", row.line), start, end)
        elif speaker is None:
            # One exchange to a row, with a field for each side.
            for name, value in row.fields.items():
                if (side := side_of(name)) and isinstance(value, str):
                    draft.say(side, value, getattr(value, "line", row.line), start)
    _correct_milliseconds(draft)
    if len(draft.said) > 8 and not any(" " in said.text for said in draft.said):
        gather_words(draft)
    return draft


def side_of(name: str) -> str | None:
    """The speaker whose words a field such as "agent" or "user_message" holds."""
    side = re.sub(r"(?:text|message|said|says|response|reply|utterance|input|transcript)$", "", name)
    return side if kind_of(side) in ("agent", "caller", "machine", "person") else None


def _speaker_field(rows: list[Row]) -> str | None:
    """Of the fields that could name the speaker, the one that tells the two sides apart."""
    spoken = [row for row in rows if any(_texts(row.first(TEXT)))]
    ranked = []
    for rank, name in enumerate(SPEAKER + _KIND):
        labels = {label for row in spoken if (label := _label(row, name))}
        known = sum(kind_of(label) in SPEAKERS for label in labels)
        # "user" holds either the caller's words or, as Bland has it, a label.
        is_a_label = name == "user" and known > 0 and all(len(label.split()) <= 2 for label in labels)
        is_doubtful = name in (*_KIND, "name", "source", "direction", "user") and not is_a_label
        if known > is_doubtful or (labels and not is_doubtful) or (name == "name" and len(labels) == 2 < len(spoken)):
            roles = sum(kind_of(label) in SPEAKERS[:4] for label in labels)
            ranked.append((len(labels) < 2, roles == 0, rank, name))
    return min(ranked)[-1] if ranked else None


def _label(row: Row, name: str | None) -> str:
    value = row.fields.get(name or "")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    label = str(value).strip()[:100].encode(errors="replace").decode().removesuffix(".0").rstrip(":")
    if label.isdigit():
        return f"{'channel' if 'channel' in (name or '') else 'speaker'} {label}"
    return label if name not in _KIND or kind_of(label) not in ("name", "field") else ""


def _texts(value: Any) -> Iterator[str]:
    """Content is a string, or a list of strings or of parts."""
    for part in value if isinstance(value, list) else [value]:
        text = row_of(part, 0).first(TEXT) if isinstance(part, dict) and "tool" not in str(part.get("type")) else part
        if isinstance(text, str):
            yield text
        elif isinstance(text, int | float) and not isinstance(text, bool):
            yield str(text)


def _span(row: Row) -> tuple[float | None, float | None]:
    start, end = row.time(_START), row.time(_END)
    words = row.fields.get("words")
    if start is None and isinstance(words, list) and words and all(isinstance(word, dict) for word in words):
        return row_of(words[0], 0).time(_START), row_of(words[-1], 0).time(_END)
    if start is not None and end is not None and start < EPOCH_FROM <= end:
        began = row.time(("time", "timestamp"))
        end = round(start + end - began, 3) if began else None
    elif start is not None and end is None and (length := row.time(("duration",))) is not None:
        end = start + length
    return start, end if end is None or start is None or end >= start else None


def _is_partial(row: Row) -> bool:
    is_final = str(row.first(("isfinal", "final"))).lower()
    return is_final == "false" or row.first(("transcripttype", *_KIND)) in _UNSPOKEN


def _is_event(row: Row, label: str, at: float | None, draft: Draft) -> bool:
    """Give the draft the row's tool calls and notes, and tell whether that is all that the row holds."""
    content = row.fields.get("content")
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    for kind, names in (("tool", ("toolcalls", "functioncall")), ("result", ("toolresults",))):
        listed = row.first(names)
        draft.sees_tools |= row.fields.get(names[0]) == []
        own = [part for part in parts if kind_of(str(part.get("type"))) == kind]
        for tool in own + (listed if isinstance(listed, list) else [listed]):
            if isinstance(tool, dict):
                _add_tool(kind, row_of(tool, getattr(tool, "line", row.line)), at, draft)
    kinds = {kind_of(label), kind_of(str(row.first(_KIND) or "")[:100])}
    if kinds & {"tool", "result"}:
        is_result = "result" in kinds or (_is_an_answer(row, label) and _held(row, _ARGUMENTS) is None)
        if not row.first(("toolcalls", "functioncall", "toolresults")):
            _add_tool("result" if is_result else "tool", row, at, draft)
        return True
    if kind_of(label) == "note" or (not label and "note" in kinds):
        if draft.said or label.lower() not in ("system", "developer"):  # a prompt is no event of the call
            for text in _texts(row.first(TEXT)):
                draft.note(text, row.line, at)
        return True
    return False


def _is_an_answer(row: Row, label: str) -> bool:
    """In chat messages, the role `tool` or `function` is that of a result."""
    return "toolcallid" in row.fields or (label in ("tool", "function") and {"role", "name"} <= row.fields.keys())


def _add_tool(kind: str, row: Row, at: float | None, draft: Draft) -> None:
    """A row of a tool call may hold its result too."""
    name = str(row.first(("name", "toolname", "functionname", "tool", "function")) or "")
    id = str(row.first(_TOOL_ID) or "")
    arguments, result = _held(row, _ARGUMENTS), _held(row, _RESULT)
    is_error = bool(row.first(("iserror", "error"))) or row.first(("successful", "success")) is False
    if kind == "tool" or (arguments is not None and not draft.name_of_tool(id, name)):
        draft.use_tool("tool-call", name, id, row.first(TEXT) if arguments is None else arguments, row.line, at)
    if kind == "result" or result is not None or is_error:
        result = row.first((*TEXT, "error") if kind == "result" else ("error",)) if result is None else result
        draft.use_tool("tool-result", name or draft.name_of_tool(id), id, result, row.line, at, is_error=is_error)


def _held(row: Row, names: tuple[str, ...]) -> Any:
    """An empty list is a result too."""
    return next((row.fields[name] for name in names if row.fields.get(name) not in (None, "")), None)


def _correct_milliseconds(draft: Draft) -> None:
    """Some exports count milliseconds and do not say so. Nobody takes a minute a word."""
    times = [time for said in draft.said for time in (said.start, said.end) if time is not None]
    words = sum(len(said.text.split()) for said in draft.said)
    if not times or max(times) >= EPOCH_FROM or max(times) - min(times) < 60 * words:
        return
    if all(time.is_integer() for time in times):
        draft.said = [replace(s, start=s.start and s.start / 1000, end=s.end and s.end / 1000) for s in draft.said]
        draft.events = [replace(event, at=event.at and event.at / 1000) for event in draft.events]


def gather_words(draft: Draft) -> None:
    """Join single words into lines, at each change of speaker or pause."""
    words, draft.said = draft.said, []
    for word in words:
        last = draft.said[-1] if draft.said else None
        if last and last.label == word.label and (word.start or 0) - (last.end or word.start or 0) < _WORD_GAP_S:
            draft.said.pop()
            draft.say(last.label, f"{last.text} {word.text}", last.line, last.start, word.end)
        else:
            draft.said.append(word)
