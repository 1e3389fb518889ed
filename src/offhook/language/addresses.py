"""Addresses in speech."""

import re

from offhook.language.quantities import figures
from offhook.language.wordings import pattern
from offhook.language.words import is_function_word, says


def street_address(text: str) -> tuple[str, str] | None:
    """The first house number and street name, without its "Street" or "North"."""
    street = pattern("address.street").compiled_for(text).pattern
    match = re.search(rf"(?<!\S)(\d+(?: \d+)*) ((?:\S+ ){{1,3}}?){street}", figures(text))
    if not match or any(is_function_word(word) or says("value.counts", word) for word in match[2].split()):
        return None
    return match[1].replace(" ", ""), pattern("address.compass").sub("", match[2]).strip()


def names_a_domain(text: str) -> bool:
    """As the address of a website or of a mailbox does, written or spoken."""
    return re.search(r"\w(?:\.| dot )[a-z]{2,}", text) is not None
