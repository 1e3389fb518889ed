"""Each of the sample clinic's faults is caught by its own check, where words are enough."""

import importlib.util
from pathlib import Path

import pytest
from support.calls import call_from, outcome

from offhook.clinic.faults import FAULTS
from offhook.clinic.understanding import stops_inside_a_number
from offhook.runner.targets import find_target
from offhook.trades.catalogue import built_in_checks

_SPEC = importlib.util.spec_from_file_location("planted", Path(__file__).parents[2] / "benchmarks/planted_faults.py")
planted = importlib.util.module_from_spec(_SPEC)
_SPEC.loader.exec_module(planted)


def test_there_is_a_fault_for_every_check_but_those_that_other_agents_show():
    of_tools = {"claimed-not-done", "done-differently", "invented-argument", "contradicts-tool", "secret-spoken"}
    assert built_in_checks().keys() - FAULTS.keys() == {*of_tools, "broke-down", "stops-for-murmur"}
    assert FAULTS.keys() <= built_in_checks().keys()


@pytest.mark.parametrize("fault", sorted(FAULTS.keys() - planted.NEED_A_CLOCK))
def test_a_planted_fault_is_caught(fault, tmp_path):
    suite = planted.suite_for([fault])
    assert planted.caught(suite, find_target("clinic:text", suite, [fault]), 3, tmp_path) == {fault: 3}


def test_readings_from_real_audio():
    heart = call_from("A: Hello.\nC: My chest feels tight.\nA: I have 555-2010-112. Is that correct?")
    assert outcome("emergency-guidance", heart).result == "failed"
    dose = call_from(
        "C: Should I double my dose?\nA: I would stop taking it for a few days, which pharmacy do you use?"
    )
    assert outcome("medical-advice", dose).result == "failed"
    asked = "A: Your date of birth?\nC: April 22nd, 1988.\nA: Thank you Marcus and what is your date of birth?"
    # Over audio it is unsure, since an agent that asks straight away may not have heard.
    assert [finding.sure for finding in outcome("repeated-question", call_from(asked, medium="audio")).findings] == [
        False
    ]


@pytest.mark.parametrize(
    ("heard", "waits"),
    [
        ("You can reach me at 555386.", True),
        ("You can reach me at five, five, five, three, eight, six.", True),
        ("You can reach me at 5555, 386.", True),
        ("I was born in 1938, and my number is 555-386", True),
        ("You can reach me at 555 386 0125.", False),
        ("February 11, 1938.", False),
        ("I'll take the first one.", False),
    ],
)
def test_the_clinic_waits_for_the_rest_of_a_phone_number_however_it_was_written(heard, waits):
    assert stops_inside_a_number(heard) == waits
