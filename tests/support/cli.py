"""Running offhook as a user would."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "offhook"]


def offhook(*arguments, cwd=None, env=None, timeout=280):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        timeout=timeout,
        check=False,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def report_in(folder):
    return json.loads((folder / "report.json").read_bytes())
