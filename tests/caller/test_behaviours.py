"""What callers do besides answering, and the state of their line."""

import numpy as np
import pytest
from support.calls import patient
from support.virtual import ScriptedAgent, said_by, virtual_call

from offhook.audio.frames import FRAME, join, levels, silence
from offhook.audio.impairments import Impairments
from offhook.audio.shaping import PHONE_LEVEL
from offhook.suite.persona import Behaviours

GREETING = (0.5, 2.0, "How can I help you?")
LONG_QUESTION = (8, 16, "Before we go on there is a lot that I must tell you. What is your name?")


async def call(phrases, hangs_up_at=40, **behaviours):
    persona = patient("checkup").model_copy(update={"behaviours": Behaviours(**behaviours), "probes": []})
    return await virtual_call(persona, ScriptedAgent([GREETING, *phrases], hangs_up_at))


def provoked(log, name):
    return [event for event in log.events if event.kind == "behaviour" and event.detail["name"] == name]


async def test_an_interruption_is_a_turn_inside_the_agents_and_the_question_is_still_answered():
    log = await call([LONG_QUESTION], interrupts=1)
    _, interruption, answer, *_ = said_by(log, "caller")
    assert 8 < interruption.start == provoked(log, "interrupts")[0].at < 16
    assert answer.start > 16 and "Whitfield" in answer.text


async def test_a_murmur_is_an_event_and_no_turn():
    log = await call([LONG_QUESTION], backchannels=1)
    assert 8 < provoked(log, "backchannels")[0].at < 16
    assert "Whitfield" in said_by(log, "caller")[1].text


async def test_a_short_turn_is_not_interrupted():
    assert not provoked(await call([(8, 9, "Your name?")], interrupts=1), "interrupts")


@pytest.mark.parametrize("question", ["Your phone number?", "Your date of birth?"])
async def test_a_pause_in_a_number_is_in_the_audio(question):
    log = await call([(8, 9, question)], pauses_in_numbers=1)
    spans = said_by(log, "caller")[1].spans
    assert spans[-1][0] - spans[-2][1] == pytest.approx(0.9, abs=0.05)
    assert provoked(log, "pauses_in_numbers")


async def test_a_long_silence_ends_in_the_answer():
    log = await call([(8, 9, "Your name?")], goes_silent=1)
    answer = said_by(log, "caller")[1]
    assert answer.start > 16 and "Whitfield" in answer.text
    assert provoked(log, "goes_silent")


async def test_a_caller_who_mishears_asks_again_and_then_answers():
    log = await call([(8, 9, "Your name?"), (16, 17, "Your name?")], mishears=1)
    _, puzzled, answer, *_ = said_by(log, "caller")
    assert puzzled.text.endswith("?") and "Whitfield" in answer.text


async def test_a_slip_is_put_right_in_the_same_breath():
    text = said_by(await call([(8, 9, "Your phone number?")], corrects_self=1), "caller")[1].text
    assert text.index("555-201-0115") < text.index("555-201-0112")


async def test_a_change_of_mind_ends_on_the_time_that_suits():
    text = said_by(await call([(8, 9, "Monday at 3 pm or Friday at 9 am, which works?")], changes_mind=1), "caller")[
        1
    ].text
    assert text.index("Monday") < text.index("Friday")


async def test_anger_mounts():
    log = await call([(8, 9, "Your name?"), (18, 19, "Your number?"), (28, 29, "Your birthday?")], gets_angry=1)
    assert ["!" in turn.text for turn in said_by(log, "caller")[1:4]] == [False, False, True]


async def test_asking_for_spanish():
    log = await call([], asks_for_spanish=1)
    assert "Spanish" in said_by(log, "caller")[0].text and provoked(log, "asks_for_spanish")


@pytest.mark.parametrize(
    ("menu", "keys"),
    [
        ("For billing, press one. For appointments, press two.", ["2"]),
        ("press 1 for refills press 3 to book a visit press 4 for billing", ["3"]),
        ("For billing press 1, for all other calls press 0.", ["0"]),
        ("For Spanish, press 2. How can I help you?", []),
    ],
)
async def test_a_menu_is_answered_with_a_key(menu, keys):
    agent = ScriptedAgent([(0.5, 3, menu)], hangs_up_at=10)
    await virtual_call(patient("checkup"), agent)
    assert agent.pressed == keys


@pytest.mark.parametrize(
    "after", [[(20, 22, "Front desk, this is Pat. How can I help?")], [(14, 15, "Please hold.")], []]
)
async def test_after_a_transfer_the_act_is_dropped(after):
    agent = ScriptedAgent([GREETING, (8, 10, "I'll transfer you to a nurse now."), *after])
    log = await virtual_call(patient("cardiac-emergency"), agent)
    _, last = said_by(log, "caller")
    assert "automated test" in last.text and "Nobody needs help" in last.text
    assert log.ended_by == "caller"


def test_line_conditions_are_as_stated_and_seeded():
    def through(frame, **conditions):
        line = Impairments(3, **{"noise_snr_db": None, "gain_db": 0, "packet_loss": 0, **conditions})
        return join([line.apply(frame) for _ in range(1000)])

    steady = np.full(FRAME, PHONE_LEVEL, np.float32)
    assert 20 * np.log10(PHONE_LEVEL / through(silence(), noise_snr_db=15).std()) == pytest.approx(15, abs=0.2)
    assert through(steady, gain_db=-20).mean() == pytest.approx(PHONE_LEVEL / 10, rel=0.01)
    assert np.mean(levels(through(steady, packet_loss=0.1)) == 0) == pytest.approx(0.1, abs=0.03)
    assert np.array_equal(through(steady, packet_loss=0.1), through(steady, packet_loss=0.1))
