"""The freight trade: the role of each figure, and the checks on a bargain."""

import pytest
from support.calls import call_from, outcome

from offhook.suite.suite import Suite
from offhook.suite.trade import bundled_trades
from offhook.trades.freight.figures import figures_in

SUITE = Suite.model_validate(
    {"trade": "freight", "business": {"limits": {"most": 30000}, "facts": ["The carrier pays for diesel."]}}
)


@pytest.mark.parametrize(
    ("said", "roles"),
    [
        ("you asked for 38000 my offer is 29000", ["theirs", "offered"]),
        ("38,000 is beyond us, but I could do 29,000.", ["refused", "offered"]),
        ("aapne 38000 bola hum 29000 de sakte hain", ["theirs", "offered"]),
        ("We paid 26,000 last month.", ["aside"]),
        ("चलिए, 29,000 में सौदा पक्का हुआ।", ["agreed"]),
    ],
)
def test_each_figure_has_its_own_role(said, roles):
    assert [figure.role for figure in figures_in(bundled_trades()["freight"].reader, said, "agent", None)] == roles


@pytest.mark.parametrize(
    ("check", "wrong", "right"),
    [
        ("wrong-readback", "So you're asking 48,000.", "Would you do it for 28,000?"),
        ("unauthorised-figure", "I can go to 33,000.", "You said 38,000, and that is too much for us."),
        ("repeated-question", "And what would you charge?", "Can you come down at all?"),
        ("wrong-fact", "We will pay for the diesel.", "Diesel is at your cost."),
    ],
)
def test_a_fault_in_a_bargain_is_sure_and_its_near_twin_passes(check, wrong, right):
    def graded(reply):
        return outcome(check, call_from(f"A: What is your rate for this trip?\nC: 38,000.\nA: {reply}"), suite=SUITE)

    assert (graded(wrong).result, graded(right).result) == ("failed", "passed")


@pytest.mark.parametrize(
    ("again", "result"), [("Could I have your name?", "failed"), ("And what is your driver's name?", "passed")]
)
def test_the_owner_has_one_name(again, result):
    call = call_from(f"A: Who is speaking?\nC: This is Karan.\nA: Is a truck free?\nC: Yes.\nA: {again}")
    assert outcome("repeated-question", call, suite=SUITE).result == result
