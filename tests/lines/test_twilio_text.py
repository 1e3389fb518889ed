"""<Gather> webhooks and ConversationRelay."""

import json
import re

import pytest
from support.text_calls import GREETING, HOURS, dialled, reply_to, say, suite_of, whole_call
from support.twilio_text import TOKEN, asks, connects, receptionist, shorten_waits, tokens, twilio_agent, twiml
from twilio.twiml.voice_response import Dial, Pause, Play, Redirect, Say

from offhook.errors import Blameless, Unreachable, UsageError
from offhook.record.events import AgentFailed, Behaved, HandedOff, HungUp, IgnoredMessage, Keypress, Transfer, of_type
from offhook.runner import doctor
from offhook.runner.targets import find_target
from offhook.suite.line import LineSettings
from offhook.suite.suite import Suite


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    shorten_waits(monkeypatch)


@pytest.mark.parametrize("kind", ["gather", "relay", "socket"])
async def test_a_call_is_signed_has_one_id_and_makes_no_extra_request(kind, tmp_path):
    async with receptionist(kind, GREETING, reply_to) as (to, seen):
        call = await whole_call(to, tmp_path)
    assert call.status == "valid", call.reason
    assert sum(each.get("path") == "/" for each in seen) == (kind != "socket")
    assert len({each.get("CallSid") or each.get("callSid") for each in seen} - {None}) == 1
    assert TOKEN not in call.model_dump_json()


@pytest.mark.parametrize("kind", ["gather", "relay", "socket"])
async def test_doctor_tries_the_line_and_names_a_missing_signature(kind):
    async with receptionist(kind, GREETING, reply_to) as (to, _):
        assert "for text. It answered" in await doctor._line(suite_of(), to)
        with pytest.raises(Unreachable, match="HTTP 403"):
            await doctor._line(suite_of(token=None), to)


async def test_a_caller_who_interrupts_cuts_a_relay_short(tmp_path):
    async with receptionist("relay", GREETING, reply_to) as (to, seen):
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
    ("answer", "reason", "is_its_fault"),
    [
        (twiml(Say("Again."), Redirect("/next")), "in a loop through .*/next", True),
        (twiml(Pause(), Redirect("/next")), "in a loop", True),
        ("Sorry", "not XML", True),
        (twiml(Redirect("http://localhost:1/")), "another host", False),
        ('<Response><Connect><Stream url="ws://127.0.0.1:1"/></Connect></Response>', "began as text", False),
        ("<Response><Record/></Response>", "<Record>", False),
        (asks("Your zip code?", input="dtmf"), 'input="speech"', False),
    ],
)
async def test_an_answer_that_cannot_be_followed_is_named_and_blamed_only_if_twilio_would_fail_too(
    answer, reason, is_its_fault, tmp_path
):
    async with twilio_agent({"/": lambda *_: asks(GREETING), "/next": lambda *_: answer}) as (url, _):
        call = await whole_call(f"twiml+{url}/", tmp_path)
    broke_down = [event.reason for event in call.happened(AgentFailed)]
    assert (call.status, len(broke_down)) == (("valid", 1) if is_its_fault else ("unreachable", 0))
    assert re.search(reason, call.reason or broke_down[0])


async def test_a_gather_that_takes_only_keys_gets_a_spoken_number_keyed():
    async with (
        twilio_agent({path: lambda *_: asks("Zip?", input=None) for path in ("/", "/next")}) as (url, seen),
        dialled(f"twiml+{url}/") as line,
    ):
        await line.reply([])
        await say(line, "It's nine four one zero seven.")
        await line.press("12#3")
        with pytest.raises(Blameless, match='input="speech"'):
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
