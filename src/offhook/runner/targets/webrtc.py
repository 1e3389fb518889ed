"""A Pipecat bot on the small WebRTC transport, at its offer address."""

from urllib.parse import urlsplit

from offhook.registries import Extra
from offhook.runner.targets.registry import Asked, Dialler, by_persona, line
from offhook.suite.suite import Suite

EXTRA = Extra("webrtc", "aiortc")


def _has_the_offer_path(to: str, suite: Suite) -> bool:
    return urlsplit(to).path.rstrip("/").endswith("/api/offer")


@line("http://…/api/offer", r"https?://", when=_has_the_offer_path, medium="audio", extra=EXTRA, is_tried=True)
@line("webrtc+http://…", r"webrtc\+https?://", medium="audio", extra=EXTRA, is_tried=True)
def webrtc(asked: Asked) -> Dialler:
    from offhook.lines.carrier import Carrier
    from offhook.lines.webrtc import WebRtcLine

    url, settings = asked.to.removeprefix("webrtc+"), asked.suite.line
    return by_persona(lambda persona: WebRtcLine(url, Carrier(settings, persona), settings.stun), asked.suite)
