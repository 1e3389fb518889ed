"""Standard output and error: losing them stops no run, and nothing on them is a command to GitHub Actions."""

import io
import os
import re
import sys
from typing import IO

_COMMAND = re.compile(r"((?:^|[\r\n])[^\S\r\n]*)(?=::)")


class _Stream(io.TextIOWrapper):
    """Once a write has failed, the rest goes nowhere."""

    failure: OSError | None = None
    _is_at_line_start = True

    def write(self, text: str) -> int:
        shown = text
        if os.environ.get("GITHUB_ACTIONS") == "true":
            # The runner obeys a line that starts with "::", as a file's name may. With "./" it is the same file.
            before = "" if self._is_at_line_start else "."
            shown = _COMMAND.sub(r"\1./", before + text).removeprefix(before)
            _, line_break, rest = text.replace("\r", "\n").rpartition("\n")
            self._is_at_line_start = not rest.strip() and (self._is_at_line_start or bool(line_break))
        self.write_command(shown)
        return len(text)

    def write_command(self, text: str) -> None:
        if os.environ.get("GITHUB_ACTIONS") == "true":
            # It obeys "##[" anywhere in a line. This spelling leaves the value of any JSON as it was.
            text = text.replace("##[", "#\\u0023[")
        try:
            super().write(text)
        except OSError as error:
            self._give_up(error)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self.failure = self.failure or error
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, self.fileno())
        os.close(nowhere)


def guard_streams() -> None:
    for name in ("stdout", "stderr"):
        stream: IO[str] = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper) and stream is getattr(sys, f"__{name}__"):
            # A pipe on Windows may not hold every letter that an agent says.
            setattr(sys, name, _Stream(stream.buffer, stream.encoding, errors="replace", line_buffering=True))


def lost_output() -> str | None:
    """Why standard output could not be written. A reader that has gone, as `head` does, has lost nothing."""
    if not isinstance(sys.stdout, _Stream):
        return None
    sys.stdout.flush()
    failure = sys.stdout.failure
    return failure.strerror if failure and not isinstance(failure, BrokenPipeError) else None
