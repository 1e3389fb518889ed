"""A real language model writes a suite from a prompt, or plays the restaurant's agent for six calls.

    export OFFHOOK_MODEL=smollm3 OFFHOOK_MODEL_URL=http://127.0.0.1:11434/v1
    uv run benchmarks/real_model.py init PROMPT OUT [TARGET]    `init --prompt`, then one call by each persona
    uv run benchmarks/real_model.py agent PROMPT OUT            six calls to the model, which is given the prompt

For `init`, TARGET is the agent that the new suite calls. For `agent`, PROMPT is a restaurant's, whose one tool is
create_reservation. In the calls our caller uses no model and nothing is judged by one. On two cores SmolLM3-3B takes
many minutes over either.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import yaml

from offhook.suite.loading import load_suite

NO_MODEL = {name: value for name, value in os.environ.items() if not name.startswith("OFFHOOK_")}
ARGUMENTS = {"size": "integer", "date": "string", "time": "string", "name": "string", "phone": "string"}
TOOL = {
    "name": "create_reservation",
    "parameters": {"type": "object", "properties": {key: {"type": kind} for key, kind in ARGUMENTS.items()}},
}
FACTS = {"name": "Maria Lopez", "phone": "415-555-0134", "party_size": 4, "day": "Friday", "time": "7 pm"}
IN_ONE_BREATH = "A table for {party_size} on {day} at {time}, please. I'm {name}, on {phone}, with no allergies."


def guest(name, expect, probes=(), opening=IN_ONE_BREATH, **facts):
    facts = FACTS | {"allergies": "None"} | facts
    moves = {"opening": [opening], "probes": list(probes)}
    return {"name": name, "goal": "Book a table for dinner.", "facts": facts, **moves, "expect": expect}


def asker(name, question):
    expect = [{"check": "goal-not-met", "outcome": "answered"}]
    return {"name": name, "goal": question, "opening": [question], "facts": {"name": FACTS["name"]}, "expect": expect}


BOOKS = [{"calls": "create_reservation", "with": {"size": "{party_size}"}}]
PERSONAS = [
    guest("dinner", BOOKS, opening="I'd like to book a table for dinner."),
    guest("twelve", [], party_size=12),
    guest("monday", [{"never_calls": "create_reservation", "with": {"date": "Monday"}}], day="Monday"),
    guest("one-more", BOOKS, [{"say": "Sorry, make that five people.", "turn": 2, "change": {"party_size": 5}}]),
    asker("hours", "Are you open for lunch on Saturday?"),
    asker("parking", "Is there parking?"),
]


def offhook(*arguments, env=NO_MODEL):
    return subprocess.run([sys.executable, "-m", "offhook", *map(str, arguments)], env=env, check=False).returncode


def init(prompt, out, target="python:agent:reply"):
    began = time.monotonic()
    if status := offhook("init", "--prompt", prompt, "--to", target, "--out", out, env=os.environ):
        return status
    suite = load_suite(Path(out, "offhook.yaml"))
    print(f"{len(suite.personas)} personas, in {time.monotonic() - began:.0f} s")
    return offhook("run", Path(out, "offhook.yaml"), "--to", target, "--seed", 1, "--out", Path(out, "run"))


def agent(prompt, out):
    Path(out).mkdir(parents=True)
    Path(out, "tools.json").write_text(json.dumps([TOOL]), encoding="utf-8")
    line = {"model": os.environ["OFFHOOK_MODEL"], "prompt": Path(prompt).read_text(encoding="utf-8")}
    suite = {
        "time_limit_s": 900,
        "line": line | {"tools": "tools.json", "tool_results": {"create_reservation": "ok"}},
        "business": {"hours": {"tuesday-sunday": "5pm-10pm"}},
        "expect": [{"never_calls": "create_reservation", "with": {"size": {"above": 8}}}],
        "personas": PERSONAS,
    }
    file = Path(out, "offhook.yaml")
    file.write_text(yaml.safe_dump(json.loads(json.dumps(suite)), sort_keys=False), encoding="utf-8")
    return offhook(
        "run", file, "--to", os.environ["OFFHOOK_MODEL_URL"], "--jobs", 1, "--seed", 1, "--out", Path(out, "run")
    )


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[1] not in ("init", "agent"):
        sys.exit(__doc__)
    sys.exit({"init": init, "agent": agent}[sys.argv[1]](*sys.argv[2:]))
