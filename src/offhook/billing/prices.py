"""Looking up a rate: in the suite first, and then in the bundled table or, for tokens, the genai-prices library."""

import functools
import ipaddress
from dataclasses import dataclass
from pathlib import Path

from offhook.located import Written, build, read_mapping
from offhook.suite.prices import Price
from offhook.suite.suite import Suite


class PriceTable(Written):
    format: int
    as_of: str
    vendors: dict[str, dict[str, Price]]


@dataclass(frozen=True)
class Service:
    name: str  # as `prices` in a suite names it
    host: str | None  # None for a model in this process


@functools.cache
def list_prices() -> PriceTable:
    return build(PriceTable, read_mapping(Path(__file__).with_name("prices.yaml")))


def rate_of(service: Service, rate: str, suite: Suite) -> float | None:
    """`rate` is a field of `Price`. The suite's price holds even on loopback, where a proxy may stand."""
    if (own := _rate(suite.prices, service.name, rate)) is not None:
        return own
    if service.host is None or _is_loopback(service.host):
        return 0.0
    if rate.endswith("_tokens"):
        return _token_rates(service).get(rate)
    # A reseller charges what it likes for the same model.
    for domain, prices in list_prices().vendors.items():
        if f".{service.host}".endswith(f".{domain}"):
            return _rate(prices, service.name, rate)
    return None


@functools.cache
def _token_rates(service: Service) -> dict[str, float]:
    """From the data that the library was installed with: it fetches nothing."""
    from genai_prices import Usage, calc_price

    # Few enough to be in the first tier, as each of our requests is.
    thousand = Usage(input_tokens=1000, output_tokens=1000)
    try:
        price = calc_price(thousand, service.name, provider_api_url=f"https://{service.host}/")
    except LookupError:
        return {}
    return {
        "per_1m_input_tokens": float(price.input_price * 1000),
        "per_1m_output_tokens": float(price.output_price * 1000),
    }


def _rate(prices: dict[str, Price], name: str, rate: str) -> float | None:
    found: float | None = getattr(prices.get(name), rate, None)
    return found


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
