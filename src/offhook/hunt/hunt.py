"""A hunt is a run whose orders are chosen as it goes. So it has every line of a run, and every limit."""

import asyncio
import dataclasses
import json
from collections import defaultdict
from pathlib import Path

from offhook.errors import ProviderError, UsageError
from offhook.hunt.fairness import names_staff, shows_staff, waivers
from offhook.hunt.faults import Fault, Trial
from offhook.hunt.moves import Attempt
from offhook.hunt.progress import Progress
from offhook.hunt.proposals import propose
from offhook.hunt.repertoire import Repertoire
from offhook.hunt.search import Search, Spent, Steer, easy_personas
from offhook.hunt.steering import Steering
from offhook.hunt.stored import StoredHunt, load_hunt, store_hunt
from offhook.hunt.summary import Summary, sum_up
from offhook.hunt.trace import Trace
from offhook.reading.call import ReadCall
from offhook.record.call import Call
from offhook.record.folder import save_record
from offhook.reports.files import write_reports
from offhook.reports.report import Report
from offhook.runner.books import Books
from offhook.runner.orders import Ledger, Limits, Order, Plan, limit_reached
from offhook.runner.run import PlaceAll, Run
from offhook.suite.expectation import Expectation
from offhook.suite.models import configured_model
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.trades.recognition import trades_of_calls


