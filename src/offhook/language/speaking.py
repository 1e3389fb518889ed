"""Written values as a person says them."""

import calendar
import datetime
import re

from num2words import num2words

from offhook.language.dates import Slot
from offhook.language.wordings import table


def date_text(date: datetime.date) -> str:
    return f"{calendar.month_name[date.month]} {num2words(date.day, to='ordinal_num')}, {date.year}"


def slot_text(slot: Slot) -> str:
    parts = [] if slot.weekday is None else [calendar.day_name[slot.weekday]]
    if slot.date and not parts:
        parts.append(f"{calendar.month_name[slot.date.month]} {num2words(slot.date.day, to='ordinal_num')}")
    if slot.minutes is not None:
        hour, minute = divmod(slot.minutes, 60)
        parts.append(f"{hour % 12 or 12}:{minute:02d}" if minute else f"{hour % 12 or 12} o'clock")
    return " at ".join(parts)


def amount_text(amount: int, language: str = "en") -> str:
    """A whole amount in words, with no currency: "twenty-eight thousand five hundred", अट्ठाईस हज़ार पाँच सौ."""
    if language == "en":
        return str(num2words(amount)).replace(",", "")
    names = {
        int(worth): word
        for name in ("cardinals", "scales")
        for word, worth in table(name).items()
        if not word.isascii()
    }
    scale = max((worth for worth in names if 100 <= worth <= amount), default=None)
    if scale is None:
        return names[amount]
    count, rest = divmod(amount, scale)
    return " ".join([amount_text(count, language), names[scale], *([amount_text(rest, language)] if rest else [])])


def spelling(name: str) -> str:
    return ", ".join("-".join(letter.upper() for letter in word if letter.isalpha()) for word in name.split())


def pronounceable(text: str) -> str:
    """`text` for a synthesiser, which would read a phone number as hundreds and a year as thousands."""
    text = re.sub(r"(?<![\w$])(?:\+?\(?\d+\)?[ -]){1,4}\d{4}\b", _grouped_digits, text)
    text = re.sub(r"\b(?:[A-Z]+-?\d{3,}|\d{5,})[A-Z\d]*\b", lambda m: _in_threes(m[0].replace("-", "")), text)
    text = re.sub(r"(?<![$\d])\b(19|20)\d\d\b", lambda m: str(num2words(int(m[0]), to="year")), text)
    text = re.sub(r"\b(\d\d?):00\b", r"\1", text)
    text = re.sub(r"\b(\d\d?):(\d\d)\b", r"\1 \2", text)
    text = re.sub(r"\b[A-Z](?:-[A-Z])+\b", lambda m: m[0].replace("-", ", "), text)
    return re.sub(r"\b911\b", "nine one one", text)


def _grouped_digits(match: re.Match[str]) -> str:
    groups = re.findall(r"\d+", match[0])
    return ", ".join(_one_by_one(group) for group in groups) if len("".join(groups)) >= 7 else match[0]


def _in_threes(code: str) -> str:
    return ", ".join(_one_by_one(group) for group in re.findall(r"[A-Z]+|\d{1,3}", code))


def _one_by_one(characters: str) -> str:
    return " ".join(num2words(int(c)) if c.isdigit() else c for c in characters)
