"""A suite on its way to being written, and its YAML, in which each rule stands under the sentence that it came from."""

import textwrap
from dataclasses import dataclass, field
from typing import Any

import yaml

from offhook.record.folder import one_line
from offhook.starter.invention import ON_RECORD, kind_of
from offhook.starter.tools import words_of

_LONGEST_NAME = 36


@dataclass
class Noted:
    value: Any
    comment: str = ""
    on_tools: bool = False  # it can be judged only where we see the agent's tool calls


@dataclass
class Errand:
    name: str
    goal: str
    facts: dict[str, str]
    expect: list[Noted] = field(default_factory=list)
    opening: str = ""
    tool: str = ""
    descriptions: dict[str, str] = field(default_factory=dict)
    blanks: list[str] = field(default_factory=list)  # what the agent needs, and nothing could be invented for


@dataclass
class Draft:
    business: dict[str, Noted] = field(default_factory=dict)
    expect: list[Noted] = field(default_factory=list)
    errands: list[Errand] = field(default_factory=list)
    left: list[str] = field(default_factory=list)  # the prompt's sentences that nothing was made of
    names: set[str] = field(default_factory=set)

    def free_name(self, text: str) -> str:
        stem = textwrap.shorten(" ".join(words_of(text)), _LONGEST_NAME, placeholder="").replace(" ", "-") or "caller"
        name = next(one for n in range(1, 9999) if (one := stem if n == 1 else f"{stem}-{n}") not in self.names)
        self.names.add(name)
        return name


def business_text(draft: Draft) -> str:
    lines = []
    for key, noted in draft.business.items():
        lines += _comment(noted.comment, 2)
        if isinstance(noted.value, list):
            lines += [f"  {key}:", *(f"    - {inline(one)}" for one in noted.value)]
        else:
            lines.append(f"  {key}: {inline(noted.value)}")
    return "\n".join(["business:", *lines]) if lines else ""


def personas_text(draft: Draft, sees_tools: bool) -> str:
    lines = [*_expect(draft.expect, 0, sees_tools), ""] if draft.expect else []
    lines += ["personas:"] if draft.errands else []
    for errand in draft.errands:
        lines += [f"  - name: {inline(errand.name)}", f"    goal: {inline(errand.goal)}", "    facts:"]
        for key, value in errand.facts.items():
            advice = " # invented: put in one that your agent knows" if kind_of(key) in ON_RECORD else ""
            lines.append(f"      {inline(key)}: {inline(value)}{advice}")
        lines += [f"      # {inline(key)}: (fill this in)" for key in errand.blanks]
        lines += ["    descriptions:"] if errand.descriptions else []
        lines += [f"      {inline(key)}: {inline(text)}" for key, text in errand.descriptions.items()]
        lines += ["    opening:", f"      - {inline(errand.opening)}"] if errand.opening else []
        lines += [*_expect(errand.expect, 4, sees_tools), ""]
    if draft.left:
        lines.append("# Nothing here tests these sentences of the prompt:")
        lines += [line for sentence in draft.left for line in _comment(f"- {sentence}", 0)]
    return "\n".join(lines).rstrip()


def inline(value: Any) -> str:
    """As YAML on one line, quoted only where it must be."""
    if isinstance(value, str):
        return yaml.safe_dump(one_line(value), allow_unicode=True, width=2**20).removesuffix("...\n").strip()
    return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, allow_unicode=True, width=2**20).strip()


def _expect(rules: list[Noted], indent: int, sees_tools: bool) -> list[str]:
    margin = " " * indent
    is_live = [sees_tools or not rule.on_tools for rule in rules]
    lines = [f"{margin}{'' if any(is_live) else '# '}expect:"] if rules else []
    for rule, live in zip(rules, is_live, strict=True):
        lines += _comment(rule.comment, indent + 2)
        for at, (key, value) in enumerate(rule.value.items()):
            lines.append(f"{margin}  {'' if live else '# '}{' ' if at else '-'} {key}: {inline(value)}")
    return lines


def _comment(text: str, indent: int) -> list[str]:
    return [f"{' ' * indent}# {one_line(text)}"] if text else []
