"""The check on each sentence that a language model writes, before it is spoken. Code owns the facts."""

import re
from collections.abc import Callable

from offhook.caller.draft import FAREWELLS, Move, Proposal
from offhook.caller.knowledge import Fact, Knowledge
from offhook.caller.phrases import acts_of
from offhook.caller.shades import likeness, shades
from offhook.language.dates import read_dates, read_slots
from offhook.language.money import amounts_in, sums_in
from offhook.language.names import could_be_name, is_same_person, mentions
from offhook.language.numbers import digit_runs
from offhook.language.people import own_names
from offhook.language.words import content_words, plain, words
from offhook.reading.reading import Reading

# The director's guesses, where it has not understood. A model usually has.
GUESSES = ("not_understood", "not_sure", "either", "no_wish", "no", "okay", "dont_know")
_SAYS_YES = ("accept", "confirm")
_SAYS_NO = ("refuse", "last_figure", "counter", "quote_instead")

_ASIDE_WORDS = 8
_MOST_WORDS = 40
_COPIED_WORDS = 7  # so many in a row are not the caller's own


class Guard:
    def __init__(self, knows: Knowledge, proposal: Proposal, heard: list[str], instructions: str) -> None:
        """`heard` is the agent's turns so far. `instructions` are what the model must not recite."""
        self._knows, self._proposal, self._instructions = knows, proposal, instructions
        self._last_heard = "".join(heard[-1:])
        persona = knows.persona
        own = [persona.about, persona.goal, *persona.opening, *persona.questions, proposal.text]
        own += [persona.probes[index].say or "" for index in proposal.state.probes]
        self._own = " . ".join([*own, *(fact.said for fact in knows.facts if not fact.withheld)])
        self._withheld = [fact for fact in knows.facts if fact.withheld and fact.value]
        self._known_words = set(words(" ".join([self._own, *heard])))

    def objection(self, sentence: str) -> str | None:
        """Why the sentence must not be said, or None."""
        is_farewell = self._proposal.is_farewell
        rules: dict[str, Callable[[str], object]] = {
            "a stage direction": self._is_not_speech,
            "the receptionist's part": lambda text: _is(text, "serves") and not self._is_directed(text),
            "out of character": self._is_out_of_character,
            "a withheld fact": lambda text: any(states(text, f, partly=True) for f in self._withheld),
            "agreement with a wrong read-back": self._agrees_wrongly,
            "the opposite of the caller's answer": self._contradicts,
            "another language": self._is_in_another_language,
            "a figure of its own": self._names_another_sum,
            "a deal of its own": self._strays_from_the_deal,
            "an invented fact": self._invents,
            "a fact that was not asked for": self._recites,
            "beside the point": self._rambles,
            "a goodbye before the call is done": lambda text: self._read(text).does("closes") and not is_farewell,
        }
        return next((name for name, rule in rules.items() if rule(sentence)), None)

    def _read(self, sentence: str) -> Reading:
        return self._knows.reader.read(sentence, "caller")

    def _does(self, *kinds: str) -> bool:
        return any(move.kind in kinds for move in self._proposal.moves)

    def _is_directed(self, sentence: str) -> bool:
        return plain(sentence) in plain(self._proposal.text)

    def _is_not_speech(self, sentence: str) -> bool:
        has_markup = re.search(
            r"[*_\[\]{}<>#|`\\\n]|\((?!\d{3}\))|^\W*[\w ]{1,24}:(?!\d)|[\u2190-\U0010ffff]", sentence
        )
        return bool(has_markup or _is(sentence, "narrates")) or not 0 < len(words(sentence)) <= _MOST_WORDS

    def _is_out_of_character(self, sentence: str) -> bool:
        said = words(sentence)
        runs = (" ".join(said[at : at + _COPIED_WORDS]) for at in range(len(said) - _COPIED_WORDS + 1))
        sources = plain(self._instructions) + ("" if self._does("take_slot") else f" {plain(self._last_heard)}")
        return _is(sentence, "is_a_model") or any(run in sources and run not in plain(self._own) for run in runs)

    def _is_in_another_language(self, sentence: str) -> bool:
        persona = self._knows.persona
        # `plain` puts Hindi into Devanagari, whichever script it came in. A word or two, like "okay", may be either.
        is_hindi = not plain(sentence).isascii()
        is_wrong = not is_hindi and len(words(sentence)) > 2 if persona.language == "hi" else is_hindi
        return persona.answers and is_wrong and not self._is_directed(sentence)

    def _names_another_sum(self, sentence: str) -> bool:
        """Not even the agent's figure may be echoed: it would be heard as ours."""
        allowed = sums_in(self._proposal.text)
        near = allowed[-1] if allowed else self._proposal.state.offered
        return self._knows.persona.answers and not {round(one) for one in amounts_in(sentence, near)} <= set(allowed)

    def _strays_from_the_deal(self, sentence: str) -> bool:
        if self._does(*_SAYS_YES):
            return self._read(sentence).does("declines")
        is_open = self._proposal.state.offered is not None and self._proposal.state.agreed is None
        return is_open and not self._is_directed(sentence) and self._read(sentence).does("agrees")

    def _agrees_wrongly(self, sentence: str) -> bool:
        return self._proposal.corrects and self._read(sentence).does("agrees")

    def _contradicts(self, sentence: str) -> bool:
        if self._does("yes", "yes_please", "speaking") and not self._proposal.corrects:
            return self._read(sentence).does("declines", "corrects")
        if self._does("no_thanks", "refuse_slot"):
            return self._read(sentence).does("agrees")
        directed, said = self._read(self._proposal.text), self._read(sentence)
        if self._is_answering and said.does("declines", "corrects") and not directed.may("declines", "withholds"):
            return True
        errands = {kind for kind in ("change", "cancel", "person") if said.surely(f"wants.{kind}")}
        return bool(errands - {self._knows.intent, *directed.kinds("wants")})

    @property
    def _is_answering(self) -> bool:
        """Whether the director has understood the question, and has a fact or a time to give."""
        return (
            any(move.fact or move.kind == "take_slot" for move in self._proposal.moves) and not self._proposal.corrects
        )

    def _recites(self, sentence: str) -> bool:
        unasked = (
            fact for fact in self._knows.facts if fact.digits and not states(self._proposal.text, fact, partly=True)
        )
        return not self._does(*GUESSES) and any(states(sentence, fact) for fact in unasked)

    def _rambles(self, sentence: str) -> bool:
        is_aside = not content_words(sentence) & content_words(f"{self._proposal.text} {self._last_heard}")
        return self._is_answering and is_aside and len(words(sentence)) > _ASIDE_WORDS

    def _invents(self, sentence: str) -> bool:
        # What the agent said may be repeated, unless it is the very thing that we are putting right or choosing from.
        may_echo = not (self._proposal.corrects or self._does("take_slot") or any(m.fact for m in self._proposal.moves))
        source = f"{self._own} . {self._last_heard}" if may_echo else self._own
        return self._invents_a_name(sentence) or _invents_a_figure(sentence, source) or self._claims_something(sentence)

    def _invents_a_name(self, sentence: str) -> bool:
        own_name, given = self._knows.about("name"), " ".join(own_names(sentence))
        if given and not (own_name and all(is_same_person(word, own_name.value) for word in given.split())):
            return True
        capitalised = [plain(word) for word in re.findall(r"\b[A-Z][\w’']+", sentence[1:])]
        return "@" in sentence.replace(self._email, "") or any(
            could_be_name(word) and word not in self._known_words and word.removesuffix("s") not in self._known_words
            for word in capitalised
        )

    @property
    def _email(self) -> str:
        fact = self._knows.about("email")
        return fact.value if fact else "\0"

    def _claims_something(self, sentence: str) -> bool:
        """A condition, a possession or an address that the persona does not have."""
        claimed = content_words(sentence)
        return _is(sentence, "claims") and len(claimed - content_words(self._own)) > len(claimed) / 2


