"""What a turn means. Rules only, and no memory of the call."""

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from negotiator.amounts import MEASURES, NUMBER_WORDS, amounts
from negotiator.words import PAUSE, Lexicon, Words, data, tokens

CUES, WORDS = data("cues"), data("words")
_MARKS = {"*": r"(?:[^ ,]+ ){0,3}", "^": "(?<=, )", "$": "(?=,)", "_": "([^ ,]+(?: [^ ,]+)?) "}


@dataclass(frozen=True)
class Heard:
    """One turn can be several of these at once, such as a no and a question."""

    signal: str | None = None
    stance: str | None = None
    question: str | None = None
    figure: int | None = None
    name: str | None = None
    is_greeting: bool = False
    is_noise: bool = False


@functools.cache
def _pattern(cue: str) -> re.Pattern[str]:
    return re.compile("(?<= )" + "".join(_MARKS.get(part, f"{part} ") for part in cue.split()))


def _spaced(words: Words) -> str:
    return f" {PAUSE} {' '.join(words)} {PAUSE} "


def says(words: Words, cues: Iterable[str]) -> bool:
    spaced = _spaced(words)
    return any(_pattern(cue).search(spaced) for cue in cues)


def first(words: Words, table: Mapping[str, list[str]]) -> str | None:
    return next((meaning for meaning, cues in table.items() if says(words, cues)), None)


def known_words() -> set[str]:
    tables = [*CUES["signals"].values(), *CUES["questions"].values(), *CUES["stances"].values(), CUES["idioms"]["yes"]]
    in_cues = " ".join(cue for cues in [*tables, CUES["introductions"], CUES["lead_ins"]] for cue in cues)
    return {*tokens(f"{in_cues} {WORDS['everyday']}"), *NUMBER_WORDS, *MEASURES}


class Router:
    lexicon = Lexicon(WORDS["spellings"] | WORDS["verbs"], known_words())

    def route(self, text: str) -> Heard:
        words = self.lexicon.read(text)
        if set(words) <= {PAUSE}:
            return Heard(is_noise=True)
        heard = Heard(
            signal=self.signal(words),
            stance=self.stance(words),
            question=self.question(words),
            figure=self.figure(words),
            name=self.name(words),
            is_greeting=says(words, CUES["greetings"]),
        )
        return Heard(question="unknown") if heard == Heard() and "?" in text else heard

    def signal(self, words: Words) -> str | None:
        return first(words, CUES["signals"])

    def question(self, words: Words) -> str | None:
        return first(words, CUES["questions"])

    def stance(self, words: Words) -> str | None:
        """A no anywhere outweighs a yes: "haan, par itne mein nahi" books nothing."""
        spaced = _spaced(words)
        for idiom in CUES["idioms"]["yes"]:
            spaced = _pattern(idiom).sub("yes ", spaced)
        return first(tuple(spaced.split()), CUES["stances"])

    def figure(self, words: Words) -> int | None:
        """The last one said, unless it is being turned down: "22,000, not 18,000"."""
        ends = [at for at, word in enumerate(words) if word == PAUSE]
        clauses = [words[start + 1 : end] for start, end in zip([-1, *ends], [*ends, len(words)], strict=True)]
        meant = [figure for clause in clauses if not says(clause, CUES["turning_down"]) for figure in amounts(clause)]
        return (meant or amounts(words) or [None])[-1]

    def name(self, words: Words) -> str | None:
        found = (_pattern(cue).search(_spaced(words)) for cue in CUES["introductions"])
        names = (" ".join(word for word in match[1].split() if word not in self.lexicon) for match in found if match)
        return next(filter(None, names), None)

    def is_unfinished(self, text: str) -> bool:
        """Whether it stops short of its figure. A recogniser ends every phrase with a full stop, which is no guide."""
        words = tuple(word for word in self.lexicon.read(text) if word != PAUSE)
        return says(words, (f"{cue} $" for cue in CUES["lead_ins"])) and not text.endswith("?")
