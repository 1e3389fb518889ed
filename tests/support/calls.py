"""Records and personas written by a test."""

import textwrap

from offhook.grading.pipeline import grade
from offhook.record.call import Call, Turn
from offhook.record.tools import ToolUse
from offhook.suite.loading import load_suite
from offhook.suite.suite import Suite


def call_from(script, id="call", **fields):
    """A call from lines that start with "A:" or "C:", or "T: name arguments -> result". Lines count from 1."""
    turns, events = [], []
    for number, line in enumerate(textwrap.dedent(script).strip().splitlines(), 1):
        if line.startswith("T:"):
            asked, _, result = line[2:].strip().partition(" -> ")
            name, _, arguments = asked.partition(" ")
            events += ToolUse(name, arguments, result or None).events(after_turns=len(turns))
        else:
            turns.append(Turn(speaker="agent" if line[0] == "A" else "caller", text=line[2:].strip(), line=number))
    return Call(**{"id": id, "medium": "transcript", "turns": turns, "events": events, **fields})


def outcome(check, *calls, suite=None):
    """How `check` came out on the last of the calls."""
    return next(o for o in grade(list(calls), suite or Suite()) if (o.check, o.call) == (check, calls[-1].id))


def patient(name):
    return next(persona for persona in load_suite().personas if persona.name == name)
