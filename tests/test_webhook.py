"""An agent's incoming-call webhook as the target."""

import base64
import hashlib
import hmac
import json

import pytest
from support.socket_agents import answered, socket_server
from support.webhooks import CONNECT, webhook_call, webhook_server

from offhook.errors import Unreachable, UsageError
from offhook.lines.webhook import webhook_lines
from offhook.runner.orders import Order
from offhook.runner.targets import find_target
from offhook.suite.line import LineSettings
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

OWNER = Persona(name="owner", facts={}, goal="Get a load.", answers=True, parameters={"load": "L2", "note": "${HOME}"})


def signed(url, form):
    text = url + "".join(name + form[name] for name in sorted(form))
    return base64.b64encode(hmac.new(b"sesame", text.encode(), hashlib.sha1).digest()).decode()


async def test_the_request_is_signed_and_the_stream_is_followed_with_its_parameters(monkeypatch):
    monkeypatch.setenv("TOKEN", "sesame")
    answer = """
        <?xml version="1.0" encoding="UTF-8"?><Response><Say>Hold on.</Say><Connect><Stream url="{socket}/sesame">
        <Parameter name="clinic" value="A &amp; B"/></Stream></Connect></Response>"""
    async with webhook_call(answer, auth_token="${TOKEN}", to_number="+12025550123") as agent:
        (request,), start = agent.requests, agent.of("start")[0]["start"]
    assert request["headers"]["x-twilio-signature"] == signed(f"{agent.webhook}/voice?key=sesame", request["form"])
    assert agent.connection.request.headers["X-Twilio-Signature"] == signed(f"{agent.socket}/sesame", {})
    assert (request["form"]["CallSid"], request["form"]["To"]) == (start["callSid"], "+12025550123")
    assert start["customParameters"] == {"clinic": "A & B"}
    assert [event.detail["name"] for event in agent.line.events] == ["<Say>"]
    assert "sesame" not in json.dumps(agent.line.settings)


async def test_a_persona_who_answers_is_an_outbound_call_with_its_own_parameters():
    numbers = {"from_number": "+12025550111", "to_number": "+12025550122"}
    async with webhook_call(persona=OWNER, parameters={"load": "L1", "fleet": "7"}, **numbers) as agent:
        form, start = agent.requests[0]["form"], agent.of("start")[0]["start"]
    assert (form["Direction"], form["CallStatus"]) == ("outbound-api", "in-progress")
    assert (form["From"], form["To"]) == ("+12025550122", "+12025550111")
    assert start["customParameters"] == {"load": "L2", "fleet": "7", "note": "${HOME}"}


async def test_on_a_socket_each_persona_has_its_own_parameters_and_direction():
    caller, told = Persona(name="caller", facts={}, goal="Ask."), []
    suite = Suite(personas=[OWNER, caller], line={"dialect": "telnyx", "parameters": {"load": "L1"}})
    async with socket_server() as (url, connections), find_target(url, suite, []).lines as dial:
        for name in ("owner", "caller"):
            async with answered("telnyx", dial(Order(name, 1, 1)), connections) as agent:
                start = agent.of("start")[0]["start"]
                told.append((start["custom_parameters"]["load"], start["to"]))
    assert told == [("L2", "+12025550100"), ("L1", "+12025550199")]


def test_a_personas_parameters_that_cannot_be_carried_are_refused_before_any_call():
    suite = Suite(personas=[OWNER.model_copy(update={"parameters": {"load": "1;rate=9"}})], line={"dialect": "plivo"})
    with pytest.raises(UsageError, match="cannot carry 'load'"):
        find_target("ws://127.0.0.1:1", suite, [])


async def test_a_redirect_is_followed_in_the_same_call():
    async with webhook_call('<Response><Redirect method="GET">next</Redirect></Response>', CONNECT) as agent:
        first, second = agent.requests
    assert second["method"] == "GET" and second["path"].startswith("/next?")
    assert first["form"]["CallSid"] in second["path"]
    assert "x-twilio-signature" not in first["headers"]


