"""A LiveKit agent, run in this process with no server."""

import contextlib

from offhook.registries import Extra
from offhook.runner.targets.registry import Asked, Dialler, line
from offhook.suite.loading import call_parameters
from offhook.usercode import load_function

EXTRA = Extra("livekit", "livekit.agents")


@line("livekit:module:name", r"livekit:[^:]+:[^:]+\Z", medium="audio", extra=EXTRA, is_tried=True)
@line("livekit:module:name:text", r"livekit:[^:]+:[^:]+:text\Z", medium="text", extra=EXTRA, is_tried=True)
def livekit(asked: Asked) -> Dialler:
    from offhook.lines.livekit.audio import LiveKitAudioLine
    from offhook.lines.livekit.session import Session
    from offhook.lines.livekit.text import LiveKitTextLine

    _, module, name, *in_writing = asked.to.split(":")
    make, kind = load_function(f"{module}:{name}"), LiveKitTextLine if in_writing else LiveKitAudioLine
    return contextlib.nullcontext(
        lambda order: kind(Session(make, call_parameters(asked.suite, order.persona)), asked.to)
    )
