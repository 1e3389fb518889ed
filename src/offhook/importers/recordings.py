"""Two-channel recordings."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
import soxr

from offhook.audio.frames import RATE, Samples, join
from offhook.errors import UsageError
from offhook.hearing.recording import Recogniser, hear_both
from offhook.hearing.turns import converse
from offhook.importers.draft import Said, Unreadable
from offhook.importers.limits import MOST_RECORDING_S
from offhook.importers.roles import assign_roles
from offhook.record.call import Call

_CHANNELS = ("left", "right")
_WHY_TWO = (
    "Two are needed, one for each side: in a mix, nothing tells the agent's words from the caller's, or shows who "
    "spoke over whom. Export the dual-channel (stereo) recording, or check a transcript"
)


def load_recording(path: Path) -> Samples:
    """Two columns at 8 kHz, in the file's order."""
    try:
        with soundfile.SoundFile(path) as file:
            if file.channels != 2:
                count = "one channel" if file.channels == 1 else f"{file.channels} channels"
                raise UsageError(f"{path}: the recording has {count}. {_WHY_TWO}.")
            if file.frames > MOST_RECORDING_S * file.samplerate:
                raise UsageError(f"{path}: the recording is longer than the limit of {MOST_RECORDING_S // 3600} hours.")
            audio = _at_telephone_rate(file)
    except soundfile.SoundFileError as error:
        reason = getattr(error, "error_string", str(error)).rstrip(".")
        raise UsageError(f"{path}: cannot be read as WAV, MP3, FLAC or Ogg: {reason}.") from error
    if not audio.any():
        raise UsageError(f"{path}: the recording holds no sound.")
    (left, shared), (_, right) = audio.T @ audio
    if float(shared) ** 2 > 0.9 * float(left) * float(right):
        raise UsageError(f"{path}: both channels hold the same sound, so it has only one. {_WHY_TWO}.")
    return audio


def _at_telephone_rate(file: soundfile.SoundFile) -> Samples:
    stream, pieces = soxr.ResampleStream(file.samplerate, RATE, 2), []
    while len(block := file.read(2**20, dtype="float32")):
        block = np.nan_to_num(block).clip(-1, 1)
        pieces.append(block if file.samplerate == RATE else stream.resample_chunk(block))
    return join([*pieces, stream.resample_chunk(np.zeros((0, 2), np.float32), last=True)])


def transcribe_recording(
    path: Path,
    audio: Samples,
    recogniser: Recogniser,
    agent: str | None,
    warn: Callable[[str], None],
    progress: Callable[[float], None],
) -> tuple[Call, Samples]:
    """The call, and its audio with the agent first."""
    sides = hear_both(audio, recogniser, progress)
    said = [Said(name, p.text, 0) for name, side in zip(_CHANNELS, sides, strict=True) for p in side.phrases]
    if not said:
        raise UsageError(f"{path}: no speech was heard in the recording.")
    if agent not in _CHANNELS:
        try:
            roles = assign_roles(said, None, lambda doubt: warn(f"{path}: {doubt}."))
        except Unreadable as error:
            problem = "it is unclear which channel is the agent's. Name it with --agent left or --agent right"
            raise UsageError(f"{path}: {problem}.") from error
        agent = "left" if roles.get("left") == "agent" or roles.get("right") == "caller" else "right"
    first = _CHANNELS.index(agent)
    call = Call(
        id=path.stem,
        medium="recording",
        duration=round(len(audio) / RATE, 2),
        settings={"source": str(path), "agent_channel": agent, "ears": {"model": recogniser.name}},
        turns=converse(sides[first], sides[1 - first]),
    )
    return call, audio[:, [first, 1 - first]]
