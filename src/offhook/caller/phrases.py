"""The caller's stock wordings, and the short openers that replies start with."""

import functools
from pathlib import Path

import yaml

from offhook.language.words import is_function_word, plain
from offhook.located import QUICK_YAML

LEAD_INS = ("hello", "sure", "plain_okay", "thinking", "well_then", "pardon", "look")
PAUSE = "…"  # a hesitation, which the voice keeps


@functools.cache
def phrases() -> dict[str, list[str]]:
    loaded: dict[str, list[str]] = yaml.load(Path(__file__).with_name("phrases.yaml").read_bytes(), QUICK_YAML)
    return loaded


def acts_of(kind: str) -> list[str] | None:
    """What the wordings of a kind do, as acts.yaml names it. None where they have to be read."""
    return _meanings().get(kind)


@functools.cache
def _meanings() -> dict[str, list[str]]:
    listed = yaml.load(Path(__file__).with_name("meanings.yaml").read_bytes(), QUICK_YAML)
    return {kind: acts.split(" + ") if acts != "nothing" else [] for acts in listed for kind in listed[acts]}


@functools.cache
def answering_phrases(language: str, *, terse: bool) -> dict[str, list[str]]:
    """The wordings of someone who has picked up. Only the English ones lean on a caller's."""
    file = Path(__file__).with_name("answering") / f"{language}.yaml"
    own = yaml.load(file.read_bytes(), QUICK_YAML)
    short = own.pop("terse")
    return {**(phrases() if language == "en" else {}), **own, **(short if terse else {})}


def openers() -> list[str]:
    """These are synthesised before the call, so that a reply can start the moment that the agent is understood."""
    return [opener for kind in (*LEAD_INS, "other_openers") for opener in phrases()[kind]]


def split_opener(text: str) -> tuple[str, str]:
    """The longest opener that `text` starts with, if any, and the rest."""
    opener = max((opener for opener in openers() if f"{text} ".startswith(f"{opener} ")), key=len, default="")
    return opener, text[len(opener) :].strip()


def join_sentences(parts: list[str]) -> str:
    text = ""
    for part in parts:
        first = part.partition(" ")[0]
        if text.endswith(",") and is_function_word(plain(first)) and first.partition("'")[0] != "I":
            part = part[0].lower() + part[1:]
        text = f"{text} {part}".strip()
    return text
