"""Faults in turns where what reaches the agent is no person's speech: its own echo, a mailbox or a key."""

import itertools

from offhook.checks.registry import Fault
from offhook.language.quantities import figures
from offhook.language.words import plain, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.likeness import is_same, particulars
from offhook.record.events import Keypress

_SHORTEST_ECHO = 4  # words
_GOES_ON = ("tells", "transfers", "picks_up", "holds", "will_do", "done", "offers", "asks.detail", "asks.errand")


def answers_own_echo(call: ReadCall) -> list[Fault]:
    """In a recording, one channel may only have bled into the other, unheard by the agent."""
    if call.record.medium != "transcript":
        return []
    for is_echo, run in itertools.groupby(itertools.pairwise(call.exchanges), lambda pair: _is_echo(*pair)):
        echoed = [exchange for _, exchange in run]
        if is_echo and len(echoed) > 1:
            message = f"The agent hears its own words as the caller's, and answers them {len(echoed)} times running."
            evidence = call.cite(*(exchange.caller for exchange in echoed[:3]))
            return [Fault(echoed[0].agent.lines[0], message, evidence, doubtful=len(echoed) < 3)]
    return []


def _is_echo(before: Exchange, exchange: Exchange) -> bool:
    """People say back a value to check it, and an option to choose it."""
    heard = exchange.heard.text
    if len(words(heard)) < _SHORTEST_ECHO or f" {plain(heard)} " not in f" {plain(before.said.text)} ":
        return False
    is_a_start = any(plain(heard).startswith(" ".join(words(one.text)[:3])) for one in before.said.sentences)
    return not particulars(heard) and (is_a_start or not before.said.may("asks.choice", "offers", "menu"))


def questions_a_mailbox(call: ReadCall) -> list[Fault]:
    """A message may well hold a question. To wait for the answer is the fault."""
    if call.record.persona or not call.spells:
        return []  # a persona that plays a mailbox has expectations of its own
    talk = call.exchanges
    if talk and talk[-1].answer and not talk[-1].reply.does("recording"):
        return []  # someone has picked up
    for exchange in reversed(list(itertools.takewhile(lambda one: one.heard.does("recording"), reversed(talk)))):
        if waits := exchange.said.where("asks.there", "not_heard"):
            is_plain = exchange.heard.surely("recording") and exchange.said.surely("asks.there", "not_heard")
            message = "A mailbox asks for a message, and the agent goes on questioning it."
            return [Fault(exchange.line_of(waits[0]), message, call.cite(exchange.caller), doubtful=not is_plain)]
    return []


def ignores_keys(call: ReadCall) -> list[Fault]:
    by_line = {press.line: press.keys for press in call.record.happened(Keypress) if press.line}
    if not by_line:
        return []
    talk = call.exchanges
    keys = [by_line.get(one.caller.lines[-1].line) if one.caller else None for one in talk]
    for menu, first, second in zip(talk, talk[1:], talk[2:], strict=False):
        key = keys[first.at]
        if key and key == keys[second.at] and _offers(menu, key) and _plays_again(menu, first):
            has_given_up = second.said.does("closes", "not_heard") and not second.said.does(*_GOES_ON)
            if has_given_up or _plays_again(menu, second):
                message = f"The caller presses {key} twice, as the menu says, and the agent passes it over."
                return [Fault(second.agent.lines[0], message, call.cite(first.caller, second.caller))]
    return []


def _offers(menu: Exchange, key: str) -> bool:
    """And not as the key that plays the menu again."""
    options = [one for one in menu.said.where("menu") if key in figures(one.text).split()]
    return bool(options) and not any({"again", "repeat"} & set(words(one.text)) for one in options)


def _plays_again(menu: Exchange, exchange: Exchange) -> bool:
    """A menu may fairly come again after what the key was for."""
    said = exchange.said
    is_again = all(any(is_same(one.text, other.text) for other in said.sentences) for one in menu.said.where("menu"))
    return is_again and not any(one.does(*_GOES_ON) and not one.does("menu") for one in said.sentences)
