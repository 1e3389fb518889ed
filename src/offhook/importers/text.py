"""Transcripts as plain text or Markdown: a label before each speaker's words, with or without times."""

import itertools
import re
from collections import Counter
from dataclasses import replace

from offhook.importers.draft import Draft, Unreadable, is_known_remark
from offhook.importers.labels import SIDES, SPEAKERS, kind_of, speaker_name, with_system_as_speaker
from offhook.importers.limits import MOST_TEXT_LINES
from offhook.importers.text_lines import Line, take_apart
from offhook.language.markup import machinery_in
from offhook.language.wordings import pattern
from offhook.language.words import plain

_STAGE_DIRECTION = re.compile(
    r"(?:(?:[-*+•>]|\d{1,4}[.)])\s+)?(?:[*_]{0,2}(?:\[[^\[\]]*\]|\([^()]*\))[*_]{0,2}|\*[^*]+\*|_[^_]+_)|<!--.*|```\w*"
)
# After a label, a remark tells what the speaker does: "*checks the diary*". Other marked words may have been spoken.
_DEED = re.compile(
    r"[*_]?[*_(\[](?!(?:yes|thanks|this|its|was|has|does)\b)[a-z]+(?:[^\Ws]s|sses|ing)\b[^*()\[\]?!]*[*_)\]][*_]?", re.I
)
_BEFORE_A_LABEL = re.compile(r"(?:\\r)?\\n|(?<=\S) {1,3}(?=([^\W\d]{2,20}): )")
_EVENTS = {"tool": "tool-call", "result": "tool-result"}


def read_labelled_text(text: str, first_line: int = 1, *, on_one_line: bool = False) -> Draft:
    """`first_line` is where the text begins in its file. A JSON string has all of its lines `on_one_line`."""
    draft = _read(text)
    if len({said.label for said in draft.said}) == 1 and (parted := _read_run_on(text)):
        draft = parted
    draft.move(lambda line: first_line if on_one_line else first_line + line - 1)
    return draft


def _read_run_on(text: str) -> Draft | None:
    """A call that has lost its line breaks, or has them spelt as a backslash and an n."""

    def parted(gap: re.Match[str]) -> str:
        return "\n" if gap[0].startswith("\\") or kind_of(gap[1]) in SIDES else gap[0]

    lines = [_BEFORE_A_LABEL.sub(parted, raw).split("\n") for raw in text.split("\n")]
    numbers = [number for number, pieces in enumerate(lines, 1) for _ in pieces]
    if len(numbers) == len(lines):
        return None
    draft = _read("\n".join(piece for pieces in lines for piece in pieces))
    draft.move(lambda line: numbers[line - 1])
    # One mention of the other side is only speech: in a call, the turn comes back within the line.
    turns = itertools.groupby((said.line, speaker_name(said.label)) for said in draft.said)
    return draft if any(count > 2 for count in Counter(line for (line, _), _ in turns).values()) else None


def _read(text: str) -> Draft:
    if text.count("\n") > MOST_TEXT_LINES:
        raise Unreadable(f"longer than the limit of {MOST_TEXT_LINES:,} lines")
    lines = [take_apart(raw, number) for number, raw in enumerate(text.split("\n"), 1)]
    labels = with_system_as_speaker([line.label for line in lines])
    lines = [
        line if line.label == label else replace(line, label=label) for line, label in zip(lines, labels, strict=True)
    ]
    spoken = _without_header(_speakers_lines(lines), lines)
    draft = Draft()
    if not spoken:
        return draft
    opens_a_turn = {line.number for line in spoken}
    turn: Line | None = None  # the labelled line that further lines continue
    has_words = after_gap = False
    stamp: Line | None = None  # a time on a line of its own
    for line in lines:
        if line.number in opens_a_turn:
            timed = stamp if stamp and line.start is None else line
            turn = Line(line.number, line.raw, "", line.label, line.style, timed.start, timed.end)
            if _is_a_deed(line.text):
                draft.note(f"{line.label} {line.text.strip('*_()[]')}", line.number, turn.start)
            else:
                draft.say(line.label, line.text, line.number, turn.start, turn.end)
            has_words, after_gap, stamp = bool(line.text), False, None
        elif not line.raw.strip():
            after_gap = True
        elif line.start is not None and not line.text and not line.label:
            stamp = line
        elif draft.said and _ends_the_call(line, after_gap) and _is_last_of_its_kind(line, spoken):
            break
        elif _is_aside(line, draft, awaits_words=turn is not None and not has_words):
            turn = turn if _STAGE_DIRECTION.fullmatch(line.text) and not has_words else None
        elif turn and (not has_words or _continues(line, after_gap, is_inside=line.number < spoken[-1].number)):
            timed = line if line.start is not None and not line.label else stamp or turn
            words = line.raw if line.label else line.text
            draft.say(turn.label, re.sub(r"^\s*>\s?", "", words), line.number, timed.start, timed.end)
            has_words, after_gap, stamp = True, False, None
        else:
            turn = None
    return draft


