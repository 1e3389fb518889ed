"""Keeping what an agent says from being read as a command in a GitHub Actions log."""

import io
import os
import re
import sys

_COMMAND = re.compile(r"(^|[\r\n])([^\S\r\n]*)::")


class _Defused(io.TextIOWrapper):
    def write(self, text: str) -> int:
        # The runner obeys "##[" anywhere in a line. This spelling leaves the value of any JSON as it was.
        super().write(text.replace("##[", "#\\u0023["))
        return len(text)


class _DefusedReport(_Defused):
    """A line of a report may begin with a file's name. Our own commands go to standard error."""

    def write(self, text: str) -> int:
        super().write(_COMMAND.sub(r"\1\2./::", text))
        return len(text)


def defuse_output() -> None:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    for name, defused in (("stdout", _DefusedReport), ("stderr", _Defused)):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            setattr(sys, name, defused(stream.buffer, stream.encoding, errors="replace", line_buffering=True))