async def test_the_suites_headers_go_only_to_the_host_that_the_user_named():
    async with webhook_call(headers={"X-Token": "sesame"}) as agent:
        assert agent.connection.request.headers["X-Token"] == agent.requests[0]["headers"]["x-token"] == "sesame"
    elsewhere = CONNECT.replace("{socket}", "ws://localhost:{port}")
    async with webhook_call(elsewhere, headers={"X-Token": "sesame"}) as agent:
        assert "X-Token" not in agent.connection.request.headers


async def test_plivos_and_telnyxs_answers_choose_the_audio_format():
    plivo = """<Response><Stream bidirectional="true" contentType="audio/x-l16;rate=16000" extraHeaders="a=1,b=2">
        {socket}</Stream></Response>"""
    async with webhook_call(plivo, dialect="plivo") as agent:
        (start,) = agent.of("start")
    assert start["start"]["mediaFormat"] == {"encoding": "audio/x-l16", "sampleRate": 16000}
    assert (start["extra_headers"], start["start"]["callId"]) == ("a=1;b=2", agent.requests[0]["form"]["CallUUID"])
    telnyx = CONNECT.replace("/>", ' bidirectionalMode="rtp" bidirectionalCodec="PCMA"/>')
    async with webhook_call(telnyx, dialect="telnyx") as agent:
        assert agent.of("start")[0]["start"]["media_format"]["encoding"] == "PCMA"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (403, "HTTP 403; if it checks Twilio's signature"),
        (500, "HTTP 500"),
        ('{"choices": []}', "not XML.*ends in /v1"),
        ("<html/>", "takes <Response>"),
        ("<Response><Reject/></Response>", "rejects the call"),
        ("<Response><Dial>+12025550100</Dial></Response>", "never follows"),
        ('<Response><Start><Stream url="ws://127.0.0.1:1"/></Start></Response>', "only listens"),
        ("<Response><Connect><ConversationRelay/></Connect></Response>", "ConversationRelay"),
        ('<Response><Connect><Stream url="/media"/></Connect></Response>', "no ws:// or wss:// address"),
        ('<Response><Connect><Stream url="ws://127.0.0.1:x"/></Connect></Response>', "not valid"),
        ("<Response><Stream>ws://127.0.0.1:1</Stream></Response>", "as for Plivo"),
        ("<Response><Redirect>/again</Redirect></Response>", "more than 5"),
        ("<Response><Redirect>http://localhost:1/</Redirect></Response>", "another host"),
        pytest.param("<Response>" + " " * 70_000, "64 kB", id="huge"),
    ],
)
async def test_an_answer_that_leads_to_no_stream_is_named(answer, cause):
    async with webhook_server(answer) as (url, _):
        line = webhook_lines(url, LineSettings())()
        with pytest.raises(Unreachable, match=cause):
            await line.open()
        await line.close()


async def test_a_webhook_that_is_not_running_is_named():
    async with webhook_server() as (url, _):
        pass
    with pytest.raises(Unreachable, match="Check that it is running"):
        await webhook_lines(url, LineSettings())().open()


@pytest.mark.parametrize(
    ("path", "is_spoken"),
    [("/v1", False), ("/v1/", False), ("/x/chat/completions", False), ("", True), ("/v1/voice", True)],
)
def test_the_end_of_the_path_tells_a_chat_endpoint_from_a_webhook(path, is_spoken):
    assert find_target(f"http://127.0.0.1:1{path}", Suite(), []).is_spoken == is_spoken


@pytest.mark.parametrize("settings", [{"dialect": "exotel"}, {"model": "small"}])
def test_settings_that_rule_out_a_webhook_are_refused(settings):
    with pytest.raises(UsageError, match="webhook"):
        webhook_lines("http://127.0.0.1:1", LineSettings(**settings))
