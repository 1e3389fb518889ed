"""Which language a turn is in, and which it names."""

import functools
from typing import Any

from offhook.language.devanagari import WORD
from offhook.language.tables import table, word_set
from offhook.language.words import is_function_word, words

_FEWEST_WORDS = 3  # "haan ji" and "por favor" are at home in an English call
_SURE_ENOUGH = 0.6


@functools.lru_cache(maxsize=4096)
def language_of(text: str) -> str | None:
    """None if it is too short or too mixed to tell. Names say nothing of a language, so they are left out."""
    said = words(text)
    english = sum(
        is_function_word(word) and word.isascii() and word not in word_set("not_only_english") for word in said
    )
    # Hindi is known by its words, since no library reads it in Latin letters.
    if hindi := sum(bool(WORD.search(word)) for word in said):
        if sum(word in word_set("english_frame") for word in said) > hindi:
            return "English"
        is_another = english == 0 and WORD.search(text) and _identified(text) in ("Marathi", "Nepali")
        return _identified(text) if is_another else "Hindi" if hindi >= _FEWEST_WORDS else None
    common = " ".join(word for at, word in enumerate(text.split()) if not (at and word[0].isupper()))
    if english and english >= len(words(common)) / 6:
        return "English"
    letters = [word for word in words(common) if word.isalpha() and len(word) > 1]
    is_long_enough = len(letters) >= _FEWEST_WORDS or sum(ord(letter) > 0x36F for letter in "".join(letters)) > 3
    return _identified(common) if is_long_enough and not _looks_english(letters) else None


def _looks_english(said: list[str]) -> bool:
    """The library takes a second to load, and a short English answer such as "table for two" need not wait for it."""
    from offhook.providers.embeddings import is_whole_word

    return sum(map(is_whole_word, said)) >= 0.8 * len(said) and word_set("never_english").isdisjoint(said)


def _identified(text: str) -> str | None:
    code, chance = _identifier().classify(text)
    return str(table("language_names")[code].split()[0].title()) if chance >= _SURE_ENOUGH else None


@functools.cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(list(table("language_names")))
    return identifier


def languages_named(text: str) -> list[str]:
    named = {word: names.split()[0].title() for names in table("language_names").values() for word in names.split()}
    return [named[word] for word in words(text) if word in named]
