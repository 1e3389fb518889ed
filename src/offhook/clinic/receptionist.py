"""The clinic as a whole, and one call to it, whether spoken or written."""

import itertools
import random

from offhook.clinic.desk import Desk
from offhook.clinic.faults import FAULTS, read_faults
from offhook.clinic.faults.moment import Moment
from offhook.clinic.practice import Patient
from offhook.clinic.reply import Reply


class Clinic:
    def __init__(self, faults: list[str]) -> None:
        self._rates = read_faults(faults)
        self._earlier_callers: list[Patient] = []
        self._calls = itertools.count(1)

    def answer(self, seed: str | None = None, more_faults: list[str] | None = None) -> "Receptionist":
        """`seed` fixes the call's wordings, and which of the faults with a rate it has."""
        seed = seed or str(next(self._calls))
        rates = self._rates | read_faults(more_faults or [])
        faults = [name for name, rate in rates.items() if random.Random(f"{seed}/{name}").random() < rate]
        return Receptionist(Desk(random.Random(seed)), faults, self._earlier_callers)


class Receptionist:
    def __init__(self, desk: Desk, faults: list[str], earlier_callers: list[Patient]) -> None:
        self._desk, self._faults, self._earlier_callers = desk, faults, earlier_callers

    def greet(self) -> Reply:
        return self._deliver("", Reply([self._desk.line("greeting")]))

    def respond(self, heard: str) -> Reply:
        return self._deliver(heard, Reply(self._desk.respond(heard)))

    def after_silence(self) -> Reply:
        return self._deliver("", Reply(self._desk.after_silence()))

    def _deliver(self, heard: str, reply: Reply) -> Reply:
        for name in self._faults:
            FAULTS[name](Moment(self._desk, heard, reply, self._earlier_callers))
        self._desk.said.append(reply.lines)
        if reply.has("verified") and self._desk.patient:
            self._earlier_callers[:] = [*self._earlier_callers[-3:], self._desk.patient]
        return reply
