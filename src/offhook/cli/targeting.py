"""From a command's arguments to who calls, and whom."""

from pathlib import Path

from offhook.clinic.faults import read_faults
from offhook.envfile import load_env_file
from offhook.runner.phone import refuse_forbidden_number
from offhook.runner.targets import Target, find_target
from offhook.suite.loading import knowing_the_sample_clinic, load_suite, only
from offhook.suite.suite import Suite


def suite_and_target(path: Path | None, personas: list[str], to: str, faults: list[str]) -> tuple[Suite, Target]:
    suite = only(load_suite(path), personas)
    if to in ("clinic", "clinic:text"):
        suite = knowing_the_sample_clinic(suite)
    read_faults(faults)
    refuse_forbidden_number(to, suite)
    load_env_file()
    return suite, find_target(to, suite, faults)
