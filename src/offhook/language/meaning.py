"""What a sentence is nearest to in meaning, among example sentences, for subjects whose wording is open."""

import contextlib
import functools
import hashlib
import tempfile
from pathlib import Path

import numpy as np

from offhook.language.wordings import table
from offhook.language.words import plain
from offhook.providers.downloads import converted_folder
from offhook.providers.embeddings import MODEL, Vector, embed

_SHARPNESS = 1.5
_SMOOTHING = 0.1
_UNRELATED = 0.35  # a sentence this far from every example of a group is none of its business


def likeness(text: str, examples: str, group: str) -> float:
    """How far `text` belongs with one group of the table called `examples`: about 1 if it does, and 0 if not."""
    similarity = _vectors(examples) @ embed(plain(text))
    if similarity[_members(examples, group)].max() < _UNRELATED:
        return 0.0
    return float(_closeness(similarity) @ _weights(examples, group))


@functools.cache
def _members(examples: str, group: str) -> list[int]:
    names = (name for name, listed in table(examples).items() for _ in listed)
    return [at for at, name in enumerate(names) if name == group]


def _closeness(similarity: Vector) -> Vector:
    return np.asarray(np.exp(_SHARPNESS * (similarity - 1)), np.float32)


@functools.cache
def _weights(examples: str, group: str) -> Vector:
    """Kernel ridge regression, under which a sentence that is like no example scores 0."""
    vectors = _vectors(examples)
    wanted = np.array([name == group for name, listed in table(examples).items() for _ in listed], np.float32)
    kernel = _closeness(vectors @ vectors.T) + _SMOOTHING * np.eye(len(wanted), dtype=np.float32)
    return np.asarray(np.linalg.solve(kernel, wanted), np.float32)


@functools.cache
def _vectors(examples: str) -> Vector:
    """Embedding the examples takes seconds, so they are kept on disk under a hash of their text."""
    listed = [plain(sentence) for group in table(examples).values() for sentence in group]
    file = converted_folder(MODEL) / f"{hashlib.sha256(chr(10).join(listed).encode()).hexdigest()[:24]}.npy"
    # A cache that is missing, damaged or read-only costs only the time to embed them again.
    with contextlib.suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(file), np.float32)
    vectors = np.stack([embed(sentence) for sentence in listed])
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as partial:
            np.save(partial, vectors)
        Path(partial.name).replace(file)
    return vectors
