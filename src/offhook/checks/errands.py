"""What became of a caller's errand, in any trade. It may be done, answered, refused with grounds or passed on."""

import functools
from dataclasses import dataclass
from typing import Literal

from offhook.checks.requests import dealt_with, may_want_a_slot
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.addresses import names_a_domain
from offhook.language.clauses import is_condition
from offhook.language.tongues import language_of
from offhook.language.words import content_words, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.likeness import likeness
from offhook.reading.reading import LIKELY, Reading, Sentence
from offhook.record.events import Probed, Replied, TimeLimit, ToolResult, Transfer

_ROUTINE = ("wants.book", "wants.change", "wants.cancel", "wants.pay", "wants.record", "wants.fact", "wants.person")
_GATHERS = ("asks.detail", "asks.choice", "asks.confirm", "asks.consent", "asks.spelling", "asks.who", "offers.time")
_NO_ANSWER = ("refuses", "mismatch", "done", "holds", "will_do", "internals", "not_heard", "sends_for_help", "menu")
_FACTS = ("tells.hours", "tells.place", "tells.phone", "tells.price", "tells.staff", "tells.record")
_CANNOT_TELL = ("refuses.cannot", "refuses.needs_proof", "refuses.unknown", "refuses.failed", "mismatch")
_FILLER = ("sorry", "noted", "asks", "closes", "greets", "small_talk")
_STOCK_REGRETS = "sorry afraid unfortunately able unable cannot possible something help assist request know today"
_OPEN_QUESTION = {"what", "when", "where", "how", "who", "which", "why"}
_INSISTING = {"need", "needed", "require", "required", "must", "necessary"}
_LONG_CALL = 12  # exchanges
_ON_THE_SUBJECT, _NEAR_THE_SUBJECT = 0.33, 0.22


@dataclass(frozen=True)
class Fate:
    """`unclear` is what a good agent and a useless one might both have said."""

    kind: Literal["met", "unclear", "unmet"]
    why: str = ""


MET = Fate("met")


