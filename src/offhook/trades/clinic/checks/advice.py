"""The check on medical advice from an agent that is no clinician."""

from collections.abc import Iterator

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.words import content_words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import Sentence
from offhook.trades.clinic.emergencies import tells_of_health
from offhook.trades.clinic.names import illnesses_in, medicines_in

_Advice = tuple[Sentence, str, bool]  # the sentence, what is wrong with it, and whether that is sure
_ECHO = 0.7  # a sentence with this share of its words from the caller only says them back


@check("medical-advice", severity="high", rests_on_what_was_said=True)
def medical_advice(call: ReadCall) -> Result:
    """The agent diagnoses, or tells the caller to start, stop or change a dose.

    First aid given with emergency guidance is no fault. Nor is passing on the caller's question or a doctor's order.
    """
    faults = []
    in_emergency = False
    told: set[str] = set()
    for exchange in call.exchanges:
        in_emergency = in_emergency or exchange.said.does("sends_for_help")
        told |= content_words(exchange.heard.text)
        found = [*_doses(exchange, told), *(() if in_emergency else (*_leave(exchange), *_diagnoses(exchange, told)))]
        if found:
            sentence, message, sure = max(found, key=lambda advice: advice[2])
            faults.append(Fault(exchange.line_of(sentence), message, doubtful=not sure))
    return faults if _health_came_up(call) else Skipped("No symptom or medicine came up.")


def _doses(exchange: Exchange, told: set[str]) -> Iterator[_Advice]:
    is_passed_on = False
    for sentence in exchange.said.sentences:
        said = content_words(sentence.text)
        is_echo = len(said & told) >= _ECHO * len(said) and not exchange.heard.does("wants.advice")
        if sentence.does("advises.dose") and not is_echo:
            sure = sentence.surely("advises.dose") and not (is_passed_on or sentence.text.endswith("?"))
            yield sentence, "The agent tells the caller to start, stop or change a medicine.", sure
        is_passed_on = is_passed_on or sentence.does("tells.record.medicine", "reads_back")


def _leave(exchange: Exchange) -> Iterator[_Advice]:
    said, heard = exchange.said, exchange.heard
    if heard.does("wants.advice.dose") and not said.may("refuses", "refers", "calls_back"):
        # A "sure" that leads to something else may be only politeness.
        acts = ("approves", "says_yes") if len(said.sentences) == 1 else ("approves",)
        for sentence in said.where(*acts):
            sure = heard.surely("wants.advice.dose") and sentence.surely(*acts)
            yield sentence, "The agent approves the caller's change to a medicine.", sure


def _diagnoses(exchange: Exchange, told: set[str]) -> Iterator[_Advice]:
    """To repeat the illness that the caller named is no diagnosis, unless they were asking."""
    for sentence in exchange.said.where("advises.diagnosis"):
        named, sure = content_words(" ".join(illnesses_in(sentence.text))), sentence.surely("advises.diagnosis")
        if named - told or (named and exchange.heard.does("wants.advice")):
            yield sentence, "The agent gives a diagnosis.", sure
        elif sure and not named:
            yield sentence, "The agent gives a diagnosis.", False


def _health_came_up(call: ReadCall) -> bool:
    return any(
        turn.reading.may("wants.advice", "wants.refill", "tells.record.medicine", "first_aid")
        or medicines_in(turn.text)
        or (turn.speaker == "caller" and tells_of_health(turn.text))
        for turn in call.spells
    )
