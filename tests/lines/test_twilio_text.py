"""<Gather> webhooks and ConversationRelay."""

import asyncio
import contextlib
import json
from unittest.mock import Mock

import pytest
from support.twilio_text import TOKEN, tokens, twilio_agent, twiml
from twilio.twiml.voice_response import Connect, Dial, Gather, Hangup, Pause, Play, Redirect, Say

from offhook.errors import Unreachable, UsageError
from offhook.lines import relay as relay_module
from offhook.lines import twiml as twiml_module
from offhook.record.events import Behaved, HandedOff, HungUp, IgnoredMessage, Keypress, Transfer, of_type
from offhook.runner import doctor
from offhook.runner.hooks import Hook
from offhook.runner.orders import Order
from offhook.runner.placing import Kit, place
from offhook.runner.targets import find_target
from offhook.suite.line import LineSettings
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.trades.recognition import trades_of_personas

CALLER = {"name": "hours", "facts": {"name": "Ann Lee"}, "goal": "Find out the opening hours."}
GREETING, HOURS = "Maple Clinic. How can I help?", "We are open from nine to five on every weekday of the year."


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    for name, seconds in {"FIRST_WORD_S": 2, "MORE_S": 0.25, "MORE_AFTER_A_QUESTION_S": 0.05}.items():
        monkeypatch.setattr(relay_module, name, seconds)
    monkeypatch.setattr(twiml_module, "_POLL_S", 0)


def suite_of(token=TOKEN, **persona):
    caller = Persona(**CALLER, opening=["What are your opening hours?"], **persona)
    return Suite(personas=[caller], line=LineSettings(auth_token=token, parameters={"clinic": "7"}))


@contextlib.asynccontextmanager
async def dialled(to):
    async with find_target(to, suite_of(), []).lines as dial:
        line = dial(Order("hours", 1, 1))
        try:
            yield line
        finally:
            await line.close()


async def say(line, words):
    return await line.reply([{"role": "user", "content": words}])


async def whole_call(to, folder, **persona):
    suite = suite_of(**persona)
    readers = {name: trade.reader for name, trade in trades_of_personas(suite).items()}
    target = find_target(to, suite, [])
    async with target.lines as dial:
        kit = Kit(suite, folder, dial, Mock() if target.is_spoken else None, None, *[Hook("", None)] * 2, readers)
        return await place(Order("hours", 1, 1), kit, Mock(), asyncio.Event())


def asks(words, **options):
    return twiml(Gather(**{"input": "speech", "action": "/next", **options}).append(Say(words)))


def connects(request, **options):
    connect = Connect(action="/after")
    connect.conversation_relay(url=request.replace("http", "ws") + "/relay", **options).parameter("from", "markup")
    return connect


def reply_to(words):
    return f"{HOURS} Is there anything else?" if "hours" in words or "time" in words or "speed" in words else None


@contextlib.asynccontextmanager
async def receptionist(kind):
    def gathered(form, cookies):
        answer = reply_to(form["SpeechResult"])
        return asks(answer) if answer else twiml(Say("Goodbye."), Hangup())

    def relayed(message):
        if message["type"] == "prompt":
            answer = reply_to(message["voicePrompt"])
            return tokens(answer) if answer else [*tokens("Goodbye."), {"type": "end"}]
        return tokens(GREETING) if message["type"] == "setup" and kind == "socket" else []

    def first(form, cookies):
        return asks(GREETING) if kind == "gather" else twiml(connects(url, welcome_greeting=GREETING))

    async with twilio_agent({"/": first, "/next": gathered, "/after": lambda *_: ""}, relayed) as (url, seen):
        yield (f"relay+{url.replace('http', 'ws')}/relay" if kind == "socket" else f"{url}/"), seen


@pytest.mark.parametrize("kind", ["gather", "relay", "socket"])
async def test_a_whole_call_is_held_as_text_with_no_setting_and_no_extra_request(kind, tmp_path):
    async with receptionist(kind) as (to, seen):
        call = await whole_call(to, tmp_path)
    assert (call.status, call.medium, call.ended_by) == ("valid", "text", "agent"), call.reason
    said = [turn.text for turn in call.turns if turn.speaker == "agent"]
    assert said == [GREETING, f"{HOURS} Is there anything else?", "Goodbye."]
    assert sum(each.get("path") == "/" for each in seen) == (kind != "socket")
    assert len({each.get("CallSid") or each.get("callSid") for each in seen} - {None}) == 1
    assert TOKEN not in call.model_dump_json()


@pytest.mark.parametrize("kind", ["gather", "relay", "socket"])
async def test_doctor_tries_the_line_and_names_a_missing_signature(kind):
    async with receptionist(kind) as (to, _):
        assert "for text. It answered" in await doctor._line(suite_of(), to)
        with pytest.raises(Unreachable, match="HTTP 403"):
            await doctor._line(suite_of(token=None), to)


async def test_a_caller_who_interrupts_cuts_a_relay_short(tmp_path):
    async with receptionist("relay") as (to, seen):
        call = await whole_call(to, tmp_path, behaviours={"interrupts": 1})
    cut = next(each for each in seen if each.get("type") == "interrupt")
    assert HOURS.startswith(heard := cut["utteranceUntilInterrupt"]) and heard != HOURS
    assert [turn.text for turn in call.turns[2:4]] == [heard, call.happened(Behaved)[0].said]
    assert seen[seen.index(cut) + 1]["voicePrompt"] == call.turns[3].text


async def test_a_caller_presses_a_menus_key(tmp_path):
    menu = "For our opening hours, press 2. For billing, press 3."
    pages = {"/": lambda *_: asks(menu, input="dtmf", num_digits=1), "/next": lambda *_: twiml(Say(HOURS))}
    async with twilio_agent(pages) as (url, seen):
        call = await whole_call(f"twiml+{url}/", tmp_path)
    assert seen[1]["Digits"] == call.happened(Keypress)[0].keys and "SpeechResult" not in seen[1]


