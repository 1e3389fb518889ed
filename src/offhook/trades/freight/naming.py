"""The things that a call about a load names: costs, places, routes and sizes of truck."""

import functools
import itertools
from collections.abc import Iterator
from pathlib import Path

from offhook.language.names import could_be_name, sound
from offhook.language.quantities import figures
from offhook.language.spelling import is_listed
from offhook.language.words import plain, words
from offhook.located import read_mapping

Route = tuple[str, str]


@functools.cache
def _table(name: str) -> dict[str, frozenset[str]]:
    written = read_mapping(Path(__file__).with_name("words.yaml"))[name]
    return {key: frozenset(map(plain, listed.split())) for key, listed in written.items()}


def listed(name: str) -> frozenset[str]:
    return _table("lists")[name]


def costs_in(text: str) -> set[str]:
    return {cost for cost, names in _table("costs").items() if names.intersection(words(text))}


def priced_things(text: str) -> set[str]:
    """The places, sizes of truck and charges that `text` names, each of which may have a figure of its own."""
    things = costs_in(text) | listed("return").intersection(words(text))
    for before, word in itertools.pairwise(["", *figures(text).split()]):
        is_proper = not word.isascii() or word.title() in text  # "to Akola", and not "to confirm"
        if is_listed(word, "places") or (before in listed("between") and could_be_name(word) and is_proper):
            things.add(sound(word))
        elif before.isdigit() and word in ("feet", "foot", "ft"):
            things.add(before)
    return things


def routes_in(text: str) -> Iterator[Route]:
    said = words(text)
    return ((said[at - 1], said[at + 1]) for at in range(1, len(said) - 1) if said[at] in listed("between"))


def route_among(facts: dict[str, str]) -> Route | None:
    """From keys such as `origin` and `destination`, or `route`."""

    def value(kind: str) -> str:
        keys = (key for key in facts if listed(kind).intersection(words(key)[:1]) and words(key)[1:] in ([], ["city"]))
        return plain(facts.get(next(keys, ""), ""))

    start, end = value("start_keys"), value("end_keys")
    return next(routes_in(f"{start} to {end}" if start and end else value("route_keys")), None)
