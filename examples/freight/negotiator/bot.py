"""The negotiator as a Pipecat bot, on a Twilio media socket: `python -m negotiator.bot`."""

import argparse
import asyncio
import socket
import sys
from collections.abc import Mapping
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner

from negotiator.call import Call
from negotiator.ears import Ears
from negotiator.load import Load
from negotiator.phone import Phone
from negotiator.record import Record
from negotiator.wording import Model
from offhook.audio.frames import RATE
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper


class Bot:
    """Calls share the models, and nothing else."""

    def __init__(self, whisper: Whisper, voice: PiperMouth, model: Model | None, records: Path | None) -> None:
        self.whisper, self.voice, self.model, self.records = whisper, voice, model, records

    def phone(self, parameters: Mapping[str, str], record: Record) -> Phone:
        return Phone(Call(spoken_load(parameters), self.model), Ears(self.whisper, record), self.voice, record)

    async def take_call(self, websocket: WebSocket) -> None:
        await websocket.accept()
        _, start = await parse_telephony_websocket(websocket)
        phone = self.phone(start["body"], Record(self.records))
        detector = await asyncio.to_thread(SileroVADAnalyzer, params=VADParams(stop_secs=0.6))
        phone.record.header(
            load=phone.call.load.model_dump(),
            recogniser=phone.ears.whisper.name,
            voice=phone.voice.settings,
            detector=detector.params.model_dump(),
            model=phone.call.model and phone.call.model.name,
        )
        # Closing the socket ends the call, so Twilio's REST API is not needed.
        twilio = TwilioFrameSerializer(start["stream_id"], params=TwilioFrameSerializer.InputParams(auto_hang_up=False))
        options = FastAPIWebsocketParams(
            audio_in_enabled=True, audio_out_enabled=True, audio_out_end_silence_secs=1, serializer=twilio
        )
        transport = FastAPIWebsocketTransport(websocket, options)
        steps = [transport.input(), VADProcessor(vad_analyzer=detector), phone.ears, phone, transport.output()]
        rates = PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=RATE)
        await _run(PipelineWorker(Pipeline(steps), params=rates), transport, phone)


def spoken_load(parameters: Mapping[str, str]) -> Load:
    if parameters.get("language", "en") != "en":
        raise ValueError("The bot's recogniser and voice are English. For Hinglish, use negotiator.text:agent.")
    return Load.model_validate({**parameters, "language": "en"})


async def _run(worker: PipelineWorker, transport: FastAPIWebsocketTransport, phone: Phone) -> None:
    """If the conversation raises, the group ends the call with it."""
    runner = WorkerRunner(handle_sigint=False)
    started = asyncio.Event()

    async def converse() -> None:
        await started.wait()
        await phone.converse()

    async def leave(*_: object) -> None:
        await worker.cancel()

    worker.add_event_handler("on_pipeline_started", lambda *_: started.set())
    transport.add_event_handler("on_client_disconnected", leave)
    await runner.add_workers(worker)
    async with asyncio.TaskGroup() as group:
        conversation = group.create_task(converse())
        await runner.run()
        conversation.cancel()


def serve(bots: Mapping[str, type[Bot]]) -> None:
    """Serve each kind of bot at its path, on loopback. The first line printed is the address."""
    parser = argparse.ArgumentParser(description="Serve the freight negotiator.")
    parser.add_argument("--port", type=int, default=8765, help="0 takes a free one")
    parser.add_argument("--records", type=Path, help="a folder for the bot's own record of each call")
    options = parser.parse_args()
    if options.records:
        options.records.mkdir(parents=True, exist_ok=True)
    logger.configure(handlers=[{"sink": sys.stderr, "level": "WARNING"}])
    app, shared = FastAPI(), (Whisper(), PiperMouth("en_US-ljspeech-medium"), Model.from_environment())
    SileroVADAnalyzer()  # loaded once now, so that the first call does not wait for it
    for path, bot in bots.items():
        app.add_api_websocket_route(path, bot(*shared, options.records).take_call)
    listener = socket.create_server(("127.0.0.1", options.port))
    print(f"ws://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    serve({"/": Bot})
