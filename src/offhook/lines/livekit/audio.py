"""An audio line to a LiveKit session, so that its own turn detection and interruptions are what is tested."""

import asyncio
import time
from typing import Any

from livekit import rtc
from livekit.agents import Agent, AgentSession, llm
from livekit.agents.voice import TranscriptSynchronizer
from livekit.agents.voice.io import AudioInput, AudioOutput, AudioOutputCapabilities

from offhook.audio.frames import FRAME, FRAME_S, RATE, SILENT_FRAME, Samples
from offhook.audio.shaping import audible_seconds
from offhook.audio.wire import Codec, decode_pcm
from offhook.errors import Blameless, Unreachable
from offhook.lines.livekit.no_room import NO_KEYS
from offhook.lines.livekit.session import Session
from offhook.lines.playout import Playout
from offhook.record.events import Cleared, Event, HandedOff, HungUp, ToolsSeen

_ROOM_RATE = 24000  # at which a room gives a session the caller


class _Microphone(AudioInput):
    def __init__(self) -> None:
        super().__init__(label="offhook")
        self._frames: asyncio.Queue[rtc.AudioFrame] = asyncio.Queue()
        self._codec, self._is_attached = Codec("l16", _ROOM_RATE), True

    def send(self, frame: Samples) -> None:
        if (data := self._codec.encode(frame)) and self._is_attached:
            self._frames.put_nowait(rtc.AudioFrame(data, _ROOM_RATE, 1, len(data) // 2))

    async def __anext__(self) -> rtc.AudioFrame:
        return await self._frames.get()

    def on_attached(self) -> None:
        self._is_attached = True

    def on_detached(self) -> None:
        self._is_attached = False


class _Speaker(AudioOutput):
    """The session learns that a segment has played only once the caller's clock has played it."""

    def __init__(self) -> None:
        super().__init__(label="offhook", capabilities=AudioOutputCapabilities(pause=True), sample_rate=RATE)
        self._playout, self._is_paused, self._is_capturing = Playout(), False, False
        self._segments = self._played = 0  # those not yet finished, and samples of the first
        self.cleared: list[Samples] = []

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        await super().capture_frame(frame)
        self._segments += not self._is_capturing
        self._is_capturing = True
        self._playout.add_audio(decode_pcm(bytes(frame.data)).reshape(-1, frame.num_channels).mean(axis=1))

    def flush(self) -> None:
        super().flush()
        if self._is_capturing:
            self._is_capturing = False
            self._playout.add_mark("")

    def clear_buffer(self) -> None:
        super().flush()
        self._is_capturing = False
        if self._segments:
            self.cleared.append(self._playout.clear()[0])
        while self._segments:
            self._finish(interrupted=True)

    def pause(self) -> None:
        self._is_paused = True

    def resume(self) -> None:
        self._is_paused = False

    def play(self) -> Samples:
        if self._is_paused:
            return SILENT_FRAME
        if self._playout.queued and not self._played:
            self.on_playback_started(created_at=time.time())
        self._played += min(FRAME, self._playout.queued)
        frame, marks = self._playout.next_frame()
        for _ in marks:
            self._finish(interrupted=False)
        return frame

    def _finish(self, *, interrupted: bool) -> None:
        played_s, self._played, self._segments = self._played / RATE, 0, self._segments - 1
        self.on_playback_finished(playback_position=played_s, interrupted=interrupted)


class LiveKitAudioLine:
    def __init__(self, session: Session, target: str) -> None:
        self._session, self._microphone, self._speaker = session, _Microphone(), _Speaker()
        self._synchronizer: TranscriptSynchronizer | None = None
        self._frames, self._is_over, self._unheard = 0, False, SILENT_FRAME
        self.settings: dict[str, Any] = {"target": target}
        self.events: list[Event] = [ToolsSeen().event(0)]

    async def open(self) -> None:
        await self._session.start(self._attach)

    async def exchange(self, frame: Samples) -> Samples | None:
        if self._is_over:
            return None
        now, cleared, self._speaker.cleared = self._frames * FRAME_S, self._speaker.cleared, []
        for deed in self._session.take_deeds():
            self.events += [deed.event(now)] if isinstance(deed, HandedOff) else deed.events(now)
        for unheard in cleared:
            self._unheard = unheard
            self.events.append(Cleared(unheard_s=audible_seconds(self._unheard)).event(now))
        if self._session.ended.is_set():
            self._is_over = True
            self.events.append(HungUp(unheard_s=audible_seconds(self._unheard)).event(now))
            return None
        self._frames += 1
        self._microphone.send(frame)
        heard = self._session.context.run(self._speaker.play)
        if heard is not SILENT_FRAME:  # a session that closes in mid-sentence clears its audio first
            self._unheard = SILENT_FRAME
        return heard

    async def press(self, digit: str) -> None:
        if not self._is_over:
            raise Blameless(NO_KEYS)

    async def close(self) -> None:
        self._is_over = True
        closing = asyncio.create_task(self._session.close())
        while not (await asyncio.wait([closing], timeout=FRAME_S))[0]:
            self._speaker.clear_buffer()  # it waits for speech that cannot be interrupted, and our clock has stopped
        closing.result()
        if self._synchronizer:
            await self._synchronizer.aclose()

    def _attach(self, session: "AgentSession[Any]", agent: Agent) -> None:
        is_realtime = isinstance(agent.llm or session.llm, llm.RealtimeModel)
        if not (agent.tts or session.tts or is_realtime or type(agent).tts_node is not Agent.tts_node):
            raise Unreachable("The session has no `tts`, so it cannot be heard. Give it one, or add :text to --to.")
        # As in a room, so that after an interruption the model's history holds only the words that were played.
        self._synchronizer = TranscriptSynchronizer(next_in_chain_audio=self._speaker, next_in_chain_text=None)
        session.input.audio = self._microphone
        session.output.audio = self._synchronizer.audio_output
        session.output.transcription = self._synchronizer.text_output
