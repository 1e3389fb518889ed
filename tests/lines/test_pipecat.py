"""Our dialects against Pipecat's own code."""

import importlib.util
import json
from types import SimpleNamespace

import numpy as np
import pytest
from support.cli import offhook, report_in
from support.pipecat_peer import CALLER, pipecat_bot, serializer_for
from support.socket_agents import DIALECTS, pitch, tone

from offhook.audio.frames import join, silence
from offhook.audio.shaping import audible_seconds
from offhook.audio.wire import decode_pcm, encode_pcm
from offhook.lines.carrier import Carrier
from offhook.lines.dialects.dialect import Clear, Ignored, Words
from offhook.suite.line import LineSettings

pytestmark = pytest.mark.skipif(
    not importlib.util.find_spec("pipecat"), reason="Pipecat is not installed: uv sync --group pipecat"
)


async def opened(dialect):
    """Pipecat's serializer for the call, chosen by its own reading of our first messages."""
    from pipecat.runner.utils import parse_telephony_websocket
    from pipecat.serializers.protobuf import ProtobufFrameSerializer

    async def first_messages():
        for message in [*dialect.opening({}), *dialect.audio(silence())]:
            yield message

    if dialect.name == "pipecat":
        serializer = ProtobufFrameSerializer()
        assert (await serializer.deserialize(*dialect.opening({}))).message["type"] == "client-ready"
        return serializer
    carrier, call = await parse_telephony_websocket(SimpleNamespace(iter_text=first_messages))
    assert (carrier, call["call_id"]) == (dialect.name, dialect.call_id)
    serializer = serializer_for(carrier, call)
    await serializer.setup(SimpleNamespace(audio_in_sample_rate=16000))
    return serializer


@pytest.mark.parametrize(("name", "codec"), [*[(name, None) for name in DIALECTS], ("telnyx", "pcma")])
async def test_pipecats_serializers_and_our_dialects_understand_each_other(name, codec):
    from pipecat.frames import frames
    from pipecat.processors.frameworks.rtvi.models import DTMFInputData, Message

    dialect = Carrier(LineSettings(dialect=name, codec=codec)).dialect()
    serializer = await opened(dialect)

    ours = [message for frame in np.split(join([tone(1), silence(0.5)]), 75) for message in dialect.audio(frame)]
    received = [frame for message in ours if (frame := await serializer.deserialize(message))]
    assert {frame.sample_rate for frame in received} == {16000}
    heard = decode_pcm(b"".join(frame.audio for frame in received))[::2]
    assert (pitch(heard), audible_seconds(heard)) == (pytest.approx(440, abs=2), pytest.approx(1, abs=0.05))

    speech = np.split(join([tone(1, 700, 24000), np.zeros(14400, np.float32)]), 40)
    theirs = [await serializer.serialize(frames.OutputAudioRawFrame(encode_pcm(part), 24000, 1)) for part in speech]
    played = join([dialect.read(message).samples for message in theirs if message])
    assert (pitch(played), audible_seconds(played)) == (pytest.approx(700, abs=2), pytest.approx(1, abs=0.05))

    assert dialect.read(await serializer.serialize(frames.InterruptionFrame())) == Clear()
    key = await serializer.deserialize(*dialect.keypress("#"))
    if name == "pipecat":
        assert DTMFInputData(**Message(**key.message).data).buttons[0].value == "#"
    else:
        assert key.button.value == "#"


async def test_parameters_reach_pipecat_as_a_client_message_before_the_client_is_ready():
    from pipecat.processors.frameworks.rtvi.models import Message, RawClientMessageData
    from pipecat.serializers.protobuf import ProtobufFrameSerializer

    opening = Carrier(LineSettings(dialect="pipecat")).dialect().opening({"name": "रमेश"})
    told, ready = [Message(**(await ProtobufFrameSerializer().deserialize(each)).message) for each in opening]
    assert (told.type, ready.type) == ("client-message", "client-ready")
    assert RawClientMessageData(**told.data) == RawClientMessageData(t="parameters", d={"name": "रमेश"})


@pytest.mark.parametrize(("status", "command"), [("completed", Words("Hello.")), ("new", Ignored("bot-output"))])
async def test_the_bots_own_text_is_taken_once_it_has_been_spoken(status, command):
    from pipecat.frames.frames import OutputTransportMessageUrgentFrame
    from pipecat.processors.frameworks.rtvi.models import BotOutputMessage, BotOutputMessageData
    from pipecat.serializers.protobuf import ProtobufFrameSerializer

    told = BotOutputMessage(data=BotOutputMessageData(text="Hello.", aggregated_by="sentence", spoken_status=status))
    sent = await ProtobufFrameSerializer().serialize(OutputTransportMessageUrgentFrame(told.model_dump()))
    assert Carrier(LineSettings(dialect="pipecat")).dialect().read(sent) == command


@pytest.fixture(scope="module")
def bot():
    with pipecat_bot() as address:
        yield address


@pytest.mark.slow
@pytest.mark.speech
@pytest.mark.parametrize(("ending", "outcome"), [("waits", "passed"), ("hasty", "failed")])
def test_a_whole_call_shows_whether_the_bot_lets_its_goodbye_play(bot, tmp_path, ending, outcome):
    (tmp_path / "hours.yaml").write_text(json.dumps({"name": "hours", **CALLER}))
    run = tmp_path / "run"
    done = offhook("run", tmp_path / "hours.yaml", "--to", f"http://{bot}/voice/{ending}", "--seed", 1, "--out", run)
    call = report_in(run)["calls"][-1]
    assert (call["status"], call["outcomes"]["clipped-speech"]) == ("valid", outcome), done.stdout
    assert "open from" in (run / "calls" / call["id"] / "transcript.txt").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.speech
def test_a_wrong_booking_that_only_evidence_shows_fails_the_call(bot, tmp_path):
    backend = f"import httpx\ndef told(): return httpx.get('http://{bot}/evidence', trust_env=False).json()"
    (tmp_path / "backend.py").write_text(backend)
    facts, opening = {"name": "Monica Alvarez", "day": "Friday"}, ["I would like to book an appointment."]
    caller = {"name": "visit", "facts": facts, "goal": "Book an appointment.", "opening": opening}
    (tmp_path / "suite.yaml").write_text(json.dumps({"evidence": "python:backend:told", "personas": [caller]}))
    done = offhook("run", "suite.yaml", "--to", f"http://{bot}/voice/waits", "--seed", 1, "--out", "run", cwd=tmp_path)
    report = report_in(tmp_path / "run")
    assert (done.returncode, report["calls"][-1]["outcomes"]["done-differently"]) == (1, "failed"), done.stdout
    assert "2027-01-09" in done.stdout
