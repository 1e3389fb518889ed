"""Print the caller's reply, with no model, to each of a real agent's turns, for a reader to judge.

    uv run benchmarks/replies.py FOLDER/turns.json

Each turn is put to `checkup` after it has stated its goal. docs/benchmarks.md credits the turns behind our figure.
"""

import json
import sys
from pathlib import Path

from offhook.caller.cues import Heard
from offhook.caller.director import Director
from offhook.suite.loading import load_suite, only

(persona,) = only(load_suite(), ["checkup"]).personas
for number, turn in enumerate(json.loads(Path(sys.argv[1]).read_bytes()), 1):
    director = Director(persona, seed=number)
    director.commit(director.propose(Heard("How can I help you?")))
    print(f"{number:2}  {turn['text']}\n      > {director.propose(Heard(turn['text'])).text}")
