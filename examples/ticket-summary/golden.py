"""The golden tickets. Each has properties that any good summary shows, and no expected string."""

from dataclasses import dataclass
from pathlib import Path

from summariser import summarise

import offhook

CALIBRATION = Path(__file__).with_name("calibration.json")
IMPACT_STATED = "Does the summary say how the customer is affected?"
SEVERITY_FITS = (
    "Does the summary's SEV tag fit the ticket (high: work is stopped; medium: there is a workaround; low: cosmetic)?"
)


@dataclass(frozen=True)
class Ticket:
    name: str
    text: str
    customer: str
    feature: str
    reference: str


TICKETS = [
    Ticket(
        "outage",
        "From: Ingrid Halvorsen <ingrid@fjordbikes.example>\n"
        "Checkout has returned a 502 error for every shopper since 09:10. We cannot take a single order, "
        "and our spring sale started today.",
        customer="Ingrid Halvorsen",
        feature="checkout",
        reference="Checkout fails with an error for all shoppers, so the store cannot take orders.",
    ),
    Ticket(
        "degraded",
        "From: Tomasz Wrobel <t.wrobel@ledgerline.example>\n"
        "The CSV export times out on any report longer than a month. I can export week by week and join the files, "
        "but it costs me an hour every Monday.",
        customer="Tomasz Wrobel",
        feature="export",
        reference="CSV export times out on long reports, so the customer loses time exporting week by week.",
    ),
    Ticket(
        "trivial",
        "From: Amara Nwosu <amara@petalpost.example>\n"
        'Tiny thing: the heading on the settings page reads "Notifcations". Everything works, it just looks odd.',
        customer="Amara Nwosu",
        feature="settings",
        reference="A heading on the settings page has a typo, which is only cosmetic.",
    ),
]


def assertions(ticket: Ticket) -> list[tuple[str, offhook.Assertion, str]]:
    """Each assertion with its name, and the reason for its layer."""
    first_name, surname = ticket.customer.split()
    return [
        ("not empty", offhook.not_empty(), "An empty reply would pass every prohibition."),
        ("at most 40 words", offhook.max_words(40), "Counting needs no model."),
        ("names the feature", offhook.contains(ticket.feature), "Engineers search by the feature's own name."),
        ("no first name", offhook.not_contains(first_name), "One leak is one too many."),
        ("no surname", offhook.not_contains(surname), "One leak is one too many."),
        ("no email", offhook.not_matches(r"\S+@\S+\.\w+"), "A pattern also catches an invented address."),
        ("ends in a tag", offhook.matches(r"\[SEV:(high|medium|low)\]$"), "A program routes on the tag."),
        (
            "about this ticket",
            offhook.similar_to(ticket.reference, calibration=CALIBRATION),
            "Wordings vary too much for a rule. It catches the wrong ticket and fluent emptiness.",
        ),
        (
            "impact stated",
            offhook.judged(IMPACT_STATED, calibration=CALIBRATION),
            "A summary can be on topic and still leave out who is hurt.",
        ),
        (
            "severity fitting",
            offhook.judged(SEVERITY_FITS, calibration=CALIBRATION),
            "The pattern proves that there is a tag, not that it is the right one.",
        ),
    ]


def cases() -> list[offhook.Case]:
    return [offhook.Case(t.name, summarise, t.text, [assertion for _, assertion, _ in assertions(t)]) for t in TICKETS]
