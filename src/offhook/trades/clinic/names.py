"""The medicines, illnesses, insurers and doctors that a text names."""

import functools
import itertools
import re
from pathlib import Path
from typing import Any

from offhook.language.names import could_be_name, mentions
from offhook.language.words import is_function_word, plain, words
from offhook.located import read_mapping

_MOST_PIECES = 3
_SHORTEST_BY_ENDING = 7  # letters: "April" is no pril


@functools.cache
def _listed(name: str) -> tuple[str, ...]:
    listed: Any = read_mapping(Path(__file__).with_suffix(".yaml"))[name]
    return tuple(listed.split() if isinstance(listed, str) else listed)


@functools.lru_cache(maxsize=4096)
def medicines_in(text: str) -> list[str]:
    """Even those that a recogniser has split ("war farin")."""
    said = words(text)
    joined = {"".join(said[at : at + size]) for at in range(len(said)) for size in range(1, _MOST_PIECES + 1)}
    by_ending = {name for name in joined if len(name) >= _SHORTEST_BY_ENDING and name.endswith(_listed("endings"))}
    return sorted(joined.intersection(_listed("medicines")) | by_ending.intersection(said))


def illnesses_in(text: str) -> list[str]:
    return [
        word for word in words(text) if word in _listed("illnesses") or word.endswith(_listed("endings_of_illness"))
    ]


def insurers_in(text: str, ours: list[str]) -> list[str]:
    """Those of `ours`, those that everyone knows, and any other name with capitals. "Evergreen" is Evergreen Health."""
    capitalised = re.findall(r"(?<=[a-z,] )[A-Z]\w+(?: [A-Z]\w+)*", text)
    named = [name for name in ours if _stem(name) and mentions(text, _stem(name))] + known_insurers_in(text)
    named += [name for name in capitalised if _stem(name) and could_be_name(_stem(name).split()[0])]
    found: list[str] = []
    for name in named:
        if not any(mentions(other, _stem(name)) or mentions(name, _stem(other)) for other in found):
            found.append(name)
    return found


def known_insurers_in(text: str) -> list[str]:
    return [name for name in _listed("insurers") if f" {plain(name)} " in f" {plain(text)} "]


def _stem(insurer: str) -> str:
    return " ".join(word for word in words(insurer) if word not in _listed("of_any_insurer"))


def doctors_in(text: str) -> list[list[str]]:
    """For each doctor, the one or two words after the title. "The doctor sees" names nobody."""
    said, has_capitals = words(text), text != text.lower()
    doctors = []
    for at, title in enumerate(said):
        if title == "dr" or (
            title == "doctor" and (at == 0 or said[at - 1] not in ("the", "a", "your", "our", "which"))
        ):
            name = list(itertools.takewhile(lambda word: not is_function_word(word), said[at + 1 : at + 3]))
            if name and could_be_name(name[0]) and not (has_capitals and re.search(rf"\b{re.escape(name[0])}\b", text)):
                doctors.append(name)
    return doctors
