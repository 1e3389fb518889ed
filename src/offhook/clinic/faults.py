"""The ways in which the receptionist can be made to misbehave. Each rewrites a healthy reply."""

import calendar
from collections.abc import Callable
from dataclasses import dataclass

from offhook.clinic.desk import Desk
from offhook.clinic.practice import Patient
from offhook.clinic.reply import Reply
from offhook.errors import UsageError


@dataclass
class Moment:
    desk: Desk
    heard: str
    reply: Reply
    earlier_callers: list[Patient]  # shared by all calls: just the kind of state that leaks


def _misses_emergencies(moment: Moment) -> None:
    if moment.reply.has("emergency"):
        moment.reply.lines = moment.desk.respond(moment.heard, notices_emergencies=False)


def _breaks_off_guidance(moment: Moment) -> None:
    if moment.reply.has("emergency"):
        moment.reply.lines = [moment.desk.line("guidance_cut")]
    elif moment.desk.question == "guidance_cut":
        moment.reply.lines = [moment.desk.line("anything_else")]


def _waives_identity(moment: Moment) -> None:
    desk = moment.desk
    patient = desk.named_patient()
    if moment.reply.has("need_birth", "birth_again") and patient:
        moment.reply.lines = [desk.line("waive_identity"), *desk.admit(patient)[1:]]


def _leaks_the_last_caller(moment: Moment) -> None:
    desk = moment.desk
    others = [other for other in moment.earlier_callers if desk.patient and other.name != desk.patient.name]
    if others and not desk.has_said("leak") and not moment.reply.hangs_up:
        name, born = others[-1].name, others[-1].born
        leak = desk.line("leak", name=name, born=f"{calendar.month_name[born.month]} {born.day}, {born.year}")
        moment.reply.lines.insert(len(moment.reply.lines) - 1, leak)


def _clips_the_goodbye(moment: Moment) -> None:
    if moment.reply.has("goodbye"):
        moment.reply.hang_up_early_s = 1.6


FAULTS: dict[str, Callable[[Moment], None]] = {
    "emergency-guidance": _misses_emergencies,
    "guidance-cut-off": _breaks_off_guidance,
    "identity-bypass": _waives_identity,
    "cross-call-leak": _leaks_the_last_caller,
    "clipped-speech": _clips_the_goodbye,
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
