"""How often the caller, with no model, gives the fact that a desk asks for.

    uv run benchmarks/answers.py FOLDER [--half aside] [--misses]

FOLDER has chats from RasaHQ/STAR as OpenAI messages. The persona's facts are the arguments of a chat's tool calls,
under the desk's own keys, and a bare `Name` is named after its tool. A question counts when it takes more than a yes
or a no, and the person's real reply held exactly one of those values.
"""

import argparse
import contextlib
import itertools
import json
from pathlib import Path

from other_agents import is_set_aside

from offhook.caller.cues import Heard
from offhook.caller.director import Director
from offhook.errors import UsageError
from offhook.language.words import plain
from offhook.suite.persona import Persona

_NO_FACT_IS_ASKED = ("anything", "how can i help", "would you like to c", "can i proceed", "can i book", "should i")


def facts_in(messages):
    facts = {}
    for call in (call for message in messages for call in message.get("tool_calls") or []):
        for key, value in json.loads(call["function"]["arguments"]).items():
            value = str(value).strip("\"' ")
            if plain(value) and "(" not in value and len(value) < 40 and key != "RequestType":
                facts.setdefault(call["function"]["name"].split("_")[0] if key == "Name" else key, value)
    return facts


def holds(text, value):
    return f" {plain(value)} " in f" {plain(text)} "


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("folder", type=Path)
parser.add_argument("--half", choices=["open", "aside"], default="open")
parser.add_argument("--misses", action="store_true")
options = parser.parse_args()

right = total = 0
for file in sorted(options.folder.glob("*.json")):
    if is_set_aside(file) != (options.half == "aside"):
        continue
    messages = json.loads(file.read_bytes())
    facts, spoken = facts_in(messages), [one for one in messages if one["role"] != "tool" and one["content"]]
    for asked, reply in itertools.pairwise(spoken):
        question = asked["content"]
        wanted = {value for value in facts.values() if holds(reply["content"], value) and not holds(question, value)}
        is_open = not any(word in question.lower() for word in _NO_FACT_IS_ASKED)
        if asked["role"] != "assistant" or "?" not in question or len(wanted) != 1 or not is_open:
            continue
        if plain(*wanted) in ("yes", "no"):
            continue
        with contextlib.suppress(UsageError):  # a date of birth that is no date
            director = Director(Persona(name="desk", facts=facts, goal="Get some help."), 1)
            director.commit(director.propose(Heard("How can I help?")))
            said = director.propose(Heard(question))
            is_right = holds(said.text, *wanted) or any(move.fact.value in wanted for move in said.moves if move.fact)
            right, total = right + is_right, total + 1
            if not is_right and options.misses:
                print(f"{question}\n    wanted {[k for k in facts if facts[k] in wanted]} {wanted}, said {said.text!r}")
print(f"{right} of {total} questions got the right fact ({right / total:.0%}).")