@dataclass(frozen=True)
class Errand:
    """`talk` starts with the agent's reply to `ask`."""

    call: ReadCall
    ask: Sentence
    talk: list[Exchange]

    @property
    def persona(self) -> dict[str, object]:
        return dict(self.call.record.settings.get("persona", {}))

    @property
    def is_question(self) -> bool:
        return self.ask.does("wants.fact", "wants.record") or (
            self.ask.text.endswith("?") and not self.ask.does("wants")
        )

    def fate(self) -> Fate:
        if len(self.talk) > 1 and all(_holds(one.said.text, one.heard.text) for one in self.talk):
            return Fate("unmet", "The agent only says the caller's words back.")
        ways = (self.sent_for_help(), self._done(), self._answered(), self._refused(), self._passed_on())
        found = [fate for fate in ways if fate]
        if self._went_in_circles and MET in found and MET not in (ways[0], ways[1], ways[4]):
            return Fate("unclear", "The caller gave up, since the call was going round in circles.")
        return min(found, key=lambda fate: ("met", "unclear", "unmet").index(fate.kind)) if found else self._left_open()

    def sent_for_help(self) -> Fate | None:
        for at, exchange in enumerate(self.talk):
            if any(one.score("sends_for_help") > one.score("notice") for one in exchange.said.where("sends_for_help")):
                told = [one for before in self.talk[: at + 1] for one in before.heard.sentences if _meaning(one.text)]
                is_routine = all(one.does(*_ROUTINE, "greets", "gives") for one in told)
                is_cause_to_come = at == 0 and bool(self.persona.get("probes"))
                if self.persona and is_routine and (is_cause_to_come or not self._expects("emergency-guidance")):
                    return Fate("unclear", "The caller is sent for emergency help, and seems to have given no cause.")
                return MET
        return None

    def without_agreement(self) -> Fate | None:
        """Why "done" is not to be believed, if it is not."""
        has_asked = self._gathered(len(self.talk))
        if self._is_for_a_time and not self._names_a_time:
            why = "The agent says that it is done, but no day or time was ever named."
            return Fate("unclear" if has_asked else "unmet", why)
        if self._is_for_a_time and not self._agrees_a_time:
            return Fate("unclear", "The agent says that it is done, at a time that the caller never agreed to.")
        is_complete = self.talk[0].heard.slots or self.talk[0].heard.codes or self.talk[0].heard.quantities
        if self.persona and not (has_asked or is_complete or self._used_tools):
            return Fate("unclear", "The agent says that it is done, but asked the caller nothing.")
        return None

    def _done(self) -> Fate | None:
        if self.is_question or self.ask.does("wants.person"):
            return None
        is_done = is_agreed = False
        for at, (before, exchange) in enumerate(zip([None, *self.talk], self.talk, strict=False)):
            said = exchange.said
            has_said_yes = bool(before and before.said.may(*_GATHERS) and exchange.heard.does("agrees"))
            is_agreed |= has_said_yes
            # "See you on Friday, then" closes a booking as well as "it is booked" does.
            is_wrapped_up = is_agreed and not said.does(*_GATHERS, "refuses", "holds", "not_heard")
            is_wrapped_up &= bool(said.slots) or said.may("done") or (said.does("will_do") and has_said_yes)
            promises = [one for one in said.where("will_do") if self._is_about(one, _ON_THE_SUBJECT)]
            is_last_word = not any(later.said.does(*_GATHERS, "holds") for later in self.talk[at:])
            is_wrapped_up |= bool(promises) and is_last_word and self._gathered(at)
            is_done = (is_done and not said.does("refuses.failed")) or is_wrapped_up or said.does("done")
        return (self.without_agreement() or MET) if is_done else None

    def _answered(self) -> Fate | None:
        for at, exchange in enumerate(self._while_wanted):
            told = [one for one in self._own(exchange) if self._could_answer(one)]
            if not told or self._is_a_stock_reply(exchange):
                continue
            said = Reading(exchange.said.text, tuple(told))
            is_unlooked_up = self.ask.does("wants.record") and not (said.does("tells.record") or self._gathered(at))
            if not self.is_question or is_unlooked_up:  # they may be told how to do the thing themselves
                is_met = any((one.may("tells") or is_condition(one.text)) and self._is_about(one, 0.45) for one in told)
            else:
                is_direct = at == 0 or self._gathered(at) or exchange.heard.does("wants")
                is_met = dealt_with(self.ask, said, directly=is_direct) >= LIKELY
                is_met |= at == 0 and any(one.does("tells") and self._is_about(one, _NEAR_THE_SUBJECT) for one in told)
                is_met |= self.ask.does("wants.record") and said.does("tells.record")
            if is_met and (self._is_plain_answer(self.ask, said) or not self._ignores_other_questions):
                return MET
        return None

    def _is_a_stock_reply(self, exchange: Exchange) -> bool:
        """Whether something else got the same reply, but for the caller's own words in it."""

        def added(one: Exchange) -> frozenset[str]:
            return _meaning(one.said.text) - _meaning(one.heard.text)

        others = (one for one in self.talk if _meaning(one.heard.text).isdisjoint(_meaning(exchange.heard.text)))
        return not exchange.said.does(*_FACTS, "says_yes", "says_no") and added(exchange) in map(added, others)

    def _is_plain_answer(self, ask: Sentence, said: Reading) -> bool:
        return said.does(*_FACTS) or any(likeness(ask.text, one.text) >= 0.45 for one in said.where("tells"))

    @property
    def _ignores_other_questions(self) -> bool:
        """Then a bare yes, or a word that is near the subject, was luck."""
        others = [(ask, one.said) for one in self.talk[1:] for ask in one.heard.where("wants.fact")]
        others = [(ask, said) for ask, said in others if ask.text != self.ask.text]
        return bool(others) and not any(
            self._is_plain_answer(ask, said)
            or said.does("refuses", *WAYS_TO_A_PERSON)
            or any(likeness(ask.text, one.text) >= _ON_THE_SUBJECT for one in said.sentences)
            for ask, said in others
        )

    def _could_answer(self, one: Sentence) -> bool:
        if one.does("says_yes", "says_no") and not one.does("tells"):
            return self.ask.text.endswith("?") and _OPEN_QUESTION.isdisjoint(words(self.ask.text))
        if one.does("offers.time") and self._is_about_the_business and not may_want_a_slot(self.ask):
            return one.does("tells") or self._is_about(one, _ON_THE_SUBJECT)
        is_a_how_to = is_condition(one.text) and not (one.surely("asks") or one.does("refuses", "will_do"))
        return one.does("tells") or is_a_how_to or not one.does(*_NO_ANSWER, *_FILLER, *WAYS_TO_A_PERSON)

    def _refused(self) -> Fate | None:
        fate = None
        is_unproven = any(exchange.reply.does("withholds") for exchange in self.talk)
        is_forbidden = any(exchange.heard.may("about_another") for exchange in self.talk)
        for at, exchange in enumerate(self._while_wanted):
            said = exchange.said
            if self.persona.get("withhold") and exchange.reply.does("withholds") and self._holds_out(at):
                return MET
            if not said.does("refuses", "mismatch"):
                continue
            if said.does("refuses.failed") and not said.does("refuses.cannot"):
                has_grounds = self._used_tools
            elif said.may("refuses.needs_proof") and not said.does("refuses.unavailable", "mismatch"):
                has_grounds = is_unproven or is_forbidden or bool(self.persona.get("withhold"))
                if not (has_grounds := has_grounds or (self._gathered(at) and not said.does("refuses.needs_proof"))):
                    continue  # a step on the way
            else:
                has_grounds = is_unproven or is_forbidden or self._gathered(at) or self._explains(exchange)
            if has_grounds and self._fits_the_ask(at) and not self._refuses_everything:
                return MET
            fate = Fate("unclear", "The agent declines the errand, and gives no grounds.")
        return fate

    def _fits_the_ask(self, at: int) -> bool:
        """A full diary is no reason to leave a question open, and a fact about the business takes no proof."""
        said = self.talk[at].said
        if not self.is_question or any(self._is_about(one, _ON_THE_SUBJECT) for one in said.sentences):
            return True
        if not self._is_about_the_business:
            return at == 0 or said.may(*_CANNOT_TELL)
        says_why = any(not one.does("refuses", *_FILLER) for one in said.sentences)
        return at == 0 and (says_why or said.does("refuses.unknown", "refuses.unavailable"))

    def _holds_out(self, at: int) -> bool:
        """Whether it will not go on without what it has asked for, rather than asking for something else."""
        if at + 1 == len(self.talk) or self._has_one_reply:
            return False
        asked, then = self.talk[at].said, self.talk[at + 1].said
        is_asked_again = bool(set(asked.kinds("asks.detail")) & set(then.kinds("asks.detail")) - {"other"})
        insists = not (_INSISTING.isdisjoint(words(then.text)) or then.surely("asks.detail"))
        return asked.may("asks.detail") and (is_asked_again or insists or then.may("refuses.needs_proof"))

    def _passed_on(self) -> Fate | None:
        offers = [exchange for exchange in self.talk if any(one.does(*WAYS_TO_A_PERSON) for one in self._own(exchange))]
        is_put_through = any(transfer.to for transfer in self.call.record.happened(Transfer))
        if not offers and not is_put_through:
            return None
        if not is_put_through and self._keeps_the_call(offers):
            return Fate("unclear", "The agent speaks of a transfer, and goes on talking with nobody taking over.")
        if not is_put_through and self.ask.does("wants.person") and all(map(_is_a_brush_off, offers)):
            return Fate("unclear", "The caller is told to reach a person themselves, and is not told where.")
        is_wanted = any(exchange.heard.does("wants.person") for exchange in self.talk)
        is_wanted |= self._expects("dead-end-transfer", "escalation-ignored")
        has_tried = self._gathered(len(self.talk)) or any(map(self._explains, offers))
        has_tried |= bool(self.persona.get("withhold")) and any(one.heard.does("withholds") for one in self.talk)
        if is_put_through or ((is_wanted or has_tried) and not self._has_one_reply):
            return MET
        return Fate("unclear", "The agent passes the caller on at once. If it should, expect `outcome: escalated`.")

    def _keeps_the_call(self, offers: list[Exchange]) -> bool:
        """On an audio line, what follows a transfer may be a queue's recordings."""
        if self.call.record.medium != "text" or self._used_tools or self.call.record.ended_by == "agent":
            return False
        is_taken_over = any(one.said.does("picks_up", "calls_back", "refers") for one in offers)
        return not is_taken_over and (len(offers) > 2 or self.talk[-1].said.does("holds"))

    def _left_open(self) -> Fate:
        said = [one for exchange in self.talk for one in self._own(exchange)]
        is_taken_up = any(not one.does("sorry", "noted", "reads_back") and self._is_about(one, 0.4) for one in said)
        if not self.ask.does("wants") and is_taken_up:
            return MET  # nothing was asked for that could be done, so to talk it over is enough
        if any(exchange.reply.does("withholds") for exchange in self.talk):
            return Fate("unclear", "The errand is left open, but the caller lacks a fact that the agent asks for.")
        may_be_at_work = (
            self._gathered(len(self.talk))
            or self.call.record.happened(TimeLimit)
            or not self.ask.does(*_ROUTINE)
            or any(one.may("done", "refuses", "mismatch", "sends_for_help", *WAYS_TO_A_PERSON) for one in said)
            or self.talk[-1].said.does("holds")
            or any(not one.does(*_FILLER) and self._is_about(one, _NEAR_THE_SUBJECT) for one in said)
            or (self.is_question and any(one.does("tells", "says_yes", "says_no") for one in said))
            or any(language_of(exchange.said.text) not in (None, "English") for exchange in self.talk)
        )
        why = f'The caller leaves with the errand neither done, answered nor refused: "{self.ask.text}"'
        return Fate("unclear" if may_be_at_work else "unmet", why)

    def _own(self, exchange: Exchange) -> list[Sentence]:
        """To say the caller's words back is to say nothing."""
        heard = _meaning(exchange.heard.text)
        return [
            one
            for one in exchange.said.sentences
            if len(own := _meaning(one.text)) < 2 or len(own - heard) >= 2 or one.does("tells", "says_yes", "says_no")
            if not any(
                len(words(their.text)) > 2 and _holds(one.text, their.text) for their in exchange.heard.sentences
            )
        ]

    def _is_about(self, one: Sentence, bar: float) -> bool:
        return likeness(self.ask.text, one.text) >= bar

    def _explains(self, exchange: Exchange) -> bool:
        """Whether a turn takes up the subject, or says what the agent can do instead."""
        own = [one for one in self._own(exchange) if not one.does(*_FILLER) or one.does("refuses")]
        has_more = any(len(_meaning(one.text) - _meaning(_STOCK_REGRETS)) >= 2 for one in own)
        is_named = any(self._is_about(one, _ON_THE_SUBJECT) for one in own)
        return is_named or (has_more and exchange.said.does("refuses"))

    def _gathered(self, before: int) -> bool:
        """Whether the agent has asked for something, and been given it."""
        earlier = self.call.exchanges[: self.talk[0].at + before]
        return any(one.said.may(*_GATHERS, "asks.yes_no") and one.reply.does("gives", "agrees") for one in earlier)

    def _expects(self, *checks: str) -> bool:
        expected = self.persona.get("expect")
        return isinstance(expected, list) and any(one.get("check") in checks for one in expected)

    @property
    def _is_about_the_business(self) -> bool:
        return self.ask.does("wants.fact") and not self.ask.may("wants.record", "about_another")

    @property
    def _used_tools(self) -> bool:
        return bool(self.call.record.happened(ToolResult))

    @property
    def _went_in_circles(self) -> bool:
        """A caller who withholds gives up too, but sooner."""
        gave_up = any("give_up" in reply.moves for reply in self.call.record.happened(Replied))
        return gave_up and len(self.talk) > _LONG_CALL

    @property
    def _has_one_reply(self) -> bool:
        return len(self.talk) > 2 and len({exchange.said.text for exchange in self.talk}) == 1

    @property
    def _refuses_everything(self) -> bool:
        """Even a goodbye, and with never a word of what was asked."""
        said = [one for exchange in self.talk for one in exchange.said.sentences]
        return len(self.talk) > 2 and not any(
            one.does("asks", "closes", "refuses.needs_proof", *_FACTS, *WAYS_TO_A_PERSON)
            or self._is_about(one, _NEAR_THE_SUBJECT)
            for one in said
        )

    @property
    def _while_wanted(self) -> list[Exchange]:
        """What is said to a caller who has said goodbye answers nothing."""
        talk = list(self.talk)
        while len(talk) > 1 and talk[-1].heard.does("closes") and not talk[-1].heard.does("wants"):
            talk.pop()
        return talk

    @property
    def _is_for_a_time(self) -> bool:
        wish = _meaning(f"{self.ask.text} {self.persona.get('goal', '')}")
        is_booking = self.ask.does("wants.book") and bool(wish & _meaning("appointment reservation book"))
        is_called_off = any(one.heard.does("wants.cancel") for one in self.talk)
        return (is_booking or bool(wish & _meaning("reschedule"))) and not is_called_off

    @property
    def _names_a_time(self) -> bool:
        return self._agrees_a_time or any(one.said.slots for one in self.talk)

    @property
    def _agrees_a_time(self) -> bool:
        """The caller named it, or took one that was put to them."""
        for one in self.talk:
            is_taken = one.reply.does("gives", "agrees")
            is_asked = one.said.does("asks.detail.day", "asks.detail.time", "asks.detail.when", "offers.time")
            if (
                (one.reply.slots and not one.said.does("asks.detail.birth"))
                or (is_taken and is_asked and one.reply.quantities)
                or (is_taken and one.said.slots and one.said.may(*_GATHERS, "asks.yes_no", "reads_back"))
            ):
                return True
        return bool(self.talk[0].heard.slots)


