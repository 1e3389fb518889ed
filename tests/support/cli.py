"""Running offhook as a user would."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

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


def _heed_hangups():
    """A child inherits an ignored SIGHUP, as when the tests run under nohup."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


async def start(module, *arguments):
    environment = os.environ | {
        "PYTHONPATH": str(Path(__file__).parent.parent) + os.pathsep + os.environ.get("PYTHONPATH", "")
    }
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    prepare = _heed_hangups if hasattr(signal, "SIGHUP") else None
    return await asyncio.create_subprocess_exec(
        sys.executable, "-m", module, *arguments, env=environment, preexec_fn=prepare, **pipes
    )
