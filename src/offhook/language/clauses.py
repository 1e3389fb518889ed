"""Speech cut into clauses, so that a "not" or an "if" governs only its own, with or without punctuation."""

import functools
import re

from offhook.language.wordings import pattern
from offhook.language.words import plain, read_in_place, says, sentences


@functools.lru_cache(maxsize=2048)
def clauses(text: str) -> tuple[str, ...]:
    """The clauses as they were written. Each piece of a question keeps its question mark."""
    found: list[str] = []
    for sentence in sentences(text):
        mark = "?" if sentence.endswith("?") else ""
        for part in re.split(r";\s+|\s*[—–]\s+|—|\s--?\s(?!\d)", sentence):
            found += [piece if piece.endswith(mark) else piece + mark for piece in _cut(part.split())]
    return tuple(found)


def _cut(tokens: list[str]) -> list[str]:
    bare = [word or "_" for word in read_in_place(tuple(tokens))]
    said = " ".join(bare)
    token_of = [at for at, word in enumerate(bare) for _ in word.split()]
    starts = [0]
    # English shows where a clause starts, and Hindi, with its verb last, where one ends.
    closers = [token_of[said.count(" ", 0, closer.end())] + 1 for closer in pattern("clause.closer").finditer(said)]
    for opener in pattern("clause.opener").finditer(said):
        at = token_of[said.count(" ", 0, opener.start())]
        is_bound = pattern("clause.binds_next").fullmatch(bare[at - 1]) and not tokens[at - 1].endswith(",")
        if at > starts[-1] and (opener[0] == "but" or not is_bound):
            starts.append(at)
    starts = sorted({*starts, *closers} - {len(tokens)}) or [0]
    return [" ".join(tokens[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True) if tokens]


def is_question(clause: str) -> bool:
    return clause.endswith("?") or says("clause.question", clause) is not None


def is_request(clause: str) -> bool:
    """Whether it is put as a question or a wish, or is short and has no subject, as an order has none."""
    is_an_order = len(plain(clause).split()) <= 7 and not says("clause.subject", clause)
    return is_question(clause) or is_an_order or says("clause.request", clause) is not None


def is_condition(clause: str) -> bool:
    return says("clause.condition", clause) is not None


def is_denial(clause: str) -> bool:
    return says("clause.denial", pattern("clause.harmless_no").sub("", plain(clause))) is not None
