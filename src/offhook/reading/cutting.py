"""A turn cut into pieces that each do one thing, with or without punctuation."""

import re

from offhook.language.clauses import clauses, is_condition
from offhook.language.tables import word_set
from offhook.language.words import says, sentences, words

_SHORTEST = 3  # words: "Thanks, Ann," belongs with what follows it


def pieces(text: str) -> list[str]:
    """Sentences, and within them the clauses that a comma or a "but" sets apart. An "if" stays with its "then"."""
    is_punctuated = re.search(r"[,.?!।](\s|$)", text) is not None
    found: list[str] = []
    for sentence in sentences(text):
        first = len(found)
        for clause in clauses(sentence):
            before = found[-1].removesuffix("?") if len(found) > first else ""
            if before and not _stands_apart(before, clause, sentence, is_punctuated):
                found[-1] = f"{before} {clause}"
            else:
                found[len(found) - bool(before) :] = [before, clause] if before else [clause]
    found = found if is_punctuated else [part for piece in found for part in _without_its_lead_in(piece)]
    if len(found) > 1 and not found[-2].endswith("?") and " ".join(words(found[-1])) in word_set("greets_or_parts"):
        found[-2:] = [" ".join(found[-2:])]
    return [piece for piece in found if words(piece)]


def _without_its_lead_in(piece: str) -> list[str]:
    """With no comma after it, a "thanks" would be all that is read of "thanks shes in on monday"."""
    lead = says("clause.lead_in", piece)
    size = len(lead[0].split()) if lead else 0
    tokens = piece.split()
    is_in_step = len(tokens) == len(words(piece)) and len(tokens) - size >= _SHORTEST
    return [" ".join(tokens[:size]), " ".join(tokens[size:])] if is_in_step else [piece]


def _stands_apart(before: str, clause: str, sentence: str, is_punctuated: bool) -> bool:
    if words(clause)[:1] == ["but"]:
        return True
    if len(words(before)) < _SHORTEST - (not is_punctuated) or (
        is_condition(before) and not says("clause.question", clause)
    ):
        return False
    # A dash or a semicolon is dropped by `clauses`, so the two no longer stand side by side in the sentence.
    return not is_punctuated or before.endswith(",") or f"{before.split()[-1]} {clause.split()[0]}" not in sentence
