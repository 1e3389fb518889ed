"""A LiveKit agent that books a table. The session, speech detection, turn-taking and tools are LiveKit's.

The recogniser and the voice are offhook's local ones, and a script stands where a language model would be.
"""

import asyncio
import functools
import json

from livekit import rtc
from livekit.agents import Agent, AgentSession, function_tool, llm, stt, tts
from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS

from offhook.audio.frames import RATE, join, resample, silence
from offhook.audio.wire import decode_pcm, encode_pcm
from support.table_booker import GOODBYE, GREETING, PARDON, Booker, booked


@functools.cache
def speech():
    from offhook.providers.piper import PiperMouth
    from offhook.providers.whisper import Whisper

    mouth = PiperMouth("en_US-ljspeech-medium")
    render = functools.cache(lambda text: encode_pcm(join([mouth.render(text), silence(0.2)])))
    for text in (GREETING, GOODBYE, PARDON, booked("Friday")):
        render(text)
    return Whisper(), render


class Recogniser(stt.STT):
    def __init__(self):
        super().__init__(capabilities=stt.STTCapabilities(streaming=False, interim_results=False))

    async def _recognize_impl(self, buffer, **_):
        frame = rtc.combine_audio_frames(buffer)
        text = await speech()[0].transcribe(resample(decode_pcm(bytes(frame.data)), frame.sample_rate))
        heard = stt.SpeechData(language="en", text=text)
        return stt.SpeechEvent(stt.SpeechEventType.FINAL_TRANSCRIPT, alternatives=[heard])


class Voice(tts.TTS):
    def __init__(self):
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=RATE, num_channels=1)

    def synthesize(self, text, *, conn_options=DEFAULT_API_CONNECT_OPTIONS):
        return Speaking(tts=self, input_text=text, conn_options=conn_options)


class Speaking(tts.ChunkedStream):
    async def _run(self, output_emitter):
        output_emitter.initialize(request_id="local", sample_rate=RATE, num_channels=1, mime_type="audio/pcm")
        output_emitter.push(await asyncio.to_thread(speech()[1], self.input_text))


class Model(llm.LLM):
    """`script` takes the conversation's last item, and gives a line, or a tool's name and arguments."""

    def __init__(self, script):
        super().__init__()
        self.script = script

    def chat(self, *, chat_ctx, tools=None, conn_options=DEFAULT_API_CONNECT_OPTIONS, **_):
        return Thinking(self, chat_ctx=chat_ctx, tools=tools or [], conn_options=conn_options)


class Thinking(llm.LLMStream):
    async def _run(self):
        last = [item for item in self.chat_ctx.items if item.type in ("message", "function_call_output")][-1]
        if isinstance(answer := self._llm.script(last), str):
            delta = llm.ChoiceDelta(role="assistant", content=answer)
        else:
            call = llm.FunctionToolCall(name=answer[0], arguments=json.dumps(answer[1]), call_id=last.id)
            delta = llm.ChoiceDelta(role="assistant", tool_calls=[call])
        self._event_ch.send_nowait(llm.ChatChunk(id="local", delta=delta))


class Host(Agent):
    def __init__(self, talks_on):
        super().__init__(instructions="Book tables.", allow_interruptions=not talks_on)

    async def on_enter(self):
        await self.session.say(GREETING)

    @function_tool
    async def book_table(self, day: str):
        """Book a table."""
        return {"booked": True}

    @function_tool
    async def end_call(self):
        """Say goodbye and hang up."""
        self.session.say(GOODBYE, allow_interruptions=False).add_done_callback(lambda _: self.session.shutdown())


def in_writing(parameters, **speaking):
    booker = Booker(has_bug=parameters.get("bug") == "wrong-day")

    def script(last):
        if last.type == "function_call_output":
            return booked(booker.day, at_length="interrupted" in parameters)
        answer = booker.hears(last.text_content)
        return ("end_call", {}) if answer == GOODBYE else answer if isinstance(answer, str) else ("book_table", answer)

    # The script has state, so it must not be asked for replies that are then thrown away.
    turns = {"turn_detection": "vad" if speaking else "manual", "preemptive_generation": {"enabled": False}}
    host = Host(talks_on=parameters.get("bug") == "talks-on")
    return host, AgentSession(llm=Model(script), turn_handling=turns, **(speaking or {"vad": None}))


def waiting():
    return Agent(instructions=""), AgentSession(tts=Voice(), vad=None, turn_handling={"turn_detection": "manual"})


async def aloud(parameters):
    await asyncio.to_thread(speech)
    return in_writing(parameters, stt=Recogniser(), tts=Voice())


def receptionist(greeting, reply_to):
    """It says goodbye when `reply_to` gives None."""

    class Receptionist(Agent):
        async def on_enter(self):
            self.session.say(greeting)

        @function_tool
        async def end_call(self):
            """Say goodbye and hang up."""
            self.session.say("Goodbye.").add_done_callback(lambda _: self.session.shutdown())

    model = Model(lambda last: reply_to(last.text_content) or ("end_call", {}))
    return Receptionist(instructions=""), AgentSession(llm=model, vad=None, turn_handling={"turn_detection": "manual"})
