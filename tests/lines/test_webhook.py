"""An agent's incoming-call webhook as the target."""

import asyncio
import base64
import hashlib
import hmac
import json

import pytest
from support.socket_agents import SocketAgent, answered, socket_server
from support.webhooks import CONNECT, webhook_call, webhook_server
from websockets.asyncio.server import serve

from offhook.audio.frames import FRAME_S, silence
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
        ("<Response><Gather/></Response>", "carry no audio"),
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


def then(verbs, action=""):
    return CONNECT.replace("</Response>", f"{verbs}</Response>").replace("<Connect>", f"<Connect {action}>")


async def closes_its_stream(agent):
    await agent.hang_up()
    while not any(event.kind == "hang-up" for event in agent.line.events):
        await asyncio.sleep(0.001)


async def seconds_until_it_ends(line):
    frames = 0
    async with asyncio.timeout(30):
        while (heard := await line.exchange(silence())) is not None:
            assert not heard.any()
            frames += 1
            await asyncio.sleep(0)
    return frames * FRAME_S


def details(line, kind):
    return [event.detail for event in line.events if event.kind == kind]


@pytest.mark.parametrize(
    ("verbs", "seconds"),
    [("", 0), ('<Pause length="40"/>', 40), ('<Pause/><Hangup/><Pause length="9"/>', 1), ("<Say>Bye.</Say>", 0)],
)
async def test_the_line_stays_open_through_a_pause_after_the_stream(verbs, seconds):
    async with webhook_call(then(verbs)) as agent:
        await closes_its_stream(agent)
        assert await seconds_until_it_ends(agent.line) == pytest.approx(seconds)
        assert await agent.line.exchange(silence()) is None
    noted = details(agent.line, "after-stream")
    assert sum(verb["silent_s"] for verb in noted) == seconds
    assert [verb["said"] for verb in noted if verb["said"]] == ["Bye."] * ("Say" in verbs)


async def test_the_action_is_asked_in_place_of_the_later_verbs_and_its_dial_is_a_transfer():
    first = then("<Say>Never.</Say>", 'action="after?step=2"')
    dial = "<Response><Dial><Number>+12025550142</Number></Dial></Response>"
    async with webhook_call(first, dial, auth_token="sesame") as agent:
        await agent.listen(5)
        assert len(agent.requests) == 1
        await closes_its_stream(agent)
        await seconds_until_it_ends(agent.line)
    asked, action = agent.requests
    assert action["form"] == {**asked["form"], "CallStatus": "in-progress"}
    assert action["headers"]["x-twilio-signature"] == signed(f"{agent.webhook}/after?step=2", action["form"])
    assert details(agent.line, "transfer") == [{"to": "+12025550142"}] and not details(agent.line, "after-stream")


async def test_an_action_may_hand_the_call_to_a_second_stream():
    async with webhook_call(then("", 'action="/next"'), CONNECT) as agent:
        await agent.listen(50)
        await closes_its_stream(agent)
        frames = 50
        async with asyncio.timeout(30):
            while agent.connections.empty():
                await agent.listen(1)
                frames += 1
        second = SocketAgent("twilio", agent.line, agent.connections.get_nowait())
        await second.started()
        await second.play(1)
        assert (await second.listen(10)).any()
        await second.clear()
    assert second.of("start")[0]["start"]["callSid"] == agent.of("start")[0]["start"]["callSid"]
    assert (agent.line.events[-1].kind, agent.line.events[-1].at) == ("clear", round((frames + 10) * FRAME_S, 2))


@pytest.mark.parametrize(("action", "answer", "asked"), [("/end", 204, 2), ("http://localhost:{port}/end", 500, 1)])
async def test_an_empty_answer_or_an_action_on_another_host_ends_the_call(action, answer, asked):
    async with webhook_call(then("", f'action="{action}"'), answer) as agent:
        await closes_its_stream(agent)
        await seconds_until_it_ends(agent.line)
    assert len(agent.requests) == asked and len(details(agent.line, "ignored-message")) == 2 - asked


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(500, "HTTP 500"), ("OK", "not XML"), ("<Response><Redirect>/end</Redirect></Response>", "more than 5")],
)
async def test_an_action_that_fails_is_named(answer, cause):
    async with webhook_call(then("", 'action="/end"'), answer) as agent:
        await closes_its_stream(agent)
        with pytest.raises(Unreachable, match=cause):
            await seconds_until_it_ends(agent.line)


@pytest.mark.parametrize(
    ("dialect", "mode", "path"), [("twilio", "", "/media"), ("telnyx", 'bidirectionalMode="rtp"', "/media?token=1")]
)
async def test_twilio_alone_sends_no_query_string_to_a_stream(dialect, mode, path):
    async with webhook_call(CONNECT.replace('/media"', f'/media?token=1" {mode}'), dialect=dialect) as agent:
        assert agent.connection.request.path == path
    assert bool(details(agent.line, "ignored-message")) == (dialect == "twilio")


@pytest.mark.parametrize("at_the_handshake", [True, False])
async def test_an_agent_that_needs_its_query_string_is_told_why_it_fails(at_the_handshake):
    def admit(connection, request):
        return connection.respond(403, "") if at_the_handshake and "token=" not in request.path else None

    async with serve(lambda connection: connection.close(1008), "127.0.0.1", 0, process_request=admit) as server:
        socket = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with webhook_server(CONNECT.format(socket=socket).replace("/media", "/m?token=sesame")) as (url, _):
            line = webhook_lines(url, LineSettings())()
            with pytest.raises(Unreachable, match="Twilio takes no query string") as raised:
                await line.open()
                await seconds_until_it_ends(line)
            await line.close()
    assert "sesame" not in str(raised.value)


@pytest.mark.parametrize(("keeps", "seconds"), [("true", 3), ("false", 0)])
async def test_plivos_stream_is_16_bit_unless_it_says_otherwise_and_may_keep_the_call_alive(keeps, seconds):
    stream = f'<Stream bidirectional="true" keepCallAlive="{keeps}">{{socket}}</Stream>'
    async with webhook_call(f'<Response>{stream}<Wait length="3"/></Response>', dialect="plivo") as agent:
        await closes_its_stream(agent)
        assert await seconds_until_it_ends(agent.line) == pytest.approx(seconds)
    assert agent.of("start")[0]["start"]["mediaFormat"] == {"encoding": "audio/x-l16", "sampleRate": 8000}
