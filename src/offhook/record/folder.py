"""The run folder on disk. A file there is whole or absent, whenever the process dies."""

import contextlib
import json
import os
import shutil
import struct
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError

from offhook.errors import OffhookError, UsageError
from offhook.record.call import CALL_FORMAT, Call
from offhook.record.events import EndState, ToolEvent
from offhook.record.tools import LABELS, labelled, place_of

if TYPE_CHECKING:
    from offhook.audio.frames import Pcm, Samples

Model = TypeVar("Model", bound=BaseModel)

PLAN_NAME = "plan.json"
HUNT_NAME = "hunt.json"
INBOX_NAME = ".workers"


class CannotWrite(OffhookError):
    """The disk is full, or will not be written to."""


def write_atomically(path: Path, *parts: str | bytes | memoryview) -> None:
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            file.writelines(part.encode(errors="replace") if isinstance(part, str) else part for part in parts)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        if unfinished.exists():
            unfinished.unlink()
        raise CannotWrite(f"Cannot write {path}: {error.strerror}.") from error


@contextlib.contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Keep other processes out of a run folder. The system lets go when this one dies, however it dies."""
    import filelock

    lock = filelock.FileLock(folder / ".lock", timeout=0)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout as error:
        raise UsageError(f"Another offhook is using {folder}. Wait for it, or choose another --out.") from error
    except OSError as error:
        raise UsageError(f"Cannot use {folder} as the run folder: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


def start_run(folder: Path) -> None:
    """Make `folder` ready for a run. An earlier run there is moved into `earlier/`, so that nothing is lost."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (
            "calls",
            "report.*",
            "load.json",
            "load.html",
            "junit.xml",
            "judge.jsonl",
            "marks.json",
            "found",
            HUNT_NAME,
            PLAN_NAME,
            INBOX_NAME,
        )
        earlier = [path for name in names for path in folder.glob(name)]
        if earlier:
            number = 1
            while (kept := folder / "earlier" / str(number)).exists():
                number += 1
            kept.mkdir(parents=True)
            for path in earlier:
                shutil.move(path, kept)
        (folder / "calls").mkdir()
    except OSError as error:
        raise UsageError(f"Cannot use {folder} as the run folder: {error.strerror}.") from error


def call_folder(run: Path, call_id: str) -> Path:
    return run / "calls" / call_id


def save_call(run: Path, call: Call, audio: "Samples | Pcm | None" = None) -> Call:
    """Write a call, and return it with its file and line numbers. `audio` has two columns, the agent first."""
    folder = call_folder(run, call.id)
    call, transcript = with_transcript(call)
    if audio is not None:
        write_atomically(folder / "audio.wav", *_wav(audio))
    write_atomically(folder / "transcript.txt", transcript)
    # Last, so that a call.json vouches for the files beside it.
    save_record(run, call)
    return call


def save_record(run: Path, call: Call) -> None:
    text = json.dumps(call.model_dump(mode="json"), indent=1, ensure_ascii=False)
    write_atomically(call_folder(run, call.id) / "call.json", text)


def load_call(path: Path) -> Call:
    return load_stored(path, Call, "call", CALL_FORMAT)


def load_stored(path: Path, model: type[Model], kind: str, newest: int) -> Model:
    try:
        data = json.loads(path.read_bytes())
        if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > newest:
            raise UsageError(f"{path}: {kind} format {version} is newer than this offhook reads. Upgrade offhook.")
        return model.model_validate(data)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{path}: not a {kind} record: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from error
    except ValueError as error:
        raise UsageError(f"{path}: not JSON: {error}.") from error


def load_audio(run: Path, call_id: str) -> "Samples":
    import soundfile

    samples: Samples = soundfile.read(call_folder(run, call_id) / "audio.wav", dtype="float32")[0]
    return samples


def one_line(text: str) -> str:
    """Text with no line break or control character, which could forge a line or drive a terminal."""
    joiners = "\u200c\u200d"  # part of the spelling in several scripts
    return " ".join("".join(c if c.isprintable() or c in joiners else " " for c in text).split())


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes:02d}:{tenths / 10:04.1f}"


def with_transcript(call: Call) -> tuple[Call, str]:
    status = call.status if call.reason is None else f"{call.status}: {call.reason}"
    lines = [one_line(f"# {call.id} ({status})"), ""]
    turns, events, deeds = [], list(call.events), _deeds_by_place(call)

    def write_deeds(place: int | None) -> None:
        for index, text in deeds.get(place, []):
            at = events[index].at
            lines.append(("" if at is None else f"[{clock(at)}] ") + one_line(text))
            events[index] = events[index].model_copy(update={"detail": events[index].detail | {"line": len(lines)}})

    for place, turn in enumerate(call.turns):
        write_deeds(place)
        text = one_line(turn.text)
        time = "" if turn.start is None else f"[{clock(turn.start)}] "
        lines.append(f"{time}{turn.speaker.upper()}: {text}")
        turns.append(turn.model_copy(update={"text": text, "line": len(lines)}))
    write_deeds(len(turns))
    if call.ended_by:
        lines += ["", f"# The {call.ended_by} hung up."]
    if None in deeds:
        lines += ["", "# From the suite's evidence:"]
        write_deeds(None)
    numbered = call.model_copy(update={"turns": turns, "events": events, "file": f"calls/{call.id}/transcript.txt"})
    return numbered, "\n".join(lines) + "\n"


def _deeds_by_place(call: Call) -> dict[int | None, list[tuple[int, str]]]:
    """Each event's index, and its line of the transcript."""
    deeds: dict[int | None, list[tuple[int, str]]] = {}
    for index, event in enumerate(call.events):
        if event.kind in LABELS and isinstance(deed := event.typed, ToolEvent | EndState):
            place = place_of(deed, call.turns) if isinstance(deed, ToolEvent) else None
            deeds.setdefault(place, []).append((index, labelled(deed)))
    return deeds


def _wav(audio: "Samples | Pcm") -> tuple[bytes, memoryview]:
    """The header and the samples. To join them would copy megabytes under the GIL, while live calls wait."""
    from offhook.audio.frames import RATE, as_pcm

    samples = as_pcm(audio).astype("<i2", copy=False).ravel().data
    layout = struct.pack("<IHHIIHH", 16, wave.WAVE_FORMAT_PCM, 2, RATE, RATE * 4, 4, 16)
    sizes = struct.pack("<I", 36 + samples.nbytes), struct.pack("<I", samples.nbytes)
    return b"RIFF" + sizes[0] + b"WAVEfmt " + layout + b"data" + sizes[1], samples
