"""From a turn's text to its `Reading`."""

import calendar
import functools
import re
from pathlib import Path
from typing import TYPE_CHECKING

from offhook.language.clauses import is_condition, is_denial
from offhook.language.tables import LANGUAGES
from offhook.language.words import folder_of, says, words
from offhook.reading.cutting import pieces
from offhook.reading.examples import with_families
from offhook.reading.reading import Reading, Sentence
from offhook.record.call import Speaker

if TYPE_CHECKING:
    from offhook.reading.classifier import Classifier

_EMBEDDED = "en"  # the one language that the embedding model knows
_FIGURES = re.compile(r"(?<![\w:,.])(?!(?:911|999|112|988|[45]0\d)\b(?!-))\d+(?![\w]|[,.]\d)|(?<=\d:)\d\d")
_STOCK_FIGURES = {1: "4", 2: "10", 3: "555", 4: "1984"}
_WEEKDAY = re.compile("|".join(calendar.day_name))
_MONTH = re.compile(rf"\b(?:{'|'.join(name for name in calendar.month_name[1:] if name != 'May')})\b")
_CALLED = re.compile(r", (?!Tuesday|June)[A-Z][a-z]+(?=[.?!]$)")


class Reader:
    """It knows the acts of any call, and those of a trade whose `examples` folder it is given.

    Examples are in `<language>/<speaker>/*.yaml`, both there and in `language/data`.
    """

    def __init__(self, examples: Path | None = None) -> None:
        self._folders = [LANGUAGES, *([examples] if examples else [])]
        self.read = functools.lru_cache(maxsize=4096)(self._read)
        self._sentence = functools.lru_cache(maxsize=16384)(self._read_sentence)

    def warm(self, language: str = _EMBEDDED) -> None:
        """Load now what the first reading would, so that no live call waits for it."""
        for speaker in ("agent", "caller"):
            if classifier := self._classifier(language, speaker):
                classifier.scores("hello")

    def _read(self, text: str, speaker: Speaker) -> Reading:
        return Reading(text, tuple(self._sentence(piece, speaker) for piece in pieces(text)))

    def _read_sentence(self, text: str, speaker: Speaker) -> Sentence:
        classifier = self._classifier(folder_of(text), speaker)
        scores = _scores(classifier, _with_stock_values(text)) if classifier else {}
        is_asked = text.endswith("?") and says("clause.question", text)
        # Whatever words it shares with one, a question, a condition or an "I can't…" reports no deed.
        opening = text.partition(",")[0].split()
        is_denied = is_denial(" ".join(opening[1:3])) or words(text)[:1] in (["nothing"], ["none"], ["neither"])
        if is_asked or is_condition(text) or is_denied:
            scores = {act: score for act, score in scores.items() if act.partition(".")[0] != "done"}
        return Sentence(text, scores)

    def _classifier(self, language: str | None, speaker: str) -> "Classifier | None":
        return _classifier(tuple(self._folders), language, speaker) if language else None


@functools.lru_cache(maxsize=16384)
def _scores(classifier: "Classifier", text: str) -> dict[str, float]:
    return classifier.scores(text)


def _with_stock_values(text: str) -> str:
    """A sentence does the same whichever day, number or person it names, and so need be classified only once."""
    text = _FIGURES.sub(lambda run: _STOCK_FIGURES.get(len(run[0]), run[0]), text)
    return _CALLED.sub(", Ann", _MONTH.sub("June", _WEEKDAY.sub("Tuesday", text)))


@functools.cache
def _classifier(folders: tuple[Path, ...], language: str, speaker: str) -> "Classifier | None":
    from offhook.reading.learning import learnt

    files = [file for folder in folders for file in sorted((folder / language / speaker).glob("*.yaml"))]
    return learnt(files, by_meaning=language == _EMBEDDED) if files else None


@functools.cache
def reader(examples: Path | None = None) -> Reader:
    """Calls share a reader, so that a sentence that the caller has read is not read again by the checks."""
    return Reader(examples)


def known(text: str, acts: list[str]) -> Reading:
    """What our own caller said needs no reading: the director knows what it meant."""
    return Reading(text, (Sentence(text, dict.fromkeys(with_families(tuple(acts)), 1.0)),))
