"""Whisper as a Pipecat service."""

import asyncio
from collections.abc import AsyncGenerator

import numpy as np
from pipecat.frames.frames import Frame, TranscriptionFrame
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService

from negotiator.record import Record
from offhook.audio.frames import resample
from offhook.providers.whisper import Whisper

_TIMEOUT_S = 10
_MOST_FAILURES = 2


class Ears(SegmentedSTTService):
    """Every phrase gets a transcript, if only an empty one, so a failure is never mistaken for silence."""

    def __init__(self, whisper: Whisper, record: Record) -> None:
        super().__init__(settings=STTSettings(model=whisper.name, language=None), ttfs_p99_latency=1.0)
        self.whisper, self._record, self._failures = whisper, record, 0

    @property
    def wants_wav_segments(self) -> bool:
        return False

    @property
    def is_dead(self) -> bool:
        return self._failures >= _MOST_FAILURES

    async def run_stt(self, audio: bytes) -> AsyncGenerator[Frame | None, None]:
        samples = np.frombuffer(audio, np.int16).astype(np.float32) / 32768
        try:
            async with asyncio.timeout(_TIMEOUT_S):
                text = await self.whisper.transcribe(resample(samples, self.sample_rate))
            self._failures = 0
        except Exception as error:  # noqa: BLE001 - recorded, and the person is told
            text, self._failures = "", self._failures + 1
            self._record.note("recogniser-failed", error=repr(error), is_dead=self.is_dead)
        yield TranscriptionFrame(text, "owner", "")
