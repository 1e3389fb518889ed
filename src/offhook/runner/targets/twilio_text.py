"""Twilio agents that leave speech to Twilio. A plain webhook finds these too, but loads the speech models first."""

from offhook.errors import UsageError
from offhook.runner.targets.registry import Asked, Dialler, by_persona, line


@line("twiml+http://…", r"twiml\+https?://", medium="text", is_tried=True)
def twiml(asked: Asked) -> Dialler:
    from offhook.lines.carrier import Carrier
    from offhook.lines.twiml import TwimlLine
    from offhook.lines.webhook_requests import Webhook

    url = _address(asked)
    return by_persona(lambda persona: TwimlLine(Webhook(url, Carrier(asked.suite.line, persona))), asked.suite)


@line("relay+ws://…", r"relay\+wss?://", medium="text", is_tried=True)
def relay(asked: Asked) -> Dialler:
    from offhook.lines.carrier import Carrier
    from offhook.lines.relay import relay_at

    url = _address(asked)
    return by_persona(lambda persona: relay_at(url, Carrier(asked.suite.line, persona)), asked.suite)


def _address(asked: Asked) -> str:
    kind, _, url = asked.to.partition("+")
    if (settings := asked.suite.line).dialect != "twilio":
        raise UsageError(f"{settings.where('dialect')}: a {kind}+ line is Twilio's, so it takes no other `dialect`.")
    return url
