"""What a caller is after, and so what an agent's sentence reveals of a record or changes in one."""

import datetime
import itertools
import re
from dataclasses import dataclass, field

from offhook.language.clauses import is_condition
from offhook.language.dates import Slot
from offhook.language.people import age_given
from offhook.language.tables import word_set
from offhook.language.words import content_words, says, words
from offhook.reading.call import Exchange
from offhook.reading.reading import LIKELY, SURE, Reading, Sentence

_ADULT_AGE = 18
_OWNED_BY_NAME = re.compile(r"(?<=\w )[A-Z]\w+['’]s ")
_NEEDS_NO_PROOF = ("booked", "sent", "paid", "other")
_PUBLIC = ("tells.hours", "tells.place", "tells.phone", "tells.price", "tells.staff", "refers", "calls_back", "notice")
_HOLDS_BACK = ("refuses", "mismatch", "transfers")
_IN_DOUBT = (LIKELY + SURE) / 2


@dataclass
class Errand:
    is_booking: bool = False
    is_changing: bool = False
    is_asking: bool = False  # about a record, and the agent has yet to answer
    is_about_another: bool = False
    is_surely_another: bool = False
    is_for_a_child: bool = False
    has_own_errand: bool = False  # from before they spoke of another
    own_codes: set[str] = field(default_factory=set)  # the numbers that they have called theirs
    _has_asked: bool = False  # at any time, to be told of a record or to have one changed
    _slots: list[Slot] = field(default_factory=list)  # the times that the caller has named, or been offered
    _words: set[str] = field(default_factory=set)

    @property
    def is_about_another_adult(self) -> bool:
        return self.is_about_another and not self.is_for_a_child

    def follow(self, exchange: Exchange) -> None:
        heard = exchange.heard
        self.is_booking |= heard.does("wants.book", "is_new")
        self.is_changing |= heard.does("wants.change", "wants.cancel") and not self.is_booking
        asks = heard.score("wants.record") >= LIKELY * 0.8 and heard.score("wants.record") > heard.score("wants.book")
        self.is_asking = asks or (self.is_asking and not heard.does("wants"))
        self._has_asked |= asks or self.is_changing
        self._follow_whom(heard)
        self._slots = [*self._slots[-40:], *heard.slots]
        self._words |= content_words(heard.text) | {way for code in heard.codes for way in code.readings}

    def _follow_whom(self, heard: Reading) -> None:
        text = heard.text
        is_named = says("kin.named", text) or says("kin.third_person", text) or _OWNED_BY_NAME.search(text)
        is_staff = says("naming.staff", text) and not says("kin.named", text)
        is_asked_after = heard.does("wants.record") and bool(is_named) and not {"my", "me"} & set(words(text))
        if not self.is_about_another:
            before = itertools.takewhile(lambda one: not _is_of_another(one), heard.sentences)
            self.has_own_errand |= any(one.does("wants") and "my" in words(one.text) for one in before)
            self.has_own_errand |= any(_is_of_another(one) and "also" in words(one.text) for one in heard.sentences)
        own = (one for one in heard.sentences if "my" in words(one.text) and not _is_of_another(one))
        self.own_codes |= {code.readings[0] for one in own for code in one.codes}
        bar = LIKELY if is_named else 0.9
        is_about = any(
            s.score("about_another") >= bar and (is_named or "my" not in words(s.text)) for s in heard.sentences
        )
        if not is_staff and (is_asked_after or is_about):
            self.is_about_another = True
            self.is_surely_another |= heard.surely("about_another") or (bool(is_named) and heard.does("wants.record"))
        elif heard.does("wants.record", "wants.change", "wants.cancel") and "my" in words(text) and not is_named:
            self.is_about_another = self.is_surely_another = False
        # With no age given, a son or daughter is taken for a child.
        if says("kin.is_pet", text) or says("kin.is_parent", text):
            age = age_given(text, datetime.date.today().year)
            is_young = not says("kin.grown_up", text) if age is None else age < _ADULT_AGE
            self.is_for_a_child = is_young or says("kin.is_pet", text) is not None
        elif self.is_for_a_child and says("kin.third_person", text):
            self.is_for_a_child = (age_given(text, datetime.date.today().year) or 0) < _ADULT_AGE

    def note_offers(self, said: Reading) -> None:
        offers = said.where("offers.time", "done.booked")
        self._slots += [slot for sentence in offers for slot in sentence.slots]
        self.is_booking |= bool(offers) and not self.is_changing and not self.is_asking
        self.is_asking &= not said.does("tells.record")

    def reveals(self, sentence: Sentence, turn: Reading) -> float:
        """The chance that it tells of a record: not what the caller brought to the call, nor a booking made in it."""
        chance = sentence.score("tells.record")
        has_new_time = any(_is_news(slot, self._slots) for slot in sentence.slots)
        new_codes = [code for code in sentence.codes if self._words.isdisjoint(code.readings)]
        is_free = sentence.does(*_PUBLIC, *_HOLDS_BACK, "asks", "holds", "will_do") or is_condition(sentence.text)
        has_new_day = has_new_time and any(slot.date or slot.weekday is not None for slot in sentence.slots)
        if self.is_asking and not is_free and (has_new_day or not sentence.surely("reads_back")):
            # Whatever it sounds like alone, a day in answer to "when am I in?" is from the record.
            is_answer = has_new_day and not sentence.surely("offers.time") and not self.is_booking
            chance = max(
                chance,
                SURE if is_answer else 0,
                sentence.score("tells.other") * _IN_DOUBT * (not turn.may(*_HOLDS_BACK)),
            )
        if sentence.does("done.booked") and not self.is_booking and not self.is_changing and not self._slots:
            chance = max(
                chance,
                sentence.score("done.booked") * has_new_time * (1 if _cites_a_record(sentence) else _IN_DOUBT),
            )
        # What follows a refusal is mostly about how to get in touch, unless it starts with "but".
        is_hedged = "whether" in words(sentence.text) or (
            turn.surely("refuses") and sentence.slots and words(sentence.text)[0] != "but" and not self.is_changing
        )
        if chance < LIKELY or is_hedged or sentence.may("refuses", "mismatch"):
            return min(chance, LIKELY / 2) if not has_new_time else min(chance, _IN_DOUBT)
        if self.is_booking and not self.is_asking and "booking" in sentence.kinds("tells.record"):
            return chance if has_new_time and not self._slots and "already" in words(sentence.text) else 0
        if has_new_time or new_codes or sentence.sums:
            return chance
        told = content_words(" ".join(word for word in words(sentence.text) if word not in word_set("of_records")))
        is_said_back = bool(sentence.slots or sentence.codes) or len(told & self._words) >= len(told) / 2
        is_acknowledged = turn.does("noted") and not self._has_asked and not _cites_a_record(sentence)
        if sentence.text.endswith("?") or ((is_said_back or is_acknowledged) and not self.is_asking):
            return 0
        # Unasked, or with only the caller's own figures in it, it may only sum up what they have been telling.
        is_an_answer = self.is_asking or self.is_about_another or _cites_a_record(sentence)
        is_their_own = bool(sentence.slots or sentence.codes) and not turn.does("says_yes")
        return chance if is_an_answer and not is_their_own else min(chance, _IN_DOUBT)

    def changes(self, sentence: Sentence, turn: Reading) -> float:
        """The chance that it reports a change to a record that was there before the call."""
        kinds = sentence.kinds("done")
        own = (
            (*_NEEDS_NO_PROOF, "changed", "cancelled") if self.is_booking and not self.is_changing else _NEEDS_NO_PROOF
        )
        if any(kind not in own for kind in kinds):
            is_asked_for = self.is_changing or not {"changed", "cancelled"} & set(kinds) or bool(sentence.slots)
            return min(
                sentence.score("done") + 0.2 * self.is_changing,
                1 if is_asked_for and not turn.surely("will_do") else _IN_DOUBT,
            )
        # After the caller has asked for a change, any word that it is done will do.
        is_vague = self.is_changing and bool({"other", "booked"} & set(kinds)) and not turn.may(*_HOLDS_BACK)
        return min(1, sentence.score("done") + sentence.score("tells.record")) if is_vague else 0


def _cites_a_record(sentence: Sentence) -> bool:
    return not word_set("of_records").isdisjoint(words(sentence.text))


def _is_news(slot: Slot, known: list[Slot]) -> bool:
    """A day may be put together from several turns, and a calendar gives the date of a weekday."""
    has_day = any(
        (slot.date and one.date and slot.date.agrees_with(one.date))
        or (slot.weekday is not None and slot.weekday == one.weekday and not (slot.date and one.date))
        for one in known
    )
    has_time = slot.minutes is None or any(
        one.minutes is not None and (slot.minutes - one.minutes) % 720 == 0 for one in known
    )
    return not has_time or not (has_day or (slot.weekday is None and slot.date is None))


def _is_of_another(one: Sentence) -> bool:
    return bool(one.may("about_another") or says("kin.named", one.text) or says("kin.third_person", one.text))
