"""A persona for each thing that an agent does: from its tools, or from what a model finds in its prompt."""

from offhook.language.hours import Hours
from offhook.language.wordings import pattern
from offhook.language.words import sentences
from offhook.reading.reader import reader
from offhook.record.folder import one_line
from offhook.starter.draft import Draft, Errand, Noted
from offhook.starter.interview import NONE, Interview
from offhook.starter.invention import WHO, invented, kind_of
from offhook.starter.tools import Schema, Tool, words_of

_OUTCOMES = {"book": "booked", "change": "changed", "cancel": "cancelled", "pay": "paid", "person": "escalated"}
_OURS = {"name", "first_name", "last_name", "birth", "phone", "email", "day", "time", "when"}  # a model's may not do
_MAKES = {"create", "make", "book", "add", "place", "schedule", "open", "send", "order", "request", "report", "reserve"}
_LINKS = {"to", "for", "with", "a", "an", "the", "my", "up"}
_HANDS_OVER = {"transfer", "escalate", "handoff", "handover", "forward", "connect"}
_TO_A_PERSON = {"call", "caller", "human", "agent", "agents", "operator", "person", "staff", "representative"}
_LONGEST_DESCRIPTION = 80


def errands_of_tools(draft: Draft, tools: list[Tool], hours: Hours, sees_tools: bool) -> list[Errand]:
    """Nobody rings to be hung up on, or knows the number that they are to be put through to."""
    errands = []
    for tool in tools:
        name = " ".join(words_of(tool.name))
        if pattern("tool.ends_the_call").search(name):
            continue
        said = set(words_of(name))
        hands_over = bool(said & _HANDS_OVER) and (len(said) == 1 or bool(said & _TO_A_PERSON))
        errand = Errand(
            draft.free_name(name), "Speak to a person." if hands_over else _goal_of(tool), {}, tool=tool.name
        )
        _add_arguments(errand, Tool("") if hands_over else tool, tools, hours)
        errand.expect = _done(errand, sees_tools)
        errands.append(errand)
    return errands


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
            if description := _described(key, schema):
                errand.descriptions[key] = description
        else:
            errand.blanks.append(key)


def _described(key: str, schema: Schema) -> str:
    """Where the key may say too little. A description of a date or a name is of its format, and would mislead."""
    kind = kind_of(key, schema)
    said = next(iter(sentences(one_line(str(schema.get("description") or "")))), "").rstrip(".")
    if kind in (None, "count") and 0 < len(said) <= _LONGEST_DESCRIPTION:
        return said
    return "how many" if kind == "count" and len(words_of(key)) == 1 else ""


def _is_same(key: str, other: str) -> bool:
    one, two = set(words_of(key)), set(words_of(other))
    kind = kind_of(key)
    return one == two or (kind == kind_of(other) and (one <= two or two <= one or kind in ("phone", "birth", "day")))


def _goal_of(tool: Tool) -> str:
    """From its name, since a description is written to the agent, and a caller would not say it."""
    verb, *rest = words_of(tool.name)
    if rest and rest[0] not in _LINKS:
        is_mine = any(kind_of(key, schema) in WHO for key, schema in tool.arguments.items())
        is_new = verb in _MAKES and not rest[-1].endswith("s")
        rest.insert(0, ("an" if rest[0][0] in "aeiou" else "a") if is_new else "my" if is_mine else "the")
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
