"""One line of a text transcript, taken apart into its time, its label and its words."""

import re
from dataclasses import dataclass

from offhook.importers.labels import SPEAKERS, Kind, kind_of
from offhook.importers.times import NUMBER, TIME, seconds

_UNTIL = r"\s?(?:-->|->|[-–—→]|to)\s?"
_STAMP = re.compile(
    rf"""[*_`]{{0,2}}(?:
        [\[(]\s{{0,6}}(?:t=?|@)?\+?(?P<a>{TIME}|\d{{1,10}}\.\d{{1,6}})(?:{_UNTIL}\s{{0,6}}(?P<b>{TIME}|{NUMBER}))?\s{{0,3}}[\])]
        | @?\+?(?P<c>{TIME}|\d{{1,10}}\.\d{{1,6}}(?=\s))(?:{_UNTIL}(?P<d>{TIME}))?
    )[*_`]{{0,2}}""",
    re.IGNORECASE | re.VERBOSE,
)
_SHARED_BRACKET = re.compile(
    rf"^\[({TIME})[\s|,-]{{1,4}}(?=[^\W\d])(?!(?:to|[ap]m|utc|m?s|secs?)\b)|(?<=[^\W\d])[\s|,@-]{{1,4}}({TIME})\]", re.I
)
# Bullets, quotation marks, emoji and turn numbers.
_ORNAMENT = re.compile(
    r"(?:[^\w\s\[(<*`\"“'@+]{1,6}\s*|[*+]\s+|(?:\d{1,4}[.)]|\[#?\d{1,4}\]|\[?turn \d{1,4}[\]:.]?)\s+){0,4}", re.I
)
_MARKS = r"\u0300-\u036f\u0900-\u0dff"  # accents and Indic vowel signs, which \w leaves out
_NAME = rf"[^\W_](?:[\w{_MARKS} .'’/&#-]{{0,38}}[\w{_MARKS}.])?(?:\s?\([^()]{{1,50}}\))?"
_LABEL = re.compile(
    rf"(?P<bold>[*_`]{{0,3}})(?:[\[<]\s{{0,9}}(?P<boxed>{_NAME})\s{{0,30}}[\]>]|\((?P<round>{_NAME})\)|(?P<bare>{_NAME}))"
)
_ASIDE = re.compile(r"[*_`]{0,3}\s?(?:\([^()]{1,50}\)|\[[^\[\]]{1,50}\])(?=[*_`]{0,3}\s?:)")
_COLON = re.compile(r"[*_`]{0,3}\s{0,30}[:：](?:[*_`]{1,3}(?=\s|$))?(?!//)")
_LOOSE = re.compile(r"\t|\s{2,}|\s?[|>»→]{1,2}\s|\s[-–—]{1,2}>?\s")
_FIRST_STAMP = re.compile(rf"[\s,@|·–—-]{{0,30}}(?={_STAMP.pattern})", re.IGNORECASE | re.VERBOSE)
_TURN_NUMBER = re.compile(r"[\W_]{0,40}(?:turn|exchange) #?\d{1,4}[\W_]{0,40}", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~#─━═]{3}")
_HEAD = 200  # a label and its times lie within this many characters


@dataclass(frozen=True)
class Line:
    number: int
    raw: str
    text: str  # with no label or time
    label: str = ""
    style: str = ""  # how the label is marked
    start: float | None = None
    end: float | None = None

    @property
    def kind(self) -> Kind | None:
        return kind_of(self.label) if self.label else None

    @property
    def is_divider(self) -> bool:
        return not self.label and bool(self.raw.lstrip().startswith("#") or _RULE.match(self.raw.lstrip()))


def take_apart(raw: str, number: int) -> Line:
    rest = raw.replace("\u00a0", " ").strip().lstrip("\ufeff\u200b")
    if rest.startswith("["):
        head = _SHARED_BRACKET.sub(lambda m: f"[{m[1]}] [" if m[1] else f"] [{m[2]}]", rest[:60], count=1)
        rest = head + rest[60:]
    if _TURN_NUMBER.fullmatch(rest):
        return Line(number, "", "")
    whole, is_heading = rest, rest.startswith("#")
    rest = _after(_ORNAMENT, rest)
    start = end = None
    if stamp := _STAMP.match(rest):
        start, end = _times(stamp)
        rest = _after(_ORNAMENT, rest[stamp.end() :].lstrip())
    # A logger's level, or a second clock, may stand before the speaker.
    if start is not None:
        rest = _after(_ORNAMENT, _after(_STAMP, re.sub(r"^\[?(?:INFO|DEBUG)\]?\s+", "", rest)).lstrip())
    labelled = _labelled(rest, is_timed=start is not None)
    if labelled is None or (is_heading and labelled[2] and kind_of(labelled[0]) in ("name", "field")):
        # Speech may begin with a time of day, so only a bracket or a line to itself makes one a stamp.
        is_stamp = stamp is not None and (stamp["a"] is not None or not rest)
        return Line(number, raw, rest, start=start, end=end) if is_stamp else Line(number, raw, whole)
    label, style, text, later = labelled
    if later is None and start is None and (inner := _STAMP.match(text)) and inner["a"]:
        later, text = inner, text[inner.end() :].lstrip()
    if later and start is None:
        start, end = _times(later)
    if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' and not re.search('["“”]', text[1:-1]):
        text = text[1:-1]
    return Line(number, raw, text, label, style, start, end)


def _after(prefix: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := prefix.match(text)) else text


def _times(stamp: re.Match[str]) -> tuple[float | None, float | None]:
    return seconds(stamp["a"] or stamp["c"]), seconds(stamp["b"] or stamp["d"])


def _labelled(rest: str, *, is_timed: bool) -> tuple[str, str, str, re.Match[str] | None] | None:
    """The label, its style, the words, and a time that follows the label."""
    # The label ends where a time or a wide gap begins, though both could be part of a name.
    stop = re.search(r"(?<=\S)[\s,@|·–—-]{0,30}[\[(]?(?<![\d:.])(?=\d+[:.]\d|\d+s\b|\d{4}-)", rest[:_HEAD])
    gap = _LOOSE.search(rest, 0, _HEAD)
    ends = sorted({min(len(rest), _HEAD), *(found.start() for found in (stop, gap) if found)})
    for end in ends:
        if (found := _LABEL.match(rest, 0, end)) and (taken := _following(found, rest, is_timed)):
            return taken
    first, _, words = rest.partition(" ")
    if is_timed and first.isupper() and first.isalpha() and len(first) > 1 and kind_of(first) in SPEAKERS:
        return first, "gap", words.strip(), None
    return None


def _following(found: re.Match[str], rest: str, is_timed: bool) -> tuple[str, str, str, re.Match[str] | None] | None:
    label = (found["boxed"] or found["round"] or found["bare"]).strip("_ ")
    after = rest[found.end() :]
    stamp = None
    if lead := _FIRST_STAMP.match(after.lstrip("*_`")):
        after = after.lstrip("*_`")
        stamp = _STAMP.match(after, lead.end())
        after = after[stamp.end() :] if stamp else after
    after = _after(_ASIDE, after)
    marks = "box" if found["bare"] is None else "bold" if found["bold"] else ""
    is_known = kind_of(label) not in ("name", "field") and not label.isdigit() and len(label) > 1
    if colon := _COLON.match(after):
        is_clock = label[-1:].isdigit() and after[1:2].isdigit()
        return None if is_clock else (label, f"{marks}:", after[colon.end() :].strip(), stamp)
    after = after.lstrip("*_`")
    if not after.strip(" -=#"):
        # Alone on its line. "Agent." is a caller asking for one, and "[silence]" is no speaker.
        is_label = (is_known and not label.endswith(".") and len(label.split()) <= 3) or (
            stamp and not label[0].islower()
        )
        return (label, f"{marks} alone", "", stamp) if is_label and _names_only(label, stamp) else None
    gap = _LOOSE.match(after)
    if (marks and (is_known or found["boxed"]) and after[0].isspace()) or (gap and (is_known or is_timed or stamp)):
        return label, marks or "gap", after[gap.end() if gap else 0 :].strip(), stamp
    if stamp and stamp["a"] and is_known:
        return label, "gap", after.strip(), stamp
    return None


def _names_only(label: str, stamp: re.Match[str] | None) -> bool:
    """Not a wrapped piece of speech such as "the front desk", or a note such as "Agent hung up"."""
    words = re.sub(r"\(.*", "", label).split()
    return stamp is not None or all(kind_of(word) != "name" or word[0].isupper() for word in words)
