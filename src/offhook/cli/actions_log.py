"""Keeping what an agent says from being read as a command in a GitHub Actions log."""

import io
import os
import sys


class _Defused(io.TextIOWrapper):
    def write(self, text: str) -> int:
        # The runner obeys "##[" anywhere in a line. This spelling leaves the value of any JSON as it was.
        super().write(text.replace("##[", "#\\u0023["))
        return len(text)


def defuse_output() -> None:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            setattr(sys, name, _Defused(stream.buffer, stream.encoding, errors="replace", line_buffering=True))
