"""What a call showed to be wrong, and whether that is a fault that is known already."""

import functools
import re
from dataclasses import dataclass, field

from offhook.gate.policy import counts_against
from offhook.hunt.moves import Attempt
from offhook.hunt.trace import Trace
from offhook.record.call import Call
from offhook.record.finding import SEVERITIES, Finding, Outcome

# These say that something went wrong, and any other finding says better what.
_VAGUE = ("goal-not-met", "repeated-speech", "unanswered-request")
_PARTICULARS = re.compile(r'".*"|“.*”|\{.*\}|\S*\d\S*|(?<=\s)[A-Z]\w*')

Symptom = tuple[str, str]  # a check, and its message without the particulars


@dataclass(frozen=True)
class Trial:
    """An attempt that has been placed and graded."""

    trace: Trace
    outcomes: list[Outcome]
    rules: frozenset[str]  # the ids of the suite's own, whose messages differ with the caller's facts

    @property
    def attempt(self) -> Attempt:
        return self.trace.attempt

    @property
    def call(self) -> Call:
        return self.trace.call.record

    @functools.cached_property
    def symptoms(self) -> dict[Symptom, Finding]:
        """The most telling first."""
        found = [finding for outcome in self.outcomes for finding in outcome.findings if counts_against(finding)]
        found.sort(key=lambda f: (f.check in _VAGUE, SEVERITIES.index(f.severity), f.check in self.rules, f.line))
        symptoms: dict[Symptom, Finding] = {}
        for finding in found:
            gist = "" if finding.check in (*self.rules, *_VAGUE) else _PARTICULARS.sub("", finding.message)
            symptoms.setdefault((finding.check, " ".join(gist.split())), finding)
        return symptoms


@dataclass
class Fault:
    symptom: Symptom
    shortest: Trial
    found_at: int  # how many calls had been placed
    seen: int = 0  # of the `tries` of the shortest call, each with a new seed
    tries: int = 0
    is_shrunk: bool = False
    also: set[Symptom] = field(default_factory=set)  # how else it has shown
    needs: Call | None = None  # another's call, which must come first

    @property
    def finding(self) -> Finding:
        return self.shortest.symptoms[self.symptom]

    @property
    def other_checks(self) -> list[str]:
        return sorted({check for check, _ in self.also} - {self.symptom[0]})

    def explains(self, symptom: Symptom, trial: Trial) -> bool:
        """Whether a finding in another call is most likely this fault again."""
        if symptom == self.symptom or symptom in self.also:
            return True
        own, families = self.shortest, _families(self.shortest.attempt)
        if families and not families <= {move.family for move in trial.trace.played}:
            return False
        is_by_the_same_check = symptom[0] in {check for check, _ in (self.symptom, *self.also)}
        if families:
            return is_by_the_same_check or symptom in own.symptoms
        # It is there with no move at all, so only what comes on the same line is taken to be part of it.
        line = trial.symptoms[symptom].line
        is_beside = any(trial.symptoms[one].line == line for one in trial.symptoms.keys() & {self.symptom, *self.also})
        return is_beside or (symptom[0] in _VAGUE and self.symptom in trial.symptoms)

    def is_the_cause_of(self, other: "Fault") -> bool:
        """Both are shrunk, so like moves mean a like cause."""
        ours, theirs = (_shape(fault.shortest.attempt) for fault in (self, other))
        if ours and ours == theirs:
            return True
        is_same_check = self.symptom[0] == other.symptom[0]
        return (is_same_check and not ours and not theirs) or self.explains(other.symptom, other.shortest)


def _families(attempt: Attempt) -> set[str]:
    return {move.family for move in attempt.moves}


def _shape(attempt: Attempt) -> set[tuple[str, str]]:
    return {(move.family, "" if move.family == "correction" else move.key) for move in attempt.moves}
