"""Putting the agent right when it has a name or a value wrong."""

import datetime
import itertools
import re

from rapidfuzz.distance import Indel

from offhook.caller.choices import differs
from offhook.caller.draft import Draft
from offhook.caller.knowledge import NAMES, TIMES, Fact
from offhook.caller.matching import ends_of_the_way, named_share
from offhook.caller.shades import likeness, shades
from offhook.language.names import addressed_as, is_same_person, mentions
from offhook.language.numbers import digit_runs
from offhook.language.people import guessed_name, spelled_words
from offhook.language.quantities import figures
from offhook.language.speaking import spelling
from offhook.language.tables import table
from offhook.language.words import content_words, is_function_word, plain, words
from offhook.reading.reading import Reading, Sentence

_SHORTEST_CODE = 4
_LONGEST_VALUE = 3  # words: a longer one is fairly said back in others
_ALIKE = 0.45  # two cities or two medicines are at least this near in meaning
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_NOT_OURS = ("offers", "tells", "refuses", "asks.detail", "asks.choice")


def correct(draft: Draft, heard: Reading) -> None:
    _correct_address(draft, heard)
    back = _read_back(heard)
    if (back.text and heard.does("reads_back", "asks.confirm")) or _sums_up(draft, heard):
        draft.notice("read-back")
    _correct_spelling(draft, back)
    wrong = [fact for finder in _FINDERS for fact in finder(draft, back, heard)] if back.text else []
    for fact in {fact.key: fact for fact in [*wrong, *_wrong_reason(draft, heard)]}.values():
        # What is only said in passing may be our own recogniser's mistake, so it is put right only once.
        if heard.does("asks.confirm", "asks.consent") or fact.key not in draft.state.corrected:
            is_own = fact.kind in ("name", "reason") and not fact.whose and not fact.is_sentence
            _put_right(draft, f"wrong_{fact.kind}" if is_own else "wrong_value", fact)


def _put_right(draft: Draft, kind: str, fact: Fact) -> None:
    if fact.withheld:
        draft.say("not_that")
    elif fact.is_sentence:
        draft.quote("wrong_value", f"No. {fact.value}", fact)
    elif all(move.fact != fact for move in draft.moves):
        draft.say(kind, fact, whose=fact.owner)
    draft.update(corrected=(*draft.state.corrected, fact.key))


def _correct_address(draft: Draft, heard: Reading) -> None:
    name, guessed = draft.knows.about("name"), guessed_name(heard.text) if heard.does("asks.who") else None
    called = guessed or addressed_as(heard.text)
    if not (name and called) or is_same_person(called, name.value):
        return
    is_known = any(is_same_person(called, fact.value) for fact in draft.knows.facts if fact.value)
    is_greeting = heard.does("greets") and draft.state.turns <= 1  # "Good morning, Riverside Dental."
    if guessed or not (is_known or is_greeting or name.key in draft.state.corrected):
        _put_right(draft, "wrong_name" if guessed else "misnamed", name)


def _sums_up(draft: Draft, heard: Reading) -> bool:
    """Whatever it sounds like, to say one of our answers and then ask leave to act is a read-back."""
    if not heard.surely("asks.consent") or heard.does("offers.person", "offers.time", "done"):
        return False
    given = (fact for fact in draft.knows.facts if fact.value and draft.state.has("given", fact.key))
    said = f" {figures(' '.join(one.text for one in heard.sentences if not one.does('asks', 'noted')))} "
    return any(f" {figures(fact.value)} " in said for fact in given if fact.kind not in NAMES)


def _read_back(heard: Reading) -> Sentence:
    """The part of a turn that says back what we gave. A recogniser puts full stops at the pauses inside a number."""
    is_checked = heard.does("asks.confirm")

    def says_back(one: Sentence) -> bool:
        if one.does("reads_back") or (is_checked and one.does("tells.record.detail")):
            return True
        may_hold_values = is_checked or one.does("done", "will_do", "asks.consent") or one.text[0].isdigit()
        return may_hold_values and not one.does(*_NOT_OURS)

    parts = [one.text for one in heard.sentences if says_back(one)]
    return Sentence(re.sub(r"(?<=\d)[.?]+ (?=\d)", " ", " ".join(parts)), {})


def _given(draft: Draft, *kinds: str) -> list[Fact]:
    """What we have not said cannot have been misheard."""
    said = " ".join(draft.state.said)
    facts = (fact for fact in draft.knows.facts if fact.kind in kinds and fact.value)
    return [fact for fact in facts if draft.state.has("given", fact.key) or plain(fact.said) in plain(said)]


def _just_given(draft: Draft) -> list[Fact]:
    return [move.fact for move in draft.state.last_moves if move.fact]


