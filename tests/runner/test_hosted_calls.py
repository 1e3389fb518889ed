"""Whole runs with hosted speech, on a virtual clock."""

import asyncio
import contextlib
import io
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from rich.console import Console
from support.hosted import use_stand_ins
from support.speech_servers import KEY, LIBRARY_VOICES, OWN_VOICE, Speaker, listening, speaking

from offhook.audio.frames import FRAME, RATE
from offhook.billing import estimate
from offhook.errors import OffhookError, ProviderError, UsageError
from offhook.providers.hosted import Account
from offhook.providers.vendors import MOUTHS
from offhook.providers.vendors.deepgram import DEEPGRAM
from offhook.reports.live import LiveView
from offhook.runner import placing, speech
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target
from offhook.suite.loading import load_suite, only
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

GREETING, QUESTION = "Maple Street Clinic. How can I help you?", "What is your date of birth?"
SCRIPT = (0.4, GREETING, 8.0, QUESTION, 6.0)


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    use_stand_ins(monkeypatch)


@pytest.fixture(autouse=True)
def whisper_loads(monkeypatch):
    def load(name, *arguments, **options):
        loads.append(name)
        raise ProviderError("It is not downloaded.")

    loads = []
    monkeypatch.setattr(speech, "Whisper", load)
    return loads


class RecordedAgent:
    settings, events = {}, []

    def __init__(self, audio):
        self.frames = iter(audio.reshape(-1, FRAME))

    async def open(self):
        pass

    async def close(self):
        pass

    async def exchange(self, frame):
        return next(self.frames, None)


class PatientCall(placing.SpokenCall):
    """Time stands still while a server is at work, so that a slow machine changes nothing."""

    def __init__(self, line, ears, mouth, mind, clock, *rest):
        super().__init__(line, ears, mouth, mind, self, *rest)

    async def _converse(self, listening, stop):
        self.listening = listening
        await super()._converse(listening, stop)

    async def wait_for_frame(self, number):
        await asyncio.sleep(0)
        while number % 5 == 0 and not self.listening.done() and self.is_behind():
            await asyncio.sleep(0.0005)
        return 0.0

    def is_behind(self):
        stopped = self._ears._phrasing.waiting_since
        is_unread = stopped is not None and self.now - stopped > 0.8
        return (
            is_unread
            or len(self._ears._audio) < self.now * RATE - 1
            or (self._reply and not all(task.done() for task in self._reply._tasks))
        )


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(placing, "SpokenCall", PatientCall)

    async def run(model="nova-3", mouth="deepgram", script=SCRIPT, troubles=(), voice_troubles=(), limit_s=60):
        speaker, file = Speaker(), tmp_path / "suite.yaml"
        audio = speaker.say(*script)
        async with listening(speaker, troubles=list(troubles)) as ears, asyncio.timeout(60):
            with speaking(*voice_troubles) as voices:
                file.write_text(
                    f"ears: {{provider: deepgram, model: {model}, url: '{ears.url}'}}\n"
                    f"mouth: {{provider: {mouth}, url: '{voices.url}'}}\n"
                    f"time_limit_s: {limit_s}\n"
                    "checks: {clipped-speech: off}\n"  # the stand-ins' words do stop dead
                    "prices: {nova-3: {per_minute: 1}, aura-2: {per_1k_characters: 1000}}\n"
                )
                run.voices, run.dialled, run.shown = voices, [], io.StringIO()
                view = LiveView(Console(file=run.shown, width=200))
                target = Target(contextlib.nullcontext(lambda order: run.dialled.append(order) or RecordedAgent(audio)))
                with contextlib.closing(view):
                    suite = only(load_suite(file), ["checkup"])
                    return await Run(suite, Plan(("checkup",), 1), tmp_path / "run", view).to(target)

    return run


def assert_no_key_in(folder):
    written = [file.read_bytes() for file in folder.rglob("*") if file.is_file()]
    assert len(written) > 4
    assert not any(KEY.encode() in content for content in written)


