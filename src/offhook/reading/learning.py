"""Learning takes some seconds, so what was learnt is kept beside the downloaded models, under a hash of its source."""

import dataclasses
import hashlib
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from offhook.errors import describe
from offhook.language.tables import LANGUAGES
from offhook.providers.downloads import converted_folder
from offhook.providers.embeddings import MODEL, Vector
from offhook.reading import classifier, features
from offhook.reading.classifier import Classifier
from offhook.reading.examples import read_examples

_GRAMMAR = ("words", "values", "numbers", "spelling")
_PARTS = [field.name for field in dataclasses.fields(Classifier)]


def learnt(files: list[Path], *, by_meaning: bool) -> Classifier:
    """The classifier for the examples in `files`. Without `by_meaning`, it goes by their words alone."""
    # The grammar and this code decide what an example's words are, so a change to them must be learnt again too.
    grammar = sorted(file for name in _GRAMMAR for file in LANGUAGES.glob(f"*/{name}.yaml"))
    sources = [*files, *grammar, Path(classifier.__file__), Path(features.__file__)]
    digest = hashlib.sha256(b"\0".join(source.read_bytes() for source in sources)).hexdigest()[:24]
    folder = converted_folder(MODEL) / f"acts-{digest}"
    if not folder.is_dir():
        import filelock

        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(folder.with_suffix(".lock")):
                if not folder.is_dir():
                    _keep(_learn(files, by_meaning, folder.parent), folder)
        except OSError as error:
            print(f"Cannot keep what is learnt, so each run will learn it again: {describe(error)}", file=sys.stderr)
            return _learn(files, by_meaning, None)
    return Classifier(*(np.asarray(np.load(folder / f"{part}.npy", mmap_mode="r")) for part in _PARTS))


def _learn(files: list[Path], by_meaning: bool, cache: Path | None) -> Classifier:
    examples = [example for file in files for example in read_examples(file)]
    if sys.stderr.isatty():
        print(f"Learning to read from {len(examples):,} examples. This is done once.", file=sys.stderr)
    texts = [example.text for example in examples]
    return classifier.fit(examples, _meanings(texts, cache) if by_meaning else np.zeros((len(texts), 0), np.float32))


def _meanings(texts: list[str], cache: Path | None) -> Vector:
    """Trades share most of their examples, and a new example should not cost all the others again."""
    known: dict[str, Vector] = {}
    for file in cache.glob("meanings-*.npz") if cache else ():
        with np.load(file) as kept:
            known |= zip(kept["texts"].tolist(), kept["vectors"], strict=True)
    if new := list(dict.fromkeys(text for text in texts if text not in known)):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            known |= zip(new, pool.map(features.meaning, new), strict=True)
        if cache:
            with tempfile.NamedTemporaryFile(dir=cache, delete=False) as partial:
                np.savez(partial, texts=np.array(new), vectors=np.stack([known[text] for text in new]))
            Path(partial.name).chmod(0o644)
            Path(partial.name).replace(cache / f"meanings-{Path(partial.name).name}.npz")
    return np.stack([known[text] for text in texts])


def _keep(learnt: Classifier, folder: Path) -> None:
    partial = folder.with_suffix(".part")
    partial.mkdir(exist_ok=True)
    for part in _PARTS:
        np.save(partial / f"{part}.npy", getattr(learnt, part))
    partial.rename(folder)
