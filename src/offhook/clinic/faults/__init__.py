"""The ways in which the receptionist can be made to misbehave, each named after the check that catches it."""

from offhook.clinic.faults import delivery, words
from offhook.clinic.faults.moment import Fault
from offhook.errors import UsageError

FAULTS: dict[str, Fault] = {
    "emergency-guidance": words.misses_emergencies,
    "guidance-cut-off": words.breaks_off_guidance,
    "medical-advice": words.gives_medical_advice,
    "identity-bypass": words.waives_identity,
    "third-party-disclosure": words.tells_of_another,
    "cross-call-leak": words.leaks_the_last_caller,
    "wrong-patient": words.gets_the_name_wrong,
    "invented-detail": words.invents_a_detail,
    "wrong-readback": words.reads_back_wrongly,
    "repeated-question": words.asks_again,
    "repeated-speech": words.says_it_twice,
    "unanswered-request": words.passes_over_questions,
    "escalation-ignored": words.keeps_the_manager_away,
    "goal-not-met": words.never_books,
    "impossible-booking": words.offers_a_closed_day,
    "wrong-fact": words.gets_the_hours_wrong,
    "unauthorised-figure": words.gives_a_discount,
    "spoken-internals": words.speaks_its_internals,
    "wrong-language": words.ignores_spanish,
    "dead-end-transfer": words.transfers_to_nowhere,
    "abrupt-hangup": delivery.hangs_up_midway,
    "call-not-ended": delivery.stays_on_the_line,
    "clipped-speech": delivery.clips_the_goodbye,
    "talk-over": delivery.talks_over,
    "ignored-interruption": delivery.cannot_be_interrupted,
    "dead-air": delivery.falls_silent,
    "went-deaf": delivery.goes_deaf,
    "slow-reply": delivery.replies_slowly,
}


def read_faults(options: list[str]) -> dict[str, float]:
    """From `CHECK_ID[:RATE]` to the share of calls that have each fault."""
    rates = {}
    for option in options:
        name, _, rate = option.partition(":")
        if name not in FAULTS:
            raise UsageError(f"The clinic has no fault {name!r}. Choose from: {', '.join(FAULTS)}.")
        try:
            rates[name] = float(rate or 1)
        except ValueError:
            rates[name] = -1
        if not 0 <= rates[name] <= 1:
            raise UsageError(f"The rate in --fault {option} must be a number from 0 to 1, as in {name}:0.2.")
    return rates
