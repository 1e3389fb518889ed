"""Amounts of money, doses and strings of digits, however they were spoken."""

import functools
import re
from dataclasses import dataclass

from offhook.language.numbers import read_numbers
from offhook.language.wordings import pattern, table
from offhook.language.words import plain

_SYMBOL = re.compile(
    r"(?:[$£€₹]|\brs\.? ?)\s?(\d(?:[\d,]*\d)?(?:\.\d+)?)(k\b| ?(?:thousand|lakhs?|ha[zj]aa?r|हज़?ार|लाख))?",
    re.IGNORECASE,
)
SHORTEST_CODE = 4
_NUMBER = re.compile(r"(?<!\S)(\d{1,9}(?:\.\d{1,4})?)(?: (\d\d|0 \d)(?!\S))?(?!\S)")


@dataclass(frozen=True)
class Quantity:
    """`values` has every reading, the likeliest first: "twelve fifty" is 1250 or 12.50. `unit` is "" if unsaid."""

    values: tuple[float, ...]
    unit: str
    before: str
    after: str

    def equals(self, other: "Quantity") -> bool:
        if {self.unit, other.unit} == {"mg", "mcg"}:
            small, large = (self, other) if self.unit == "mcg" else (other, self)
            return abs(small.values[0] - large.values[0] * 1000) < 1e-6
        return bool(set(self.values) & set(other.values))

    def __str__(self) -> str:
        figure = f"{self.values[0]:,.2f}".removesuffix(".00")
        return figure if self.unit in ("", "money") else f"{figure} {self.unit}"


@functools.lru_cache(maxsize=4096)
def figures(text: str) -> str:
    """`plain` text with every number in figures: "half past nine" is 9:30, and "$5" is 5 dollars."""
    text = _SYMBOL.sub(lambda m: f" {m[1]}{m[2] or ''} dollars ", text).replace("%", " percent")
    text = re.sub(r"(?<=\d) ?/-", " dollars", text)
    said = re.sub(r"(?<=\d)(?=(?:mg|mcg|ml|ft|feet|foot|tons?|kg|km|rs)\b)", " ", plain(text)).split()
    said = [part for word in said for part in re.sub(r"^(\d{1,3}(?:\.\d+)?)k$(?<!401k)", r"\1 thousand", word).split()]
    for number in reversed(read_numbers(said)):
        start = number.start - (
            said[number.start] in table("scales") and said[number.start - 1 : number.start] == ["a"]
        )
        said[start : number.end] = [number.digits + "th" * number.ordinal]
    text = " ".join(said)
    if not re.search(r"\d", text):
        return text
    text = re.sub(r"\b(\d{1,2}) (100|1000)\b(?! \d)", lambda m: str(int(m[1]) * int(m[2])), text)
    text = re.sub(r"(?:\b(\d+) )?\bpoint (\d+(?: \d\b)*)", lambda m: f"{m[1] or 0}.{m[2].replace(' ', '')}", text)
    text = re.sub(r"\b(\d+) and a half\b", r"\1.5", text)
    text = re.sub(r"\b(\d{1,3}\.\d+) (1000|100000)\b", lambda m: f"{float(m[1]) * int(m[2]):.0f}", text)
    text = re.sub(r"\b(\d\d?)\.(5|25|75)(?= oclock)", lambda m: f"{m[1]}:{float('.' + m[2]) * 60:.0f}", text)
    text = re.sub(r"\b(\d{1,6}(?:\.\d)?) grand(?: dollars)?\b", lambda m: f"{float(m[1]) * 1000:.0f} dollars", text)
    return re.sub(r"\b(?:a )?(half|quarter) (past|after|to) (\d\d?)\b", _clock, text)


def _clock(match: re.Match[str]) -> str:
    if match[2] == "to":
        return f"{(int(match[3]) - 1) or 12}:45"
    return f"{match[3]}:{30 if match[1] == 'half' else 15}"


@functools.lru_cache(maxsize=2048)
def read_quantities(text: str) -> tuple[Quantity, ...]:
    """Each number that measures something. Times, dates, counts and strings of digits do not."""
    said = figures(text)
    said = re.sub(
        r"(\d+) (dollars?|pounds?|euros?) (?:and )?(\d\d?) cents?", lambda m: f"{m[1]}.{m[3]:0>2} {m[2]}", said
    )
    found = []
    for match in _NUMBER.finditer(said):
        before, after = said[: match.start()].strip()[-80:], said[match.end() :].strip()[:80]
        unit = next((unit for unit in table("unit") if pattern(f"unit.{unit}").match(after)), "")
        if not unit:
            if pattern("value.counts").match(after) or pattern("value.labels").search(before):
                continue
            unit = "money" if pattern("value.leads_to_money").search(before) else ""
        values: tuple[float, ...] = (float(match[1]),)
        if match[2] and "." not in match[1]:
            rest = match[2].replace(" ", "")
            values = (float(match[1] + rest), float(f"{match[1]}.{rest}"))
        found.append(Quantity(values, unit, before, after))
    return tuple(found)


