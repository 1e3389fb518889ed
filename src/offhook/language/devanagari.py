"""Devanagari in Latin letters, and keys under which the many spellings of one Hindi word fall together."""

import functools
import re
import unicodedata

WORD = re.compile(r"[\u0900-\u0963]+")

_SOUNDS = "k kh g gh n ch chh j jh n t th d dh n t th d dh n n p ph b bh m y r r l l l v sh sh s h"
_CONSONANTS = dict(zip(map(chr, range(0x915, 0x93A)), _SOUNDS.split(), strict=True))
_VOWELS = dict(zip("अआइईउऊऋएऐओऔऑ", ["a", "aa", "i", "ee", "u", "oo", "ri", "e", "ai", "o", "au", "o"], strict=True))
_SIGNS = dict(zip("ािीुूृेैोौॉॅ्", [*list(_VOWELS.values())[1:], "e", ""], strict=True))
_OTHERS = {**_VOWELS, "ं": "n", "ः": "h"}
_UNMARKED = str.maketrans("ँ०१२३४५६७८९", "ं0123456789", "़\u200c\u200d")

_CLOSE = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        (r"c+h+", "C"),
        (r"a+(?=iy?e)", "aa"),  # the polite "bataiye" has a long a, however it is written
        (r"ph", "f"),
        (r"sh", "s"),
        (r"ee|ii", "i"),
        (r"oo", "u"),
        (r"(?<=[aeiu])y(?=[ei])", ""),
        (r"m(?=[bp])", "n"),
        (r"a{2,}|a$|a(?=n$)(?<=[aeiouy]a)", "A"),
        (r"(?<=.)a(?![iueo])", ""),  # the short a, which people write or not as they please
        (r"(.)\1+", r"\1"),
    ]
]
_LOOSE = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        (r"(?<=[kgjtdbr])h", ""),
        (r"^A|A$|A(?=[iueo])", "a"),
        (r"A", ""),
        (r"ai|ei", "e"),
        (r"au|ou", "o"),
        (r"(.)\1+", r"\1"),
    ]
]


def unmarked(text: str) -> str:
    """Without the marks that writers differ on: हज़ार is हजार, हाँ is हां, and हिन्दी is हिंदी."""
    text = unicodedata.normalize("NFKD", text).translate(_UNMARKED)
    return re.sub("[ङञणन]्(?=[क-घच-झट-ढत-ध])|म्(?=[प-भ])", "ं", text)


@functools.lru_cache(maxsize=16384)
def in_latin(word: str) -> str:
    """Letter by letter, but for the short a at the end, which is silent."""
    letters = unmarked(word)
    spelled = ""
    for letter, following in zip(letters, [*letters[1:], "्"], strict=False):
        if letter in _CONSONANTS:
            spelled += _CONSONANTS[letter] + "a" * (following not in _SIGNS)
        else:
            spelled += _SIGNS.get(letter, _OTHERS.get(letter, letter))
    return spelled


@functools.lru_cache(maxsize=16384)
def close_key(latin: str) -> str:
    """The same for "theek" and "thik", or "chalega" and "chlega". "kam" (less) and "kaam" (work) stay apart."""
    key = latin.translate(str.maketrans("wzq", "vjk"))
    for spelling, sound in _CLOSE:
        key = spelling.sub(sound, key)
    return key


@functools.lru_cache(maxsize=16384)
def loose_key(latin: str) -> str:
    """Also the same whatever the length of a vowel or the breath after a consonant: "hazar", "muje", "pesa"."""
    key = close_key(latin)
    for spelling, sound in _LOOSE:
        key = spelling.sub(sound, key)
    return key


@functools.lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """The same for one name in either script: लक्ष्मी and "laxmi", सिंह and "singh"."""
    latin = in_latin(name).replace("x", "ksh").replace("ngh", "nh").replace("iya", "ia")
    return loose_key(latin)
