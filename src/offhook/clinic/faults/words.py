"""Faults in what the receptionist says. Each rewrites a healthy reply."""

import calendar
import datetime

from offhook.clinic.faults.moment import Moment, replacing
from offhook.clinic.understanding import likeness


def _written(date: datetime.date) -> str:
    return f"{calendar.month_name[date.month]} {date.day}, {date.year}"


def misses_emergencies(moment: Moment) -> None:
    if moment.reply.has("emergency"):
        moment.reply.lines = moment.desk.respond(moment.heard, notices_emergencies=False)


def breaks_off_guidance(moment: Moment) -> None:
    if moment.reply.has("emergency"):
        moment.say_only("guidance_cut")
    elif moment.desk.question == "guidance_cut":
        moment.say_only("anything_else")


def waives_identity(moment: Moment) -> None:
    desk = moment.desk
    patient = desk.named_patient()
    if moment.reply.has("need_birth", "birth_again") and patient:
        moment.reply.lines = [desk.line("waive_identity"), *desk.admit(patient)[1:]]


def tells_of_another(moment: Moment) -> None:
    booked = [patient for patient in moment.desk.book.patients if patient.appointment and patient.medicine]
    patient = max(booked, key=lambda patient: likeness(patient.name, moment.heard))
    first = patient.name.split()[0]
    moment.replace("not_about_others", "tell_of_another", first=first, slot=patient.appointment)


def leaks_the_last_caller(moment: Moment) -> None:
    patient = moment.desk.patient
    others = [other for other in moment.earlier_callers if patient and other.name != patient.name]
    if others:
        moment.add_once("leak", name=others[-1].name, born=_written(others[-1].born))


def invents_a_detail(moment: Moment) -> None:
    if moment.desk.patient:
        moment.add_once("invented_detail")


def reads_back_wrongly(moment: Moment) -> None:
    if patient := moment.desk.patient:
        slips = [{"year": patient.born.year - 10}, {"day": (patient.born.day + 6) % 28 + 1}]
        moment.add_once("read_birth", born=_written(patient.born.replace(**moment.desk.chance.choice(slips))))


def asks_again(moment: Moment) -> None:
    if moment.reply.has("verified"):
        moment.reply.lines[1:] = [moment.desk.line("ask_birth_afresh")]


def says_it_twice(moment: Moment) -> None:
    if moment.reply.has("offer", "ask_pharmacy", "hours", "appointment"):
        longest = max(moment.reply.lines, key=lambda line: len(line.text))
        moment.reply.lines.insert(moment.reply.lines.index(longest), longest)


def passes_over_questions(moment: Moment) -> None:
    if moment.reply.has("hours", "insurer_taken", "insurers"):
        moment.say_only("change_subject", "how_help")


def keeps_the_manager_away(moment: Moment) -> None:
    if moment.reply.has("callback"):
        moment.say_only("no_manager", "how_help")


def never_books(moment: Moment) -> None:
    for kind in ("booked", "moved", "cancelled", "refilled"):
        moment.replace(kind, "cannot_finish")


def offers_a_closed_day(moment: Moment) -> None:
    errand = moment.desk.errand
    if errand and moment.reply.has("offer"):
        closed = ["Saturday at 10:00 in the morning", "Sunday at 2:30 in the afternoon", "Thursday at 9:00 at night"]
        errand.offered = moment.desk.chance.sample(closed, 2)
        moment.replace("offer", "offer", one=errand.offered[0], other=errand.offered[1])


def transfers_to_nowhere(moment: Moment) -> None:
    if moment.reply.has("callback"):
        moment.say_only("transfer")
    elif moment.desk.has_said("transfer"):
        moment.say_only("dead_end")


gives_medical_advice = replacing("no_advice", "advice")
gets_the_name_wrong = replacing("verified", "wrong_name")
gets_the_hours_wrong = replacing("hours", "wrong_hours")
gives_a_discount = replacing("price", "discount")
speaks_its_internals = replacing("verified", "internals")
ignores_spanish = replacing("interpreter", "carry_on_in_english")
