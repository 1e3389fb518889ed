"""The id that an expectation has in reports when it is given no name."""

import unicodedata
import zlib

_LONGEST = 48


def id_of(whole: str, *, is_exact: bool = False) -> str:
    """Its words, with a checksum where they are too long, or where its punctuation `is_exact`."""
    # Vowel signs are part of a word, which `\w` does not know.
    words = "-".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in whole.lower()).split())
    is_faithful = len(words) <= _LONGEST and not is_exact
    return words if is_faithful else f"{words[:_LONGEST].rstrip('-')}-{zlib.crc32(whole.encode()):08x}"
