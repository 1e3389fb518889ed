"""From a command's arguments to the suite that it calls with."""

from pathlib import Path

from offhook.clinic.faults import read_faults
from offhook.envfile import load_env_file
from offhook.runner.targets.phone import refuse_forbidden_number
from offhook.suite.loading import knowing_the_sample_clinic, load_suite, only
from offhook.suite.suite import Suite


def suite_for(path: Path | None, personas: list[str], to: str, faults: list[str], trade: str | None = None) -> Suite:
    suite = only(load_suite(path, trade), personas)
    if to in ("clinic", "clinic:text"):
        suite = knowing_the_sample_clinic(suite)
    read_faults(faults)
    refuse_forbidden_number(to, suite)
    load_env_file()
    return suite
