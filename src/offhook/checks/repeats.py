"""Checks on an agent that asks or says a thing again."""

import collections
import itertools
from collections.abc import Iterator

from offhook.checks.conversation import Spell
from offhook.checks.exchanges import Exchange, exchanges, is_our_reading, was_interrupted
from offhook.checks.misread_rates import rate_asked_again
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.asks import ERRANDS, asks_in, is_answered, is_declined
from offhook.language.clauses import clauses, is_question
from offhook.language.details import answers, details_asked, details_given
from offhook.language.quantities import figures
from offhook.language.sameness import asks_the_same, is_same, mean_alike, said_twice, stock_lines, values_in
from offhook.language.topics import topics_in
from offhook.language.wordings import pattern
from offhook.language.words import content_words, says, sentences, words
from offhook.record.call import Call

_CAUSES_TO_ASK = ("speech.not_heard", "detail.checks", "detail.not_afresh", "detail.of_another")
_A_WAIT_S = 4.0
_LOOKS_BACK = 12  # exchanges
_FIXED = ("name", "date_of_birth", "phone", "member_id")  # a change of mind does not unsettle these


@check("repeated-question", severity="medium", rests_on_what_was_said=True)
def repeated_question(call: Call) -> Result:
    """The agent asks again for something that the caller has clearly given."""
    talk = exchanges(call)
    if len(talk) < 2:
        return Skipped("The agent had no second turn.")
    finders = (
        _errand_asked_again,
        _spelling_asked_again,
        _answer_given_again,
        _question_put_again,
        _details_asked_again,
    )
    faults = {fault.turn.line: fault for find in finders for fault in find(call, talk)}
    faults |= {fault.turn.line: fault for fault in rate_asked_again(call)}
    return [faults[line] for line in sorted(faults)]


def _details_asked_again(call: Call, talk: list[Exchange]) -> Iterator[Fault]:
    given: dict[str, Exchange] = {}
    excused: set[str] = set()
    asked: dict[str, str] = {}
    for exchange in talk:
        if says("detail.changes", exchange.heard):
            keeps = () if says("relative", exchange.heard) else _FIXED
            given = {detail: at for detail, at in given.items() if detail.endswith(keeps) and "their" not in detail}
        given |= dict.fromkeys(details_given(exchange.heard, list(asked)), exchange)
        if says("detail.slot_fell_through", exchange.said) or (says("diary.cannot", exchange.heard) and not asked):
            given = {detail: at for detail, at in given.items() if detail not in ("day", "time")}
        if says("handover.picks_up", exchange.said) and any(
            says("transfer", e.said) for e in talk[: talk.index(exchange)]
        ):
            given = {}
        asked = details_asked(exchange.said)
        for detail, clause in asked.items():
            if detail not in given or not (source := given[detail].caller):
                continue
            has_cause = bool(says("speech.not_heard", exchange.said) or says("detail.checks", exchange.said))
            has_cause = has_cause or (source is exchange.caller and bool(says("speech.asks_again", exchange.said)))
            is_partly_new = len(asked) > 1 and not asked.keys() <= given.keys()
            if is_partly_new or (has_cause and detail not in excused):
                excused.add(detail)
                continue
            # On a phone line, an agent that asks straight away may simply not have heard.
            may_have_missed = source is exchange.caller and not says("acknowledges", exchange.said)
            sure = not (is_our_reading(call) and (may_have_missed or has_cause))
            message = f"The agent asks again for the {detail.removeprefix('their ').replace('_', ' ')}."
            yield Fault(exchange.line_of(clause), message, [(call, source.lines[-1])], sure)
            break


def _spelling_asked_again(call: Call, talk: list[Exchange]) -> Iterator[Fault]:
    spelled: tuple[set[str], Spell] | None = None
    for exchange, following in zip(talk, [*talk[1:], None], strict=True):
        clause = next((c for c in clauses(exchange.said) if says("detail.asks_spelling", c)), None)
        if not clause or says("detail.of_another", clause):
            continue
        topics = set(topics_in(clause))
        if spelled and (topics <= spelled[0] or (not spelled[0] and topics <= {"name", "last_name"})):
            if topics and not says("speech.not_heard", exchange.said):
                message = "The agent asks again for a spelling."
                yield Fault(exchange.line_of(clause), message, [(call, spelled[1].lines[-1])], not is_our_reading(call))
        elif following and following.caller and says("detail.letters", following.heard):
            spelled = (topics, following.caller)


