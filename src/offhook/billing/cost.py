"""The cost of a call, from its record."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from offhook.billing.prices import Service, rate_of
from offhook.record.call import Call
from offhook.record.events import CarrierReport
from offhook.suite.suite import Suite

# For each key of a call's usage: the part of the call that consumes it, its rate, and how many that rate buys.
_METERS = {
    "carrier_minutes": ("carrier", "per_minute", 1),
    "recognition_minutes": ("ears", "per_minute", 1),
    "characters": ("mouth", "per_1k_characters", 1000),
    "input_tokens": ("model", "per_1m_input_tokens", 1_000_000),
    "output_tokens": ("model", "per_1m_output_tokens", 1_000_000),
}


@dataclass(frozen=True)
class Charge:
    service: str
    unit: str  # a key of a call's usage
    quantity: float
    dollars: float | None  # None when the price is not known


@dataclass(frozen=True)
class Cost:
    charges: tuple[Charge, ...] = ()

    @property
    def dollars(self) -> float | None:
        """None when any price is not known."""
        return None if self.unknown else self.known_dollars

    @property
    def known_dollars(self) -> float:
        """The least that it can be."""
        return round(sum((charge.dollars or 0.0 for charge in self.charges), 0.0), 6)

    @property
    def unknown(self) -> list[str]:
        """The services that have no price."""
        return list(dict.fromkeys(charge.service for charge in self.charges if charge.dollars is None))

    def __add__(self, other: "Cost") -> "Cost":
        return total([self, other])

    def __str__(self) -> str:
        if not self.unknown:
            return money(self.known_dollars)
        least = f", at least {money(self.known_dollars)}" if self.known_dollars else ""
        return f"unknown{least} (no price for {', '.join(self.unknown)})"

    def as_json(self) -> dict[str, Any]:
        charges = [dataclasses.asdict(charge) for charge in self.charges]
        return {"dollars": self.dollars, "known_dollars": self.known_dollars, "charges": charges}


def money(dollars: float) -> str:
    """With enough digits that a small cost never reads as nothing."""
    if dollars == 0 or dollars >= 0.1:
        return f"${dollars:,.2f}"
    return f"${dollars:.4f}" if dollars >= 0.0001 else "under $0.0001"


def total(costs: Iterable[Cost]) -> Cost:
    """One charge for each service and unit."""
    alike: dict[tuple[str, str, bool], list[Charge]] = {}
    for charge in (charge for cost in costs for charge in cost.charges):
        alike.setdefault((charge.service, charge.unit, charge.dollars is None), []).append(charge)
    charges = []
    for (service, unit, is_unknown), parts in alike.items():
        dollars = None if is_unknown else round(sum(part.dollars or 0.0 for part in parts), 8)
        charges.append(Charge(service, unit, round(sum(part.quantity for part in parts), 4), dollars))
    return Cost(tuple(charges))


def cost_of(call: Call, suite: Suite) -> Cost:
    services = {part: service_of(call.settings.get(part), part) for part in ("ears", "mouth", "model")}
    named = [report.carrier for report in call.happened(CarrierReport)]
    return priced(call.usage, {**services, "carrier": carrier(named[0] if named else "carrier")}, suite)


def cost_of_model(settings: Mapping[str, Any], tokens: Mapping[str, float], suite: Suite) -> Cost:
    return priced(tokens, {"model": service_of(settings, "model")}, suite)


def priced(usage: Mapping[str, float], services: Mapping[str, Service], suite: Suite) -> Cost:
    charges = []
    for unit, (part, rate, buys) in _METERS.items():
        if quantity := usage.get(unit):
            each = rate_of(services[part], rate, suite)
            dollars = None if each is None else round(quantity * each / buys, 8)
            charges.append(Charge(services[part].name, unit, quantity, dollars))
    return Cost(tuple(charges))


def carrier(name: str) -> Service:
    return Service(name, "twilio.com" if name in ("twilio", "twilio-inbound") else "")


def service_of(settings: Mapping[str, Any] | None, part: str) -> Service:
    """From a provider's settings, as a record has them."""
    settings = settings or {}
    if "provider" in settings and "url" not in settings:  # it runs in this process
        return Service(settings["provider"], None)
    return Service(str(settings.get("model") or part), urlsplit(str(settings.get("url", ""))).hostname or "")
