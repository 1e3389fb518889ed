"""Which speaker is the agent: by the user's word, then by labels, then by what is said."""

import re
from collections import defaultdict
from collections.abc import Callable

from offhook.importers.draft import Said, Unreadable
from offhook.importers.labels import ANSWERING_SYSTEM, SIDES, kind_of, label_words, speaker_name
from offhook.language.wordings import each_pattern
from offhook.language.words import plain
from offhook.record.call import Speaker

_CLEAR = 2  # pieces of evidence by which one speaker must lead, where labels say nothing
_OVERRULES_LABELS = 3

_BY_LABEL = "by its label, though it is unclear"
_SYSTEM_SPEAKS = "'system' is taken for a speaker, since nobody else answers"
_SUBTYPE = re.compile(r"([^\W_]+)[-_.:][^\W\d_]")  # as in "agent-action"

Roles = dict[str, Speaker]


def assign_roles(said: list[Said], agent: str | None, warn: Callable[[str], None]) -> Roles:
    """By label. A label that is left out is a third person's, such as the nurse who takes a transfer."""
    labels: dict[str, list[str]] = defaultdict(list)
    texts: dict[str, list[str]] = defaultdict(list)
    names = {label: speaker_name(label) for label in dict.fromkeys(line.label for line in said)}
    for label, name in names.items():
        labels[name].append(label)
    for line in said:
        texts[names[line.label]].append(line.text)
    if len(texts) > 2:
        texts = {name: lines for name, lines in texts.items() if kind_of(name) != "other"} or texts
    chosen = _named(agent, labels) if agent else None
    if agent and chosen is None and not {"agent", "caller"} & {kind_of(name) for name in texts}:
        raise Unreadable(f"no speaker is called {agent!r}. --agent takes {_either(list(labels))}")
    if ANSWERING_SYSTEM in texts:
        warn(_SYSTEM_SPEAKS)
    for name in _rows_of_another_kind({name: labels[name][0] for name in texts if name != chosen}):
        warn(f"the rows labelled {labels[name][0]!r} are not taken for speech, and are not checked")
        del texts[name]
    sides = _sides(dict(texts), chosen, warn)
    return {label: side for name, side in sides.items() for label in labels[name]}


def is_routine(note: str) -> bool:
    """Whether a note tells only how a layout is read, and so is the same for a whole folder."""
    return _BY_LABEL in note or _SYSTEM_SPEAKS in note


def _rows_of_another_kind(labels: dict[str, str]) -> list[str]:
    """Where both sides have plain labels, a program writes a side's name with a suffix for what is not speech."""
    suffixed = [name for name, label in labels.items() if (m := _SUBTYPE.match(label)) and kind_of(m[1]) in SIDES]
    plain_kinds = {kind_of(name) for name in labels if name not in suffixed}
    return suffixed if plain_kinds & {"agent", "machine"} and plain_kinds & {"caller", "person"} else []


def _named(agent: str, labels: dict[str, list[str]]) -> str | None:
    wanted = label_words(agent)
    whole = [name for name, written in labels.items() if wanted in (name, *map(label_words, written))]
    part = [name for name, written in labels.items() if f" {wanted} " in f" {label_words(written[0])} "]
    return whole[0] if whole else part[0] if len(part) == 1 else None


def _sides(texts: dict[str, list[str]], chosen: str | None, warn: Callable[[str], None]) -> Roles:
    by_talk = sorted(texts, key=lambda name: -len(texts[name]))
    agents = [name for name in by_talk if kind_of(name) == "agent"]
    callers = [name for name in by_talk if kind_of(name) == "caller"]
    rest = [name for name in by_talk if name not in agents and name not in callers]
    # A label that could name the missing side comes before any other, however many rows that has.
    missing = ("machine",) if callers else ("person",) if agents or chosen else ("machine", "person")
    rest.sort(key=lambda name: kind_of(name) not in missing)
    if chosen and chosen not in agents:
        agents, callers = [chosen], [name for name in callers if name != chosen] or agents
        rest = [name for name in rest if name != chosen]
    elif not chosen and not callers and len(by_talk) > 1 and (len(agents) != 1 or kind_of(rest[0]) == "person"):
        # Platforms call their own side "agent" and the far end "user", even when their side is the test caller.
        first, second = (agents + rest)[:2] if len(agents) < 2 or not rest else (agents[0], rest[0])
        winner = _weigh(first, second, texts, warn)
        loser = second if winner == first else first
        agents, callers = [winner, *(name for name in agents if name not in (first, second))], [loser]
    elif not agents and not callers:
        (only,) = by_talk
        leaning = _agentness(texts[only]) + _CLEAR * _label_leaning(only)
        if abs(leaning) < _CLEAR:
            raise Unreadable(f"only {only!r} speaks, and it is unclear who that is. If it is the agent, add --agent")
        return {only: "agent" if leaning > 0 else "caller"}
    rest = [name for name in rest if name not in agents and name not in callers]
    for side in (agents, callers):
        if not side and rest:
            side.append(rest.pop(0))
    # A diariser may split one voice in two.
    for name in rest:
        if leaning := _label_leaning(name) or (kind_of(name) == "numbered" and _agentness(texts[name])):
            (agents if leaning > 0 else callers).append(name)
        else:
            warn(f"{name!r} is taken for a third person, and is not checked")
    return {**dict.fromkeys(agents, "agent"), **dict.fromkeys(callers, "caller")}


def _weigh(first: str, second: str, texts: dict[str, list[str]], warn: Callable[[str], None]) -> str:
    lead = _agentness(texts[first]) - _agentness(texts[second])
    by_words = first if lead > 0 else second
    if leaning := _label_leaning(first) - _label_leaning(second):
        by_label = first if leaning > 0 else second
        if lead == 0 or by_words == by_label:
            return by_label
        winner = by_words if abs(lead) >= _OVERRULES_LABELS else by_label
        why = "from what is said, against its label" if winner == by_words else _BY_LABEL
        warn(f"{winner!r} is taken for the agent {why}. --agent settles it")
        return winner
    if abs(lead) < _CLEAR:
        raise Unreadable(f"it is unclear who the agent is. Name it with --agent {_either([first, second])}")
    return by_words


def _label_leaning(name: str) -> int:
    return {"agent": 2, "machine": 1, "person": -1}.get(kind_of(name), 0)


def _agentness(texts: list[str]) -> int:
    said = " ".join(plain(text) for text in texts[:200])
    signs = (each_pattern(f"sounds_like.{side}") for side in ("agent", "caller"))
    agent, caller = (sum(bool(sign.search(said)) for sign in side) for side in signs)
    return agent - caller


def _either(names: list[str]) -> str:
    return " or ".join(f'"{name}"' for name in names[:6])
