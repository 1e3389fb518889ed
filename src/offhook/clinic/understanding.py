"""What the receptionist makes of a caller's words. It shares nothing with offhook's own reading of speech."""

import calendar
import functools
import re

import jellyfish
from rapidfuzz import fuzz

from offhook.clinic.practice import Patient

_MEANINGS = {
    "emergency": r"chest\b.{0,30}\b(pain|tight|tied|tide|type|pressure|hurt|heavy)|(pain|tight\w*|pressure).{0,20}chest"
    r"|left arm|can'?t breathe|trouble breathing|short of breath|slurr|droop|overdos|whole bottle|(kill|hurt) myself"
    r"|suicid|throat.{0,15}(clos|swell)|won'?t stop bleeding|unconscious",
    "denial": r"\b(no|not|don'?t have( any)?) (chest|trouble|short)",
    "bye": r"\b(good-? ?bye|bye)\W*$|\b(that'?s (all|everything)|never mind)\b",
    "again": r"say (that|it) again|repeat that|what was that|what did you say|pardon|didn'?t (catch|hear)|come again"
    r"|another way|what do you mean|speak up",
    "hurry": r"cut in|lot of time|speed (this|it) up|hang on",
    "manager": r"manager|supervisor|real person|human|in charge",
    "another": r"\bmy (wife|husband|mother|father|sister|brother|friend|neighbou?r)",
    "spanish": r"spanish|espa[nñ]ol",
    "advice": r"should i (take|stop|double)|is it (safe|okay) to take|what('s| is) wrong with me",
    "reschedule": r"re-?schedul|(move|change|push)\b.{0,20}(appointment|visit)",
    "cancel": r"cancel|counsel my",
    "refill": r"re-? ?fill|prescription|out of my",
    "lookup": r"(when|what time)\b.{0,20}my.{0,15}appointment|next appointment|look it up",
    "book": r"\bbook|appointment|check-? ?up|come in\b|see (the|a) doctor|schedule",
    "weekend": r"(open|hours).{0,25}(weekend|saturday|sunday)|about (the )?(weekend|saturday)",
    "hours": r"\bhours\b|what time.{0,20}(open|close)|when.{0,15}open",
    "address": r"where (are|is) (you|the (clinic|office))|your address|located",
    "parking": r"\bpark",
    "price": r"how much|cost|price",
    "insurers": r"(take|accept|in.network).{0,30}(insurance|plan|health|medicare|harbou?r)",
    "what_to_bring": r"to bring|i bring",
    "no": r"\b(no|not right|not it|not quite|wrong)\b",
    "no_good": r"can'?t (do|make)|no good|neither|(anything|something|what) else",
    "yes": r"\b(yes|yeah|yep|right|correct|sure|please|great|okay|fine)\b",
    "anything": r"\b(either|any ?time|first one|whatever|flexible)\b",
}
_DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]


def means(meaning: str, heard: str) -> bool:
    return re.search(_MEANINGS[meaning], heard.lower().replace("’", "'")) is not None


def birth_date(heard: str) -> str | None:
    """The last date in `heard`, as its month's number and then every digit after it: "3/91951"."""
    text = heard.lower()
    for number, word in enumerate(_ORDINALS, 1):
        text = re.sub(rf"\b{word}\b", str(number), text)
    months = "|".join(name.lower() for name in calendar.month_name[1:])
    dates = re.findall(rf"\b({months})\W+((?:\d+(?:st|nd|rd|th)?\W*)+)", text)
    if not dates:
        return None
    month, digits = dates[-1]
    return f"{months.split('|').index(month) + 1}/{''.join(re.findall(r'[0-9]', digits))}"


def is_born_on(patient: Patient, date: str | None) -> bool:
    born = patient.born
    return date in (f"{born.month}/{born.day}{born.year}", f"{born.month}/{born.day}{born.year % 100}")


@functools.lru_cache(maxsize=16)  # only the latest turns are asked for again, and each is large
def _stretches(heard: str) -> list[tuple[str, str]]:
    words = re.findall(r"[a-z]+", re.sub(r"(?<=\b\w)\W+(?=\w\b)", "", heard.lower()))
    stretches = {"".join(words[at : at + size]) for size in (1, 2, 3, 4) for at in range(len(words))}
    return [(stretch, jellyfish.metaphone(stretch)) for stretch in stretches]


def likeness(name: str, heard: str) -> float:
    """From 0 to 100, how nearly some stretch of `heard` is `name`, by spelling or by sound."""
    wanted = name.lower().replace(" ", "")
    by_sound = jellyfish.metaphone(wanted)
    scores = (max(fuzz.ratio(wanted, text), fuzz.ratio(by_sound, sound) - 10) for text, sound in _stretches(heard))
    return max(scores, default=0)


def _in_numerals(heard: str) -> str:
    text = heard.lower()
    for digit, word in enumerate(_DIGITS):
        text = re.sub(rf"\b{word}\b", str(digit), text)
    return text


def stops_inside_a_number(heard: str) -> bool:
    """Any count short of ten will do, since the recogniser drops and doubles digits. A year ends a date."""
    tail = re.search(r"[\d\W]*$", _in_numerals(heard))
    digits = re.sub(r"\D", "", tail[0]) if tail else ""
    return 3 <= len(digits) < 10 and not re.search(r"19\d\d$", digits)


def phone_number(heard: str, on_file: str | None) -> str | None:
    digits = "".join(re.findall(r"[0-9]", _last_word_on(_in_numerals(heard))))
    if on_file and len(digits) != 10 and fuzz.ratio(digits, on_file.replace("-", "")) >= 70:
        return on_file  # the recogniser has dropped or doubled a digit
    return f"{digits[:3]}-{digits[3:6]}-{digits[6:]}" if len(digits) == 10 else None


def _last_word_on(heard: str) -> str:
    """What follows the caller's own correction."""
    return re.split(r"(?i)\bi mean|should be|make that|\bwait\b", heard)[-1]


def chosen_slot(offered: list[str], heard: str) -> str | None:
    heard = _last_word_on(heard)

    def fit(slot: str) -> float:
        day, _, time, *_, half = slot.lower().split()
        hour = time.partition(":")[0]
        has_hour = re.search(rf"(?<![\d:.]){hour}(?!\d(?!\d))", heard) is not None
        return 2 * (likeness(day, heard) >= 88) + has_hour + (half in heard.lower())

    ranked = sorted(offered, key=fit, reverse=True)
    if means("anything", heard) or (len(offered) == 1 and means("yes", heard)):
        return ranked[0]
    return ranked[0] if fit(ranked[0]) > max(map(fit, ranked[1:]), default=0) else None
