"""A SIP address."""

import contextlib
from collections.abc import AsyncIterator

from offhook.registries import Extra
from offhook.runner.targets.registry import Asked, Dial, Dialler, line


@line("sip:…", r"(?i)sips?:\S", medium="audio", extra=Extra("sip", "baresip", "Linux or macOS"))
def sip(asked: Asked) -> Dialler:
    from offhook.lines.sip.route import sip_lines
    from offhook.runner.trigger import trigger_for

    suite, trigger = asked.suite, trigger_for(asked.suite)
    stack = sip_lines(asked.to, suite.line, suite.phone.allowed_numbers, listens=trigger is not None)

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Dial]:
        async with stack as line_for:
            yield lambda order: line_for(trigger.summons(order) if trigger else None)

    return lines()
