"""A new line or speech provider is one module. Each test drops one into a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import offhook

LINE = """
import contextlib

from offhook.lines.function import FunctionLine
from offhook.registries import Extra
from offhook.runner.targets.registry import line


@line("pigeon:…", "pigeon:", medium="text")
@line("http://…/loft", "https?://", when=lambda to, suite: to.endswith("/loft"), medium="text")
def pigeon(asked):
    return contextlib.nullcontext(lambda order: FunctionLine(lambda said: "Please call 911 now.", asked.to))


@line("owl:…", "owl:", medium="audio", extra=Extra("owls", "no_such_owl"))
def owl(asked):
    import no_such_owl
"""
PROVIDER = """
from offhook.providers.hosted import Vendor
from offhook.providers.hosted_voices import HostedMouths, HostedVoice
from offhook.providers.registry import EarsProvider, provider

ACME = Vendor("Acme", "https://speech.example.com", "ACME_KEY")


@provider
class AcmeEars(EarsProvider):
    name, vendor, default_model = "acme", ACME, "acme-ear"

    def ears(self, usage):
        return self.settings.model


@provider
class AcmeMouths(HostedMouths):
    name, vendor, default_voice, requests_at_once = "acme", ACME, "ann", 1

    def request_for(self, voice):
        return HostedVoice({"voice": voice.name}, self.account.url, {}, {}, {})
"""
USE = """
import json
from collections import Counter
from pathlib import Path

from offhook.billing import estimate
from offhook.runner.speech import Speech
from offhook.starter.schema import suite_schema
from offhook.suite.loading import load_suite

suite = load_suite(Path("suite.yaml"))
speech = Speech(suite, 1)
voices = [speech.mouth(persona, Counter()).settings["voice"] for persona in suite.personas]
unpriced = sorted(estimate(suite, 1, False).unknown)
print(json.dumps([speech.ears(Counter()), voices, unpriced, "acme" in json.dumps(suite_schema())]))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    package = shutil.copytree(Path(offhook.__file__).parent, root / "offhook")
    (package / "runner/targets/pigeon.py").write_text(LINE, encoding="utf-8")
    (package / "providers/vendors/acme.py").write_text(PROVIDER, encoding="utf-8")
    env = {**os.environ, "PYTHONPATH": str(root), "ACME_KEY": "sesame", "PYTHONUTF8": "1"}

    def python(*arguments, cwd):
        return subprocess.run([sys.executable, *arguments], cwd=cwd, env=env, capture_output=True, encoding="utf-8")

    return python


@pytest.mark.parametrize("to", ["pigeon:loft", "http://127.0.0.1:1/loft"])
def test_a_new_line_is_called(python, tmp_path, to):
    python("-m", "offhook", "run", "--to", to, "--persona", "cardiac-emergency", "--out", "run", cwd=tmp_path)
    call = json.loads((tmp_path / "run/calls/cardiac-emergency-1/call.json").read_bytes())
    assert (call["medium"], call["settings"]["line"]["target"]) == ("text", to)
    assert call["turns"][0]["text"] == "Please call 911 now."


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["run", "--to", "owl:barn"], 2, "uv sync --extra owls"),
        (["run", "--to", "dove:cote"], 2, "pigeon:…"),
        (["init", "--to", "pigeon:loft"], 0, "--to pigeon:loft"),
    ],
)
def test_the_commands_know_a_new_line(python, tmp_path, arguments, status, said):
    done = python("-m", "offhook", *arguments, cwd=tmp_path)
    assert done.returncode == status and said in " ".join((done.stdout + done.stderr).split())


def test_a_new_provider_is_chosen_voiced_estimated_and_in_the_schema(python, tmp_path):
    (tmp_path / "suite.yaml").write_text(
        "ears: {provider: acme}\nmouth: {provider: acme}\npersonas: [checkup, {use: refill, voice: {acme: bob}}]\n"
    )
    done = python("-c", USE, cwd=tmp_path)
    assert json.loads(done.stdout or "null") == ["acme-ear", ["ann", "bob"], ["acme", "acme-ear"], True], done.stderr


def test_registering_imports_nothing_heavy(python, tmp_path):
    done = python("-c", "import sys, offhook.runner.targets; print(*sys.modules)", cwd=tmp_path)
    heavy = {"baresip", "ctranslate2", "fastapi", "httpx", "onnxruntime", "openai", "piper", "twilio", "websockets"}
    assert "offhook.providers.vendors.deepgram" in done.stdout and not heavy & set(done.stdout.split())
