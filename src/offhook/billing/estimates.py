"""What calls are likely to cost, before any is placed."""

import math
import os

from offhook.billing.cost import Cost, carrier, priced, service_of
from offhook.billing.prices import Service, rate_of
from offhook.providers.chat import OPENAI_URL
from offhook.providers.registry import Provider
from offhook.providers.vendors import EARS, MOUTHS
from offhook.suite.loading import from_environment
from offhook.suite.suite import Suite

# A guess on the high side: a real receptionist is slower and wordier than the sample clinic.
TYPICAL_MINUTES = 3.0
_A_MINUTE = {"characters": 700, "input_tokens": 4550, "output_tokens": 112}  # from benchmarks/twenty_calls.py


def estimate(suite: Suite, calls: int, is_phone: bool) -> Cost:
    """The cost of that many spoken calls of typical length, or of the suite's time limit if that is shorter."""
    minutes = min(TYPICAL_MINUTES, suite.time_limit_s / 60)
    usage = {unit: rate * minutes for unit, rate in _A_MINUTE.items()}
    services = {"carrier": _dearest_carrier(suite), "mouth": _dearest_mouth(suite)}
    if (ears := EARS[suite.ears.provider]).vendor:
        usage["recognition_minutes"] = minutes
        services["ears"] = _speech(ears, suite.ears.model, suite.ears.url)
    if is_phone:
        usage["carrier_minutes"] = math.ceil(minutes)
    if model := _model(suite):
        services["model"] = model
    else:
        del usage["input_tokens"], usage["output_tokens"]
    return priced({unit: quantity * calls for unit, quantity in usage.items()}, services, suite)


def _dearest_carrier(suite: Suite) -> Service:
    names = sorted({"twilio-inbound" if persona.answers else "twilio" for persona in suite.personas}) or ["twilio"]
    return max(map(carrier, names), key=lambda service: rate_of(service, "per_minute", suite) or 0)


def _speech(provider: type[Provider], model: str, url: str | None) -> Service:
    if not provider.vendor:
        return Service(provider.name, None)
    return service_of({"model": model, "url": url or provider.vendor.url}, provider.name)


def _dearest_mouth(suite: Suite) -> Service:
    mouth, provider = suite.mouth, MOUTHS[suite.mouth.provider]
    voices = [mouth.voice_of(persona).name for persona in suite.personas] or [
        mouth.voice or provider.default_voice or ""
    ]
    services = [_speech(provider, provider.billed_as(mouth, voice), mouth.url) for voice in voices]
    return max(services, key=lambda service: rate_of(service, "per_1k_characters", suite) or 0)


def _model(suite: Suite) -> Service | None:
    written = from_environment(suite.model.model_dump(include={"name", "url"}, exclude_none=True))
    name = written.get("name") or os.environ.get("OFFHOOK_MODEL")
    url = written.get("url") or os.environ.get("OFFHOOK_MODEL_URL") or OPENAI_URL
    return service_of({"model": name, "url": url}, "model") if name else None
