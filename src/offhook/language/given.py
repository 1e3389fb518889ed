"""The values that a caller has given and not taken back."""

import re
from dataclasses import dataclass, field, replace

from rapidfuzz.distance import OSA

from offhook.language.dates import SpokenDate, read_dates, read_slots
from offhook.language.quantities import Digits, Quantity, figures, read_codes, read_counts, read_digits, read_quantities
from offhook.language.wordings import pattern, table
from offhook.language.words import plain, says

_RECENT_YEAR = 2020
_IN_MIND = 40  # values of a kind, so that a long call costs no more for each turn


def likeness(one: Digits, other: Digits) -> float:
    return max(OSA.normalized_similarity(a, b) for a in one.readings for b in other.readings)


def dates_in(text: str, *, of_birth: bool) -> list[SpokenDate]:
    """With `of_birth`, "oh three oh nine fifty-one" is a date too."""
    dates = read_dates(text)
    for run in read_digits(text) if of_birth and not dates else ():
        if re.fullmatch(r"(19|20)\d\d", run.readings[0]):
            continue
        shapes = [r"(1[0-2])([1-9])((?:19|20)?\d\d)", r"(0?[1-9]|1[0-2])([0-2]\d|3[01]|[1-9])((?:19|20)?\d\d)"]
        shapes = shapes[not re.search(r"\b1[0-2] \d\b", figures(text)) :]  # "twelve, seven" is not January 27th
        if match := next(filter(None, (re.fullmatch(shape, run.readings[0]) for shape in shapes)), None):
            year = int(match[3])
            dates.append(SpokenDate(int(match[1]), int(match[2]), year + (year < 100) * (1900 if year > 30 else 2000)))
    return dates


def births_in(text: str, *, was_asked: bool = False) -> list[SpokenDate]:
    """The dates in `text` that are dates of birth, and not days for a booking."""
    is_named = was_asked or says("value.born", text) is not None
    dates = dates_in(text, of_birth=is_named)
    return [date for date in dates if date.year and (is_named or date.year < _RECENT_YEAR)] or dates[:was_asked]


def shared_parts(one: SpokenDate, other: SpokenDate) -> int:
    same_year = one.year is not None and other.year is not None and one.year % 100 == other.year % 100
    swapped = (one.month, one.day) == (other.day, other.month)
    return same_year + max(swapped, (one.month == other.month) + (one.day == other.day))


@dataclass
class Given:
    """Each value comes with the number of the turn that gave it."""

    dates: list[tuple[SpokenDate, int]] = field(default_factory=list)
    ids: list[tuple[Digits, int]] = field(default_factory=list)
    quantities: list[tuple[Quantity, int]] = field(default_factory=list)
    mended_digits: list[str] = field(default_factory=list)  # "no, it ends in three seven"

    def hear(self, text: str, turn: int, asked: list[str]) -> None:
        """Takes in a caller's turn. `asked` are the kinds of detail that it answers for, such as "birth"."""
        for values in (self.dates, self.ids, self.quantities):
            del values[:-_IN_MIND]
        of_birth = ("birth" in asked or says("value.born", text) is not None) and "phone" not in asked
        text = re.sub(r"(?<=\d)[/](?=\d)", "-", text)
        if says("value.corrects_too", text):
            text = pattern("value.corrects_too").sub("no", plain(text))
        pieces = re.split(rf"(?i)\b(?=(?:{table('value')['corrects']})\b)", text.replace("’", "'"))
        corrects = False
        for index, piece in enumerate(pieces):
            corrects = corrects or index > 0
            if re.match(r"(?i)not\b", piece):  # "not 1902": up to the next stop, it names the wrong value
                piece = "".join(
                    re.split(r"(?i)[.;!?]\s|,\s(?=\D)|\b(?:it'?s|it is|but|i said)\b", piece, maxsplit=1)[1:]
                )
            dates = dates_in(piece, of_birth=of_birth)
            self._dates(piece, dates, turn, corrects)
            if not dates or read_dates(piece):
                self._ids(piece, turn, corrects)
            self._quantities(piece, turn, corrects, asked)

    def _dates(self, piece: str, dates: list[SpokenDate], turn: int, corrects: bool) -> None:
        is_recent = bool(self.dates) and turn - self.dates[-1][1] <= 2
        for date in dates:
            if corrects and self.dates and (is_recent or shared_parts(date, self.dates[-1][0]) >= 2):
                date = replace(date, year=date.year or self.dates.pop()[0].year) if not date.year else date
                self.dates = [(old, at) for old, at in self.dates if at < turn - 2 and shared_parts(old, date) < 2]
                corrects = False
            self.dates.append((date, turn))
        if corrects and is_recent and not dates:
            self.dates[-1] = (_mended(self.dates[-1][0], figures(piece)), turn)

    def _ids(self, piece: str, turn: int, corrects: bool) -> None:
        runs = [run for run in read_codes(piece) if not says("value.given_up", run.before)]
        if corrects and self.ids and turn - self.ids[-1][1] <= 2:
            last = self.ids[-1][0]
            if runs and len(runs[0].readings[0]) >= len(last.readings[0]) - 1:
                self.ids.pop()
                self.mended_digits = []
            elif not _is_of_something_else(piece) and (parts := [run.readings[0] for run in read_digits(piece)]):
                self.mended_digits, self.ids[-1], runs = parts, (last, turn), []
        self.ids += [(run, turn) for run in runs]

    def _quantities(self, piece: str, turn: int, corrects: bool, asked: list[str]) -> None:
        for quantity in read_quantities(piece):
            last = self.quantities[-1] if self.quantities and turn - self.quantities[-1][1] <= 2 else None
            unit = quantity.unit
            if corrects and last and unit in ("", last[0].unit):
                unit, corrects = self.quantities.pop()[0].unit, False
            elif not unit and "amount" in asked:
                unit = "money"
            if unit or "other" in asked:
                self.quantities.append((replace(quantity, unit=unit), turn))


def _is_of_something_else(correction: str) -> bool:
    """A count, a time or a sum mends no phone number."""
    has_a_unit = any(quantity.unit for quantity in read_quantities(correction))
    return bool(has_a_unit or read_counts(correction) or read_slots(figures(correction)))


def _mended(date: SpokenDate, said: str) -> SpokenDate:
    """`date` with the one part that a correction names: "sorry, the fifteenth", "no, sixty-eight"."""
    month = next((word for word in said.split() if word in table("months") and word != "may"), None)
    day = re.search(r"\b(\d\d?)th\b", said) or re.search(r"(?<!\d )\b([12]?\d|3[01])$", said)
    year = re.search(r"\b(19|20) ?(\d\d|0 \d)\b(?! \d)", said) or re.search(
        r"(?<!\d )\b()([4-9]\d|3[2-9])\b(?! \d)", said
    )
    return SpokenDate(
        int(table("months")[month]) if month else date.month,
        int(day[1]) if day else date.day,
        int((year[1] or "19") + year[2].replace(" ", "")) if year and date.year else date.year,
    )
