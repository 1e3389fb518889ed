"""A Pipecat bot that tells callers its opening hours. Run as a module, it prints its port.

The carrier detection, transport, serializers, speech detection and shutdown are Pipecat's. The recogniser and the voice
are offhook's local ones, and a script stands where a language model would be.

    /carrier/ENDING    any carrier's media socket
    /protobuf/ENDING   Pipecat's own socket
    /voice/ENDING      Twilio's webhook
    /evidence          its tool calls: asked for a visit, it offers Friday and books Saturday

With the ending `waits` it lets its goodbye play; with `hasty` it hangs up in the middle of one of its words.
"""

import asyncio
import io
import re
import socket
import sys

import soundfile
import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.protobuf import ProtobufFrameSerializer
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner

from offhook.audio.frames import join, resample, silence
from offhook.audio.wire import encode_pcm
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper
from support.pipecat_peer import serializer_for
from support.speech_cuts import mid_word_s

GREETING = "Maple Clinic. How can I help you?"
HOURS = "We are open from nine to five. Is there anything else?"
PARDON = "Sorry, could you say that again?"
GOODBYE = "Thank you very much for calling Maple Clinic today. Goodbye."
OFFER = "I have Friday at three p.m. Shall I book that for you?"
BOOKED = "You are booked for Friday at three p.m. Is there anything else?"
VOICE_RATE = 24000

app = FastAPI()
tool_calls = []


class Recogniser(SegmentedSTTService):
    async def run_stt(self, audio):
        samples, rate = soundfile.read(io.BytesIO(audio), dtype="float32")
        if text := await app.state.whisper.transcribe(resample(samples, rate)):
            yield frames.TranscriptionFrame(text, "caller", "")


class Receptionist(FrameProcessor):
    def __init__(self, ending):
        super().__init__()
        self._ending, self._is_leaving, self.worker = ending, False, None
        self._last_said = None

    async def say(self, text):
        self._last_said = text
        await self.push_frame(frames.TTSStartedFrame())
        await self.push_frame(frames.TTSAudioRawFrame(app.state.speech[text], VOICE_RATE, 1))
        spoken = frames.TTSTextFrame(text, "sentence")
        spoken.will_be_spoken = True
        await self.push_frame(spoken)
        await self.push_frame(frames.TTSStoppedFrame())

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.TranscriptionFrame):
            await self.push_frame(frame, direction)
        elif self._is_leaving:
            pass
        elif self._last_said == OFFER:
            tool_calls.append({"name": "book_visit", "arguments": {"start": "2027-01-09T15:00"}, "result": "ok"})
            await self.say(BOOKED)
        elif self._last_said == GREETING and re.search(r"book|appointment", frame.text, re.IGNORECASE):
            await self.say(OFFER)
        elif re.search(r"hours", frame.text, re.IGNORECASE):
            await self.say(HOURS)
        elif re.search(r"\b(no|all|everything|thanks?|bye|goodbye)\b", frame.text, re.IGNORECASE):
            await self._leave()
        else:
            await self.say(PARDON)

    async def _leave(self):
        self._is_leaving = True
        await self.say(GOODBYE)
        if self._ending == "hasty":
            await asyncio.sleep(app.state.cut_s)
            await self.worker.cancel()
        else:
            await self.worker.queue_frame(frames.EndFrame())


async def converse(websocket, serializer, ending):
    options = FastAPIWebsocketParams(audio_in_enabled=True, audio_out_enabled=True, serializer=serializer)
    transport, receptionist = FastAPIWebsocketTransport(websocket, options), Receptionist(ending)
    detector = await asyncio.to_thread(SileroVADAnalyzer, params=VADParams(stop_secs=0.7))
    recogniser = Recogniser(settings=STTSettings(model=None, language=None), ttfs_p99_latency=1.0)
    steps = [transport.input(), VADProcessor(vad_analyzer=detector), recogniser, receptionist, transport.output()]
    receptionist.worker = worker = PipelineWorker(Pipeline(steps))

    async def greet(*_):
        await receptionist.say(GREETING)

    if isinstance(serializer, ProtobufFrameSerializer):
        worker.rtvi.add_event_handler("on_client_ready", greet)
    else:
        worker.add_event_handler("on_pipeline_started", greet)
    await run_until_the_caller_leaves(worker, transport)


async def run_until_the_caller_leaves(worker, transport):
    async def leave(*_):
        await worker.cancel()

    transport.add_event_handler("on_client_disconnected", leave)
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


@app.websocket("/carrier/{ending}")
async def carrier(websocket: WebSocket, ending: str):
    await websocket.accept()
    await converse(websocket, serializer_for(*await parse_telephony_websocket(websocket)), ending)


@app.websocket("/protobuf/{ending}")
async def protobuf(websocket: WebSocket, ending: str):
    await websocket.accept()
    await converse(websocket, ProtobufFrameSerializer(), ending)


@app.get("/evidence")
async def evidence():
    return {"tool_calls": tool_calls}


@app.post("/voice/{ending}")
async def voice(request: Request, ending: str):
    stream = f'<Stream url="wss://{request.url.netloc}/carrier/{ending}"/>'
    return Response(f"<Response><Connect>{stream}</Connect></Response>", media_type="application/xml")


if __name__ == "__main__":
    logger.configure(handlers=[{"sink": sys.stderr, "level": "WARNING"}])
    mouth, app.state.whisper = PiperMouth("en_US-ljspeech-medium"), Whisper()
    spoken = {text: mouth.render(text) for text in (GREETING, HOURS, PARDON, GOODBYE, OFFER, BOOKED)}
    app.state.cut_s = mid_word_s(spoken[GOODBYE])
    # Our voice leaves no silence after a word. Pipecat's resampler holds back the end of each line, and Pipecat closes
    # the socket as its last audio is sent, not played.
    app.state.speech = {
        text: encode_pcm(resample(join([sound, silence(0.5)]), 8000, VOICE_RATE)) for text, sound in spoken.items()
    }
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