@pytest.mark.parametrize(("model", "mouth"), [("nova-3", "deepgram"), ("flux-general-en", "elevenlabs")])
async def test_a_call_is_held_through_a_dropped_socket(run, tmp_path, model, mouth):
    (call,) = (await run(model, mouth, troubles=[None, ("cut", 11.5)])).calls
    assert call.status == "valid"
    assert [turn.speaker for turn in call.turns] == ["agent", "caller", "agent", "caller"]
    assert [turn.text for turn in call.turns[::2]] == [GREETING, QUESTION]
    assert (call.settings["ears"]["model"], call.settings["ears"]["reconnections"]) == (model, 1)
    assert call.settings["mouth"]["provider"] == mouth
    assert call.usage["characters"] == sum(len(request["text"]) for request in run.voices.requests)
    assert call.usage["recognition_minutes"] > call.usage["minutes"] > 0.3
    cost = json.loads((tmp_path / "run" / "report.json").read_bytes())["cost"]["dollars"]
    priced = call.usage["characters"] + call.usage["recognition_minutes"]
    assert cost == pytest.approx(priced if mouth == "deepgram" else 0)
    assert_no_key_in(tmp_path / "run")


async def test_a_recogniser_that_stays_down_voids_the_call_and_it_is_placed_again(run, tmp_path):
    first, second = (await run("flux-general-en", troubles=[None, *[("error", 0)] * 5])).calls
    assert (first.status, second.status) == ("void", "valid")
    assert "Deepgram reported an error" in first.reason
    assert_no_key_in(tmp_path / "run")


async def test_whisper_is_not_loaded_for_a_call_with_no_finding(run, whisper_loads):
    report = await run(limit_s=5)
    assert report.calls[0].status == "valid"
    assert report.findings == whisper_loads == []


async def test_a_finding_is_reported_even_if_no_second_reader_can_be_had(run, whisper_loads):
    report = await run(script=(0.4, GREETING, 5.0, "Hello {{patient_name}}, what is your date of birth?", 4.0))
    assert report.findings
    assert whisper_loads == ["openai/whisper-small", "openai/whisper-base"]
    assert "rest on one reading" in run.shown.getvalue()


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [({"model": "nova-9"}, "No such model"), ({"voice_troubles": [(404, b"No such voice")]}, "No such voice")],
)
async def test_a_wrong_setting_is_found_before_dialling(run, trouble, reason):
    with pytest.raises(OffhookError, match=reason) as raised:
        await run(**trouble)
    assert (raised.value.exit_status, run.dialled) == (2, [])


@pytest.mark.parametrize("key", ["wrong-key", "two\nlines", "clé-secrète"])
async def test_a_bad_key_is_named_and_never_quoted(run, monkeypatch, key):
    monkeypatch.setenv("DEEPGRAM_API_KEY", key)
    with pytest.raises(OffhookError, match="DEEPGRAM_API_KEY") as raised:
        await run()
    assert key not in str(raised.value)
    assert (raised.value.exit_status, run.dialled) == (2, [])


def test_a_missing_key_is_named(monkeypatch):
    monkeypatch.delenv("ELEVENLABS_API_KEY")
    with pytest.raises(UsageError, match="ELEVENLABS_API_KEY"):
        Account.from_environment(MOUTHS["elevenlabs"].vendor, None)


@pytest.mark.parametrize("url", ["https://localhost/dg", "wss://localhost/dg/v1/listen", "https://localhost/dg/v1/"])
def test_an_address_may_be_written_with_or_without_its_path(url):
    assert Account.from_environment(DEEPGRAM, url).address("/v2/listen", "ws") == "wss://localhost/dg/v2/listen"


