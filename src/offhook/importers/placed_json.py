"""JSON and JSON Lines, with the line on which each string and object stands."""

import bisect
import json
import json.decoder
import json.scanner
import re
from collections.abc import Callable
from typing import Any

from offhook.importers.draft import Unreadable
from offhook.importers.limits import MOST_JSON_DEPTH
from offhook.importers.rows import Placed

_BETWEEN_VALUES = re.compile(r"[\s,\ufeff]*")


class PlacedObject(dict[str, Any]):
    line: int


def json_values(text: str, start: int = 0) -> list[Any]:
    """Every value in the text from `start` on: one for JSON, and one a line for JSON Lines."""
    decoder, values = _Decoder(text), []
    while (gap := _BETWEEN_VALUES.match(text, start)) and gap.end() < len(text):
        try:
            value, start = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise Unreadable(f"not valid JSON: {error.msg.removesuffix(' at').lower()}", error.lineno) from error
        except ValueError as error:  # a number of thousands of digits
            raise Unreadable("not valid JSON: a number is too long") from error
        values.append(value)
    return values


class _Decoder(json.JSONDecoder):
    """The standard decoder's Python scanner, which unlike the one in C lets us see positions."""

    def __init__(self, text: str) -> None:
        super().__init__(strict=False)
        self._breaks = [found.start() for found in re.finditer("\n", text)]
        self._depth = 0
        self.parse_string = self._string
        self.parse_object = self._nested(json.decoder.JSONObject)  # type: ignore[attr-defined]
        self.parse_array = self._nested(json.decoder.JSONArray)  # type: ignore[attr-defined]
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]

    def _line(self, position: int) -> int:
        return bisect.bisect_left(self._breaks, position) + 1

    def _string(self, text: str, start: int, strict: bool) -> tuple[str, int]:
        value, end = json.decoder.scanstring(text, start, strict)  # type: ignore[attr-defined]
        placed = Placed(value)
        placed.line = self._line(start)
        return placed, end

    def _nested(self, parse: Callable[..., tuple[Any, int]]) -> Callable[..., tuple[Any, int]]:
        def parse_within_limit(place: tuple[str, int], *rest: Any) -> tuple[Any, int]:
            self._depth += 1
            if self._depth > MOST_JSON_DEPTH:
                raise Unreadable(f"nested deeper than the limit of {MOST_JSON_DEPTH}", self._line(place[1]))
            value, end = parse(place, *rest)
            self._depth -= 1
            if isinstance(value, dict):
                value = PlacedObject(value)
                value.line = self._line(place[1])
            return value, end

        return parse_within_limit
