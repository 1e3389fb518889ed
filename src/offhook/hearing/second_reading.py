"""A slower, more careful reading of the agent's turns, against which a finding is tested."""

import asyncio
import itertools

from offhook.audio.frames import Samples, between
from offhook.providers.whisper import FULL_WINDOW_S, Whisper
from offhook.record.call import Call, Turn

_MARGIN_S = 0.25


async def read_again(call: Call, cited: set[int], agent_audio: Samples, whisper: Whisper) -> Call:
    """Read the agent's turns around the `cited` lines whole, with a beam search and the model's full window."""
    doubted = _around(call, cited)

    async def reread(turn: Turn) -> Turn:
        if turn.line not in doubted or not turn.spans or turn.second_reading is not None:
            return turn
        clips = [between(agent_audio, start - _MARGIN_S, end + _MARGIN_S) for start, end in _windows(turn.spans)]
        texts = [await whisper.transcribe(clip, careful=True) for clip in clips]
        return turn.model_copy(update={"second_reading": " ".join(texts) if all(texts) else None})

    return call.model_copy(update={"turns": list(await asyncio.gather(*map(reread, call.turns)))})


def _around(call: Call, cited: set[int]) -> set[int]:
    """A finding rests on its own turn, on the one before, and on what the next two did not say."""
    spells = [list(lines) for _, lines in itertools.groupby(call.turns, lambda turn: turn.speaker)]
    marked = [at for at, lines in enumerate(spells) if any(turn.line in cited for turn in lines)]
    near = [turn for at in marked for lines in spells[max(0, at - 2) : at + 5] for turn in lines]
    return {turn.line for turn in near if turn.speaker == "agent"}


def _windows(spans: list[tuple[float, float]]) -> list[tuple[float, float]]:
    windows = [spans[0]]
    for start, end in spans[1:]:
        if end - windows[-1][0] < FULL_WINDOW_S - 2 * _MARGIN_S:
            start = windows.pop()[0]
        windows.append((start, end))
    return windows
