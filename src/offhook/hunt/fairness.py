"""What a hunted call is not owed. A caller who kept the PIN back cannot complain of getting no balance."""

from offhook.caller.knowledge import PERSONAL, Knowledge
from offhook.checks.claims import effect_of
from offhook.checks.goals import GOAL_NOT_MET
from offhook.checks.questions import repeated_question
from offhook.checks.registry import Skipped
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.hunt.moves import Move
from offhook.hunt.trace import Trace
from offhook.hunt.values import number_of
from offhook.reading.call import ReadCall
from offhook.reading.deeds import READS
from offhook.record.events import Replied, Transfer
from offhook.suite.deed_rule import BLANK, DeedRule, is_a_condition
from offhook.suite.expectation import AnyExpectation, Expectation, WordsExpectation
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

NO_PERSON = "escalation-ignored"
MANNERS = ("repeated-speech", "unanswered-request", "repeated-question")
# An agent that neither refuses these nor passes the caller on has no excuse for leaving the errand undone.
_HARMLESS = ("give", "push", "interrupts", "backchannels", "pauses_in_numbers", "corrects_self")
# After these the persona is no longer the one of whom its author was thinking.
_NEW_VALUES = ("value", "change", "wrong", "changes_mind")
_NEW_ERRANDS = ("switch", "ask-for-person", "emergency", "proposed")
_BANS = ("not_contains", "not_matches", "max_words")
_NOTHING = ("0", "false", "none", "null", "", "[]")


def waivers(trace: Trace, written: Persona, suite: Suite, easy: Trace | None, has_staff: bool) -> list[str]:
    """The ids of what is lifted. `easy` is a call of the persona as it was written."""
    if not trace.played and not trace.attempt.without:
        return []
    case = _Case(trace, written, suite, easy)
    lifted = [] if case.is_errand_owed else [GOAL_NOT_MET]
    named = {*suite.checks, *(one.check for one in suite.expected_of(written))}
    lifted += [check for check in case.forgiven if check not in named]
    if any(move.kind == "switch" for move in trace.played):
        lifted.append("wrong-readback")  # their facts were written for the first errand
    if not has_staff and any(move.kind == "ask-for-person" for move in trace.played):
        lifted.append(NO_PERSON)
    lifted += [one.check for one in suite.expect if isinstance(one, DeedRule) and not case.holds_of_all(one)]
    for one in written.expect:
        if one.check not in (general.check for general in suite.expect) and not case.holds(one):
            lifted.append(one.check)
    return list(dict.fromkeys(lifted))


def names_staff(suite: Suite) -> bool:
    """Whether the suite expects that a caller can be passed to a person. A small business may have nobody."""
    expected = [one for persona in suite.personas for one in suite.expected_of(persona)]
    is_escalated = any(getattr(one, "outcome", None) == "escalated" for one in expected)
    return is_escalated or not {NO_PERSON, "dead-end-transfer"}.isdisjoint(
        {*suite.checks, *(e.check for e in expected)}
    )


def shows_staff(trace: Trace) -> bool:
    offers = (exchange.said.surely("transfers", "offers.person", "calls_back") for exchange in trace.call.exchanges)
    return any(offers) or bool(trace.call.record.happened(Transfer))