def _wrong_birth(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    births = {fact: fact.date for fact in draft.knows.facts if fact.kind == "birth" and fact.date}
    meant = [fact for fact in births if fact in _just_given(draft)]
    is_named = any(named_share(back.text, fact) for fact in births) or (meant and heard.does("asks.confirm"))
    for date in back.dates:
        is_birth = date.year < datetime.date.today().year - 5 if date.year else is_named and not back.slots[0].minutes
        if births and is_birth and not any(date.agrees_with(born) for born in births.values()):
            return meant[:1] or [min(births, key=lambda fact: bool(fact.whose))]
    return []


def _wrong_digits(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    kinds = ("phone", "id", "secret", "card", "zip", "address", "other")
    ours = [fact for fact in draft.knows.facts if fact.kind in kinds and fact.digits and not fact.date]
    runs = digit_runs(back.text)
    known = [fact.digits for fact in draft.knows.facts] + [run for f in ours for run in digit_runs(f.value)]
    years = [str(date.year) for date in back.dates]
    strays = [
        run
        for run in runs
        if not any(digits and (digits.endswith(run) or (len(digits) >= 7 and digits in run)) for digits in known)
        and not any(year in run for year in years)
    ]
    # A number that was broken off, and then given in full, is right.
    unsaid = [fact for fact in ours if fact.digits not in "".join(runs)]

    def fit(fact: Fact, run: str) -> float:
        is_meant = named_share(back.text, fact) > 0 or (fact in _just_given(draft) and not heard.does("done"))
        if len(fact.digits) < _SHORTEST_CODE or fact.kind in ("address", "other"):  # "20 kilos", "12 Elm Road"
            return float(any(f"{run} {word}" in figures(back.text) for word in words(fact.value)[1:2]))
        if (abs(len(run) - len(fact.digits)) > 1 and len(run) != _SHORTEST_CODE) or len(run) < _SHORTEST_CODE:
            return 0.0
        return Indel.normalized_similarity(run, fact.digits[-len(run) :]) + 0.6 * is_meant + 0.3 * (len(run) >= 9)

    best = [max(((fit(fact, run), fact) for fact in unsaid), key=lambda pair: pair[0]) for run in strays if unsaid]
    return [fact for score, fact in best if score >= 0.6]


def _wrong_times(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    """A day or a time that is none of ours, where one of ours is missing."""
    wrong = []
    born = [fact.date for fact in draft.knows.facts if fact.kind == "birth" and fact.date]
    slots = [slot for slot in back.slots if not (slot.date and any(map(slot.date.agrees_with, born)))]
    for kind in ("day", "time", "when"):
        ours = {fact: fact.slot for fact in _given(draft, kind) if fact.slot}
        said = [
            s for s in slots if kind == "when" or (s.minutes if kind == "time" else s.date or s.weekday) is not None
        ]
        if any(all(differs(slot, own) for own in ours.values()) for slot in said):
            wrong += [fact for fact, own in ours.items() if all(differs(slot, own) for slot in said)][:1]
    return wrong


def _wrong_near_day(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    """Today for tomorrow. In "Shall I book that today?" the word is no read-back."""
    said = {_DAYS_AHEAD[word] for word in words(back.text) if word in _DAYS_AHEAD}
    if not (said and heard.does("asks.confirm")) or any(slot.date or slot.weekday is not None for slot in back.slots):
        return []
    ours = {f: {_DAYS_AHEAD.get(word) for word in words(f.value)} - {None} for f in _given(draft, *TIMES)}
    return [] if any(said & days for days in ours.values()) else [fact for fact in ours if ours[fact]][:1]


def _wrong_way(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    """Both ends are there, the wrong way round. A return journey names both ways."""
    if not (ends := ends_of_the_way(_given(draft, "other", "place", "address"))):
        return []

    def goes(start: Fact, end: Fact) -> bool:
        led = r"\b(?:from|out of) (?:the |your )?{}\b|\b(?:in)?to (?:the |your )?{}\b"
        return bool(re.search(led.format(*(re.escape(plain(one.value)) for one in (start, end))), plain(back.text)))

    return [*ends] if goes(*reversed(ends)) and not goes(*ends) else []


def _wrong_count(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    said = ["", *figures(back.text).split(), ""]
    ours = {run for fact in draft.knows.facts if fact.kind in ("count", "other") for run in digit_runs(fact.value)}
    counts = [
        (before, number, after)
        for before, number, after in zip(said, said[1:], said[2:], strict=False)
        if number.isdigit() and len(number) <= 3 and not {before, after} & {*table("months"), "am", "pm", "oclock"}
        if before != "at" and not (before.isdigit() or after.isdigit())
    ]

    def is_in_its_place(fact: Fact, before: str, after: str) -> bool:
        if not after or is_function_word(after) or after in table("weekdays"):
            return before in ("for", "of") or fact in _just_given(draft)
        return max(likeness(f"how many {after}", one) for one in (fact.label, _question_for(draft, fact))) >= _ALIKE

    unsaid = [fact for fact in _given(draft, "count") if all(number != fact.digits for _, number, _ in counts)]
    # "Two guests" is wrong for one guest, even if we are staying two nights.
    labelled = {f: [n for _, n, after in counts if named_share(after, f) == 1] for f in _given(draft, "count")}
    return [fact for fact, numbers in labelled.items() if numbers and fact.digits not in numbers] + [
        f for f in unsaid if any(n not in ours and is_in_its_place(f, before, after) for before, n, after in counts)
    ]


def _question_for(draft: Draft, fact: Fact) -> str:
    asked = (moment.heard for moment in draft.state.moments if (moment.kind, moment.fact) == ("asked", fact.key))
    return next(asked, fact.label)


def _wrong_sum(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    said = {value for one in back.sums for value in one.values}
    ours = {f: {v for one in Sentence(f.value, {}).quantities for v in one.values} for f in _given(draft, "amount")}
    if not said or heard.does("tells.price", "offers.price") or any(said & values for values in ours.values()):
        return []
    # A fare that is read back is not our budget.
    is_payment = draft.knows.intent == "pay" or heard.does("done.paid")
    echoed = _just_given(draft) if heard.does("asks.confirm") else []
    return [fact for fact in ours if ours[fact] and (is_payment or named_share(back.text, fact) or echoed == [fact])]


def _wrong_email(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    said, ours = re.findall(r"[\w.+-]+@[\w.-]*\w", back.text.lower()), _given(draft, "email")
    return ours[:1] if said and not any(fact.value.lower() in said for fact in ours) else []


def _correct_spelling(draft: Draft, back: Sentence) -> None:
    ours = [fact for fact in draft.knows.facts if fact.kind in NAMES and fact.value]
    letters = {fact: plain(fact.value).replace(" ", "") for fact in ours}
    strays = [spelt for spelt in spelled_words(back.text) if spelt not in letters.values()]
    near = [fact for fact in ours if any(Indel.normalized_similarity(one, letters[fact]) >= 0.75 for one in strays)]
    for fact in near[-1:]:
        draft.update(corrected=(*draft.state.corrected, fact.key))
        draft.say("not_that")
        if not fact.withheld:
            draft.say("spelling", fact, letters=spelling(fact.value))


def _wrong_words(draft: Draft, back: Sentence, heard: Reading) -> list[Fact]:
    """A short value that is not there, with strange words in its place."""
    if not heard.does("reads_back", "asks.confirm") or spelled_words(back.text):
        return []
    earlier = content_words(" ".join([*draft.state.said, *draft.state.heard, *draft.state.facts.values()]))
    rest = " ".join(one.text for one in heard.sentences if one.text not in back.text)
    tokens = re.findall(r"[^\W\d_][\w'’-]*|\S", back.text)

    def is_strange(token: str) -> bool:
        is_a_date = plain(token) in table("months") or plain(token) in table("weekdays")
        is_known = content_words(token) <= earlier | content_words(f"{rest} said heard right correct okay")
        return token[0].isalpha() and len(token) > 2 and not (is_a_date or is_known or digit_runs(token))

    runs = [" ".join(run) for strange, run in itertools.groupby(tokens, is_strange) if strange]
    runs = [run for run in runs if not any(mentions(run, fact.value) for fact in draft.knows.facts if fact.value)]
    given = _given(draft, "name", "place", "other")
    wrong = []
    for fact in (fact for fact in draft.knows.facts if fact.kind in ("name", "place", "other") and runs):
        parts = [word for word in words(fact.value) if content_words(word) - content_words(fact.label)]
        if not parts or fact.digits or fact.is_sentence or len(parts) > _LONGEST_VALUE:
            continue
        said = [mentions(heard.text, part) for part in parts]
        if all(said) or (fact.kind != "name" and (any(said) or mentions(heard.text, fact.value))):
            continue
        if any(_stands_for(fact, run, back, is_given=fact in given, is_partly_said=any(said)) for run in runs) or (
            _just_given(draft) == [fact]
            and heard.does("asks.confirm")
            and len(content_words(back.text)) <= 4
            and not any(said)
        ):
            wrong.append(fact)
    return [fact for fact in wrong if draft.state.corrected.count(fact.key) < 2][:2]


def _stands_for(fact: Fact, run: str, back: Sentence, *, is_given: bool, is_partly_said: bool) -> bool:
    before = words(back.text.partition(run)[0])
    if is_partly_said:  # "Maria Gomez" for Maria Lopez
        return run.istitle() and before[-1:] == words(fact.value)[:1] and f", {run}" not in back.text
    is_labelled = before[-1:] in (["is"], ["as"]) and content_words(fact.label) <= content_words(" ".join(before[-4:]))
    if is_labelled or not is_given:
        return is_labelled and not fact.whose
    if fact.kind == "name":
        return (
            run.istitle() and (before[-1:] == ["under"] or (before[-1:] == ["for"] and " " in run)) and not fact.whose
        )
    return likeness(run, fact.value) >= _ALIKE


def _wrong_reason(draft: Draft, heard: Reading) -> list[Fact]:
    reason = draft.knows.about("reason")
    stated = [one.text for one in heard.sentences if reason and shades(one.text).surely("states_reason")]
    if not (reason and stated):
        return []
    said = " ".join(stated)
    is_ours = content_words(reason.value) & content_words(said) or likeness(said, reason.value) >= _ALIKE
    return [] if is_ours else [reason]


_FINDERS = (
    *(_wrong_birth, _wrong_digits, _wrong_times, _wrong_near_day, _wrong_way),
    *(_wrong_count, _wrong_sum, _wrong_email, _wrong_words),
)
