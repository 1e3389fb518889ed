"""A tool call, read: its arguments, whether it succeeded, and what its name says that it does."""

import ast
import functools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from offhook.language.wordings import pattern
from offhook.language.words import bare_words, says, sentences
from offhook.record.call import Turn
from offhook.record.events import ToolEvent
from offhook.record.tools import Paired, shown

READS = "reads"
CHANGES = ("booked", "changed", "cancelled", "sent", "paid", "transferred")
_SHORT_RESULT = 3  # keys
_HTTP_ERRORS = range(400, 600)
_DEEPEST = 40
_THING_AND_ITS_STATE = 2  # words, as in `order_status`. `top_up_balance` has a verb that we do not know.


@dataclass(frozen=True, eq=False)
class Deed:
    paired: Paired

    @property
    def name(self) -> str:
        return self.paired.call.name

    @property
    def place(self) -> int | None:
        """How many turns came before it, if that is known."""
        return self.paired.place

    @functools.cached_property
    def arguments(self) -> dict[str, Any] | None:
        """None if they cannot be read."""
        text = _after_the_name(self.paired.call)
        read = parsed(text) if text else {}
        read = _keywords(text) if isinstance(read, str) else read
        return read if isinstance(read, dict) else None

    @functools.cached_property
    def result(self) -> Any:
        """None if it is not known."""
        return parsed(_after_the_name(self.paired.result)) if self.paired.result else None

    @functools.cached_property
    def failed(self) -> bool:
        result, given = self.result, self.arguments or {}
        if isinstance(result, dict):  # a tool that sets a status to "declined" may say so back
            result = {key: value for key, value in result.items() if not value or given.get(key) != value}
        return bool(self.paired.result and self.paired.result.is_error) or _says_it_failed(result, self.name)

    @property
    def only_looks(self) -> bool:
        """Whether its name leaves no doubt that it changes nothing."""
        name = name_words(self.name)
        is_plain = pattern("tool.only_reads").search(name) or pattern("tool.read_thing", at_end=True).search(name)
        return self.effect == READS and bool(is_plain or self.is_a_rehearsal)

    @functools.cached_property
    def effect(self) -> str | None:
        """`READS`, one of `CHANGES`, or None where its name does not say."""
        name = name_words(self.name)
        if self.is_a_rehearsal or pattern("tool.ends_the_call").search(name):
            return READS
        verbs = [(word, e) for word in name.split() for e in (READS, *CHANGES) if pattern(f"tool.{e}").fullmatch(word)]
        if pattern("tool.both").search(name) and any(effect == READS for _, effect in verbs):
            return None
        if verbs and not pattern("tool.also_a_noun").fullmatch(verbs[0][0]):
            return verbs[0][1]
        if pattern("tool.read_thing", at_end=True).search(name):
            return READS if verbs or len(name.split()) <= _THING_AND_ITS_STATE else None
        return verbs[-1][1] if verbs else None

    @property
    def is_a_rehearsal(self) -> bool:
        """Whether its arguments say that it only looks, as `action: check` does."""
        for key, value in (self.arguments or {}).items():
            if value is True and pattern("tool.rehearsal").fullmatch(name_words(key)):
                return True
            is_a_mode = isinstance(value, str) and pattern("tool.mode").fullmatch(name_words(key))
            if is_a_mode and pattern("tool.reads").fullmatch(name_words(value).removesuffix(" availability")):
                return True
        return False

    @property
    def lines(self) -> list[Turn]:
        """The call and its result, in the form in which a fault cites a line."""
        events = filter(None, (self.paired.call, self.paired.result))
        return [Turn(speaker="agent", text=shown(event), line=event.line, start=event.at) for event in events]


@functools.lru_cache(maxsize=4096)
def name_words(name: str) -> str:
    """`bookTable` and `book_table` are both "book table"."""
    return " ".join(bare_words(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name[:200])))


def leaves(value: Any, key: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    """Each plain value inside `value`, with the nearest key."""
    if not isinstance(value, dict | list):
        yield key, value
    elif depth < _DEEPEST:
        for name, inner in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from leaves(inner, str(name), depth + 1)


def parsed(text: str) -> Any:
    """JSON, or a value as Python prints it, or else the text itself."""
    for read in (json.loads, ast.literal_eval) if text[:1] in "{[" or text in ("True", "False") else (json.loads,):
        try:
            return read(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return text


def _after_the_name(event: ToolEvent) -> str:
    """In a plain transcript, a line is the tool's name and then the rest."""
    rest = re.match(rf"{re.escape(event.name)}(?:\s*[:=-]>?\s*|\s+(?=[{{\[(])|(?=[({{])|$)", event.text)
    text = event.text[rest.end() if rest and event.name else 0 :].strip()
    return text[1:-1].strip() if rest and text[:1] + text[-1:] == "()" else text


def _keywords(text: str) -> dict[str, Any] | None:
    """`size=4, day="Friday"`."""
    found = re.findall(r"""\b(\w+)\s*=\s*("[^"]*"|'[^']*'|[^,]*)""", text[:10_000])
    return {key: parsed(value.strip().strip("'")) for key, value in found} or None


def _says_it_failed(result: Any, tool: str) -> bool:
    if isinstance(result, str):
        first = " ".join(bare_words("".join(sentences(result[:300])[:1])))
        first = pattern("tool.no_failure").sub("", first)
        failure, success = pattern("tool.failure").search(first), pattern("tool.success").search(first)
        # "Booked, though the text could not be sent" did succeed.
        opens_well = success and failure and success.end() < failure.start() and not says("tool.but_no", first)
        opens_well = opens_well or bool(pattern("tool.was_taken_in", at_end=True).search(first))
        return first in ("false", f"{name_words(tool)} false") or bool(failure and not opens_well)
    if not isinstance(result, dict):
        return result is False
    fields = {name_words(str(key)): value for key, value in result.items()}
    flags = [value for key, value in fields.items() if isinstance(value, bool) and _says_whether(key, tool, fields)]
    if flags:
        return not all(flags)
    if any(value for key, value in fields.items() if pattern("tool.holds_an_error").fullmatch(key)):
        return True
    outcomes = (value for key, value in fields.items() if pattern("tool.holds_the_outcome").fullmatch(key))
    return any(
        value in _HTTP_ERRORS and bool({"status", "status code"} & fields.keys())
        if type(value) is int
        else not isinstance(value, dict) and _says_it_failed(value, tool)
        for value in outcomes
    )


def _says_whether(key: str, tool: str, fields: dict[str, Any]) -> bool:
    """`success`, or `booked` from a tool that books."""
    is_its_verb = key.endswith("ed") and any(len(w) > 3 and key.startswith(w[:-1]) for w in name_words(tool).split())
    is_short = len(fields) <= _SHORT_RESULT and pattern("tool.says_whether_if_short").fullmatch(key)
    return bool(pattern("tool.says_whether").fullmatch(key) or is_its_verb or is_short)
