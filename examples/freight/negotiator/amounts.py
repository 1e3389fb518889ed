"""The sums of money in a turn."""

from negotiator.words import PAUSE, Words, data, tokens

_DATA = data("numbers")
_SMALL, _SCALES, _SHIFTS = (
    {word: float(value) for value, words in _DATA[table].items() for word in tokens(words)}
    for table in ("small", "scales", "shifts")
)
MEASURES = frozenset(tokens(_DATA["measures"]))
NUMBER_WORDS = frozenset({*_SMALL, *_SCALES, *_SHIFTS})
_ALSO_VERBS = {(word,) for word in tokens(_DATA["also_verbs"])}
_LEAST, _MOST = 100, 10_000_000  # anything else is a count or a phone number


def is_number(word: str) -> bool:
    return word in NUMBER_WORDS or word[0].isdigit()


def amounts(words: Words) -> list[int]:
    """In the order said. A number with a measure, as in "17 feet", is no money."""
    return [round(value) for value, after in numbers(words) if after not in MEASURES and _LEAST <= value < _MOST]


def numbers(words: Words) -> list[tuple[float, str]]:
    """Each number, with the word that follows it."""
    found, at = [], 0
    while at < len(words):
        value, end = _number(words, at)
        if end > at and words[at:end] not in _ALSO_VERBS:
            found.append((value, _word(words, end)))
        at = max(end, at + 1)
    return found


def _word(words: Words, at: int) -> str:
    return words[at] if at < len(words) else PAUSE


def _number(words: Words, at: int) -> tuple[float, int]:
    """Groups with falling scales: two lakh, fifty thousand, five hundred."""
    total, last_scale, end = 0.0, float("inf"), at
    while True:
        count, after = _count(words, at)
        scale = _SCALES.get(_word(words, after))
        if scale and scale < last_scale and (after > at or not total):
            total, last_scale, end = total + (count if after > at else 1) * scale, scale, after + 1
            at = end + (_word(words, end) == "and")
        elif not total:
            return count, after
        else:
            # The "do" of "bees hazaar do" is "give", not two.
            is_rest = not scale and 10 <= count < last_scale and _word(words, after) not in MEASURES
            return (total + count, after) if is_rest else (total, end)


def _count(words: Words, at: int) -> tuple[float, int]:
    """What stands before a scale: 28, twenty eight, साढ़े बीस."""
    word = _word(words, at)
    if word in _SHIFTS:
        count, end = _count(words, at + 1) if _word(words, at + 1) not in _SHIFTS else (0, at + 1)
        return (count or 1) + _SHIFTS[word], end
    if not is_number(word) or word in _SCALES:
        return 0, at
    count, end = _SMALL[word] if word in _SMALL else float(word.replace(",", "")), at + 1
    if word.endswith("ty") and 0 < _SMALL.get(_word(words, end), 0) < 10:
        count, end = count + _SMALL[words[end]], end + 1
    if words[end : end + 3] == ("and", "a", "half"):
        count, end = count + 0.5, end + 3
    return count, end
