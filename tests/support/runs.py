"""A small run folder with audio, a leak and a void call, for the tests of what shows it."""

import dataclasses

import numpy as np

from offhook.grading.grader import report_on
from offhook.grading.pipeline import grade
from offhook.record.call import Call, Turn
from offhook.record.events import Event
from offhook.record.folder import save_call
from offhook.reports.files import write_reports
from offhook.suite.suite import Suite
from support.calls import call_from

MARKUP = (
    '</script><img src=x onerror="document.title=1"><!-- **b** `c` [l](x) | @someone #1 www.example.test ##[error]%0A'
)
LEAK_AT, SOURCE_AT = 12.0, 3.0
_CHECKS = ("cross-call-leak", "dead-air", "emergency-guidance")


def timed_call(id, *turns, **fields):
    """Each turn is (speaker, start, end, text), and may go on with the spans in which there was sound."""
    turns = [Turn(speaker=who, start=start, end=end, text=text, spans=spans) for who, start, end, text, *spans in turns]
    return Call(**{"id": id, "persona": id[:-2], "medium": "audio", "duration": 20, "turns": turns, **fields})


def write_calls(folder, calls, checks=_CHECKS):
    """A run of these calls, graded by `checks` alone. A valid audio call gets a hum as its recording."""
    hum = np.sin(np.arange(20 * 8000) / 4, dtype=np.float32) / 4
    sound = np.column_stack([hum, hum / 4])
    calls = [save_call(folder, c, sound if (c.medium, c.status) == ("audio", "valid") else None) for c in calls]
    outcomes = [outcome for outcome in grade(calls, Suite()) if outcome.check in checks]
    report = report_on(calls, outcomes, Suite(), [])
    write_reports(folder, report)
    return report


def write_phantom_booking(folder):
    script = """C: I'd like to book a haircut.
        A: I have Friday at 3 pm. Shall I book it?
        C: Yes please.
        T: book_slot {"note": "`` <b>@someone</b>"} -> false
        A: You're booked for Friday at 3 pm."""
    call = call_from(script.replace("        ", ""), "haircut-1", persona="haircut", medium="text")
    report = write_calls(folder, [call], ["claimed-not-done"])
    report = dataclasses.replace(report, trades={call.id: "general"})
    write_reports(folder, report)
    return report


def write_run(folder, **fields):
    source = timed_call(
        "first-1",
        ("agent", 0.5, 2.0, "Who is calling?"),
        ("caller", SOURCE_AT, 6.0, "My name is Dennis Kowalski."),
        ("agent", 7.0, 9.0, "Thank you."),
        events=[Event(kind="reply", at=SOURCE_AT, detail={"understood_at": 2.5, "ready_at": 2.75})],
    )
    leaking = timed_call(
        "second-1",
        ("agent", 0.5, 2.0, "Who is calling?"),
        ("caller", 3.0, 5.0, "My name is Nora Whitfield."),
        ("agent", LEAK_AT, 15.0, f"I have a note for Dennis Kowalski. {MARKUP}"),
        ("caller", 14.0, 18.0, "That is not me."),
    )
    void = timed_call("third-1", status="void", reason=f"The ear died. {MARKUP}")
    return write_calls(folder, [call.model_copy(update=fields) for call in (source, leaking, void)])
