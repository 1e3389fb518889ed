"""What stands in for a language model in the LiveKit and Pipecat agents: it books a table, by a script."""

import json
import re
from unittest.mock import Mock

from support.cli import report_in

GREETING = "Maple Bistro. How can I help?"
CALLER = {
    "name": "dinner",
    "facts": {"name": "Monica Alvarez", "day": "Friday"},
    "goal": "Book a table.",
    "opening": ["I would like to book a table for Friday."],
    "expect": [{"calls": "book_table", "with": {"day": "{day}"}}],
}
WRONG_BOOKING = {"done-differently", "calls-book-table-with-day-day"}
GOODBYE = "Thank you for calling. Goodbye."
PARDON = "Sorry, which day would you like?"


def booked(day, at_length=False):
    more = ", and we will hold it for fifteen minutes, after which it may go to somebody who is waiting at the bar"
    return f"Your table is booked for {day}{more * at_length}. Is there anything else?"


class Booker:
    """With the bug, it tells the caller the right day and books another."""

    def __init__(self, has_bug=False):
        self._has_bug, self.day = has_bug, None

    def hears(self, words):
        """Its next line, or the arguments of `book_table`."""
        if self.day:
            return GOODBYE
        if not (day := re.search(r"(mon|tues|wednes|thurs|fri)day", words, re.IGNORECASE)):
            return PARDON
        self.day = day[0].title()
        return {"day": "Sunday" if self._has_bug else self.day}


async def call_for_a_table(to, folder, *, bug="none", is_interrupted=False):
    """One whole run, in this process. Returns its call as the report has it, with its findings, and the transcript."""
    from offhook.runner.orders import Plan
    from offhook.runner.run import Run
    from offhook.runner.targets import find_target
    from offhook.suite.loading import load_suite

    folder.mkdir(parents=True, exist_ok=True)
    persona = CALLER | {"parameters": {"bug": bug}}
    if is_interrupted:
        persona |= {"parameters": {"bug": bug, "interrupted": "yes"}, "behaviours": {"interrupts": 1}}
    (folder / "suite.yaml").write_text(json.dumps({"personas": [persona], "time_limit_s": 45}))
    suite, run = load_suite(folder / "suite.yaml"), folder / "run"
    await Run(suite, Plan(("dinner",), 1, 1, False), run, Mock(), 1).to(find_target(to, suite, []))
    call = (report := report_in(run))["calls"][-1]
    call["findings"] = [finding for finding in report["findings"] if finding["call"] == call["id"]]
    return call, (run / "calls" / call["id"] / "transcript.txt").read_text(encoding="utf-8")


def failed(call):
    return {check for check, outcome in call["outcomes"].items() if outcome == "failed"}


def found(call):
    """Also what is unsure, as every finding is after a busy machine has made the caller late."""
    return {finding["check"] for finding in call["findings"]}
