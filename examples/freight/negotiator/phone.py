"""The step of the pipeline that takes turns: it listens, answers, and hangs up."""

import asyncio
import copy

from pipecat.frames import frames
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor

from negotiator.brain import Move
from negotiator.call import Call, Reply
from negotiator.ears import Ears
from negotiator.record import Record
from negotiator.turns import Turns
from offhook.audio.frames import RATE
from offhook.audio.wire import encode_pcm
from offhook.providers.piper import PiperMouth

_HELLO_S = 3.0  # how long it waits for a hello before it speaks first
_SILENCE_S = 6.0
_BARGE_IN_S = 1.2  # a murmur is over sooner


class Phone(FrameProcessor):
    def __init__(self, call: Call, ears: Ears, voice: PiperMouth, record: Record) -> None:
        super().__init__()
        self.call, self.ears, self.voice, self.record = call, ears, voice, record
        self.turns = Turns(call.router.is_unfinished)
        self._played = asyncio.Event()
        self._speaking_since: float | None = None

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        match frame:
            case frames.VADUserStartedSpeakingFrame():
                self._speaking_since = asyncio.get_running_loop().time()
                self.turns.on_speech()
            case frames.VADUserStoppedSpeakingFrame():
                self._speaking_since = None
            case frames.TranscriptionFrame():
                self.turns.on_phrase(frame.text)
            case frames.BotStoppedSpeakingFrame():
                self._played.set()
        await self.push_frame(frame, direction)

    async def converse(self) -> None:
        while not (reply := await self.answer()).hangs_up:
            await self.finish_speaking()
        await self.hang_up(reply)

    async def answer(self) -> Reply:
        """A reply is prepared on a copy of the call, and dropped if the person goes on meanwhile."""
        while True:
            heard = await self.turns.wait(_SILENCE_S if self.call.history else _HELLO_S)
            draft = copy.deepcopy(self.call)
            reply = draft.script([Move("bye_bad_line")]) if self.ears.is_dead else await draft.reply(heard)
            audio = encode_pcm(await self.voice.speak(reply.text))
            if self.turns.take():
                break
        self.call = draft
        self.record.note("turn", heard=heard, said=reply.text, booked=draft.brain.notes.booked)
        self._played.clear()
        for frame in frames.TTSStartedFrame(), frames.TTSAudioRawFrame(audio, RATE, 1), frames.TTSStoppedFrame():
            await self.push_frame(frame)
        return reply

    async def finish_speaking(self) -> None:
        """Return when the reply has played, or has been talked over."""
        while not self._played.is_set():
            if self._speaking_since and asyncio.get_running_loop().time() - self._speaking_since > _BARGE_IN_S:
                await self.push_frame(frames.InterruptionFrame())
                return
            await asyncio.sleep(0.05)

    async def hang_up(self, goodbye: Reply) -> None:
        """Every ending comes through here, and waits for its last word."""
        await self._played.wait()
        self.record.note("hung-up", after=goodbye.text)
        await self.push_frame(frames.EndWorkerFrame(), FrameDirection.UPSTREAM)
