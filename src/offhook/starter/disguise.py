"""Invented names, dates of birth and numbers in place of those in real calls. The same one always gets the same."""

import datetime
import itertools
import re
from collections.abc import Iterator

from offhook.language.dates import read_dates
from offhook.language.names import addressed_as, could_be_name, name_after, sounds_like
from offhook.language.numbers import digit_runs, read_numbers
from offhook.language.speaking import date_text, spelling
from offhook.language.wordings import pattern, table
from offhook.language.words import plain, sentences, words
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.call import Call

_FIRST_NAMES = ("Avery", "Jordan", "Casey", "Quinn", "Riley", "Harper", "Rowan", "Sidney", "Emery", "Marlow")
_LAST_NAMES = ("Thornton", "Pickering", "Ashford", "Lockwood", "Merriman", "Galloway", "Prescott", "Fairbanks")
_NAME_KINDS = {"name", "first_name", "last_name"}
_JOIN_NUMBERS = {"of", "the", "oh", "o", "double", "triple", "dash", "slash"}
_WORD = re.compile(r"[^\W\d_]+")
_TOKEN = re.compile(r"[+($]?\w+(?:[:.]\d+)*\)?")
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:\w+ dot )*\w+ at \w+(?: dot \w+)+", re.IGNORECASE)
_SPELLING = re.compile(r"(?<![\w'’])[^\W\d_](?:[-,. ]{1,2}[^\W\d_](?![\w'’])){2,}")
_AS_IN = re.compile(r"(?<![\w'’])([^\W\d_]),? (?:as in|for|like) [^\W\d_]+(?=[,.;]|$| [^\W\d_]\b)", re.IGNORECASE)
_STREETS = ("Street", "St", "Avenue", "Ave", "Road", "Rd", "Drive", "Lane", "Way", "Court", "Boulevard")
_FEWEST_DIGITS = 4
_SHORT_ANSWER = 4
# Words that say no more than who is calling, or that only keep the talk going.
MANNERS = frozenset(
    words(
        "name names first last full date birth birthday born phone number reach spelled spelt speaking calling correct "
        "right hi hello hey good morning afternoon evening thanks thank please sure yes yeah yep okay ok great perfect "
        "fine um uh oh absolutely exactly course"
    )
)


class Disguise:
    def __init__(self, calls: list[Call]) -> None:
        said = {word for call in calls for turn in call.turns for word in words(turn.text)}
        self._firsts, self._lasts = (_unused(names, said) for names in (_FIRST_NAMES, _LAST_NAMES))
        self._stock = {*_FIRST_NAMES, *_LAST_NAMES} - {word.capitalize() for word in said}
        self._names: dict[str, str] = {}
        self._dates: dict[tuple[int, int], datetime.date] = {}
        self._numbers: dict[str, str] = {}
        found = [name.split() for call in calls for name in _names_in(call)]
        for name in sorted(found, key=len, reverse=True):
            for at, word in enumerate(name):
                if not self._name_like(word):
                    self._names[word] = next(self._lasts if at else self._firsts)

    def __call__(self, text: str, asked: str = "") -> str:
        """`asked` is what the other side had just said, which tells a birthday from any other date."""
        is_birth = is_about_birth(text, asked)
        has_case = text != text.lower()

        def renamed(word: re.Match[str]) -> str:
            if has_case and word[0].islower():
                is_name = plain(word[0]) in self._names and could_be_name(plain(word[0]))
                return self._names[plain(word[0])] if is_name else word[0]
            return self._name_like(plain(word[0])) or word[0]

        def respelled(letters: re.Match[str]) -> str:
            word = "".join(words(letters[0]))
            return spelling(self._name_like(word) or self._names.setdefault(word, next(self._lasts)))

        # "R as in Romeo, A as in apple, G" is a spelling like any other.
        if _SPELLING.search(letters := _AS_IN.sub(r"\1", text)):
            text = letters
        text = _WORD.sub(renamed, _SPELLING.sub(respelled, _EMAIL.sub("caller@example.com", text)))
        for start, end in reversed(_number_spans(text)):
            text = text[:start] + self._renumbered(text[start:end], text[end:], is_birth) + text[end:]
        return text

    def new_name(self) -> str:
        return f"{next(self._firsts)} {next(self._lasts)}"

    def new_date(self) -> datetime.date:
        return self._date_for(0, len(self._dates), None)

    def new_phone(self) -> str:
        return self._number_for(f"{len(self._numbers):010d}")

    def is_invented(self, word: str) -> bool:
        return word.capitalize() in self._stock or word.capitalize() in self._names.values()

    def _name_like(self, word: str) -> str | None:
        if word in self._names or not could_be_name(word) or len(word) < 4:
            return self._names.get(word)
        return next((new for real, new in self._names.items() if sounds_like(word, real)), None)

    def _renumbered(self, span: str, after: str, is_birth: bool) -> str:
        if dates := read_dates(span):
            is_past = dates[0].year is not None and dates[0].year < datetime.date.today().year - 1
            if is_birth or is_past:
                # A number may follow the date with no word between.
                others = [self._number_for(run) for run in digit_runs(span) if len(run) >= 10]
                return ", ".join([date_text(self._date_for(dates[0].month, dates[0].day, dates[0].year)), *others])
            if all(len(run) < 7 for run in digit_runs(span)):
                return span
        digits = "".join(digit_runs(span)) or re.sub(r"\D", "", span)
        if span.startswith("+") and len(digits) > 10:
            return self._number_for(digits[-10:])
        is_time_or_price = re.fullmatch(r"\d\d?[:.]\d\d|\$[\d,.]+", span) or re.match(r" ?([ap]\.?m\b|dollars)", after)
        if digits and re.match(rf"( [A-Z]\w+){{1,2}} ({'|'.join(_STREETS)})\b", after):
            return self._number_for(digits)
        return span if len(digits) < _FEWEST_DIGITS or is_time_or_price else self._number_for(digits)

    def _date_for(self, month: int, day: int, year: int | None) -> datetime.date:
        """It owes nothing to the real one, except that a child stays a child."""
        count, this_year = len(self._dates), datetime.date.today().year
        is_child = year is not None and 0 <= this_year - year < 18
        new = datetime.date(
            this_year - 9 if is_child else 1961 + count * 7 % 30, 1 + (3 + count * 5) % 12, 13 + count % 15
        )
        if (new.month, new.day) == (month, day):
            new = new.replace(day=new.day + 1, year=new.year + 1)
        return self._dates.setdefault((month, day), new)

    def _number_for(self, digits: str) -> str:
        count = len(self._numbers)
        if len(digits) in (10, 11):
            return self._numbers.setdefault(digits[-10:], f"555-555-01{(37 + count * 13) % 100:02d}")
        invented = ("".join(str((seed + at * 7) % 9 + 1) for at in range(len(digits))) for seed in (count, count + 1))
        return self._numbers.setdefault(digits, next(number for number in invented if number != digits))