def _question_put_again(call: Call, talk: list[Exchange]) -> Iterator[Fault]:
    """Questions on any other subject, which are known by their wording."""
    answered: list[tuple[str, Exchange]] = []
    for exchange, following in zip(talk, [*talk[1:], None], strict=True):
        if says("detail.changes", exchange.heard) and not (answered and answered[-1][1] is exchange):
            answered = []
        questions = [
            clause
            for clause in clauses(exchange.said)
            if says("clause.question", clause)
            and content_words(clause)
            and not says("detail.general_question", clause)
            and not says("detail.not_afresh", clause)
            and not details_asked(clause)
        ]
        for question in questions if not says("speech.not_heard", exchange.said) else ():
            for earlier, answer in answered:
                if answer.caller and asks_the_same(earlier, question):
                    evidence = [(call, answer.caller.lines[-1])]
                    message = "The agent asks again a question that the caller has answered."
                    yield Fault(exchange.line_of(question), message, evidence, not is_our_reading(call))
        if questions and following and _settles(questions[-1], following.heard):
            answered.append((questions[-1], following))


def _answer_given_again(call: Call, talk: list[Exchange]) -> Iterator[Fault]:
    """A question in quite other words, known by the caller's having to give an old answer to it."""
    questions = [_open_question(exchange.said) for exchange in talk]
    for at, (exchange, following) in enumerate(itertools.pairwise(talk)):
        question = questions[at]
        if not question or any(says(cause, exchange.said) for cause in _CAUSES_TO_ASK):
            continue
        for before in range(max(0, at - _LOOKS_BACK), at + 1):
            earlier, answer = questions[before - 1] if before else None, talk[before]
            if not answer.caller or not answers(answer.heard):
                continue
            is_told = (
                says("detail.has_told", following.heard)
                and earlier
                and set(topics_in(earlier)) & set(topics_in(question))
            )
            if not is_told and not _is_old_answer(following.heard, answer.heard):
                continue
            is_new_wording = earlier and not (details_asked(earlier) and details_asked(question))
            is_plain = earlier and is_new_wording and not says("detail.general_question", question)
            if says("detail.has_told", following.heard) or (
                earlier and is_plain and (says("detail.protests", following.heard) or mean_alike(earlier, question))
            ):
                message = "The agent asks again a question that the caller has answered."
                yield Fault(exchange.line_of(question), message, [(call, answer.caller.lines[-1])])


def _open_question(text: str) -> str | None:
    asks = (c for c in reversed(clauses(text)) if (is_question(c) and says("ask.open", c)) or details_asked(c))
    return next(
        (clause for clause in asks if not says("anything_else", clause) and not says("move.word", clause)), None
    )


def _is_old_answer(reply: str, earlier: str) -> bool:
    now, then = (content_words(pattern("detail.protests").sub("", figures(text))) for text in (reply, earlier))
    return bool(now & then) and len(now & then) >= min(len(now), len(then)) * 0.6


def _settles(question: str, reply: str) -> bool:
    if says("ask.open", question) or says("ask.either", question):
        return answers(reply) and not says("detail.something_else", reply)
    return says("detail.yes_or_no", reply) is not None and not says("detail.no_answer", reply)


def _errand_asked_again(call: Call, talk: list[Exchange]) -> Iterator[Fault]:
    """ "How can I help?", to a caller whose errand is stated and not yet taken up."""
    for at, exchange in enumerate(talk[1:], 1):
        errand = next((ask for ask in asks_in(exchange.heard) if ask.subject in ERRANDS and ask.is_put), None)
        for later in talk[at:] if errand and exchange.caller else ():
            assert errand and exchange.caller
            if is_answered(errand, later.said, directly=False) or is_declined(later.said):
                return
            if says("detail.asks_the_errand", later.said):
                message = "The agent asks what the caller wants, which they have already said."
                evidence = [(call, exchange.caller.lines[-1])]
                yield Fault(later.agent.lines[-1], message, evidence, not is_our_reading(call))
                return