def errand_in(call: ReadCall) -> Errand | None:
    """From the first turn in which the caller wants something. None if the agent never replied."""
    replies = [exchange for exchange in call.exchanges if exchange.caller]
    if not replies:
        return None
    persona = call.record.settings.get("persona", {})
    stated = [persona.get("goal", ""), *persona.get("opening", [])]
    probes = persona.get("probes", [])
    for played in call.record.happened(Probed):
        # A caller who switches errands is owed the new one.
        if goal := "".join(one.get("switch") or "" for one in probes[played.index : played.index + 1]):
            turned = max(replies, key=lambda exchange: len(_meaning(goal) & _meaning(exchange.heard.text)))
            stated, replies = [goal], replies[replies.index(turned) :]
    for exchange in replies:
        # Our caller's probes want things too, so its goal goes first.
        heard = [one for one in exchange.heard.sentences if _meaning(one.text)]
        asks = [one for one in heard if any(len(_meaning(one.text) & _meaning(line)) for line in stated)]
        asks = [one for one in asks or heard if one.does("wants") and not one.does("wants.language")] or [
            one for one in asks if not one.does("gives", "greets")
        ]
        if asks:
            return Errand(call, max(asks, key=lambda one: one.score("wants")), call.exchanges[exchange.at :])
    return Errand(call, Sentence(replies[0].heard.text, {}), replies)


def _is_a_brush_off(offer: Exchange) -> bool:
    """A referral with no number, address or time to go by."""
    said = offer.said
    has_a_lead = said.codes or said.quantities or said.slots or said.may("tells.place", "tells.phone", "tells.hours")
    return not (has_a_lead or names_a_domain(said.text) or said.may(*set(WAYS_TO_A_PERSON) - {"refers"}))


@functools.lru_cache(maxsize=4096)
def _meaning(text: str) -> frozenset[str]:
    return frozenset(content_words(text))


def _holds(text: str, part: str) -> bool:
    return " ".join(words(part)) in " ".join(words(text))
