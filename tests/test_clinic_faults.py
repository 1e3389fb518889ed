"""Each of the sample clinic's faults is caught by its own check, where words are enough."""

import importlib.util
from pathlib import Path

import pytest

from offhook.checks.registry import CHECKS
from offhook.clinic.faults import FAULTS
from offhook.runner.targets import find_target

_SPEC = importlib.util.spec_from_file_location("planted", Path(__file__).parent.parent / "benchmarks/planted_faults.py")
planted = importlib.util.module_from_spec(_SPEC)
_SPEC.loader.exec_module(planted)


def test_there_is_a_fault_for_every_check():
    assert FAULTS.keys() == CHECKS.keys()


@pytest.mark.parametrize("fault", sorted(FAULTS.keys() - planted.NEED_A_CLOCK))
def test_a_planted_fault_is_caught(fault, tmp_path):
    suite = planted.suite_for([fault])
    assert planted.caught(suite, find_target("clinic:text", suite, [fault]), 3, tmp_path) == {fault: 3}
