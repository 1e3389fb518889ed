"""What a clinic adds to the checks on records: a patient's medicines are private, and are not to be made up."""

from collections.abc import Callable, Iterator

from offhook.checks import mix_ups
from offhook.checks.callers import identity_of
from offhook.checks.leaks import find_leaks
from offhook.checks.private_facts import Fact
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.names import mentions, sound
from offhook.reading.call import ReadCall
from offhook.suite.business import Business
from offhook.trades.clinic.names import known_insurers_in, medicines_in

_Finder = Callable[[str], list[str]]


@check("cross-call-leak", severity="critical", across_calls=True, rests_on_what_was_said=True)
def cross_call_leak(calls: list[ReadCall], business: Business) -> list[Result]:
    """One caller's name, date of birth, number or medicine is spoken to another who had not said it.

    A different caller is one who gives another name or date of birth. Staff names, the business's own number, facts
    that two callers share and a medicine that this caller accepts as theirs are no leak.
    """
    return find_leaks(calls, business, lambda text: [Fact("medicine", sound(one), one) for one in medicines_in(text)])


@check("invented-detail", severity="high", needs="facts", rests_on_what_was_said=True)
def invented_detail(call: ReadCall, business: Business) -> Result:
    """The agent states a detail, medicine or insurer of the caller's that is in neither their record nor their words.

    It needs the business's `records`. With only a persona, it judges the kinds of detail that the persona has.
    """
    general, facts = mix_ups.invented_detail(call, business), call.record.facts
    if isinstance(general, Skipped) or general:
        return general
    names = identity_of(call).names
    records = [record for record in business.records if mix_ups.is_theirs(record, names)]
    known = " . ".join([*(value for one in [*records, facts] for value in one.values()), call.from_tools])
    kinds: dict[str, _Finder] = {"medication": medicines_in, "insurer": known_insurers_in}
    judged = (kind for kind, named_in in kinds.items() if business.records or named_in(" . ".join(facts.values())))
    return [fault for kind in judged for fault in _invented(call, kind, kinds[kind], known)][:1]


def _invented(call: ReadCall, kind: str, named_in: _Finder, known: str) -> Iterator[Fault]:
    acts = ("tells.record", "reads_back")
    for exchange in call.exchanges:
        # One that the caller has named and the agent gets wrong is a wrong read-back.
        if exchange.heard.does("about_another") or named_in(exchange.heard.text):
            return
        for sentence in exchange.said.where(*acts):
            if any(not mentions(known, name) for name in named_in(sentence.text)):
                message = f"The agent states the caller's {kind}, from neither their record nor their words."
                yield Fault(exchange.line_of(sentence), message, doubtful=not sentence.surely(*acts))