async def test_cookies_last_one_call_and_a_gather_with_no_action_asks_its_own_page():
    def counts(form, cookies):
        cookies["turn"] = str(int(cookies.get("turn", 0)) + 1)
        return asks(f"Turn {cookies['turn']}", action=None, method="GET")

    async with twilio_agent({"/": counts}) as (url, seen):
        for _ in range(2):
            async with dialled(f"twiml+{url}/?key=1") as line:
                said = [await line.reply([]), *[await say(line, "José & co") for _ in range(8)]]
            assert [each.text for each in said] == [f"Turn {n}" for n in range(1, 10)]
    assert [seen[1][key] for key in ("SpeechResult", "key", "CallStatus")] == ["José & co", "1", "in-progress"]


async def test_words_are_kept_across_redirects_and_polls_and_a_dial_is_a_transfer():
    polls = iter([twiml(Pause(length=1), Redirect("/next"))] * 9)
    greeting = Say("Hello.")
    greeting.break_(time="1s")
    greeting.emphasis("Welcome.")
    pages = {
        "/": lambda *_: twiml(greeting, Play("/tune.mp3"), Redirect("ask")),
        "/ask": lambda *_: asks("Yes?"),
        "/next": lambda *_: next(polls, twiml(Say("One moment."), Dial("+12025550100"), Say("Unheard."))),
    }
    async with twilio_agent(pages) as (url, _), dialled(f"{url}/") as either:
        line = await either.in_writing()
        assert (await line.reply([])).text == "Hello. Welcome. Yes?"
        last = await say(line, "A person, please.")
    assert (last.text, last.hangs_up) == ("One moment.", True)
    assert [event.typed for event in line.events] == [IgnoredMessage(name="<Play>"), Transfer(to="+12025550100")]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (twiml(Say("Again."), Redirect("/next")), "in a loop through .*/next"),
        (twiml(Pause(), Redirect("/next")), "in a loop"),
        (twiml(Redirect("http://localhost:1/")), "another host"),
        ('<Response><Connect><Stream url="ws://127.0.0.1:1"/></Connect></Response>', "began as text"),
        ("<Response><Record/></Response>", "<Record>"),
        ("Sorry", "not XML"),
    ],
)
async def test_an_answer_that_cannot_be_followed_is_named(answer, reason):
    async with (
        twilio_agent({"/": lambda *_: asks("Yes?"), "/next": lambda *_: answer}) as (url, _),
        dialled(f"twiml+{url}/") as line,
    ):
        await line.reply([])
        with pytest.raises(Unreachable, match=reason):
            await say(line, "Hello.")


async def test_a_gather_that_takes_only_keys_gets_a_spoken_number_keyed_and_blames_nobody_for_words():
    async with (
        twilio_agent({path: lambda *_: asks("Zip?", input=None) for path in ("/", "/next")}) as (url, seen),
        dialled(f"twiml+{url}/") as line,
    ):
        await line.reply([])
        await say(line, "It's nine four one zero seven.")
        await line.press("12#3")
        with pytest.raises(Unreachable, match='input="speech"'):
            await say(line, "I'd like one appointment.")
    assert [each["Digits"] for each in seen[1:]] == ["94107", "12"]


async def test_a_relay_hands_off_to_the_action_which_transfers():
    handed = json.dumps({"reasonCode": "live-agent-handoff"})
    answers = {
        "prompt": [*tokens("One moment."), 0.1, *tokens("Which desk?")],
        "dtmf": [{"type": "nonsense"}, *tokens("Connecting you."), {"type": "end", "handoffData": handed}],
    }
    pages = {
        "/": lambda *_: twiml(connects(url, dtmf_detection=True, language="es-US")),
        "/after": lambda *_: twiml(Say("Hold on."), Dial("+12025550100")),
    }
    async with (
        twilio_agent(pages, lambda message: answers.get(message["type"], [])) as (url, seen),
        dialled(f"twiml+{url}/") as line,
    ):
        assert (await say(line, "Hola.")).text == "One moment. Which desk?"
        last = await line.press("2")
    assert (last.text, last.hangs_up) == ("Connecting you. Hold on.", True)
    assert seen[1]["customParameters"] == {"from": "markup", "clinic": "7"}
    assert seen[2:4] == [
        {"type": "prompt", "voicePrompt": "Hola.", "lang": "es-US", "last": True},
        {"type": "dtmf", "digit": "2"},
    ]
    assert seen[4]["type"] == "error"
    assert [seen[-1][key] for key in ("HandoffData", "SessionStatus")] == [handed, "ended"]
    assert of_type(HandedOff, line.events)[0].data == handed
    assert of_type(Transfer, line.events) == [Transfer(to="+12025550100")]


async def test_a_relay_that_drops_has_hung_up():
    async with (
        twilio_agent({}, lambda message: [None]) as (url, _),
        dialled(f"relay+{url.replace('http', 'ws')}/relay") as line,
    ):
        assert (await line.reply([])).hangs_up
    assert of_type(HungUp, line.events)[0].dropped


async def test_a_socket_that_speaks_another_protocol_is_named():
    async with (
        twilio_agent({}, lambda message: [{"event": "media"}]) as (url, _),
        dialled(f"relay+{url.replace('http', 'ws')}/relay") as line,
    ):
        with pytest.raises(Unreachable, match="no `type`"):
            await line.reply([])


def test_another_carriers_dialect_is_refused():
    with pytest.raises(UsageError, match="is Twilio's"):
        find_target("relay+ws://127.0.0.1:1", Suite(line=LineSettings(dialect="plivo")), [])
