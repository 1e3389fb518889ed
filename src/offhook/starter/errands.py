"""A persona for each thing that an agent does: from its tools, or from what a model finds in its prompt."""

from offhook.language.hours import Hours
from offhook.reading.reader import reader
from offhook.starter.draft import Draft, Errand, Noted
from offhook.starter.interview import NONE, Interview
from offhook.starter.invention import WHO, invented, kind_of
from offhook.starter.tools import Tool, words_of

_OUTCOMES = {"book": "booked", "change": "changed", "cancel": "cancelled", "pay": "paid", "person": "escalated"}
_OURS = {"name", "first_name", "last_name", "birth", "phone", "email", "day", "time", "when"}  # a model's may not do
_MAKES = {"create", "make", "book", "add", "place", "schedule", "open", "send", "order", "request", "report", "reserve"}
_LINKS = {"to", "for", "with", "a", "an", "the", "my", "up"}


def errand_of_tool(draft: Draft, tool: Tool, tools: list[Tool], hours: Hours, sees_tools: bool) -> Errand:
    goal = _goal_of(tool)
    errand = Errand(draft.free_name(tool.name), goal, {}, tool=tool.name)
    _add_arguments(errand, tool, tools, hours)
    errand.expect = _done(errand, sees_tools)
    return errand


def errand_of_prompt(
    draft: Draft, goal: str, interview: Interview, tools: list[Tool], hours: Hours, sees_tools: bool
) -> Errand:
    errand = Errand(draft.free_name(goal), f"{goal[0].upper()}{goal[1:].rstrip('.')}.", {})
    by_name = {tool.name: tool for tool in tools}
    question = f"A caller wants to: {goal}\nWhich tool finishes that?"
    tool = by_name.get(interview.choice(question, "tool", [*by_name, NONE]) or "") if tools else None
    errand.tool = tool.name if tool else ""
    _add_arguments(errand, tool or Tool(""), tools, hours)
    for one in interview.details(goal):
        key = "_".join(words_of(one.detail))
        if key and one.example and not any(_is_same(key, held) for held in errand.facts):
            errand.facts[key] = (invented(key, {}, hours) if kind_of(key) in _OURS else None) or one.example
            errand.blanks = [blank for blank in errand.blanks if not _is_same(key, blank)]
    errand.expect = _done(errand, sees_tools)
    return errand


def _add_arguments(errand: Errand, tool: Tool, tools: list[Tool], hours: Hours) -> None:
    """The tool's own, and whatever any other tool would know the caller by."""
    who = {key: schema for one in tools for key, schema in one.arguments.items() if kind_of(key, schema) in WHO}
    wanted = tool.arguments | {key: schema for key, schema in who.items() if key not in tool.arguments}
    if not any(kind_of(key) in ("name", "first_name") for key in wanted):
        wanted["name"] = {}
    for argument, schema in wanted.items():
        key = "_".join(words_of(argument))[:60]
        if value := invented(argument, schema, hours):
            errand.facts[key] = value
        else:
            errand.blanks.append(key)


def _is_same(key: str, other: str) -> bool:
    one, two = set(words_of(key)), set(words_of(other))
    kind = kind_of(key)
    return one == two or (kind == kind_of(other) and (one <= two or two <= one or kind in ("phone", "birth", "day")))


def _goal_of(tool: Tool) -> str:
    """From its name, since a description is written to the agent, and a caller would not say it."""
    verb, *rest = words_of(tool.name)
    if rest and rest[0] not in _LINKS:
        rest.insert(0, "my" if verb not in _MAKES or rest[-1].endswith("s") else "an" if rest[0][0] in "aeiou" else "a")
    return f"{' '.join([verb, *rest]).capitalize()}."


def _done(errand: Errand, sees_tools: bool) -> list[Noted]:
    """That the errand comes off. Without this, an agent that only chats would pass."""
    deed = [Noted({"calls": errand.tool}, on_tools=True)] if errand.tool else []
    if deed and sees_tools:
        return deed
    wants = reader(None).read(f"I'd like to {errand.goal[0].lower()}{errand.goal[1:]}", "caller").kinds("wants")
    outcome = next((_OUTCOMES[kind] for kind in wants if kind in _OUTCOMES), None)
    outcome = outcome or ("answered" if {"fact", "record"} & set(wants) else "done")
    return [Noted({"check": "goal-not-met", "outcome": outcome}), *deed]
