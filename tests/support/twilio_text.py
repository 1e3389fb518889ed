"""Agents that leave speech to Twilio, on loopback. Their markup and their signature checks are Twilio's SDK's."""

import asyncio
import contextlib
import json
import socket

from aiohttp import web
from twilio.request_validator import RequestValidator
from twilio.twiml.voice_response import Connect, Gather, Hangup, Say, VoiceResponse

from offhook.lines import relay as relay_module
from offhook.lines import twiml as twiml_module

TOKEN, SIGNATURE = "sesame", "X-Twilio-Signature"


def twiml(*verbs):
    answer = VoiceResponse()
    for verb in verbs:
        answer.append(verb)
    return answer


@contextlib.asynccontextmanager
async def twilio_agent(pages, relay=None):
    """`pages` maps a path to a function of the form and the call's cookies. `relay` handles each socket's messages."""
    seen = []

    async def page(request):
        form = dict(await request.post())
        if not RequestValidator(TOKEN).validate(origin + request.raw_path, form, request.headers.get(SIGNATURE, "")):
            raise web.HTTPForbidden
        seen.append({"path": request.path, **request.query, **form})
        cookies = dict(request.cookies)
        response = web.Response(text=str(pages[request.path](seen[-1], cookies)), content_type="text/xml")
        for name, value in cookies.items():
            response.set_cookie(name, value)
        return response

    async def session(request):
        url = origin.replace("http", "ws") + request.raw_path
        if not RequestValidator(TOKEN).validate(url, {}, request.headers.get(SIGNATURE, "")):
            raise web.HTTPForbidden
        await (connection := web.WebSocketResponse()).prepare(request)
        async for message in connection:
            seen.append(json.loads(message.data))
            for answer in relay(seen[-1]):
                if isinstance(answer, float):
                    await asyncio.sleep(answer)
                elif answer is None:
                    request.transport.abort()
                else:
                    await connection.send_json(answer)
        return connection

    app = web.Application()
    app.add_routes([web.get("/relay", session), *(web.route("*", path, page) for path in pages)])
    await (runner := web.AppRunner(app, shutdown_timeout=1)).setup()
    listener = socket.create_server(("127.0.0.1", 0))
    origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
    await web.SockSite(runner, listener).start()
    try:
        yield origin, seen
    finally:
        await runner.cleanup()


def tokens(text):
    """As a model streams them, with the empty last one that Twilio's examples send."""
    pieces = [text[at : at + 5] for at in range(0, len(text), 5)]
    return [
        *({"type": "text", "token": piece, "last": False} for piece in pieces),
        {"type": "text", "token": "", "last": True},
    ]


def shorten_waits(monkeypatch):
    for name, seconds in {"FIRST_WORD_S": 2, "MORE_S": 0.25, "MORE_AFTER_A_QUESTION_S": 0.05}.items():
        monkeypatch.setattr(relay_module, name, seconds)
    monkeypatch.setattr(twiml_module, "_POLL_S", 0)


def asks(words, **options):
    return twiml(Gather(**{"input": "speech", "action": "/next", **options}).append(Say(words)))


def connects(request, **options):
    connect = Connect(action="/after")
    connect.conversation_relay(url=request.replace("http", "ws") + "/relay", **options).parameter("from", "markup")
    return connect


@contextlib.asynccontextmanager
async def receptionist(kind, greeting, reply_to):
    """Its target, and what it has been sent. It says goodbye when `reply_to` gives None."""

    def gathered(form, cookies):
        answer = reply_to(form["SpeechResult"])
        return asks(answer) if answer else twiml(Say("Goodbye."), Hangup())

    def relayed(message):
        if message["type"] == "prompt":
            answer = reply_to(message["voicePrompt"])
            return tokens(answer) if answer else [*tokens("Goodbye."), {"type": "end"}]
        return tokens(greeting) if message["type"] == "setup" and kind == "socket" else []

    def first(form, cookies):
        return asks(greeting) if kind == "gather" else twiml(connects(url, welcome_greeting=greeting))

    async with twilio_agent({"/": first, "/next": gathered, "/after": lambda *_: ""}, relayed) as (url, seen):
        yield (f"relay+{url.replace('http', 'ws')}/relay" if kind == "socket" else f"{url}/"), seen