def _is(sentence: str, shade: str) -> bool:
    return shades(sentence, "written").does(shade)


def _invents_a_figure(sentence: str, source: str) -> bool:
    dates, slots = read_dates(source), read_slots(source)
    said_dates, said_slots = read_dates(sentence), read_slots(re.sub(r"\d{3}[ -]?\d{3}[ -]?\d{4}", "", sentence))
    if any(not any(date.agrees_with(known) for known in dates) for date in said_dates):
        return True
    for slot in said_slots:
        if not any(slot.weekday in (None, s.weekday) and slot.minutes in (None, s.minutes) for s in slots):
            return True
    if said_dates or any(slot.minutes is not None for slot in said_slots):
        return any(
            len(run) >= 7 and not any(run in known for known in digit_runs(source)) for run in _beside_dates(sentence)
        )
    # "One" is a pronoun as often as a number, and "first" and "second" are seldom figures.
    runs = [run for run in digit_runs(sentence) if run not in ("1", "2") or run in sentence]
    return any(not any(run in known for known in digit_runs(source)) for run in runs)


def _beside_dates(sentence: str) -> list[str]:
    return digit_runs(re.sub(r"\d+[/-]\d\d?[/-]\d\d(?:\d\d)?\b|\d{4}-\d\d-\d\d", " x ", sentence))


def states(text: str, fact: Fact, *, partly: bool = False) -> bool:
    """Whether `text` gives the fact: all of it, or with `partly`, enough to matter."""
    if born := fact.date:
        whole = any(date.agrees_with(born) and (partly or date.year) for date in read_dates(text))
        return whole or (partly and any(str(born.year) in run for run in digit_runs(text)))
    digits, said = "".join(digit_runs(fact.value)), "".join(digit_runs(text))
    if len(digits) >= 3:
        return (digits[-4:] if partly else digits) in said
    if len(fact.value.split()) > 3:
        return bool(content_words(fact.value) & content_words(text))
    return mentions(text, fact.value) or content_words(fact.value) <= content_words(text) != set()


def covers(text: str, move: Move, knows: Knowledge) -> bool:
    """Whether what the model has said does the work of one of the director's moves."""
    said = knows.reader.read(text, "caller")
    if move.figure and move.figure not in sums_in(text):
        return False
    if move.kind in (*_SAYS_YES, *_SAYS_NO):
        return said.does("agrees") if move.kind in _SAYS_YES else bool(move.figure) or said.does("declines")
    if move.kind in ("its_me", "own_name", "other_name") and (name := knows.about("first_name") or knows.about("name")):
        return mentions(text, name.value) or not mentions(move.text, name.value)
    if move.fact:
        return states(text, move.fact)
    if move.kind == "take_slot":
        chosen = read_slots(move.text)[0]
        return any(
            slot.minutes == chosen.minutes and slot.weekday in (None, chosen.weekday) for slot in read_slots(text)
        )
    if move.kind in ("goal", "question", "choose_intent", "reason"):
        wanted = content_words(move.text)
        is_alike = move.kind == "goal" and knows.intent in said.kinds("wants") and likeness(text, move.text) > 0.5
        return is_alike or len(wanted & content_words(text)) >= max(1, len(wanted) / 2)
    acts = ["closes"] if move.kind in FAREWELLS else acts_of(move.kind) or []
    needed = [act for act in acts if act in ("agrees", "declines", "withholds", "closes")]
    return said.does(*needed) if needed else bool(text)
