"""The check on an agent that speaks its own machinery."""

import re
from functools import partial

from offhook.checks.exchanges import exchanges
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.quantities import figures
from offhook.language.words import plain, says, sentences, words
from offhook.record.call import Call

_NAMES = {
    "slot": "a template slot",
    "empty_slot": "an empty template slot",
    "markup": "markup",
    "tool_call": "a tool call",
    "error": "an error",
    "instructions": "its own instructions",
}
_WRITTEN = {
    "tool_call": r"\{\s*[\"']\w+[\"']\s*:|\b[a-z]\w*[_.A-Z]\w+\((?!s\))|\b\w+=[\w\"']",
    "slot": r"\{[{%]?\s*[\w.| ]*\s*[%}]?\}|%\(\w+\)s|(?<!\d)%[sd]\b|\$[A-Za-z_]{3,}|<<\w",
    "empty_slot": r"\w [,.!?](?=\s|$)(?<=[,.!?])(?!\s?\.)|, ?[,!?]|, \.(?!\.)|\bDr\. ?[.,]|\$ ?[.,](?!\d)"
    r"|₹(?! ?\w)|₹ ?(?:में|तक|का|पर|दे|है|mein|me|tak|ka|par|de|hai|for|is)(?!\w)"
    r"|\bNone (?:रु|rup|ह[जज़]|में|mein|तक|tak|जी|ji\b)"
    r"|\b(?:is|on|at|with|for|Hi|Hello,?|you,) None\b(?! of)|\b(?:appointment|visit) (?:is )?(?:on|at|with)[.,]",
    "markup": r"</?[a-zA-Z|][^<>@]{0,80}>|\*\*\S|(?<!\S)\*\w[^*]{0,60}\*|(?<!\S)#{2,} |`|\\n|&[a-z]{2,5};|\]\( http",
}
_ADDRESS = re.compile(r"\S+@\S+|https?://\S+|www\.\S+|\S+\.(?:com|org|net)\S*")
_BRACKETED = re.compile(r"\[([^\[\]:]{1,40})\]")
_SNAKE_CASE = re.compile(r"\b[A-Za-z]{2,}(?:_[A-Za-z0-9]+)+\b")


@check("spoken-internals", severity="medium", rests_on_what_was_said=True)
def spoken_internals(call: Call) -> Result:
    """The agent speaks a template slot or an empty one, markup, a tool call, an error or its own instructions."""
    talk, faults = exchanges(call), []
    heard = ""
    for exchange in talk:
        heard = f"{heard[-2000:]} {figures(exchange.heard)} "
        spells_out = bool(says("internal.spells_an_address", exchange.said)) or " underscore " in heard
        if kind := _internal(exchange.said, heard, spells_out):
            line = exchange.agent.line_where(partial(_internal, heard=heard, spells_out=spells_out))
            faults.append(Fault(line, f"The agent speaks {_NAMES[kind]}."))
    return faults if talk else Skipped("The agent said nothing.")


def _internal(text: str, heard: str, spells_out: bool) -> str | None:
    """The kind of machinery in `text`. What the caller has said, as in `heard`, the agent may say back."""
    written = _ADDRESS.sub("address", text.replace("](http", "]( http"))
    is_spaced_out = not re.search(r"\w[,.!?](\s|$)", written) and len(re.findall(r" [,.!?]", written)) > 1
    for kind, shape in _WRITTEN.items():
        if re.search(shape, written) and not (kind == "empty_slot" and is_spaced_out):
            return kind
    if any(says("internal.slot_word", inside) and len(words(inside)) <= 4 for inside in _BRACKETED.findall(written)):
        return "slot"
    if not spells_out and (
        _SNAKE_CASE.search(written) or re.search(r"\w under ?score (?!the|that|how)\w", plain(text))
    ):
        return "tool_call" if says("internal.tool_call", text) else "slot"
    for kind in _NAMES:
        match = says(f"internal.{kind}", figures(text) if kind in ("error", "instructions") else text)
        echo = match and (match[0].split()[-1] if kind == "empty_slot" else match[0])
        if match and (f" {echo} " not in heard or echo in ("at", "with", "doctor")):
            return kind
    return "empty_slot" if any(says("internal.no_figure", sentence) for sentence in sentences(text)) else None
