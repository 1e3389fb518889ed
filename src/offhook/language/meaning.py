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


def nearness(text: str, examples: str) -> dict[str, float]:
    """For each group in the table called `examples`, how like `text` its two nearest sentences are, from 0 to 1."""
    scores = _vectors(examples) @ embed(plain(text))
    near, start = {}, 0
    for group, listed in table(examples).items():
        near[group] = float(np.sort(scores[start : start + len(listed)])[-2:] @ np.array([0.3, 0.7]))
        start += len(listed)
    return near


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
