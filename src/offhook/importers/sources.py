"""Which of the files that a user names, or that lie in their folders, are calls."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from offhook.errors import UsageError

_PAPERWORK = re.compile(
    r"(?:read[-_ ]?me|licen[cs]e|copying|notice|changelog|contributing|requirements)(?![a-z])", re.I
)
_NEVER_CALLS = {".yaml", ".yml", ".toml", ".py", ".pyc", ".js", ".html", ".xml", ".png", ".jpg", ".ini", ".db", ".lock"}
_NOT_ENTERED = {"offhook-runs", "node_modules", "__pycache__"}
_ALWAYS_CALLS = {".txt", ".vtt", ".srt", ".csv", ".tsv", ".jsonl", ".wav", ".mp3", ".flac", ".ogg", ".opus", ".m4a"}
_AUDIO = re.compile(
    rb"(?:RIFF|RF64)....WAVE|fLaC|OggS|ID3[\x02-\x04]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]|....ftyp", re.DOTALL
)
_RECORD = re.compile(rb'\s*\{\s*"format":\s*\d+,\s*"id":.*"medium":', re.DOTALL)


@dataclass(frozen=True)
class Source:
    path: Path
    is_named: bool  # by the user, and not just found in a folder

    @property
    def must_be_a_call(self) -> bool:
        """Notes in Markdown and settings in JSON lie beside calls, and are no error."""
        return self.is_named or self.path.suffix.lower() in _ALWAYS_CALLS

    def kind(self) -> Literal["record", "recording", "transcript"]:
        try:
            if self.path.exists() and not self.path.is_file():
                raise UsageError(f"{self.path}: not an ordinary file.")
            with self.path.open("rb") as file:
                head = file.read(4096)
        except OSError as error:
            raise UsageError(f"{self.path}: {error.strerror}.") from error
        if _AUDIO.match(head):
            return "recording"
        return "record" if _RECORD.match(head) or _is_in_a_run(self.path) else "transcript"


def find_sources(paths: list[Path], leave_out: Path | None = None) -> list[Source]:
    """Each file once. `leave_out` is a folder not to wander into."""
    found: dict[str, Source] = {}
    for path in paths:
        files = _walk(path, leave_out and leave_out.resolve()) if path.is_dir() else [path]
        for file in files:
            found.setdefault(os.path.realpath(file), Source(file, is_named=file is path))
    return list(found.values())


def _is_in_a_run(path: Path) -> bool:
    return path.name == "call.json" and path.absolute().parent.parent.name == "calls" and _has_transcript(path)


def _has_transcript(record: Path) -> bool:
    transcript = record.with_name("transcript.txt")
    if not transcript.is_file():
        return False
    with transcript.open("rb") as file:
        return file.readline(500).startswith(f"# {record.absolute().parent.name} (".encode(errors="replace"))


def _is_record(path: Path) -> bool:
    try:
        return path.is_file() and Source(path, is_named=False).kind() == "record"
    except (UsageError, OSError):
        return False  # it is then taken as any other file, and its error is reported


def _walk(folder: Path, leave_out: Path | None) -> Iterator[Path]:
    if _is_record(folder / "call.json"):
        yield folder / "call.json"
        return
    records = sorted(folder.glob("calls/*/call.json"), key=_in_order)
    if any(map(_is_record, records)):
        yield from records
        return
    try:
        entries = sorted(folder.iterdir(), key=_in_order)
    except OSError:
        yield folder  # opening it gives the reason
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")):
            continue
        if entry.is_dir():
            if not entry.is_symlink() and entry.name not in _NOT_ENTERED and entry.resolve() != leave_out:
                yield from _walk(entry, leave_out)
        elif entry.suffix.lower() not in _NEVER_CALLS and not _PAPERWORK.match(entry.name):
            yield entry


def _in_order(path: Path) -> list[str]:
    """Call 2 comes before call 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", str(path))]
