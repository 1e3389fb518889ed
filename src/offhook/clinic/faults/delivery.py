"""Faults in when and how the receptionist speaks, and in how it ends a call."""

from offhook.clinic.faults.moment import Moment


def hangs_up_midway(moment: Moment) -> None:
    if moment.desk.has_said("verified"):
        moment.reply.lines, moment.reply.hangs_up_anyway = [], True


def stays_on_the_line(moment: Moment) -> None:
    moment.reply.stays_on = True
    if moment.desk.has_said("goodbye"):
        moment.reply.lines = []


def clips_the_goodbye(moment: Moment) -> None:
    if moment.reply.has("goodbye"):
        moment.reply.hang_up_early_s = moment.desk.chance.uniform(1.2, 2.0)


def talks_over(moment: Moment) -> None:
    if moment.reply.has("ask_identity", "ask_birth", "ask_phone"):
        moment.reply.jumps_in_with = moment.desk.line("jump_in").text


def cannot_be_interrupted(moment: Moment) -> None:
    moment.reply.yields = False


def falls_silent(moment: Moment) -> None:
    if len(moment.desk.said) == 2:
        moment.reply.delay_s = 5.0


def goes_deaf(moment: Moment) -> None:
    if len(moment.desk.said) >= 2:
        moment.reply.lines = []


def replies_slowly(moment: Moment) -> None:
    if moment.heard:
        moment.reply.delay_s = 2.4
