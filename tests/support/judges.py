"""A judge whose answers a test decides."""

import contextlib
import json

from support.chat_server import chat_server

YES, NO = '{"answer": "yes"}', '{"answer": "no"}'


def forget_models(monkeypatch):
    for variable in ("OFFHOOK_MODEL", "OFFHOOK_JUDGE_MODEL"):
        for suffix in ("", "_URL", "_KEY"):
            monkeypatch.delenv(variable + suffix, raising=False)


@contextlib.contextmanager
def judging(monkeypatch, respond):
    """Configures the judge. `respond` takes the material under judgement, and gives the raw answer."""
    with chat_server(lambda request: respond(json.loads(request["messages"][1]["content"]))) as server:
        monkeypatch.setenv("OFFHOOK_JUDGE_MODEL", "stand-in")
        monkeypatch.setenv("OFFHOOK_JUDGE_MODEL_URL", server.url)
        yield server
