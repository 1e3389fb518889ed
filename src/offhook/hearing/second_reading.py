"""A slower, more careful reading of the agent's turns, against which a finding is tested."""

import asyncio

from offhook.audio.frames import Samples, between
from offhook.providers.whisper import FULL_WINDOW_S, Whisper
from offhook.record.call import Call, Turn

_MARGIN_S = 0.25


async def read_again(call: Call, agent_audio: Samples, whisper: Whisper) -> Call:
    """Each line is read whole, with a beam search, where the live reading took it a phrase at a time."""

    async def reread(turn: Turn) -> Turn:
        if turn.speaker != "agent" or not turn.spans or turn.second_reading is not None:
            return turn
        clips = [between(agent_audio, start - _MARGIN_S, end + _MARGIN_S) for start, end in _windows(turn.spans)]
        texts = [await whisper.transcribe(clip, careful=True) for clip in clips]
        return turn.model_copy(update={"second_reading": " ".join(texts) if all(texts) else None})

    return call.model_copy(update={"turns": list(await asyncio.gather(*map(reread, call.turns)))})


def _windows(spans: list[tuple[float, float]]) -> list[tuple[float, float]]:
    windows = [spans[0]]
    for start, end in spans[1:]:
        if end - windows[-1][0] < FULL_WINDOW_S - 2 * _MARGIN_S:
            start = windows.pop()[0]
        windows.append((start, end))
    return windows