def _speakers_lines(lines: list[Line]) -> list[Line]:
    """A label that names no role is a speaker's when it is written like the others, and comes again or has a time."""
    known = [line for line in lines if line.kind in SPEAKERS]
    named = [line for line in lines if line.kind == "name" and len(line.label.split()) <= 4]
    if not known and not named:
        return []
    counts = Counter(speaker_name(line.label) for line in named)
    recurring = [line for line in named if counts[speaker_name(line.label)] > 1 or line.start is not None]
    style = Counter(line.style for line in known + recurring or named).most_common(1)[0][0]
    # "A:" and "1:" begin the items of a list too, and a bare role may be a word of speech or a heading.
    has_roles = sum(line.kind != "numbered" for line in known) > len(known) / 2
    known = [line for line in known if not (has_roles and len(line.label) == 1)]
    known = [line for line in known if line.style == style or line.style.endswith(":") or line.start is not None]
    sides = len({speaker_name(line.label) for line in known})
    if sides > 1:
        shouted = all(line.label.isupper() for line in known)
        inside = [line for line in named if known[0].number < line.number and line.label[0].isupper()]
        named = [
            line
            for line in inside
            if line.start is not None
            or (
                (line.label.isupper() if shouted else counts[speaker_name(line.label)] > 1)
                and line.number < known[-1].number
            )
        ]
    elif sides + len({speaker_name(line.label) for line in recurring}) > 1:
        named = recurring
    else:  # so short that someone speaks only once
        named = [line for line in named if counts[speaker_name(line.label)] > 1 or _is_sentence(line.text)]
        named = named if known or recurring else []
    spoken = sorted(known + [line for line in named if line.style == style], key=lambda line: line.number)
    return spoken if known or len({speaker_name(line.label) for line in spoken}) > 1 else []


def _without_header(spoken: list[Line], lines: list[Line]) -> list[Line]:
    """A header may have fields such as "Patient: Ann Lee", and a system prompt may quote a dialogue."""
    timed = [line for line in spoken if line.start is not None]
    if len(timed) > len(spoken) / 2:
        first, last, labels = timed[0].number, timed[-1].number, {line.label for line in timed}
        return [line for line in spoken if first <= line.number and (line.number <= last or line.label in labels)]
    if not spoken:
        return []
    style = Counter(line.style for line in spoken).most_common(1)[0][0]
    forms = Counter((line.label, line.style) for line in spoken)
    for count in range(min(len(spoken) - 1, 12), 0, -1):
        head, following = spoken[:count], spoken[count]
        between = lines[head[-1].number : following.number - 1]
        # A rule or a field that also stands between later turns fences nothing off.
        is_fenced = any(map(_is_fence, between)) and not any(map(_is_fence, lines[following.number :][:4]))
        is_ruled = is_fenced and any(line.is_divider and plain(line.raw) in ("", "transcript") for line in between)
        is_apart = is_fenced or any(not line.raw.strip() for line in between)
        is_among_fields = any(line.kind == "field" for line in lines[max(0, head[0].number - 2) : head[-1].number + 1])
        are_unlike = following.style == style and all(line.style != style for line in head)
        are_values = count <= 3 and all(_is_value(line.text) for line in head)
        are_one_off = count < len(spoken) - 2 and all(forms[line.label, line.style] == 1 for line in head)
        if (
            (is_apart and (are_unlike or (are_values and (is_fenced or is_among_fields or are_one_off))))
            or (is_fenced and are_one_off)
            or (is_ruled and count <= 2 < len(spoken) - count and not any("?" in line.text for line in head))
        ):
            return spoken[count:]
    return spoken


