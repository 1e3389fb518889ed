"""CSV with any common separator, and Markdown tables."""

import csv
import io
import itertools
import re
from collections.abc import Iterator

from offhook.importers.draft import Draft, Unreadable
from offhook.importers.exports import could_be_a_call, read_quoted
from offhook.importers.labels import SPEAKERS, kind_of
from offhook.importers.rows import SPEAKER, TEXT, Row, field_name, read_rows, side_of
from offhook.importers.times import seconds

_SEPARATORS = ",;\t|"
_TITLE_LINES = 40  # how far down the header may be


def read_table(text: str) -> list[Draft] | None:
    """None when the text is no table."""
    lines = text.split("\n")
    for at, line in enumerate(lines[:_TITLE_LINES]):
        for separator in _SEPARATORS:
            if separator in line and len(line) < 5000 and (names := _headings(_cells(line, separator))):
                return _read(names, _records(lines, at + 1, separator))
    return _read_without_header(lines)


def _cells(line: str, separator: str) -> list[str]:
    return _bar_cells(line) if separator == "|" else next(csv.reader([line], delimiter=separator), [])


def _bar_cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [cell.strip().strip('*`"').replace("\\|", "|").replace("<br>", " ") for cell in cells]


def _headings(cells: list[str]) -> list[str] | None:
    """The fields' names, if this is a header."""
    names = [field_name(cell) for cell in cells]
    if any(len(name) > 40 or re.search(r":\s|[.?!]$", cell) for name, cell in zip(names, cells, strict=True) if name):
        return None
    has_speaker, has_text = bool({*SPEAKER, "type"} & set(names)), bool(set(TEXT) & set(names))
    if (has_speaker and has_text) or "transcript" in names or len({side_of(name) for name in names} - {None}) == 2:
        return names
    return [*names[:-1], "text"] if {"speaker", "role", "who"} & set(names[:-1]) else None


def _records(lines: list[str], skipped: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record, with the line on which it begins."""
    if separator == "|":
        for number, line in enumerate(lines[skipped:], skipped + 1):
            if "|" in line and line.strip("|-: "):
                yield number, _bar_cells(line)
        return
    reader = csv.reader(io.StringIO("\n".join(lines[skipped:])), delimiter=separator, skipinitialspace=True)
    number = skipped + 1
    try:
        for cells in reader:
            is_last = skipped + reader.line_num >= len(lines) - 1
            if is_last and any("\n" in c for c in cells) and "".join(lines[number - 1 :]).count('"') % 2:
                raise Unreadable("a quotation mark is never closed", number)
            yield number, cells
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(f"not valid CSV: {error}", number) from error


def _read(names: list[str], records: Iterator[tuple[int, list[str]]]) -> list[Draft]:
    while names and not names[-1]:
        names = names[:-1]
    rows = []
    for number, cells in records:
        if not any(cell.strip() for cell in cells) or [field_name(cell) for cell in cells[: len(names)]] == names:
            continue
        if any(cell.strip() for cell in cells[len(names) :]):
            if names[-1] not in TEXT:
                raise Unreadable(f"{len(cells)} cells under {len(names)} headings. Put the speech in quotes", number)
            # Speech with commas that was not quoted.
            cells = [*cells[: len(names) - 1], ", ".join(filter(None, cells[len(names) - 1 :]))]
        rows.append(Row(dict(itertools.zip_longest(names, cells[: len(names)], fillvalue="")), number))
    has_speaker = bool({"speaker", "role"} & set(names))
    whole_calls = [] if has_speaker else [draft for row in rows for draft in _whole_calls(row)]
    return whole_calls or read_rows(rows)


def _whole_calls(row: Row) -> list[Draft]:
    """A cell may hold the whole of a call."""
    if not could_be_a_call(cell := row.fields.get("transcript", "")):
        return []
    before = itertools.takewhile(lambda name: name != "transcript", row.fields)
    return read_quoted(cell, row.line + sum(row.fields[name].count("\n") for name in before))


def _read_without_header(lines: list[str]) -> list[Draft] | None:
    """The columns are told by what they hold: a speaker, then the words, and times anywhere before those."""
    filled = list(itertools.islice((line for line in lines if line.strip("|-: ") and len(line) < 5000), 10))
    for separator in ",;|":
        sample = [_cells(line, separator) for line in filled]
        if len(sample) < 2 or (width := min(map(len, sample))) < 2:
            continue
        names, times = [], iter(("start", "end"))
        for column in zip(*(cells[: width - 1] for cells in sample), strict=True):
            if all(seconds(cell) is not None for cell in column):
                names.append(next(times, "other"))
            elif all(kind_of(cell) in (*SPEAKERS, "note") and ":" not in cell for cell in column):
                return _read([*names, "speaker", "text"], _records(lines, 0, separator))
            else:
                break
    return None