class Hunt(Run):
    """The plan's `repeat` is the most calls in all. They are numbered in the order in which they were chosen."""

    summary: Summary

    def __init__(
        self,
        suite: Suite,
        plan: Plan,
        folder: Path,
        progress: Progress,
        jobs: int | None = None,
        resumes: bool = False,
        prompt: str = "",
        steer: Steer = Steering,
    ) -> None:
        plan = dataclasses.replace(plan, stops_early=False, limits=Limits(plan.repeat, 0, 0))
        super().__init__(_without_rates(suite), plan, folder, progress, jobs, resumes)
        self._as_given, self._progress, self._prompt, self._planned = suite, progress, prompt, plan.repeat
        self._written = {persona.name: persona for persona in suite.personas}
        expected = [one for persona in suite.personas for one in suite.expected_of(persona)]
        self._rules = frozenset(one.check for one in expected if not isinstance(one, Expectation))
        self._easy: dict[str, Trace] = {}
        self._earlier: dict[str, list[Call]] = defaultdict(list)
        self._trials: dict[str, Trial] = {}
        self._number = 0
        self._has_staff = names_staff(suite)
        self.search = Search(self.suite, self, plan.seed, steer)

    def limit_spending(self) -> None:
        super().limit_spending()
        assert self.plan.limits
        limits = dataclasses.replace(self.plan.limits, most_calls=min(self.plan.limits.most_calls, self._planned))
        self.plan = dataclasses.replace(self.plan, limits=limits)

    async def begin(self, books: Books, jobs: int) -> Ledger:
        self._stored = load_hunt(self.folder) if self._resumes else StoredHunt(width=jobs)
        store_hunt(self.folder, self._stored)
        # With every number reached, the only orders are those that the search asks for.
        ledger = Ledger(reached=dict.fromkeys(self.plan.personas, self.plan.repeat))
        for order, call in books.earlier() if self._resumes else ():
            ledger.start(order)
            ledger.end(order, dataclasses.replace(self.ending_of(call), dialling_stopped=None))
            self._number = max(self._number, order.number)
            if call.status == "valid":
                self._earlier[_likeness(call.settings["persona"], call.seed)].append(call)
        ledger.owed.clear()
        if self._resumes:
            self.watcher.note(f"Resuming, with {ledger.started} of {self._planned} calls placed.")
        self._progress.begin_at(ledger.started, self.plan.limits.most_calls if self.plan.limits else self._planned)
        return ledger

    async def conduct(self, ledger: Ledger, place_all: PlaceAll) -> Ledger:
        self._ledger, self._place_all = ledger, place_all
        await self.search.run(self._stored.width)
        self._ledger.owed.clear()
        return self._ledger

    async def finish(self, books: Books, ledger: Ledger) -> Report:
        if ledger.started < self._planned and (why := limit_reached(self.plan, ledger)):
            self.watcher.note(f"No more calls are placed. {why}")
        books.empty_inboxes()
        singly = [outcome for trial in self._trials.values() for outcome in trial.outcomes]
        report = await self.weigher.report(books.calls(), singly)
        written = self._as_given.model_copy(update={"trade": self.suite.trade})
        self.summary = sum_up(self.search, report, self._trials, written, self.folder, self._has_staff)
        store_hunt(self.folder, self._stored, self.summary.as_json())
        write_reports(self.folder, report := self.summary.leading(report))
        return report

    @property
    def calls(self) -> int:
        return len(self._trials)

    async def place(self, attempts: list[tuple[Attempt, int]]) -> list[Trial]:
        """A call that was placed before the hunt was resumed is not placed again."""
        calls: list[tuple[int, Call]] = []
        orders: dict[int, Order] = {}
        self.stand_ins = {}
        for at, (attempt, seed) in enumerate(attempts):
            persona = attempt.played_by(self._written[attempt.persona])
            if earlier := self._earlier.get(_likeness(persona.model_dump(mode="json"), seed)):
                calls.append((at, earlier.pop(0)))
            elif self._number < self.plan.repeat:
                self._number += 1
                orders[at] = Order(persona.name, self._number, seed)
                self.stand_ins[self._number] = persona
        if orders and not self.stop.is_set() and not limit_reached(self.plan, self._ledger):
            self._ledger.owed = list(orders.values())
            self._ledger = await self._place_all(self._ledger)
        ended = self._progress.take_ended()
        for at, order in orders.items():
            retry: Order | None = order
            while retry and retry.id in ended:
                calls.append((at, ended[retry.id]))
                retry = retry.retry
        await asyncio.sleep(0)  # so that Ctrl-C is heard while earlier calls are gone through
        if not calls:
            raise Spent
        if not self._trials:
            self._settle_trade([call for _, call in calls])
        # A void call is graded too, but the one that was placed in its stead is the one that counts.
        trials = {at: await self._trial(attempts[at][0], call) for at, call in calls}
        return [trials[at] for at in sorted(trials)]

    async def repertoire_of(self, persona: Persona, easy: Trial) -> Repertoire:
        [trade] = trades_of_calls([easy.call], self.suite)
        self._easy[persona.name] = easy.trace
        repertoire = Repertoire(persona, self.suite, trade, easy.call.medium == "audio")
        if persona.name not in self._stored.proposals and not self.stop.is_set():
            await self._ask_for_proposals(repertoire)
        if proposals := self._stored.proposals.get(persona.name):
            repertoire.add(proposals.moves(repertoire))
        return repertoire

    def found(self, fault: Fault) -> None:
        self._progress.found(fault)

    async def _ask_for_proposals(self, repertoire: Repertoire) -> None:
        try:
            if chat := configured_model(self.suite.model):
                try:
                    proposals = await asyncio.to_thread(propose, chat, self._prompt, self.suite, repertoire)
                finally:
                    await chat.close()
                self._stored.proposals[repertoire.persona.name] = proposals
                store_hunt(self.folder, self._stored)
        except (ProviderError, UsageError) as error:  # with Temporal, its key may be on the workers alone
            self.watcher.note(f"The model proposed no moves for {repertoire.persona.name}. {error}")

    def _settle_trade(self, easy_calls: list[Call]) -> None:
        """Or a caller who mentions a pain would make a clinic of a restaurant."""
        if len(trades := set(trades_of_calls(easy_calls, self.suite))) == 1:
            self.suite.trade = trades.pop().reference

    def _made_fair(self, attempt: Attempt, call: Call) -> Trace:
        """What is lifted goes into the record, so that whoever grades the call again is as fair."""
        [trade] = trades_of_calls([call], self.suite)
        trace, written = Trace(attempt, ReadCall(call, trade.reader)), self._written[attempt.persona]
        self._has_staff = self._has_staff or shows_staff(trace)
        easy = self._easy.get(attempt.persona)
        lifted = [*written.waive, *waivers(trace, written, self.suite, easy, self._has_staff)]
        if lifted != call.waived:
            call.settings["persona"]["waive"] = lifted
            save_record(self.folder, call)
        return trace

    async def _trial(self, attempt: Attempt, call: Call) -> Trial:
        trace = self._made_fair(attempt, call)
        self._trials[call.id] = Trial(trace, await self.weigher.outcomes(call), self._rules)
        return self._trials[call.id]


def plan_for(suite: Suite, seed: int, calls: int, target: str = "") -> Plan:
    return Plan(tuple(persona.name for persona in easy_personas(suite)), seed, calls, target=target)


def _without_rates(suite: Suite) -> Suite:
    """A hunt goes where the faults are, so its calls say nothing of how often a real caller would meet one."""
    no_gate = dict.fromkeys(("pass_rate", "passes", "of"))
    return suite.model_copy(update={"checks": {id: one.model_copy(update=no_gate) for id, one in suite.checks.items()}})


def _likeness(persona: dict[str, object], seed: int | None) -> str:
    return json.dumps([seed, persona | {"waive": None}], sort_keys=True)
