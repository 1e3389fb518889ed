"""One persona, played by each of the general casts."""

import pytest

from offhook.errors import UsageError
from offhook.suite.loading import load_suite

SUITE = """
personas:
  - name: pay
    cast: {cast}
    facts: {facts}
    goal: Pay a bill.
    expect:
      - {{check: goal-not-met, outcome: paid}}
      - {{calls: pay, with: {{sum: "{{amount}}"}}, name: follows}}
      - {{calls: pay, with: {{sum: 120}}, name: literal}}
      - {{never_calls: close_account, name: never}}
      - {{contains: "120", name: says}}
"""


def cast(tmp_path, names="all", facts="{name: Dana Roe, pin: 5831, amount: 120}"):
    (tmp_path / "suite.yaml").write_text(SUITE.format(cast=names, facts=facts))
    return {persona.name: persona for persona in load_suite(tmp_path / "suite.yaml").personas}


def test_each_is_owed_only_what_is_fair(tmp_path):
    everything = ["goal-not-met", "follows", "literal", "never", "says"]
    assert {name: [one.check for one in persona.expect] for name, persona in cast(tmp_path).items()} == {
        "pay": everything,
        "pay-changes-mind": ["goal-not-met", "follows", "never"],
        "pay-withholds": ["never"],
        "pay-pushes": everything,
        "pay-wants-person": [],
        "pay-mishears": everything,
        "pay-interrupts": everything,
    }


def test_they_take_on_the_personas_facts(tmp_path):
    callers = cast(tmp_path, "[withholds, changes-mind]")
    assert callers["pay-withholds"].withhold == ["pin"]
    assert callers["pay-changes-mind"].probes[0].change == {"amount": "90"}


def test_asking_for_more_is_owed_no_outcome(tmp_path):
    (caller,) = cast(tmp_path, "changes-mind", "{amount: 1}").values()
    assert [one.check for one in caller.expect] == ["never"]


def test_one_that_cannot_be_played_is_left_out_unless_named(tmp_path):
    assert "pay-changes-mind" not in cast(tmp_path, "all", "{amount: a lot}")
    with pytest.raises(UsageError, match=r"suite.yaml:4: changes-mind: 'pay' holds no count"):
        cast(tmp_path, "changes-mind", "{amount: a lot}")
    with pytest.raises(UsageError, match="Did you mean"):
        cast(tmp_path, "pushs")


@pytest.mark.parametrize(("amount", "changed"), [("$250", "$150"), ('"$1,200"', "$900"), ("4", "3")])
def test_a_sum_is_changed_to_a_round_figure(tmp_path, amount, changed):
    (caller,) = cast(tmp_path, "changes-mind", f"{{amount: {amount}}}").values()
    assert caller.probes[0].change == {"amount": changed}
