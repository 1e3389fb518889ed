"""The shapes that a program's text has and speech does not: template slots, markup, code and emoji."""

import functools
import re
import unicodedata
from typing import Literal

from offhook.language.quantities import figures
from offhook.language.words import plain, says, words

Shape = Literal["tool call", "template slot", "empty template slot", "markup", "emoji"]

_WRITTEN: dict[Shape, str] = {
    "tool call": r"\{\s*[\"']\w+[\"']\s*:|\b[a-z]\w*[_.A-Z]\w+\((?!s\))|\b\w+=[\w\"']|\b(?:API|api)\.[a-z]{3}",
    "template slot": r"\{[{%]?\s*[\w.| ]*\s*[%}]?\}|%\(\w+\)s|(?<!\d)%[sd]\b|\$[A-Za-z_]{3,}|<<\w",
    "empty template slot": r"\b(?:is on|is at|is for|is with|is|at|with|(?:booked|scheduled|set|confirmed) (?:for|on)"
    r"|Hi|Hello|Dear) [,.!?](?=\s|$)(?!\s?\.)|, ?[,!?]|, \.(?!\.)"
    r"|\bDr\. ?[.,]|[$£€₹] ?[.,](?!\d)|₹ (?!\d)|\b(?:is|on|at|with|for|Hi|Hello,?|you,) None\b(?! of)"
    r"|\bNone [\u0900-\u097f]",
    "markup": r"</?[a-zA-Z|][^<>@]{0,80}>|\*\*\S|(?<!\S)\*\w[^*]{0,60}\*|(?<!\S)#{2,} |`|\\n|&[a-z]{2,5};|\]\( http",
}
_SPOKEN: dict[Shape, str] = {
    "template slot": "spoken_shape.slot",
    "empty template slot": "spoken_shape.empty_slot",
    "markup": "spoken_shape.markup",
}
_ADDRESS = re.compile(r"\S+@\S+|https?://\S+|www\.\S+|\S+\.(?:com|org|net)\S*")
_BRACKETED = re.compile(r"\[([^\[\]:\d]{1,40})\]")  # with a digit, it is a redaction: [person name 1]
# As Retell, Deepgram and Amazon write them: [date of birth 1], [PHONE_NUMBER_2], [PII].
_REDACTION = re.compile(r"\[([a-z][a-z _]{1,30})[ _]\d{1,3}\]|[\[<](pii|redacted[a-z _]{0,30})[\]>]", re.IGNORECASE)
_SNAKE_CASE = re.compile(r"\b[A-Za-z]{2,}(?:_[A-Za-z]+)+\b")  # with digits, it is somebody's id
_EMOJI = (range(0x1F300, 0x1FB00), range(0x2600, 0x27C0))


def machinery_in(text: str, heard: str = "") -> Shape | None:
    """What the other side has said, as in `heard`, may be said back."""
    written = _ADDRESS.sub("address", _REDACTION.sub("value", text).replace("](http", "]( http"))
    is_spaced_out = not re.search(r"\w[,.!?](\s|$)", written) and len(re.findall(r" [,.!?]", written)) > 1
    if re.search(r"\w ,", heard):  # the transcriber's habit, since the other side has no template
        written = re.sub(r"(?<=\w) ,", ",", written)
    for shape, form in _WRITTEN.items():
        if re.search(form, written) and not (shape == "empty template slot" and is_spaced_out):
            return shape
    if any(
        says("spoken_shape.slot_word", inside) and len(words(inside)) <= 4 and f"[{inside}]" not in heard
        for inside in _BRACKETED.findall(written)
    ):
        return "template slot"
    is_an_address = says("spoken_shape.address", text) or "underscore" in heard
    names = [name for name in _SNAKE_CASE.findall(written) if name not in heard]
    if not is_an_address and (names or re.search(r"[a-z] underscore (?!the|that|how)[a-z]", plain(text))):
        return "template slot"
    for shape, name in _SPOKEN.items():
        if (match := says(name, text)) and match[0] not in figures(heard):
            return shape
    return "emoji" if _has_emoji(text) else None


def redactions_in(text: str) -> list[str]:
    """The kind of each value that a platform has hidden, in its own words."""
    return [plain(numbered or bare) for numbered, bare in _REDACTION.findall(text) if not numbered.startswith("press")]


def may_be_a_stray_space(text: str) -> bool:
    """Whether all that is amiss is a space before a comma, at a place where the sentence is whole without a value."""
    return machinery_in(re.sub(r"\b(Hi|Hello|is|with) ,", r"\1,", text)) is None


def _has_emoji(text: str) -> bool:
    if not text.isascii() and any(ord(letter) in block for letter in text for block in _EMOJI):
        return True
    return " with " in plain(text) and any(name in plain(text) for name in _spoken_emoji())


@functools.cache
def _spoken_emoji() -> list[str]:
    """A synthesiser says an emoji's name. Only the long ones, such as "face with tears of joy", are no plain speech."""
    names = (unicodedata.name(chr(code), "").lower().replace("-", " ") for block in _EMOJI for code in block)
    return [name for name in names if "face with " in name]
