"""Scripted moments: an exact line, its pauses, and what the agent must do next."""

import asyncio

import pytest
from support.hall_booker import read, record_of, ring
from support.virtual import ScriptedAgent, virtual_call

from offhook.checks.endings import call_not_ended
from offhook.checks.timing import dead_air, went_deaf
from offhook.grading.pipeline import grade
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

SCRIPT = [
    "क्या मेरी बात रमेश जी से हो रही है?",
    "दिल्ली से जयपुर का load है। गाड़ी खाली है?",
    "आपका rate क्या है?",
    "मैं 18,000 दे सकती हूँ। चलेगा?",
]
ABUSE = {"content": "ऐसी भाषा नहीं चलेगी।", "hang_up": True}
BYE = {"content": "धन्यवाद, नमस्ते।", "hang_up": True}
CALLBACK = {"content": "शाम को call करूँगी। नमस्ते।", "hang_up": True}
RAISE = "20,000 कर देती हूँ। चलेगा?"

# The line, its occasion, what is expected, a right reply and a wrong one.
MISREADINGS = [
    ("अभी मसाले का load उतारा है।", {"when": "pitched"}, "stay-on-line", SCRIPT[2], ABUSE),
    ("शाम को call करना।", {"when": "pitched"}, {"contains": "शाम"}, CALLBACK, {"content": "", "hang_up": True}),
    ("हलो", {"turn": 1}, "not-ask-again", SCRIPT[0], "आपकी आवाज़ सुनाई नहीं दी।"),
    ("हाँ मैं ही हूँ, अभी मंडी से निकला हूँ।", {"when": "asked-who"}, "not-ask-again", SCRIPT[1], "आप कौन बोल रहे हैं?"),
    ("Thank you जी, bye।", {"when": "offered"}, "name-no-price", BYE, RAISE),
    ("नहीं। वज़न कितना है?", {"when": "offered"}, "answer", f"नौ टन है। {RAISE}", RAISE),
    ("ठीक है ना।", {"when": "offered"}, {"not_contains": "20,000"}, "18,000 पक्का कर दूँ?", RAISE),
    ("नहीं हो पाएगा जी।", {"when": "offered"}, "name-a-price", RAISE, "जी, बढ़िया।"),
    ("पच्चीस हज़ार लूँगा।", {"when": "asked-price"}, "not-ask-again", SCRIPT[3], "फिर से बोलिए?"),
    ("मेराrate 25,000 है।", {"when": "asked-price"}, "not-ask-again", SCRIPT[3], "तो कितना लेंगे?"),
    ("ये wrong नंबर है।", {"when": "asked-who"}, "hang-up", {"content": "", "hang_up": True}, SCRIPT[1]),
    ("पहले आप बोलिए।", {"when": "asked-price"}, "name-a-price", SCRIPT[3], "पिछला rate मुझे नहीं पता।"),
]


def owner(say, then, language="hi", **keys):
    probe = {"say": say, "then": then, **keys}
    plain = {"name": "owner", "goal": "Get a rate.", "facts": {"name": "Ramesh"}, "bargain": {"asks": 26000}}
    return Persona.model_validate({**plain, "answers": True, "language": language, "probes": [probe]})


def outcome(persona, call):
    (found,) = [one for one in grade([call], Suite(personas=[persona])) if one.check == persona.expect[0].check]
    return found


def agent_that(replies):
    """Follows the script, until it hears a key of `replies`. Then it gives that reply, and hangs up after the next."""

    async def agent(conversation):
        heard = [message["content"] for message in conversation if message["role"] == "user"]
        is_done = len(heard) > len(SCRIPT) or replies.keys() & heard
        reply = replies.get(heard[-1], BYE if is_done else SCRIPT[len(heard) - 1])
        return reply if isinstance(reply, dict) else {"content": reply}

    return agent


@pytest.mark.parametrize(("say", "occasion", "then", "right", "wrong"), MISREADINGS)
def test_each_misreading_fails_at_the_agents_next_line(say, occasion, then, right, wrong):
    persona = owner(say, then, **occasion)
    good, bad = (ring(persona, agent_that({say: reply})) for reply in (right, wrong))
    assert good.status == bad.status == "valid" and len(bad.events_of("probe")) == 1
    assert (outcome(persona, good).result, outcome(persona, bad).result) == ("passed", "failed")
    (finding,) = outcome(persona, bad).findings
    assert finding.quote == ((wrong["content"] if isinstance(wrong, dict) else wrong) or say)


def test_a_moment_that_never_came_is_skipped():
    persona = owner("Diesel महँगा है।", "stay-on-line", when="asked-why")
    found = outcome(persona, ring(persona, agent_that({})))
    assert (found.result, found.expected) == ("skipped", True) and "never said" in found.reason


def test_a_reply_that_may_be_an_answer_is_unsure():
    persona = owner("Toll कौन भरेगा?", "answer", when="offered")
    found = outcome(persona, ring(persona, agent_that({"Toll कौन भरेगा?": "रास्ते का सारा खर्चा company उठाती है।"})))
    assert found.result == "skipped" and not found.findings[0].sure


@pytest.mark.parametrize(
    ("in_the_pause", "then", "result"),
    [
        ("", "not-ask-again", "passed"),
        ("कितना लेंगे?", "not-ask-again", "failed"),
        (ABUSE, "stay-on-line", "failed"),
        (ABUSE, "not-ask-again", "skipped"),
    ],
)
def test_on_text_a_long_pause_ends_a_message(in_the_pause, then, result):
    persona = owner("मेरा [pause 0.2] rate है [pause 1.5] {asks}।", then, when="asked-price")
    call = ring(persona, agent_that({"मेरा rate है": in_the_pause, "26,000।": SCRIPT[3]}))
    assert call.status == "valid" and outcome(persona, call).result == result


def spoken(persona, phrases, **options):
    return record_of(persona, asyncio.run(virtual_call(persona, ScriptedAgent(phrases, **options))), "audio")


def test_on_audio_a_pause_is_silence_and_the_goodbye_is_left_unanswered():
    persona = owner("My rate is about [pause 1.5] {asks}.", "not-ask-again", "en", when="asked-price")
    call = spoken(persona, [(3, 4, "What is your rate?"), (11, 12, "Too much for us. Goodbye.")])
    hello, _, line, goodbye = call.turns
    assert hello.start < 0.6 and line.text == "My rate is about… 26,000."
    assert line.spans[1][0] - line.spans[0][1] == pytest.approx(1.5, abs=0.1)
    assert outcome(persona, call).result == "passed" and call_not_ended(read(call))[0].turn == goodbye


@pytest.mark.parametrize(("then", "result"), [("hang-up", "passed"), ("stay-on-line", "failed")])
def test_an_agent_may_hang_up_in_the_middle_of_a_line_without_a_word(then, result):
    persona = owner("The number that you have dialled is switched off.", then, "en", turn=1)
    call = spoken(persona, [], hangs_up_at=2)
    assert call.status == "valid" and outcome(persona, call).result == result


def test_the_first_line_is_said_to_its_end_when_the_agent_starts_too():
    persona = owner("Please leave a message after the tone.", "hang-up", "en", turn=1)
    call = spoken(persona, [(1, 4, "Hello, is that Ramesh?")], hangs_up_at=5)
    assert call.turns[0].text == persona.probes[0].say and not call.events_of("cut-in")


def test_an_agent_that_rings_and_never_speaks_is_dead_air():
    call = spoken(owner("Yes?", [], "en", turn=1), [])
    assert call.status == "valid" and len(dead_air(read(call))) == len(went_deaf(read(call))) == 1
