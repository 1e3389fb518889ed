"""Which trade a call is in, and the checks that the trade brings."""

import functools
import importlib
import pkgutil

from offhook.checks.registry import Check, declared_by
from offhook.language.words import words
from offhook.record.call import Call
from offhook.suite.trade import Trade, bundled_trades


def recognise(call: Call) -> Trade:
    said = {word for turn in call.turns for word in words(turn.text)}
    signs = {trade: len(said.intersection(words(trade.settings.signs))) for trade in bundled_trades().values()}
    best = max(signs, key=lambda trade: signs[trade])
    return best if signs[best] else bundled_trades()["general"]


@functools.cache
def checks_in(trade: Trade) -> dict[str, Check]:
    """One with the id of a general check takes its place in this trade, and may call it."""
    if not (trade.folder / "checks").is_dir():
        return {}
    package = f"offhook.trades.{trade.name}.checks"
    names = [f"{package}.{found.name}" for found in pkgutil.iter_modules([str(trade.folder / "checks")])]
    things = (thing for name in names for thing in vars(importlib.import_module(name)).values())
    checks = filter(None, map(declared_by, things))
    return {check.id: check for check in checks if check.function.__module__.startswith(package)}
