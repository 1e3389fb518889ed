"""The chance of each act, learnt from examples by kernel ridge regression.

It has one closed form and no random start, so the same examples always give the same reader. Its scores are turned
into chances by a softmax over the mixes of acts that the examples have, so a sentence like no example does nothing.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from offhook.providers.embeddings import Vector
from offhook.reading.examples import Example, with_families
from offhook.reading.features import meaning, runs_of_words

# Chosen with benchmarks/reading_acts.py.
_SHARPNESS, _WORDS_WEIGHT, _SMOOTHING = 1.3, 0.55, 0.05
_BOLDNESS, _COST_OF_AN_ACT, _FAMILY_WEIGHT = 19.0, 0.3, 0.4
_ODDS_OF_NONE = 0.12  # that a sentence does nothing that the examples do
_COMMON, _BLOCK = 60, 512  # these change only how long learning takes


@dataclass(frozen=True, eq=False)
class Classifier:
    acts: NDArray[np.str_]
    mixes: Vector  # a row for each set of acts that an example has: 1 for an act, and less for a family of acts
    vectors: Vector  # of the examples; with no columns, in a language that the embedding model does not know
    by_example: Vector
    runs: NDArray[np.int64]  # sorted
    rarity: Vector  # of each run, and last that of one never seen
    by_run: Vector

    def scores(self, text: str) -> dict[str, float]:
        odds = np.exp(_BOLDNESS * (self.mixes @ (self.leanings(text) - _COST_OF_AN_ACT)).astype(np.float64))
        chances = (odds / (odds.sum() + _ODDS_OF_NONE)) @ (self.mixes > 0)
        return {act: chance for act, chance in zip(self.acts.tolist(), chances.tolist(), strict=True) if chance > 0.01}

    def leanings(self, text: str) -> Vector:
        """For each of `acts`, about 1 if `text` is like its examples and about 0 if not."""
        runs = np.array(runs_of_words(text), np.int64)
        places = np.minimum(np.searchsorted(self.runs, runs), len(self.runs) - 1)
        is_known = self.runs[places] == runs
        weights = np.where(is_known, self.rarity[places], self.rarity[-1])
        total = (weights * is_known / np.linalg.norm(weights)) @ self.by_run[places]
        if self.vectors.size:
            # Not `@`, whose threads cost more than they save on one sentence, and take a core from live calls.
            closeness = _closeness(np.einsum("ij,j->i", self.vectors, meaning(text)))
            total = total + np.einsum("i,ij->j", closeness, self.by_example)
        return np.asarray(total, np.float32)


def fit(examples: list[Example], vectors: Vector) -> Classifier:
    """`vectors` has the meaning of each example, or no columns."""
    labels = [with_families(example.acts) for example in examples]
    acts = sorted(set().union(*labels))
    wanted = np.array([[act in own for act in acts] for own in labels], np.float32)
    named = {act for example in examples for act in example.acts}
    shares = [_FAMILY_WEIGHT if any(other.startswith(f"{act}.") for other in named) else 1 for act in acts]
    mixes = np.unique(wanted, axis=0) * np.array(shares, np.float32)

    holders: dict[int, list[int]] = defaultdict(list)
    for at, example in enumerate(examples):
        for run in runs_of_words(example.text):
            holders[run].append(at)
    runs = sorted(holders)
    counts = np.array([*(len(holders[run]) for run in runs), len(examples) ** 0.8])
    rarity = np.sqrt(np.log(len(examples) / counts) + 1).astype(np.float32)
    lengths = np.zeros(len(examples))
    for run, weight in zip(runs, rarity, strict=False):
        lengths[holders[run]] += weight**2
    columns = [(holders[run], rarity[at] / np.sqrt(lengths[holders[run]])) for at, run in enumerate(runs)]

    by_example = _solved(_kernel(vectors, columns), wanted)
    by_run = np.array([_WORDS_WEIGHT * column @ by_example[rows] for rows, column in columns], np.float32)
    return Classifier(np.array(acts), mixes, vectors, by_example, np.array(runs, np.int64), rarity, by_run)


def _kernel(vectors: Vector, columns: list[tuple[list[int], Vector]]) -> Vector:
    """How alike each pair of examples is. `columns` has, for each run of words, who holds it and with what weight."""
    size = len(vectors)
    kernel = _closeness(vectors @ vectors.T) if vectors.size else np.zeros((size, size), np.float32)
    common = [(rows, column) for rows, column in columns if len(rows) > _COMMON]
    dense = np.zeros((size, len(common)), np.float32)
    for at, (rows, column) in enumerate(common):
        dense[rows, at] = column
    for start in range(0, size, _BLOCK):
        kernel[start : start + _BLOCK] += _WORDS_WEIGHT * dense[start : start + _BLOCK] @ dense.T
    for rows, column in columns:
        if len(rows) <= _COMMON:
            kernel[np.ix_(rows, rows)] += _WORDS_WEIGHT * np.outer(column, column)
    kernel[np.diag_indices_from(kernel)] += _SMOOTHING
    return kernel


def _solved(kernel: Vector, wanted: Vector) -> Vector:
    """Cholesky's method, a block at a time and in place. NumPy's own takes five times the time and the memory."""
    blocks = [slice(start, start + _BLOCK) for start in range(0, len(kernel), _BLOCK)]
    answer = wanted.copy()
    for block in blocks:
        done, below = slice(0, block.start), slice(block.start, None)
        kernel[below, block] -= kernel[below, done] @ kernel[block, done].T
        inverse = np.linalg.inv(np.linalg.cholesky(kernel[block, block]))
        kernel[below, block] = kernel[below, block] @ inverse.T
        kernel[block, block] = inverse
        answer[block] = inverse @ (answer[block] - kernel[block, done] @ answer[done])
    for block in reversed(blocks):
        rest = slice(block.stop, None)
        answer[block] = kernel[block, block].T @ (answer[block] - kernel[rest, block].T @ answer[rest])
    return answer


def _closeness(similarity: Vector) -> Vector:
    """In place, since for all pairs of examples it is hundreds of megabytes."""
    similarity -= 1
    similarity *= _SHARPNESS
    return np.exp(similarity, out=similarity)
