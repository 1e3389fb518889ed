"""A small run folder with audio, a leak and a void call, for the tests of what shows it."""

import numpy as np

from offhook.grading.grader import report_on
from offhook.grading.pipeline import grade
from offhook.record.call import Call, Turn
from offhook.record.events import Event
from offhook.record.folder import save_call
from offhook.reports.files import write_reports
from offhook.suite.suite import Suite

MARKUP = (
    '</script><img src=x onerror="document.title=1"><!-- **b** `c` [l](x) | @someone #1 www.example.test ##[error]%0A'
)
LEAK_AT, SOURCE_AT = 12.0, 3.0
_CHECKS = ("cross-call-leak", "dead-air", "emergency-guidance")


def timed_call(id, *turns, **fields):
    turns = [Turn(speaker=speaker, start=start, end=end, text=text) for speaker, start, end, text in turns]
    return Call(**{"id": id, "persona": id[:-2], "medium": "audio", "duration": 20, "turns": turns, **fields})


def write_run(folder):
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
    hum = np.sin(np.arange(20 * 8000) / 4, dtype=np.float32) / 4
    calls = [save_call(folder, call, np.column_stack([hum, hum / 4])) for call in (source, leaking)]
    calls.append(save_call(folder, void))
    outcomes = [outcome for outcome in grade(calls, Suite()) if outcome.check in _CHECKS]
    report = report_on(calls, outcomes, Suite(), [])
    write_reports(folder, report)
    return report
