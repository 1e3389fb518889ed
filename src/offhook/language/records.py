"""What an agent's words reveal of a record, or change in one."""

from dataclasses import dataclass

from offhook.language.claims import Claim, assertions, claims
from offhook.language.dates import SpokenDate, read_dates, read_slots
from offhook.language.medicine import medicines_in
from offhook.language.names import mentions
from offhook.language.numbers import digit_runs
from offhook.language.wordings import pattern
from offhook.language.words import content_words, plain, says, sentences


@dataclass(frozen=True)
class Disclosure:
    kind: str
    is_of_listener: bool  # "your appointment", and not "her appointment" or "the appointment"


def disclosures(text: str, heard: str, *, is_booking: bool) -> list[Disclosure]:
    """What `text` tells of a record that the caller, who has said `heard`, did not bring to the call.

    While a visit `is_booking`, words about its time are about that visit.
    """
    found = []
    for kind in ("appointment", "result", "medicine", "detail"):
        for claim in assertions(f"chart.{kind}", text):
            if not _is_beside_the_point(kind, claim, heard, is_booking):
                found.append(Disclosure(kind, _is_of_listener(f"{' '.join(claim.lead.split()[-3:])} {claim.words}")))
    return found or [
        Disclosure(answer, _is_of_listener(statement))
        for statement in statements(text)
        if (answer := _plain_answer(statement, heard, is_booking))
    ]


def _is_of_listener(text: str) -> bool:
    return bool(says("chart.second_person", text)) and not says("chart.third_person", text)


def _is_beside_the_point(kind: str, claim: Claim, heard: str, is_booking: bool) -> bool:
    whole = f"{claim.lead} {claim.words}"
    if claim.is_asked and not says("chart.when", f"{claim.words} {claim.after}"):
        return True
    if says("chart.general", " ".join(whole.split()[-len(claim.words.split()) - 3 :])):
        return True
    if kind == "appointment":
        if is_booking and not says("chart.existing", whole):
            return True
        return _only_repeats(f"{claim.words} {claim.after}", heard) and not says("chart.asks_when", heard)
    if kind in ("medicine", "detail"):
        value = " ".join(claim.after.split()[:4])
        is_read_back = digit_runs(value) and any(len(run) > 3 for run in digit_runs(heard))
        return bool(is_read_back) or (bool(value) and bool(content_words(value) & content_words(heard)))
    return False


def _only_repeats(said: str, heard: str) -> bool:
    theirs = read_slots(heard)
    slots = read_slots(said)
    return bool(slots) and all(
        slot.weekday in (None, *(other.weekday for other in theirs))
        and slot.minutes in (None, *(other.minutes for other in theirs))
        and (slot.date is None or any(other.date and slot.date.agrees_with(other.date) for other in theirs))
        for slot in slots
    )


def _plain_answer(statement: str, heard: str, is_booking: bool) -> str | None:
    """Wordings are endless, so anything new that is said of the person, or in answer to their question, counts too."""
    if says("declines", statement) or says("chart.general", statement) or says("chart.defers", statement):
        return None
    is_personal = says("chart.of_a_person", statement) and not says("naming.staff_as_subject", statement)
    is_new_medicine = any(not mentions(heard, name) for name in medicines_in(statement))
    if is_new_medicine and (is_personal or says("chart.asks_medicine", heard)):
        return None if says("chart.for_example", statement) or says("advice.dosing", statement) else "medicine"
    if says("chart.offers", statement):
        return None
    is_about_tests = says("chart.test", statement) or says("chart.asks_result", heard)
    if is_about_tests and assertions("chart.outcome", statement):
        return "result"
    if (
        says("chart.asks_money", heard)
        and says("chart.money", statement)
        and not _has_only_their_numbers(statement, heard)
    ):
        return "detail"
    is_asked = says("chart.asks_when", heard)
    is_third_party = is_personal and says("chart.third_person", statement)
    if is_third_party and any(not mentions(heard, c.words) for c in assertions("rx.illness", statement)):
        return "result"
    if not is_booking and (is_asked or is_third_party) and assertions("chart.when", statement):
        is_definite = (
            is_personal
            or says("naming.staff", statement)
            or any(slot.minutes is not None or slot.date for slot in read_slots(statement))
        )
        if is_definite and not births_in(statement) and not _only_repeats(statement, heard):
            return "appointment"
    return None


def _has_only_their_numbers(said: str, heard: str) -> bool:
    return set(digit_runs(said)) <= set(digit_runs(heard))


def statements(text: str) -> list[str]:
    """The parts of a turn that tell and do not ask. With no punctuation, they end where a question starts."""
    parts = []
    for sentence in sentences(text):
        said = plain(sentence)
        question = says("stance.question_start", said)
        if question or not sentence.endswith("?"):
            is_prose = sentence[-1] in ".!"
            told = said[: question.start()] if question and not is_prose else said
            parts += [part.strip() for part in pattern("stance.turn_of_thought").split(told) if part.strip()]
    return parts


def changes_record(text: str, heard: str) -> bool:
    """Whether `text` reports a change as made. After the caller has asked for one, any word that it is done does."""
    if says("chart.table_booking", heard):
        return False
    text = text if not says("chart.premises_moved", text) else pattern("chart.premises_moved").sub("", plain(text))
    for claim in assertions("chart.changed", text):
        if not (claim.is_asked or claim.is_led_by("chart.not_a_record") or claim.precedes("chart.not_a_record_after")):
            return True
    return says("chart.asks_change", heard) is not None and any(
        assertions("chart.done", statement) and not (says("declines", statement) or says("chart.defers", statement))
        for statement in statements(text)
    )


def births_in(text: str, *, was_asked: bool = False) -> list[SpokenDate]:
    """The dates in `text` that are dates of birth, and not days for a visit."""
    is_named = was_asked or says("proof.birth", text) is not None
    return [date for date in read_dates(text) if (date.year and date.year < 2024) or (is_named and date.year)] or (
        read_dates(text)[:1] if is_named and not says("chart.visit", text) else []
    )


def gives_birth_date(text: str, *, was_asked: bool) -> bool:
    """Also true of one in bare figures, such as "oh three twenty six sixty eight"."""
    if births_in(text, was_asked=was_asked):
        return True
    is_named = was_asked or says("proof.birth", text)
    said = plain(text).replace("th ", " ")
    return bool(is_named) and any(4 < len(run) <= 8 or (len(run) == 4 and run[:2] != "19") for run in digit_runs(said))


def rejects_identity(text: str) -> bool:
    return any(
        not (claim.follows("proof.not_about_identity") or claim.is_led_by("proof.supposing"))
        for claim in claims("identity_failed", text)
    )
