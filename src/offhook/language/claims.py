"""A wording in its place, so that the words around it can deny it, suppose it or put it in the past."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from offhook.language.wordings import pattern, table
from offhook.language.words import plain, sentences

_REACH = 16  # words; nothing further off than this changes what a phrase means
_CLAUSE_END = re.compile(r"[,;:—–]\s|[—–]|\s-\s")


@dataclass(frozen=True)
class Claim:
    """All but `sentence` are plain words. `lead` is the part of `before` since the last comma."""

    before: str
    lead: str
    words: str
    after: str
    sentence: str

    def follows(self, name: str) -> bool:
        return pattern(name).search(self.before) is not None

    def is_led_by(self, name: str) -> bool:
        return pattern(name).search(self.lead) is not None

    def precedes(self, name: str) -> bool:
        return pattern(name).search(self.after) is not None

    @property
    def is_asked(self) -> bool:
        return self.sentence.endswith("?") and pattern("stance.question").match(plain(self.sentence)) is not None


def claims(name: str, text: str) -> Iterator[Claim]:
    """Each place where `text` has one of the wordings called `name`."""
    for sentence, said, clause_starts in _read(text):
        for match in pattern(name).finditer(said):
            start = max(at for at in clause_starts if at <= match.start())
            yield Claim(
                before=_last_words(said[: match.start()]),
                lead=_last_words(said[start : match.start()]),
                words=match[0],
                after=" ".join(said[match.end() :].split(maxsplit=_REACH)[:_REACH]),
                sentence=sentence,
            )


def assertions(name: str, text: str) -> list[Claim]:
    """The claims that the speaker stands behind: not denied, withheld or merely supposed."""
    return [
        claim
        for claim in claims(name, text)
        if not claim.is_led_by("stance.unasserted") and not claim.precedes("stance.unasserted_after")
    ]


@functools.cache
def known_words(kind: str) -> frozenset[str]:
    """A list of single words too long to be a pattern."""
    listed = table("known_words")[kind]
    return frozenset((listed if isinstance(listed, str) else " ".join(listed)).split())


@functools.lru_cache(maxsize=1024)
def _read(text: str) -> list[tuple[str, str, list[int]]]:
    read = []
    for sentence in sentences(text):
        starts = [0]
        for clause in _CLAUSE_END.split(sentence)[:-1]:
            starts.append(starts[-1] + len(plain(clause)) + bool(plain(clause)))
        starts += [closer.end() + 1 for closer in pattern("clause.closer").finditer(plain(sentence))]
        read.append((sentence, plain(sentence), starts))
    return read


def _last_words(said: str) -> str:
    return " ".join(said[-_REACH * 20 :].split()[-_REACH:])
