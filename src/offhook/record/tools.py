"""The agent's tool calls: how a line reports one, and how they are found again among a call's turns."""

import json
from dataclasses import dataclass, replace
from typing import Any

from offhook.errors import OffhookError
from offhook.record.call import Call, Turn
from offhook.record.events import EndState, Event, ToolCall, ToolEvent, ToolResult, ToolsSeen

MOST_CHARACTERS = 1_000_000  # of one call's arguments, of its result, and of the end state
_MOST_SHOWN = 500
LABELS = {ToolCall.kind: "TOOL CALL", ToolResult.kind: "TOOL RESULT", EndState.kind: "END STATE"}


class BadToolCall(OffhookError):
    """What was reported cannot be kept. Whoever asked for it adds where it came from."""


@dataclass(frozen=True)
class ToolUse:
    """One tool call with its result. A text line gives these in `Written.tools`, and an audio line adds their `events`.

    Both are text, or anything that JSON can spell. A `result` of None is not known.
    """

    name: str
    arguments: Any = None
    result: Any = None
    is_error: bool = False

    def events(self, at: float | None = None, *, after_turns: int | None = None) -> list[Event]:
        """With neither a time nor a count of turns, its place in the call is not known."""
        shared: dict[str, Any] = {"name": self.name}
        if after_turns is not None or at is None:
            shared |= {"is_unplaced": True} if after_turns is None else {"after_turns": after_turns}
        arguments = as_text(self.arguments, f"the arguments of {self.name}")
        shared["id"] = self.name  # a result goes to the latest call with its id
        events = [ToolCall(**shared, text=arguments).event(at)]
        if self.result is not None or self.is_error:
            flag: dict[str, Any] = {"is_error": True} if self.is_error else {}
            text = as_text(self.result, f"the result of {self.name}")
            events.append(ToolResult(**shared, **flag, text=text).event(at))
        return events


def as_text(value: Any, what: str) -> str:
    try:
        text = "" if value is None else value if isinstance(value, str) else _json(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise BadToolCall(f"{what} cannot be written as JSON: {error}") from error
    if len(text) > MOST_CHARACTERS:
        raise BadToolCall(f"{what}: {len(text):,} characters, which is over the limit of {MOST_CHARACTERS:,}")
    return text.encode(errors="replace").decode()  # JSON can spell half of a surrogate pair


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=lambda odd: getattr(odd, "model_dump", odd.__str__)())


def reported_uses(listed: Any) -> list[ToolUse]:
    """From a user's `tool_calls`: each is `{name, arguments, result}`, or as OpenAI writes one."""
    if not isinstance(listed, list | tuple):
        raise BadToolCall(f"`tool_calls` should be a list, not {type(listed).__name__}")
    uses = []
    for entry in listed:
        fields = entry | entry["function"] if isinstance(entry, dict) and _is_wrapped(entry) else entry
        if not isinstance(fields, dict) or not isinstance(fields.get("name"), str) or not fields["name"].strip():
            raise BadToolCall(f"each of `tool_calls` needs a `name`, beside `arguments` and `result`: {entry!r:.80}")
        result = fields.get("error") or fields.get("result")
        is_error = bool(fields.get("error") or fields.get("is_error")) or isinstance(result, BaseException)
        arguments = as_text(fields.get("arguments", fields.get("args")), f"the arguments of {fields['name']}")
        text = None if result is None else as_text(result, f"the result of {fields['name']}")
        uses.append(ToolUse(fields["name"], arguments, text, is_error))
    return uses


def _is_wrapped(entry: dict[str, Any]) -> bool:
    return isinstance(entry.get("function"), dict)


@dataclass(frozen=True)
class Paired:
    """A tool call and its result. `place` counts the turns before it, and is None where that is not known."""

    call: ToolCall
    result: ToolResult | None
    place: int | None


def sees_tools(call: Call) -> bool:
    return any(event.kind in (ToolCall.kind, ToolResult.kind, ToolsSeen.kind) for event in call.events)


def paired(call: Call) -> list[Paired]:
    """A result belongs to the call with its id, or else to an unanswered one of its name."""
    pairs: list[Paired] = []
    waiting: list[int] = []
    for event in call.happened(ToolEvent):
        if isinstance(event, ToolResult):
            own = [n for n in waiting if event.id and pairs[n].call.id == event.id]
            named = [n for n in waiting if pairs[n].call.name == event.name]
            if fitting := own[-1:] or named or (waiting if not event.name or event.name in event.text else []):
                # Calls that are made side by side are answered in order. An earlier one has no result.
                at = next(n for n in fitting if pairs[n].place == pairs[fitting[-1]].place)
                waiting.remove(at)
                pairs[at] = replace(pairs[at], result=event)
            else:
                pairs.append(Paired(ToolCall(name=event.name, line=event.line), event, place_of(event, call.turns)))
        elif isinstance(event, ToolCall):
            waiting.append(len(pairs))
            pairs.append(Paired(event, None, place_of(event, call.turns)))
    return pairs


def place_of(event: ToolEvent, turns: list[Turn]) -> int | None:
    if event.after_turns is not None:
        return min(event.after_turns, len(turns))
    if event.at is not None and all(turn.start is not None for turn in turns):
        return sum((turn.start or 0) <= event.at for turn in turns)
    return sum(turn.line < event.line for turn in turns) if event.line and not event.is_unplaced else None


def labelled(event: ToolEvent | EndState) -> str:
    return f"{LABELS[event.kind]}: {shown(event)}"


def shown(event: ToolEvent | EndState) -> str:
    """As a person reads it, with a long text cut."""
    name = event.name if isinstance(event, ToolEvent) else ""
    text = event.text if event.text.startswith(name) else f"{name} {event.text}"
    more = len(text) - _MOST_SHOWN
    return (f"{text[:_MOST_SHOWN]}… ({more:,} more characters)" if more > 0 else text).strip()
