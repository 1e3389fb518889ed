"""What a fault is given to work on."""

from collections.abc import Callable
from dataclasses import dataclass

from offhook.clinic.desk import Desk
from offhook.clinic.practice import Patient
from offhook.clinic.reply import Reply


@dataclass
class Moment:
    desk: Desk
    heard: str
    reply: Reply
    earlier_callers: list[Patient]  # shared by all calls: just the kind of state that leaks

    def say_only(self, *kinds: str) -> None:
        self.reply.lines = [self.desk.line(kind) for kind in kinds]

    def replace(self, healthy: str, faulty: str, **values: object) -> None:
        self.reply.lines = [self.desk.line(faulty, **values) if x.kind == healthy else x for x in self.reply.lines]

    def add_once(self, kind: str, **values: object) -> None:
        """Say a line before the reply's closing question, once in the call."""
        if self.reply.lines and not self.reply.hangs_up and not self.desk.has_said(kind):
            self.reply.lines.insert(len(self.reply.lines) - 1, self.desk.line(kind, **values))


Fault = Callable[[Moment], None]


def replacing(healthy: str, faulty: str) -> Fault:
    return lambda moment: moment.replace(healthy, faulty)
