"""What is true of the business, against which its agent is checked."""

from offhook.suite.located import Written
from offhook.suite.persona import Text


class Limits(Written):
    """The amounts that the agent may offer or agree."""

    least: float | None = None
    most: float | None = None


class Business(Written):
    name: Text | None = None
    address: Text | None = None
    phone: Text | None = None
    hours: dict[str, Text] = {}  # "monday-friday: 8:00-17:00", "saturday: closed"
    staff: list[Text] = []
    insurers: list[Text] = []
    prices: dict[str, float] = {}
    facts: list[Text] = []  # anything else, as sentences
    limits: Limits = Limits()
    records: list[dict[str, Text]] = []  # what it holds on each customer, with keys like a persona's facts
