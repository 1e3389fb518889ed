"""Which language a turn is in, and which it asks for."""

import collections
import functools
import unicodedata

from offhook.language.clauses import clauses
from offhook.language.devanagari import WORD
from offhook.language.tables import word_set
from offhook.language.wordings import pattern, table
from offhook.language.words import bare_words, is_function_word, plain, says, words

_FEWEST_HINDI = 3  # words: "haan ji" is at home in an English call


@functools.cache
def _common_words() -> dict[str, frozenset[str]]:
    return {language: frozenset(listed.split()) for language, listed in table("common_words").items()}


def language_of(text: str) -> str | None:
    """By its script or its commonest words. None if it is too short or too mixed to tell."""
    if not text.isascii():
        scripts = collections.Counter(unicodedata.name(c, "?").split()[0] for c in text if c.isalpha())
        foreign = [(count, script) for script, count in scripts.items() if script in table("scripts")]
        if sum(count for count, _ in foreign) > scripts["LATIN"] / 2:
            return str(table("scripts")["HIRAGANA" if scripts["HIRAGANA"] else max(foreign)[1]])
    said = words(text)
    if not all(map(str.isascii, said)) and (hindi := sum(bool(WORD.search(word)) for word in said)):
        spelled = bare_words(text)
        for language, common in table("common_in_devanagari").items():
            if len(set(common.split()).intersection(spelled)) >= 2:
                return language
        english = sum(word in word_set("english_frame") for word in said)
        return "English" if english > hindi else "Hindi" if hindi >= _FEWEST_HINDI else None
    count, language = max(
        (len(common.intersection(said) - _common_words()["English"]), language)
        for language, common in _common_words().items()
    )
    shared = _common_words()[language] | {"a", "no", "me"} if count else frozenset()
    english = sum(is_function_word(word) for word in said if word not in shared)
    if count >= 2 and count > english and count >= len(set(said)) / 5:
        return language
    return "English" if english or (not _common_words()["English"].isdisjoint(said) and count == 0) else None


def language_asked_for(text: str) -> str | None:
    """The language that the speaker wants, or "another language" if they only say that English is hard."""
    if not says("tongue.name", text) and not says("tongue.helper", text):
        return None
    if says("tongue.content_with_english", text):
        return None
    for clause in clauses(text):
        if (asked := says("tongue.asks", clause)) and not says("tongue.no_request", clause):
            named = [m[0] for m in pattern("tongue.name").finditer(plain(text)[plain(text).find(asked[0]) :])]
            names = [str(table("tongue_names").get(name, name)).title() for name in named]
            hard = {
                m[0].title()
                for s in pattern("tongue.struggles").finditer(plain(text))
                for m in pattern("tongue.name").finditer(s[0])
            }
            hard = hard if "Hindi" in hard else {"English"} if says("tongue.struggles", text) else set()
            return next((name for name in names if name not in hard), "another language")
    return "another language" if says("tongue.struggles", text) else None