@pytest.mark.parametrize("provider", ["deepgram", "elevenlabs"])
async def test_each_patient_has_a_voice_of_its_own(provider):
    with speaking() as server:
        hosted = Suite(
            ears={"provider": "deepgram", "url": server.url}, mouth={"provider": provider, "url": server.url}
        )
        suite = hosted.model_copy(update={"personas": load_suite().personas})
        voices = speech.Speech(suite, 1)
        for persona in suite.personas:
            await voices.mouth(persona, Counter()).speak("Hi.")
        await voices._mouths.aclose()
    assert len({(request["path"], request.get("model")) for request in server.requests}) == 12


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("ears: {provider: deepgrim}", "deepgram"),
        ("ears: {model: nova-3}", "provider: deepgram"),
        ("ears: {provider: deepgram, model: flux-general-en, language: es}", "flux-general-multi"),
        ("ears: {provider: deepgram, url: localhost}", "whole address"),
        ("ears: {provider: deepgram, url: 'ws://localhost:port'}", "[Pp]ort"),
        ("mouth: {provider: deepgram, url: 'http://localhost?key=hunter2'}", "environment"),
        ("mouth: {provider: deepgram, model: aura-2}", "deepgram has no `model`"),
        ("mouth: {url: 'http://localhost'}", "provider: elevenlabs"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_at_its_line(tmp_path, line, reason):
    (file := tmp_path / "suite.yaml").write_text(f"time_limit_s: 60\n{line}\n")
    with pytest.raises(UsageError, match=rf"suite\.yaml:2.*{reason}") as raised:
        load_suite(file)
    assert "hunter2" not in str(raised.value)


def test_the_estimate_takes_in_hosted_speech():
    deepgram = Suite(ears={"provider": "deepgram"}, mouth={"provider": "deepgram"})
    charges = estimate(deepgram, 20, is_phone=True).charges
    assert {charge.service for charge in charges if charge.dollars} == {"twilio", "nova-3", "aura-2"}
    assert estimate(Suite(mouth={"provider": "elevenlabs"}), 1, is_phone=False).unknown == ["eleven_flash_v2_5"]


def test_recordings_are_read_by_whisper_whatever_hears_live_calls():
    assert Suite(ears={"provider": "deepgram"}).ears.whisper_model == "openai/whisper-base"
    assert Suite(ears={"model": "openai/whisper-small"}).ears.whisper_model == "openai/whisper-small"
    assert Suite().ears.second_model == "openai/whisper-small"
    assert Suite(ears={"model": "openai/whisper-medium"}).ears.second_model == "openai/whisper-medium"


async def warm_elevenlabs(personas, is_paid, **mouth):
    async with listening(Speaker()) as ears:
        with speaking(is_paid=is_paid) as server:
            hosted = {"provider": "elevenlabs", "url": server.url, **mouth}
            suite = Suite(personas=personas, ears={"provider": "deepgram", "url": ears.url}, mouth=hosted)
            async with speech.Speech(suite, 1).ready():
                return server.requests


async def test_no_bundled_voice_is_one_that_elevenlabs_has_retired():
    files = Path(speech.__file__).parents[1].rglob("*.yaml")
    named = {name for file in files for name in re.findall(r"elevenlabs: (\w+)", file.read_text(encoding="utf-8"))}
    assert len(named) >= 12 and named <= set(LIBRARY_VOICES.split())
    assert await warm_elevenlabs([Persona(name="plain", facts={}, goal="Ask.")], is_paid=True)


@pytest.mark.parametrize(
    ("voice", "cause"),
    [("cjVigY5qzO86Huf0OWal", "no voice cjVigY5qzO86Huf0OWal.*2026-12-31"), (None, r"voice \w{20}.*a paid plan")],
)
async def test_a_refused_voice_is_named_with_its_cause_and_the_way_out(voice, cause):
    with pytest.raises(OffhookError, match=f"{cause}.*`mouth: voice:`") as raised:
        await warm_elevenlabs(load_suite().personas, is_paid=False, voice=voice)
    assert raised.value.exit_status == 2


async def test_one_voice_for_everyone_serves_a_free_account():
    requests = await warm_elevenlabs(load_suite().personas, is_paid=False, voice=OWN_VOICE)
    assert {request["path"] for request in requests} == {f"/v1/text-to-speech/{OWN_VOICE}"}