def _is_a_deed(text: str) -> bool:
    """Not a key, a hang-up or a noise, which a draft knows, nor a redaction or a slot, which stands for words."""
    is_words = text.startswith("[") and (" " not in text or text[-2:-1].isdigit() or machinery_in(text) is not None)
    return _DEED.fullmatch(text) is not None and not is_words and not is_known_remark(text)


def _is_fence(line: Line) -> bool:
    return line.is_divider or line.kind == "field"


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "?", "!"))


def _is_value(text: str) -> bool:
    words = re.sub(r"\(.*", "", text).split()
    is_name = sum(not (word[0].islower() and word.isalpha()) for word in words) > len(words) / 2 or "_" in text
    return 0 < len(words) <= 8 and is_name and not _is_sentence(text)


def _ends_the_call(line: Line, after_gap: bool) -> bool:
    is_heading = line.is_divider or (after_gap and (not line.text or not line.label) and line.start is None)
    return is_heading and len(line.raw) < 200 and pattern("after_the_call").fullmatch(plain(line.raw)) is not None


def _is_last_of_its_kind(heading: Line, spoken: list[Line]) -> bool:
    """Notes may also stand between turns: then most of the talk is still to come, or it goes on in time."""
    later = [line for line in spoken if line.number > heading.number]
    return len(later) <= len(spoken) / 2 and all(line.start is None for line in later)


def _add_tool(line: Line, draft: Draft) -> None:
    """A call may have its result after an arrow. A result may open with its tool's name, or a word like "Error"."""
    name = found[0] if (found := re.search(r"[\w.-]+", line.text)) else ""
    if line.kind == "tool":
        texts = re.split(r"(?<=[)}]) +(?:->|=>|→) +", line.text, maxsplit=1)
        for kind, text in zip(_EVENTS.values(), texts, strict=False):
            draft.use_tool(kind, name, "", text, line.number, line.start)
        return
    waiting = draft.unanswered_tools()
    is_a_name = name in waiting or not waiting or ("_" in name and line.text.startswith(f"{name} "))
    draft.use_tool("tool-result", name if is_a_name else "", "", line.text, line.number, line.start)


def _is_aside(line: Line, draft: Draft, *, awaits_words: bool) -> bool:
    """Whether the line is something other than speech. If it tells of an event, the draft is given that."""
    if line.label and awaits_words and line.start is None and line.kind not in _EVENTS:
        return False
    if line.kind in _EVENTS:
        _add_tool(line, draft)
    elif line.kind == "note" or line.is_divider or _STAGE_DIRECTION.fullmatch(line.text):
        words = line.text.strip("#-=_*~─━═[]()•+> ")
        if words and (draft.said or line.start is not None):
            draft.note(words, line.number, line.start)
    elif line.kind == "field" and line.start is None and line.label[0].isupper():
        pass  # such as "Duration: 42s"
    elif line.start is not None and draft.said and not awaits_words and (line.label or _is_log(line.text)):
        draft.note(f"{line.label} {line.text}".strip(), line.number, line.start)
    else:
        return False
    return True


def _is_log(text: str) -> bool:
    return re.match(r"(?:the )?(?:call|line|stream|recording|\w+ hung up)\b", text, re.IGNORECASE) is not None


def _continues(line: Line, after_gap: bool, *, is_inside: bool) -> bool:
    return is_inside or (line.raw[:1].isspace() and not line.label) or not (after_gap or _is_log(line.text))
