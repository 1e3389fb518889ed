"""From a draft to a record."""

import datetime
import itertools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from offhook.importers.draft import Draft, Said
from offhook.importers.labels import kind_of, speaker_name
from offhook.importers.roles import Roles, assign_roles
from offhook.importers.times import EPOCH_FROM
from offhook.record.call import Call, Speaker, Turn
from offhook.record.events import Event, ToolsSeen

_DAY_S = 86400
_TIME_OF_DAY_FROM_S = 3600  # nobody's first words come an hour into a call


def finish(draft: Draft, call_id: str, file: str, agent: str | None, warn: Callable[[str], None]) -> Call:
    as_written, draft = draft.said, replace(draft, said=_as_spoken(draft.said))
    roles, origin = assign_roles(draft.said, agent, warn), _origin(draft)

    def into_call(time: float | None) -> float | None:
        if time is None or not origin:
            return time if time is None or time < EPOCH_FROM else None
        since = time - origin + (_DAY_S if origin < _DAY_S and time < origin - _DAY_S / 2 else 0)
        return round(since, 3) if 0 <= since < _DAY_S else None

    turns_before = [0, *itertools.accumulate(said.label in roles for said in as_written)]

    def placed(detail: dict[str, Any]) -> dict[str, Any]:
        """A tool call has counted the file's lines of speech. Where those are out of order, its time places it."""
        rest = {key: value for key, value in detail.items() if key != "after_turns"}
        if rest == detail or as_written != draft.said:
            return rest
        return rest | {"after_turns": int(turns_before[min(detail["after_turns"], len(as_written))])}

    turns, events = [], [Event(kind=e.kind, at=into_call(e.at), detail=placed(e.detail)) for e in draft.events]
    for said in draft.said:
        start, end = into_call(said.start), into_call(said.end)
        if said.label in roles:
            turns.append(Turn(speaker=roles[said.label], text=said.text, line=said.line, start=start, end=end))
        else:
            detail = {"speaker": said.label, "text": said.text, "line": said.line}
            events.append(Event(kind="third-person", at=start, detail=detail))
    if len(speakers := {turn.speaker for turn in turns}) == 1:
        warn(f"only the {speakers.pop()} speaks. `offhook show` prints how the file was read")
    if draft.unread_times:
        (line, written), others = draft.unread_times[0], len(draft.unread_times) - 1
        more = f", with {others} more" if others else ""
        warn(f"the time {written[:40]!r} on line {line} cannot be read, and is left out{more}. Write 75.5 or 01:15")
    began = next((time for time in (draft.began, origin) if time and EPOCH_FROM <= time < EPOCH_FROM * 100), None)
    return Call(
        id=call_id,
        medium="transcript",
        file=file,
        started_at=datetime.datetime.fromtimestamp(began, datetime.UTC).isoformat() if began else None,
        duration=draft.duration,
        ended_by=_who_hung_up(draft.hung_up, roles) if draft.hung_up else None,
        turns=turns,
        events=sorted(events, key=lambda event: event.detail["line"]) + [ToolsSeen().event()] * draft.sees_tools,
    )


def _as_spoken(said: list[Said]) -> list[Said]:
    """An export may list the newest line first, or one speaker after the other. Any other order is the file's own."""
    starts = [line.start for line in said if line.start is not None]
    if len(starts) < max(len(said), 3):
        return said
    steps = [later - earlier for earlier, later in itertools.pairwise(starts)]
    if min(steps) < -_DAY_S / 2:  # a clock that passes midnight
        return said
    if max(steps) <= 0 < sum(step < 0 for step in steps) - 1:
        return sorted(said, key=lambda line: (line.start, -line.line))
    spells = [label for label, _ in itertools.groupby(line.label for line in said)]
    return sorted(said, key=lambda line: line.start or 0) if len(spells) == len(set(spells)) else said


def _origin(draft: Draft) -> float:
    """The time on the file's clock at which the call began."""
    first = next((said.start for said in draft.said if said.start is not None), 0)
    if first < _TIME_OF_DAY_FROM_S:
        return 0
    earlier = [draft.began, *(event.at for event in draft.events)]
    return min([first, *(time for time in earlier if time is not None and 0 <= first - time < 600)])


def _who_hung_up(word: str, roles: Roles) -> Speaker | None:
    """A platform may write "assistant" and "customer" for the speakers that it labels "bot" and "user"."""
    alike = [{"agent"}, {"machine"}] if kind_of(word) in ("agent", "machine") else [{"caller"}, {"person"}]
    sides = [side for label, side in roles.items() if speaker_name(label) == speaker_name(word)]
    if kind_of(word) in ("agent", "machine", "caller", "person"):
        sides += [side for kinds in alike for label, side in roles.items() if kind_of(label) in kinds]
    return sides[0] if sides else None
