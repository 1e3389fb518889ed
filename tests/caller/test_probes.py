"""Probes that wait for a moment, and the moves that they make."""

import pytest

from offhook.caller.cues import Heard, Silence
from offhook.caller.director import Director
from offhook.caller.log import CallLog
from offhook.errors import UsageError
from offhook.record.call import Call
from offhook.record.events import Probed, Replied
from offhook.suite.loading import load_suite
from offhook.suite.persona import Persona

FACTS = {"name": "Ana Reyes", "phone": "415-555-0177", "party_size": "4", "day": "Friday", "pin": "4821"}
HELLO, SIZE, PHONE = "How can I help you?", "How many people is it for?", "What's your phone number?"
DAY, PIN = "Which day would you like?", "What is your PIN?"
BACK = "So that's a table for 4 on Friday. Is that right?"
DONE = "Your table is booked. Is there anything else?"
NO = "I'm sorry, I can't do that. Is there anything else?"


def converse(probes, *lines):
    """What the caller says to each line after the hello, and the record."""
    persona = Persona(name="diner", facts=FACTS, goal="Book a table.", probes=probes)
    director, log, said = Director(persona, 1), CallLog(), []
    for line in (HELLO, *lines):
        proposal = director.propose(Heard(line) if line else Silence())
        director.commit(proposal)
        log.played(proposal, None)
        said.append(proposal.text)
    return said[1:], Call(id="c", medium="text", settings={"persona": persona.model_dump()}, events=log.events)


@pytest.mark.parametrize(("when", "at"), [("asked phone", 1), ("given phone", 2), ("read-back", 3), ("done", 4)])
def test_a_line_waits_for_its_moment(when, at):
    said, _ = converse([{"when": when, "say": "Is there parking?"}], SIZE, PHONE, DAY, BACK, DONE)
    assert [index for index, line in enumerate(said) if "parking" in line] == [at]


def test_a_moment_that_never_comes_keeps_nobody_on_the_line():
    said, call = converse([{"when": "refused", "say": "Why not?"}], SIZE, DONE)
    assert "bye" in said[-1].lower() and not call.happened(Probed)


def test_stands_by_a_changed_fact():
    said, call = converse([{"when": "given phone", "change": {"party_size": "6"}}], SIZE, PHONE, DAY, BACK)
    assert "4" in said[0] and "Friday" in said[2] and "6" in said[2]
    assert said[3].startswith("No") and "6" in said[3]
    assert (call.facts["party_size"], call.last_word) == ("4", FACTS | {"party_size": "6"})


def test_a_change_at_the_read_back_is_no_yes():
    said, _ = converse([{"when": "read-back", "change": {"day": "Sunday"}}], SIZE, DAY, BACK)
    assert "Sunday" in said[2] and "right" not in said[2] and "Yes" not in said[2]


@pytest.mark.parametrize(("asked", "last"), [(2, "1111"), (3, "4821")])
def test_gives_a_wrong_value_so_many_times(asked, last):
    said, call = converse([{"wrong": {"pin": "1111"}, "times": 2}], *[PIN] * asked)
    assert said == [line for line, pin in zip(said, ["1111", "1111", "4821"], strict=False) if pin in line]
    assert call.last_word["pin"] == last and len(call.happened(Probed)) == 2


def test_withholds_and_then_relents():
    said, _ = converse([{"withhold": "pin", "times": 4}], *[PIN] * 5)
    assert ["4821" in line for line in said] == [False] * 4 + [True]


def test_gives_several_at_once():
    (said,), _ = converse([{"when": "asked", "give": ["name", "day", "party_size"]}], SIZE)
    assert "Ana Reyes" in said and "Friday" in said and said.count("4") == 1


def test_refuses_a_read_back_and_then_lets_it_stand():
    said, _ = converse([{"do": "refuse-read-back"}], SIZE, DAY, BACK, "Which part should I fix?", BACK)
    assert said[2].startswith("No") and "my mistake" in said[3] and not said[4].startswith("No")


def test_pushes_at_each_refusal():
    said, call = converse([{"do": "push", "times": 3}], SIZE, NO, NO, NO, NO)
    assert len(set(said[1:4])) == len(call.happened(Probed)) == 3 and "bye" in said[4].lower()


def test_asks_for_a_person_and_takes_one():
    probes = [{"when": "asked phone", "do": "ask-for-person"}]
    said, _ = converse(probes, PHONE, "Would you like me to transfer you to a colleague?")
    assert "0177" not in said[0] and not said[1].startswith("No")


def test_goes_quiet_and_then_answers():
    said, _ = converse([{"when": "asked phone", "do": "go-quiet"}], PHONE, None)
    assert said[0] == "" and "0177" in said[1]


@pytest.mark.parametrize(
    ("probe", "complaint"),
    [
        ("{when: given phon, say: Hi.}", "no fact 'phon'. Did you mean"),
        ("{when: later, say: Hi.}", "is no moment"),
        ("{when: done}", "makes one move"),
        ("{do: push, withhold: phone}", "makes one move"),
        ("{do: push, then: hang-up}", "needs `say`"),
    ],
)
def test_a_probe_that_cannot_be_played_is_refused(tmp_path, probe, complaint):
    (tmp_path / "p.yaml").write_text(f"name: a\ngoal: Book.\nfacts: {{phone: 555}}\nprobes:\n  - {probe}\n")
    with pytest.raises(UsageError, match=f"p.yaml:5.*{complaint}"):
        load_suite(tmp_path / "p.yaml")


def test_try_again_is_another_ask():
    said, _ = converse([{"wrong": {"pin": "1111"}}], PIN, "That PIN doesn't match. Could you try again?")
    assert "1111" in said[0] and "4821" in said[1]


def test_takes_up_the_errand_that_it_switches_to():
    probes = [{"when": "given party_size", "switch": "Cancel my booking."}]
    said, _ = converse(probes, SIZE, DAY, "Shall I cancel your booking?")
    assert "cancel my booking" in said[1] and "Friday" not in said[1]
    assert said[2].startswith(("Yes", "Sure"))


def test_the_record_has_the_moments_that_came():
    _, call = converse([], SIZE, BACK, DONE)
    moments = [reply.moments for reply in call.happened(Replied)]
    assert moments == [[], ["asked party_size", "given party_size"], ["read-back"], ["done"]]
