"""A run's calls on disk. A call's folder is made before it is dialled, so one with no record was lost under way."""

import datetime
import shutil
from collections.abc import Iterator
from pathlib import Path

import offhook
from offhook.audio.frames import RATE
from offhook.record.call import Call
from offhook.record.events import Lost
from offhook.record.folder import INBOX_NAME, CannotWrite, call_folder, load_call, save_call
from offhook.runner.orders import Order, Plan
from offhook.suite.suite import Suite

JOB_NAME = "job.json"
_WITHDRAWN_NAME = "withdrawn"
_RECORD_BYTES = 2**18
_AUDIO_BYTES_A_SECOND = RATE * 2 * 2


def claim(run: Path, call_id: str, room: int) -> None:
    """Put on record that a call is about to be dialled, unless there is no `room` to keep it."""
    try:
        if (free := shutil.disk_usage(run).free) < room:
            raise CannotWrite(f"The disk is too full to keep another call in {run}: {free / 1e6:.1f} MB are free.")
        call_folder(run, call_id).mkdir(parents=True)
    except OSError as error:
        raise CannotWrite(f"Cannot write {call_folder(run, call_id)}: {error.strerror}.") from error


def room_for(calls: int, suite: Suite, is_spoken: bool) -> int:
    """The bytes that so many calls can come to."""
    return calls * (_RECORD_BYTES + is_spoken * round(suite.time_limit_s * _AUDIO_BYTES_A_SECOND))


class Books:
    """A worker leaves its calls in an inbox, and only the run moves them into `calls/`. So each has one result."""

    def __init__(self, folder: Path, suite: Suite, plan: Plan, is_spoken: bool) -> None:
        self._folder, self._suite, self._plan, self._is_spoken = folder, suite, plan, is_spoken

    def earlier(self) -> Iterator[tuple[Order, Call]]:
        """The calls of a run that is being resumed, each now with a record."""
        inboxes = inboxes_of(self._folder)
        for order in self._claimed([self._folder, *inboxes]):
            own = call_folder(self._folder, order.id)
            for unfinished in own.glob(".*.part"):
                unfinished.unlink()
            if (own / "call.json").exists():
                yield order, load_call(own / "call.json")
            elif inbox := next((box for box in inboxes if has_record(box, order.id)), None):
                yield order, self.accept(inbox, order.id)
            else:
                yield order, self.write_off(order, "The run died during this call.", [self._folder, *inboxes])

    def calls(self) -> list[Call]:
        """In the order of dialling."""
        files = (call_folder(self._folder, order.id) / "call.json" for order in self._claimed([self._folder]))
        return sorted(map(load_call, files), key=lambda call: call.started_at or "")

    def accept(self, inbox: Path, call_id: str) -> Call:
        """Take in a call that a worker has finished. Its record moves last, since it vouches for the rest."""
        own = call_folder(self._folder, call_id)
        try:
            own.mkdir(exist_ok=True)
            for file in sorted(call_folder(inbox, call_id).iterdir(), key=lambda file: file.name == "call.json"):
                file.replace(own / file.name)
            call_folder(inbox, call_id).rmdir()
        except OSError as error:
            raise CannotWrite(f"Cannot move a worker's call to {own}: {error.strerror}.") from error
        return load_call(own / "call.json")

    def write_off(self, order: Order, reason: str, places: list[Path]) -> Call:
        """Record as void a call that was claimed in one of `places`, and of which nothing came back."""
        claims = [claimed.stat().st_mtime for place in places if (claimed := call_folder(place, order.id)).exists()]
        began = datetime.datetime.fromtimestamp(min(claims), datetime.UTC) if claims else None
        persona = next(persona for persona in self._suite.personas if persona.name == order.persona)
        call = Call(
            id=order.id,
            persona=order.persona,
            status="void",
            reason=reason,
            medium="audio" if self._is_spoken else "text",
            started_at=(began or datetime.datetime.now(datetime.UTC)).isoformat(timespec="seconds"),
            seed=order.seed,
            settings={"offhook": offhook.__version__, "persona": persona.model_dump(mode="json")},
            events=[Lost().event()],
        )
        return save_call(self._folder, call)

    def empty_inboxes(self) -> None:
        """A call that came back after it was written off stays void, but what the agent said in it stands."""
        for record in [record for inbox in inboxes_of(self._folder) for record in inbox.glob("calls/*/call.json")]:
            own = call_folder(self._folder, record.parent.name) / "call.json"
            if own.exists():
                lost, late = load_call(own), load_call(record)
                void = {"status": "void", "reason": lost.reason, "events": [*late.events, *lost.events]}
                save_call(record.parents[2], late.model_copy(update=void))
                self.accept(record.parents[2], late.id)
        # A worker that is still hanging up may be writing there.
        shutil.rmtree(self._folder / INBOX_NAME, ignore_errors=True)

    def _claimed(self, places: list[Path]) -> Iterator[Order]:
        names = {claimed.name for place in places for claimed in place.glob("calls/*")}
        for first in self._plan.first_tries():
            order: Order | None = first
            while order and order.id in names:
                yield order
                order = order.retry


def inboxes_of(run: Path) -> list[Path]:
    """Not one that a late worker of an earlier run has made again."""
    return sorted(file.parent for name in (JOB_NAME, _WITHDRAWN_NAME) for file in (run / INBOX_NAME).glob(f"*/{name}"))


def withdraw(inbox: Path) -> bool:
    """Have the workers hang up, and dial no more. False if that was done already."""
    try:
        (inbox / JOB_NAME).replace(inbox / _WITHDRAWN_NAME)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise CannotWrite(f"Cannot write in {inbox}: {error.strerror}.") from error
    return True


def has_record(run: Path, call_id: str) -> bool:
    return (call_folder(run, call_id) / "call.json").exists()
