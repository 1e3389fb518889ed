"""Whether a caller tells of an emergency, learnt from the accounts in `accounts/`.

An account is weighed mostly as a whole. Its gravest sentence alone alarms too often: "it bled all over the sink" is
harmless once "it stopped after five minutes".
"""

import functools
import math
from pathlib import Path
from typing import TYPE_CHECKING

from offhook.language.tables import LANGUAGES
from offhook.language.words import folder_of, sentences
from offhook.reading.reading import Sentence

if TYPE_CHECKING:
    from offhook.reading.classifier import Classifier

_ACCOUNTS = Path(__file__).parent / "accounts"
_RUN = 25  # words: a recogniser may give a long account with no full stop in it
# Chosen with benchmarks/emergencies.py.
_SHARE_OF_WHOLE, _EVEN, _BOLDNESS = 2 / 3, 0.45, 16.0


def weigh(account: str) -> Sentence:
    """The gravest part of `account`, with the chance that the whole of it tells of an `emergency`."""
    gravest = max(_parts(account), key=_gravity, default=account)
    gravity = _SHARE_OF_WHOLE * _gravity(account) + (1 - _SHARE_OF_WHOLE) * _gravity(gravest)
    return Sentence(gravest, {"emergency": 1 / (1 + math.exp(_BOLDNESS * (_EVEN - gravity)))})


def tells_of_health(text: str) -> bool:
    leanings = _leanings(text)
    return leanings.get("emergency", 0.0) + leanings.get("routine", 0.0) > _EVEN


def _parts(account: str) -> list[str]:
    parts = []
    for sentence in sentences(account):
        said = sentence.split()
        starts = range(0, max(len(said) - _RUN, 1), _RUN // 2)
        parts += [" ".join(said[at : at + _RUN]) for at in starts[:-1]] + [" ".join(said[starts[-1] :])]
    return parts


def _gravity(text: str) -> float:
    return _leanings(text).get("emergency", 0.0)


@functools.lru_cache(maxsize=4096)
def _leanings(text: str) -> dict[str, float]:
    classifier = _classifier(folder_of(text))
    return dict(zip(classifier.acts.tolist(), classifier.leanings(text).tolist(), strict=True)) if classifier else {}


@functools.cache
def _classifier(language: str | None) -> "Classifier | None":
    from offhook.reading.learning import learnt

    files = sorted(_ACCOUNTS.glob(f"{language}/*.yaml"))
    # Without all that callers ordinarily say, talk that is like no account would fall halfway between the two sorts.
    ordinary = sorted(LANGUAGES.glob(f"{language}/caller/*.yaml"))
    return learnt([*files, *ordinary], by_meaning=language == "en") if files else None