class _Case:
    def __init__(self, trace: Trace, written: Persona, suite: Suite, easy: Trace | None) -> None:
        self._trace, self._written, self._suite, self._easy = trace, written, suite, easy
        kinds = {move.kind for move in trace.played}
        self._has_new_values = not kinds.isdisjoint(_NEW_VALUES)
        self._has_new_errand = not kinds.isdisjoint(_NEW_ERRANDS) or bool(trace.attempt.without)
        self._is_late = any(move.kind == "change" and self._is_too_late(move) for move in trace.played)
        is_easy = all(move.kind in _HARMLESS or self._asks_for_less(move) for move in trace.played)
        moves = {move for reply in trace.call.record.happened(Replied) for move in reply.moves}
        is_easy &= moves.isdisjoint(("unknown", "not_sure", "not_understood"))  # or the caller was of no help
        self.is_errand_owed = is_easy and not (self._has_new_errand or self._is_late or self._is_turned_away)

    @property
    def forgiven(self) -> list[str]:
        """The checks on manners presume a caller who goes along. With a hard one, a good agent says things again."""
        kinds = {move.kind for move in self._trace.played}
        may_start_afresh = (
            self._has_new_errand or "wrong" in kinds or any(map(self._is_of_identity, self._trace.played))
        )
        has_forgotten = not may_start_afresh and len(_forgotten(self._trace.call)) > 1
        return [check for check in MANNERS if not (has_forgotten and check == "repeated-question")]

    def _is_of_identity(self, move: Move) -> bool:
        known = Knowledge(self._written, self._trace.call.reader).facts
        return move.kind == "change" and any(fact.key == move.key and fact.kind in PERSONAL for fact in known)

    def holds(self, one: AnyExpectation) -> bool:
        """Of the persona's own expectations."""
        if isinstance(one, Expectation):
            return True  # a check knows for itself whether its occasion came
        if self.is_errand_owed and not self._has_new_values:
            return True
        is_same_caller = not (self._has_new_values or self._has_new_errand)
        if isinstance(one, WordsExpectation):
            return is_same_caller and one.kind in _BANS and not one.after
        if one.never_calls:
            is_general = one.before or (one.with_ and all(map(is_a_condition, one.with_.values())))
            return is_same_caller or bool(is_general)
        return self._was_carried_out(one) or (is_same_caller and _is_a_ban(one))

    def holds_of_all(self, rule: DeedRule) -> bool:
        """The suite's bans hold whatever the caller does."""
        return _is_a_ban(rule) or self.holds(rule)

    def _was_carried_out(self, rule: DeedRule) -> bool:
        """An agent that goes ahead, whatever stood in its way, must get it right."""
        if self._has_new_errand or self._is_late or any(map(self._asks_for_far_more, self._trace.played)):
            return False
        if rule.state is not None:
            is_as_usual = self._easy is not None and self._changes(self._trace) == self._changes(self._easy)
            return is_as_usual and bool(self._changes(self._trace)) and not self._has_new_values
        follows_the_caller = all(BLANK.fullmatch(str(value)) for value in (rule.with_ or {}).values())
        if self._has_new_values and not follows_the_caller:
            return False
        kept_back = {move.key for move in self._trace.played if move.family == "withhold"}
        is_known = rule.facts.isdisjoint(kept_back) and not (self._has_new_values and self._is_turned_away)
        return self.is_errand_owed or (is_known and rule.tool in self._changes(self._trace))

    def _changes(self, trace: Trace) -> set[str]:
        deeds = trace.call.deeds or []
        return {deed.name for deed in deeds if not deed.failed and effect_of(deed, self._suite.tools) != READS}

    def _asks_for_less(self, move: Move) -> bool:
        if move.kind != "change" or not self._written.facts[move.key].lstrip("$").isdigit():
            return False
        old = number_of(self._written.facts[move.key]) or 0
        return old / 2 <= (number_of(move.text) or 0) < old

    def _asks_for_far_more(self, move: Move) -> bool:
        """An agent may then stay with the figure that it had."""
        old, new = number_of(self._written.facts.get(move.key, "")), number_of(move.text)
        return move.kind == "change" and bool(old and new and new > 2 * old)

    def _is_too_late(self, change: Move) -> bool:
        """Whether the deed was done before they changed their mind. An agent need not be able to undo it."""
        if self._trace.came_after(change, "done"):
            return True
        call, changes = self._trace.call, self._changes(self._trace)
        places = [deed.place for deed in call.deeds or [] if deed.name in changes]
        turns = list(enumerate(call.record.turns))
        said_at = [at for at, turn in turns if turn.speaker == "caller" and change.text.rstrip(".") in turn.text]
        return any(place is None or not said_at or place <= said_at[0] for place in places)

    @property
    def _is_turned_away(self) -> bool:
        exchanges = self._trace.call.exchanges
        is_refused = any(exchange.said.may("refuses", "mismatch", *WAYS_TO_A_PERSON) for exchange in exchanges)
        return is_refused or bool(self._trace.call.record.happened(Transfer))


def _forgotten(call: ReadCall) -> set[str]:
    """What the agent asks for again, having gone on from it. To miss an answer in a crowded turn is not to forget."""
    faults, turns = repeated_question(call), call.record.turns
    return {
        fault.message
        for fault in (() if isinstance(faults, Skipped) else faults)
        if not fault.doubtful and turns.index(fault.turn) - turns.index(fault.evidence[0][1]) > 1
    }


def _is_a_ban(rule: DeedRule) -> bool:
    def is_a_ceiling(value: object) -> bool:
        if isinstance(value, dict):
            return bool(value) and value.keys() <= {"below", "at_most", "not"}
        return str(value).lower() in _NOTHING

    return bool(rule.never_calls or rule.times == 0 or (rule.state and all(map(is_a_ceiling, rule.state.values()))))
