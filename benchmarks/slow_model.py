"""Run a command with a loopback model as the caller's brain, which takes 600 ms to its first sentence.

uv run benchmarks/slow_model.py python benchmarks/replay_agent.py FOLDER/turns.json -- offhook run --to {url}
"""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.chat_server import Answer, chat_server


def repeat_the_note(request: dict) -> Answer:
    _, found, wanted = request["messages"][-1]["content"].partition("in your own words and manner: ")
    return Answer(wanted if found else "Okay, that is fine by me.", delay_s=0.6)


with chat_server(repeat_the_note) as server:
    model = {"OFFHOOK_MODEL": "slow", "OFFHOOK_MODEL_URL": server.url}
    sys.exit(subprocess.run(sys.argv[1:], env=os.environ | model, check=False).returncode)
