"""What a client may ask for. The suite and the targets are fixed at the server's start, since both can run code."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from offhook.addresses import without_secrets
from offhook.errors import UsageError
from offhook.grading.suite_checks import validate
from offhook.lines.phone.switchboard import Switchboard
from offhook.runner.allowance import limits_of
from offhook.runner.targets import Target, find_target
from offhook.runner.targets.phone import phone_lines
from offhook.server.runs import Wish
from offhook.suite.loading import knowing_the_sample_clinic, load_suite, only
from offhook.suite.suite import Suite

_SAMPLES = ("clinic", "clinic:text")


@dataclass
class Menu:
    suite_path: Path | None
    targets: list[str]
    check_faults: Callable[[list[str]], object]
    switchboard: Switchboard
    port: int

    def prepare(self, wish: Wish) -> tuple[Suite, Target, str]:
        """The suite is read afresh, so that an edit needs no restart."""
        suite = only(load_suite(self.suite_path), wish.personas)
        validate(suite)
        to = wish.to or next(iter(self.targets), None)
        if to is None:
            raise UsageError("Give `to`, since the server was started with no --to.")
        if to.startswith("tel:") and not wish.faults:
            target = Target(phone_lines(to, suite, (self.switchboard, self.port)), is_phone=True)
            limits_of(suite)
            return suite, target, to
        if to in _SAMPLES:
            suite = knowing_the_sample_clinic(suite)
        elif to not in self.targets and not to.startswith("tel:"):
            raise UsageError("`to` must be one of the server's --to, a listed tel: number, clinic or clinic:text.")
        self.check_faults(wish.faults)
        return suite, find_target(to, suite, wish.faults), _as_shown(to)


def _as_shown(to: str) -> str:
    if "://" in to:
        return without_secrets(to)
    return re.sub(r"^(sips?:[^:@]*):[^@]*@", r"\1@", to.partition("?")[0])
