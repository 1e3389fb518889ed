"""The general casts against healthy agents that were written without sight of the caller."""

import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from offhook.cli import app

DESKS = Path(__file__).parents[2] / "benchmarks" / "desks"


@pytest.mark.slow
@pytest.mark.parametrize("desk", ["bank", "hotel", "shop", "garage", "power", "cinema"])
def test_a_healthy_desk_passes_with_every_cast(desk, tmp_path, monkeypatch):
    suite = tmp_path / "suite.yaml"
    suite.write_text(re.sub(r"(?m)^    goal:", "    cast: all\n    goal:", (DESKS / f"{desk}.yaml").read_text()))
    monkeypatch.chdir(DESKS)
    arguments = ["run", suite, "--to", f"python:{desk}:reply", "--seed", 1, "--out", tmp_path / "run"]
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.stdout
    assert list(tmp_path.glob("run/calls/*-withholds-1"))
