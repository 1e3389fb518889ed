"""A Pipecat bot that books a table, on the small WebRTC transport. Run as a module, it prints its port.

The transport, speech detection, function calling and RTVI are Pipecat's. The recogniser and the voice are offhook's
local ones, and a script stands where a language model would be.
"""

import asyncio
import socket
import sys
from dataclasses import fields

import uvicorn
from fastapi import BackgroundTasks, FastAPI
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.processors.frameworks.rtvi import RTVIFunctionCallReportLevel, RTVIObserverParams
from pipecat.services.llm_service import LLMService
from pipecat.services.settings import LLMSettings, STTSettings
from pipecat.transports.base_transport import TransportParams
from pipecat.transports.smallwebrtc.request_handler import SmallWebRTCRequest, SmallWebRTCRequestHandler
from pipecat.transports.smallwebrtc.transport import SmallWebRTCTransport

from offhook.audio.frames import join, resample, silence
from offhook.audio.wire import encode_pcm
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper
from support import pipecat_bot
from support.in_process_peers import on_loopback
from support.table_booker import GOODBYE, GREETING, PARDON, Booker, booked

VOICE_RATE = 24000
app, offers, speech = FastAPI(), SmallWebRTCRequestHandler(), {}


class Host(LLMService):
    def __init__(self, booker):
        super().__init__(settings=LLMSettings(**{field.name: None for field in fields(LLMSettings)} | {"extra": {}}))
        self._booker, self.worker = booker, None
        self.register_function("book_table", self._book_table)

    async def say(self, text):
        await self.push_frame(frames.TTSStartedFrame())
        await self.push_frame(frames.TTSAudioRawFrame(speech[text], VOICE_RATE, 1))
        await self.push_frame(frames.TTSStoppedFrame())

    async def _book_table(self, call):
        await call.result_callback({"booked": True})
        await self.say(booked(self._booker.day))

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.TranscriptionFrame):
            await self.push_frame(frame, direction)
        elif isinstance(answer := self._booker.hears(frame.text), dict):
            await self.run_function_calls([frames.FunctionCallFromLLM("book_table", "1", answer, LLMContext())])
        else:
            await self.say(answer)
            if answer == GOODBYE:
                await self.worker.queue_frame(frames.EndFrame())


async def converse(connection, parameters):
    transport = SmallWebRTCTransport(connection, TransportParams(audio_in_enabled=True, audio_out_enabled=True))
    detector = await asyncio.to_thread(SileroVADAnalyzer, params=VADParams(stop_secs=0.7))
    recogniser = pipecat_bot.Recogniser(settings=STTSettings(model=None, language=None), ttfs_p99_latency=1.0)
    host = Host(Booker(has_bug=parameters.get("bug") == "wrong-day"))
    steps = [transport.input(), VADProcessor(vad_analyzer=detector), recogniser, host, transport.output()]
    reporting = RTVIObserverParams(function_call_report_level={"*": RTVIFunctionCallReportLevel.FULL})
    host.worker = worker = PipelineWorker(Pipeline(steps), rtvi_observer_params=reporting)

    async def greet(*_):
        await host.say(GREETING)

    worker.rtvi.add_event_handler("on_client_ready", greet)
    await pipecat_bot.run_until_the_caller_leaves(worker, transport)


@app.post("/api/offer")
async def offer(request: SmallWebRTCRequest, later: BackgroundTasks):
    async def connected(connection):
        later.add_task(converse, connection, request.request_data or {})

    return await offers.handle_web_request(request, connected)


if __name__ == "__main__":
    logger.configure(handlers=[{"sink": sys.stderr, "level": "WARNING"}])
    mouth, pipecat_bot.app.state.whisper = PiperMouth("en_US-ljspeech-medium"), Whisper()
    for text in (GREETING, PARDON, GOODBYE, booked("Friday")):
        speech[text] = encode_pcm(resample(join([mouth.render(text), silence(0.3)]), 8000, VOICE_RATE))
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    with on_loopback():
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