def read_amounts(text: str) -> list[Quantity]:
    return [quantity for quantity in read_quantities(text) if quantity.unit == "money"]


@dataclass(frozen=True)
class Digits:
    """A phone number or an id. `readings` has each way to hear it, and `letters` those that lead an id."""

    readings: tuple[str, ...]
    letters: str
    before: str
    after: str

    def __str__(self) -> str:
        return (self.letters + self.readings[0]).upper()


@functools.lru_cache(maxsize=2048)
def read_digits(text: str) -> tuple[Digits, ...]:
    """Numbers said one after another. Among them "for" may be a 4, and "um" is nothing."""
    if not re.search(r"\d", figures(text)):
        return ()
    text = re.sub(r"(?<!\d)\d\d?[/.-]\d\d?[/.-](?:\d{4}|\d\d)(?![\d-])|\d\d?:\d\d|[$£€]\s?[\d,.]+", " value ", text)
    text = re.sub(r"\b[A-Z]{2,4}(?=[ -]?\d)(?<!ID)", lambda m: " ".join(m[0]), text)
    text = re.sub(r"(?<=\d)[.,](?=\d)|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[A-Z](?![A-Za-z]))", " ", text)
    said = pattern("value.filler").sub("", plain(text)).split()
    runs: list[tuple[int, int, list[str]]] = []
    for number in (number for number in read_numbers(said) if not number.ordinal):
        spoken = said[number.start : number.end]
        ways = [number.digits]
        if "hundred" in spoken[:-1] and "and" not in spoken:  # "eight hundred five five five"
            ways.append(f"{number.value // 100}00{number.value % 100}")
        elif len(spoken) == 2 and 20 < number.value < 100:  # "forty, two"
            ways.append(f"{number.digits[0]}0{number.digits[1]}")
        gap = said[runs[-1][1] : number.start] if runs else []
        if runs and len(gap) <= 2 and all(len(word) == 1 or word in table("sounds_like_digit") for word in gap):
            letters = "".join(word for word in gap if len(word) == 1)
            joints = dict.fromkeys(["".join(table("sounds_like_digit").get(word, word) for word in gap), letters])
            start, _, heads = runs.pop()
            runs.append(
                (start, number.end, [head + joint + way for head in heads for joint in joints for way in ways][:16])
            )
        else:
            runs.append((number.start, number.end, ways))
    return tuple(_with_its_edges(said, *run) for run in runs)


def _with_its_edges(said: list[str], start: int, end: int, readings: list[str]) -> Digits:
    before, after = " ".join(said[max(0, start - 12) : start]), " ".join(said[end : end + 6])
    first, last = (table("sounds_like_digit").get(w, "") for w in (before.rpartition(" ")[2], after.partition(" ")[0]))
    edged = [head + reading + tail for head in ("", first) for reading in readings for tail in ("", last)]
    letters = re.search(r"(?:(?<!\S)[a-z](?: |$))+$", before.replace("i d", "id"))
    return Digits(tuple(dict.fromkeys(edged)), letters[0].replace(" ", "") if letters else "", before, after)


def read_codes(text: str, *, shortest: int = SHORTEST_CODE) -> list[Digits]:
    """Strings of digits that are no date or quantity."""
    return [
        run
        for run in read_digits(text)
        if len(run.readings[0]) >= shortest
        and not (len(run.readings[0]) <= 6 and pattern("value.in_a_date").search(run.before))
        and not any(pattern(f"unit.{unit}").match(run.after) for unit in table("unit"))
        and not (len(run.readings[0]) < 7 and pattern("clock_word").match(run.after))
    ]


@dataclass(frozen=True)
class Count:
    """So many of a `thing`, which is "people" for any word that means them."""

    value: int
    thing: str


def read_counts(text: str, *, was_asked: bool = False) -> list[Count]:
    """ "A table for four" and "three nights". In answer to "how many?", a bare number counts people."""
    said, found = figures(text), []
    for match in re.finditer(r"(?<!\S)(?<!\d )\d{1,3}(?!\S)(?! \d)", said):
        before, after = said[: match.start()].strip(), said[match.end() :].strip()
        if pattern("clock_word").match(after) or pattern("value.labels").search(before[-20:]):
            continue
        if pattern("value.people").match(after) or pattern("value.leads_to_people", at_end=True).search(before[-30:]):
            found.append(Count(int(match[0]), "people"))
        elif thing := pattern("value.booked_things").match(after):
            found.append(Count(int(match[0]), thing[0].removesuffix("s")))
        elif after.startswith("more ") and pattern("value.counts").match(after.removeprefix("more ")):
            continue  # "one more thing"
        elif was_asked and not pattern("leads_to_time").fullmatch(before.rpartition(" ")[2]):
            found.append(Count(int(match[0]), "people"))
    return found
