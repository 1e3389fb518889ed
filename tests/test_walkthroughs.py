"""The tutorial and the page on extending work when followed word for word."""

import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support.cli import offhook

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.slow


def follow(page, folder, env=None):
    """Saves each block that names its file, makes each edit, runs each command, and looks for the output shown."""
    text, done, statuses = (ROOT / "docs" / page).read_text(encoding="utf-8"), None, []
    for language, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", text):
        if name := re.match(r"# (\S+\.\w+)\n", block):
            (folder / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / name[1]).write_text(block, encoding="utf-8")
        elif language == "diff":
            old, new = (line[1:] for line in block.splitlines())
            agent = (folder / "agent.py").read_text(encoding="utf-8")
            assert old in agent
            (folder / "agent.py").write_text(agent.replace(old, new), encoding="utf-8")
        elif language == "sh":
            done = offhook(*shlex.split(block)[1:], cwd=folder, env=env)
            statuses.append(done.returncode)
        elif language == "text":
            said = " ".join((done.stdout + done.stderr).split())
            assert all(" ".join(line.split()) in said for line in block.splitlines()), done.stdout + done.stderr
    return statuses


def test_the_tutorial_goes_from_red_to_green(tmp_path):
    assert follow("tutorial.md", tmp_path) == [1, 0, 1, 0, 0]


def test_a_check_a_trade_a_line_a_provider_and_a_language_can_be_added(tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src")
    path = os.pathsep.join([str(tmp_path / "src"), os.environ.get("PYTHONPATH", "")])
    assert len(follow("extending.md", tmp_path, {"PYTHONPATH": path})) == 5
