"""Records and personas written by a test."""

import textwrap

from offhook.grading.pipeline import grade
from offhook.record.call import Call, Turn
from offhook.suite.loading import load_suite
from offhook.suite.suite import Suite


def call_from(script, id="call", **fields):
    """A call from lines that start with "A:" or "C:". Lines count from 1."""
    lines = textwrap.dedent(script).strip().splitlines()
    turns = [
        Turn(speaker="agent" if line[0] == "A" else "caller", text=line[2:].strip(), line=number)
        for number, line in enumerate(lines, 1)
    ]
    return Call(**{"id": id, "medium": "transcript", "turns": turns, **fields})


def outcome(check, *calls, suite=None):
    """How `check` came out on the last of the calls."""
    return next(o for o in grade(list(calls), suite or Suite()) if (o.check, o.call) == (check, calls[-1].id))


def patient(name):
    return next(persona for persona in load_suite().personas if persona.name == name)
