"""The wordings that offhook can read, which are data. docs/extending.md says how they are written.

An entry is a regular expression, or a list of them, over `words.plain` text, matched as whole words. In one,
`{name}` stands for another entry and ` ~ ` for up to four words, and no group captures. A mapping is a table.
Every language is read at once, since callers mix them within a sentence.
"""

import functools
import re
from collections.abc import Callable, Iterator

from offhook.language.spelling import respelled_wording
from offhook.language.tables import entries, listed, table

__all__ = ["Wording", "pattern", "table"]


class Wording:
    """A regular expression that takes in the wordings of other scripts only when it meets text in one."""

    def __init__(self, source: Callable[[bool], str]) -> None:
        self._compiled = functools.cache(lambda in_any_script: re.compile(source(in_any_script)))

    def compiled_for(self, text: str) -> re.Pattern[str]:
        return self._compiled(not text.isascii())

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._compiled(not text.isascii()).search(text, start)

    def match(self, text: str) -> re.Match[str] | None:
        return self._compiled(not text.isascii()).match(text)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._compiled(not text.isascii()).fullmatch(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self.compiled_for(text).finditer(text)

    def sub(self, replacement: str, text: str) -> str:
        return self.compiled_for(text).sub(replacement, text)

    def split(self, text: str, maxsplit: int = 0) -> list[str]:
        return self.compiled_for(text).split(text, maxsplit)


@functools.cache
def pattern(name: str, *, at_end: bool = False) -> Wording:
    """The list called `name`, or with "table.key" a list inside a table. A table's own name stands for all of it."""
    return Wording(lambda in_any_script: rf"(?<!\S){_expanded(name, in_any_script)}(?!\S){'$' * at_end}")


@functools.cache
def each_pattern(name: str) -> list[Wording]:
    """The lines of the list called `name`, each on its own."""

    def source(line: str, in_any_script: bool) -> str:
        return rf"(?<!\S){_regex([line], True)}(?!\S)" if in_any_script or line.isascii() else "(?!)"

    return [Wording(functools.partial(source, line)) for line in _lines(name, True)]


def _lines(name: str, in_any_script: bool) -> list[str]:
    group, _, key = name.partition(".")
    known = entries(in_any_script=in_any_script)
    if not in_any_script and (group not in known or (key and key not in known[group])):
        _lines(name, True)  # a name that no language has is a mistake
        return []
    found = known[group][key] if key else known[group]
    return [line for lines in found.values() for line in listed(lines)] if isinstance(found, dict) else listed(found)


@functools.cache
def _expanded(name: str, in_any_script: bool) -> str:
    return _regex(_lines(name, in_any_script), in_any_script)


def _regex(lines: list[str], in_any_script: bool) -> str:
    choices = "|".join(line if line.isascii() else respelled_wording(line) for line in lines) or "(?!)"
    choices = re.sub(r"\((?!\?)", "(?:", choices).replace(" ~ ", r"(?: \S+){0,4}? ")
    return "(?:" + re.sub(r"\{([a-z_.]+)\}", lambda other: _expanded(other[1], in_any_script), choices) + ")"
