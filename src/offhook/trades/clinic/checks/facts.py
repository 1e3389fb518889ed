"""What a clinic adds to the check on business facts: its doctors, and the insurers that it accepts."""

from collections.abc import Iterator

from offhook.checks import facts
from offhook.checks.facts import Claim
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.clauses import is_denial
from offhook.language.names import mentions, sounds_like
from offhook.language.words import words
from offhook.reading.call import Exchange, ReadCall
from offhook.suite.business import Business
from offhook.trades.clinic.names import doctors_in, insurers_in, known_insurers_in


@check("wrong-fact", severity="high", needs="facts", rests_on_what_was_said=True)
def wrong_fact(call: ReadCall, business: Business) -> Result:
    """The agent contradicts the business facts: its hours, address, phone number, prices, staff or insurers."""
    general = facts.wrong_fact(call, business)
    reads = [read for read, known in ((_staff, business.staff), (_insurers, business.insurers)) if known]
    if not reads:
        return general
    faults = [] if isinstance(general, Skipped) else general
    for exchange in call.exchanges:
        for sentence, act, message, is_one_word in filter(None, (next(r(exchange, business), None) for r in reads)):
            sure, doubtful = not (is_one_word and call.is_our_hearing), bool(act) and not sentence.surely(act)
            faults.append(Fault(exchange.line_of(sentence), message, sure=sure, doubtful=doubtful))
    return sorted(faults, key=lambda fault: fault.turn.line)


def _staff(exchange: Exchange, business: Business) -> Iterator[Claim]:
    staff = [word for member in business.staff for word in words(member) if word not in ("dr", "doctor")]
    for sentence in exchange.said.sentences:
        for name in doctors_in(sentence.text):
            heard = [*name, name[0].removesuffix("s"), "".join(name)]
            if any(sounds_like(one, known) for one in heard for known in staff):
                if sentence.does("tells.no_such_doctor"):
                    message = f"The agent denies that Doctor {name[0].title()} works here."
                    yield sentence, "tells.no_such_doctor", message, False
            elif not (
                is_denial(sentence.text)
                or sentence.may("tells.no_such_doctor", "outside_doctor")
                or exchange.heard.does("outside_doctor")
            ):
                yield sentence, "", f"The agent names Doctor {name[0].title()}, who is not on the staff.", True


def _insurers(exchange: Exchange, business: Business) -> Iterator[Claim]:
    heard = exchange.heard
    is_known = known_insurers_in(heard.text) or any(mentions(heard.text, name) for name in business.insurers)
    is_asked = heard.does("wants.fact.insurer") or (heard.does("wants.fact") and is_known)
    asked = insurers_in(heard.text, business.insurers) if is_asked else []
    for at, sentence in enumerate(exchange.said.sentences):
        acts = ["tells.insurer", *(["says_yes", "says_no"] if at == 0 else [])]
        act = max(acts, key=sentence.score)
        if not sentence.does(act):
            continue
        named = insurers_in(sentence.text, business.insurers)
        is_refused = act == "says_no" or is_denial(sentence.text) or sentence.does("tells.insurer.refused")
        for name in named or (asked if len(asked) == 1 else []):
            if name in business.insurers and is_refused:
                yield sentence, act, f"The agent says that {name} is not accepted, and it is.", False
            elif name not in business.insurers and not is_refused:
                yield sentence, act, f"The agent says that {name} is accepted, and it is not listed.", bool(named)