def details_asked(text: str) -> list[str]:
    return reader(None).read(text, "agent").kinds("asks.detail")


def is_about_birth(text: str, asked: str) -> bool:
    return "birth" in details_asked(asked) or bool({"born", "birth", "birthday", "dob"} & set(words(f"{asked} {text}")))


def proper_nouns(text: str) -> list[str]:
    """The capitalised words inside sentences that could be names."""
    inside = [word for sentence in sentences(text) for word in _WORD.findall(sentence)[1:]]
    return [word for word in inside if word.istitle() and _is_namelike(plain(word))]


def _is_namelike(word: str) -> bool:
    is_other = word in table("months") or pattern("title").fullmatch(word) or read_numbers([word])
    return could_be_name(word) and not is_other


def _unused(names: tuple[str, ...], said: set[str]) -> Iterator[str]:
    free = [name for name in names if not any(len(word) > 3 and sounds_like(word, name) for word in said)]
    return itertools.cycle(free or names)


def name_given(text: str, asked: str) -> str | None:
    """The speaker's own name, in plain words."""
    if name := name_after("introduces_self", text):
        return name
    if name := next((name for name, after in _capitalised(text) if re.match(r"(here|speaking)\b", after)), None):
        return name
    if not _NAME_KINDS & set(details_asked(asked)) and "name" not in words(asked):
        return None
    for clause in re.split(r"[,.!?]", text):
        said = [word for word in words(clause) if word not in MANNERS]
        leading = list(itertools.takewhile(_is_namelike, said))
        if leading and (len(said) <= _SHORT_ANSWER or len(leading) == 2):
            return " ".join(leading[:3])
    return None


def _names_in(call: Call) -> Iterator[str]:
    asked = ""
    for spell in ReadCall(call, reader(None)).spells:
        text = spell.text
        found = [name_given(text, asked) if spell.speaker == "caller" else None, addressed_as(text)]
        if spell.speaker == "caller":
            # Clause by clause, since only the first name after a cue is found.
            clauses = re.split(r"(?i)[,;]| and | (?=(?:his|her|their) name\b)", text)
            found += [name_after(cue, clause) for clause in clauses for cue in ("title", "before_a_name")]
            found += [name for name, after in _capitalised(text) if pattern("after_a_name").match(after)]
            found += _full_names_and_owners(text)
        else:
            found += [name_after("before_being_addressed", s) for s in sentences(text) if len(words(s)) <= 3]
        yield from filter(None, found)
        asked = text


def _capitalised(text: str) -> Iterator[tuple[str, str]]:
    """Each run of capitalised words that could be names, and the plain words after it."""
    for sentence in sentences(text):
        runs = itertools.groupby(_WORD.finditer(sentence), lambda w: w[0].istitle() and _is_namelike(plain(w[0])))
        for is_name, found in runs:
            if is_name and (run := list(found)):
                yield plain(" ".join(word[0] for word in run)), plain(sentence[run[-1].end() :][:80])


def _full_names_and_owners(text: str) -> Iterator[str]:
    """Inside a sentence, a capital marks a name that is also a common word: "for Will Baker"."""
    for sentence in sentences(text):
        for one, two in itertools.pairwise(re.findall(r"[^\W\d_]+|['’]s\b|[^\w\s-]", sentence)[1:]):
            is_name = one.istitle() and len(one) > 1 and not pattern("title").fullmatch(plain(one))
            if (
                is_name
                and two.istitle()
                and _is_namelike(plain(two))
                and not pattern("not_a_name").fullmatch(plain(one))
            ):
                yield plain(one if two in _STREETS else f"{one} {two}")
            elif is_name and two in ("'s", "’s") and _is_namelike(plain(one)):
                yield plain(one)


def _number_spans(text: str) -> list[tuple[int, int]]:
    """Each stretch of numbers and months, in figures or words, with the little words that join them."""
    spans: list[tuple[int, int]] = []
    for token in _TOKEN.finditer(text):
        said = words(token[0])
        is_part = any(c.isdigit() for c in token[0]) or read_numbers(said) or "".join(said) in table("months")
        if not is_part:
            continue
        between = text[spans[-1][1] : token.start()] if spans else None
        if between is not None and all(word in _JOIN_NUMBERS for word in words(between)):
            spans[-1] = spans[-1][0], token.end()
        else:
            spans.append(token.span())
    return spans