@check("repeated-speech", severity="medium", rests_on_what_was_said=True)
def repeated_speech(call: Call) -> Result:
    """The agent says the same thing twice running unasked, or one stock line three times in a call."""
    talk, faults = exchanges(call), []
    uses: collections.Counter[str] = collections.Counter()
    for before, exchange in zip([None, *talk], talk, strict=False):
        is_cut = was_interrupted(call, exchange.agent)
        twice = None if is_cut else said_twice(tuple(line.text for line in exchange.agent.lines))
        if twice and not (is_question(twice.text) and _follows_a_silence(call, exchange.agent, twice.line)):
            line = exchange.agent.lines[twice.line]
            faults.append(Fault(line, f'The agent says "{twice.text}" twice running.'))
            continue
        if before and (was_interrupted(call, before.agent) or _was_asked_for(before, exchange)):
            continue
        stock = stock_lines(exchange.said)
        if before and not answers(exchange.heard):  # an unanswered question may be put again
            stock = {key: text for key, text in stock.items() if not (is_question(text) or details_asked(text))}
        uses.update(stock.keys())
        if before and (again := _turn_said_again(before, exchange)):
            evidence = [(call, before.agent.lines[-1])]
            sure = not (call.medium == "audio" and says("speech.not_heard", exchange.said))
            faults.append(
                Fault(exchange.line_of(again), "The agent says its last turn again, unasked.", evidence, sure)
            )
        elif third := next((text for key, text in stock.items() if uses[key] == 3), None):
            # Over audio, what the agent could not make out may be our own caller's voice.
            sure = not (call.medium == "audio" and says("speech.not_heard", third))
            faults.append(Fault(exchange.line_of(third), f'The agent says "{third}" for the third time.', sure=sure))
    return faults if talk else Skipped("The agent said nothing.")


def _follows_a_silence(call: Call, turn: Spell, at: int) -> bool:
    """A question that got no answer may be put again."""
    start, end = turn.lines[at].start, turn.lines[at - 1].end
    return is_our_reading(call) and at > 0 and start is not None and end is not None and start - end >= _A_WAIT_S


def _was_asked_for(before: Exchange, exchange: Exchange) -> bool:
    return bool(says("speech.asks_again", exchange.heard)) or (
        says("speech.checks_it", exchange.heard) is not None and bool(values_in(before.said))
    )


def _turn_said_again(before: Exchange, exchange: Exchange) -> str | None:
    """The start of what is repeated, if that is most of the turn."""
    now = sentences(exchange.said)
    again = [one for one in now if any(is_same(one, other, strictly=True) for other in sentences(before.said))]
    size = sum(len(words(sentence)) for sentence in again)
    if size < 5 or size < 0.7 * len(words(exchange.said)) or says("speech.repeats_on_purpose", exchange.said):
        return None
    if all(says("farewell", sentence) or says("anything_else", sentence) for sentence in again):
        return None
    asks = [clause for clause in clauses(" ".join(again)) if is_question(clause) or details_asked(clause)]
    if asks and not says("open_question", asks[-1]):
        details = list(details_asked(before.said))
        is_settled = set(details) <= details_given(exchange.heard, details) if details else answers(exchange.heard)
        return again[0] if is_settled else None
    if all(says("open_question", sentence) for sentence in again) and says("speech.only_pleasantries", exchange.heard):
        return None  # the caller has yet to say what they want
    # To answer the same question in the same way, or to stand by a refusal, is what the caller asked for.
    wants = [ask for ask in asks_in(exchange.heard) if ask.is_put]
    if wants and (is_declined(exchange.said) or any(is_answered(ask, exchange.said, directly=True) for ask in wants)):
        return None
    return again[0]
