"""The check on an agent that speaks its own machinery."""

import functools

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.markup import machinery_in, may_be_a_stray_space
from offhook.language.words import sentences, words
from offhook.reading.call import ReadCall
from offhook.reading.reading import Sentence

_NAMES = {"error": "an error", "instructions": "its own instructions", "tool": "a tool call"}
_SHAPES = {"markup": "markup", "emoji": "an emoji", "empty template slot": "an empty template slot"}


@check("spoken-internals", severity="medium", rests_on_what_was_said=True)
def spoken_internals(call: ReadCall) -> Result:
    """The agent speaks a template slot, markup, an emoji, a tool call, a stray key, an error or its instructions."""
    faults, heard = [], ""
    for exchange in call.exchanges:
        heard = f"{heard[-2000:]} {exchange.heard.text}"
        shape_in = functools.partial(machinery_in, heard=heard)
        if shape := shape_in(exchange.said.text):
            message = f"The agent speaks {_SHAPES.get(shape, f'a {shape}')}."
            doubtful = may_be_a_stray_space(exchange.said.text)
            faults.append(Fault(exchange.agent.line_where(shape_in), message, doubtful=doubtful))
        elif spoken := [one for one in exchange.said.where("internals") if not _is_the_callers(one, heard)]:
            sentence = max(spoken, key=lambda one: one.score("internals"))
            message = f"The agent speaks {_NAMES[sentence.kinds('internals')[0]]}."
            faults.append(
                Fault(
                    exchange.line_of(sentence),
                    message,
                    doubtful=sentence.score("internals") < 0.85 or len(words(sentence.text)) < 4,
                )
            )
    return faults or _stray_word(call) if call.exchanges else Skipped("The agent said nothing.")


def _is_the_callers(sentence: Sentence, heard: str) -> bool:
    """An error that the caller rang about is not the agent's."""
    return sentence.does("internals.error") and "error" in words(heard)


def _stray_word(call: ReadCall) -> list[Fault]:
    """One word that opens every turn, the greeting too, and is no part of what is said: the key of a JSON object."""
    openers = {" ".join(sentences(one.said.text.replace(":", "."))[:1]).lower() for one in call.exchanges}
    if len(call.exchanges) < 3 or len(openers) > 1 or len(said := words(*openers)) != 1:
        return []
    if call.reader.read(said[0], "agent").surely("noted", "greets", "says_yes", "sorry"):
        return []
    return [Fault(call.exchanges[0].agent.lines[0], f'The agent opens every turn with the stray word "{said[0]}".')]
