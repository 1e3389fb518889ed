"""Run the example against the configured models, and write RATIONALE.md from what happened."""

import json
import os
import sys
import unittest
from pathlib import Path

from golden import CALIBRATION, TICKETS, assertions
from summariser import summarise
from variance import TEMPERATURES, identical_pairs

import offhook

COSTS = {1: "none", 2: "one local embedding a sample", 3: "one model call a sample"}
DEFINITIONS = """## Two definitions

**Variance** is a property of the feature: one input gives differently worded outputs. **Flakiness** is a defect of a
test: it passes and fails on the same feature. Comparing with an expected string turns the first into the second, so
every assertion here is a property, with a stated tolerance."""


def table(*rows) -> str:
    cells = [[" ".join(str(cell).split()).replace("|", "\\|").replace("<", "\\<") for cell in row] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [cells[0], ["---"] * len(cells[0]), *cells[1:]])


def variance(session: offhook.Session) -> str:
    ticket = TICKETS[0]
    usual = session.sample(summarise, ticket.text)  # the very samples that are asserted on below
    drawn = dict(zip(TEMPERATURES, (usual, session.sample(summarise, ticket.text, 0)), strict=True))
    pairs = [(temperature, f"{identical_pairs(samples.outputs)} of 10") for temperature, samples in drawn.items()]
    return "\n\n".join(
        [
            f"## Evidence of variance\n\nFive summaries of the {ticket.name} ticket at each temperature.",
            table(("temperature", "identical pairs"), *pairs),
            table(("sample", f"at {TEMPERATURES[0]}"), *enumerate(usual.outputs, 1)),
        ]
    )


def calibration() -> str:
    measured, parts = json.loads(CALIBRATION.read_bytes()), ["## Calibration\n\nThe examples are model-labelled."]
    for one in measured["similarity"]:
        rows = [(f"{e['score']:.3f}", "good" if e["good"] else f"bad: {e['note']}", e["text"]) for e in one["examples"]]
        parts += [f"“{one['reference']}” has a threshold of **{one['threshold']}** on {one['model']}."]
        parts += [table(("score", "label", "summary"), *rows)]
    rows = [
        (
            one["model"],
            one["question"],
            f"{one['agreed']} of {len(one['examples'])}",
            one["misses"],
            one["false_alarms"],
            f"**unfit**: {'; '.join(one['unfit_because'])}" if one["unfit_because"] else "fit",
        )
        for one in measured["judges"]
    ]
    return "\n\n".join([*parts, table(("judge", "question", "agreement", "misses", "false alarms", "verdict"), *rows)])


def result(samples: offhook.Samples, assertion: offhook.Assertion) -> str:
    try:
        samples.expect(assertion)
    except AssertionError:
        return f"**red**, {samples.count(assertion)} of {len(samples.outputs)}"
    except unittest.SkipTest:
        return "skipped: no judge"
    except offhook.OffhookError as error:
        return f"**error**: {error}"
    return f"green, {samples.count(assertion)} of {len(samples.outputs)}"


def layers(session: offhook.Session) -> str:
    design, results = [], []
    for row in zip(*map(assertions, TICKETS), strict=True):
        name, first, reason = row[0]
        tolerance = "no failure" if first.must_hold == 1 else f"{first.must_hold * 5:g} of 5 must pass"
        design.append((name, first.layer, COSTS[first.layer], tolerance, reason))
        drawn = (session.sample(summarise, ticket.text) for ticket in TICKETS)
        results.append((name, *(result(samples, one) for samples, (_, one, _) in zip(drawn, row, strict=True))))
    return "\n\n".join(
        [
            "## The assertions",
            table(("assertion", "layer", "cost", "tolerance", "reason"), *design),
            "## Results\n\nIn how many of a ticket's five samples each assertion held.",
            table(("assertion", *(ticket.name for ticket in TICKETS)), *results),
        ]
    )


if __name__ == "__main__":
    session, out = offhook.Session(), Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("RATIONALE.md")
    model = os.environ.get("SUMMARY_MODEL", "the default model")
    heading = f"# Why the summariser is tested this way\n\nWritten by `rationale.py`, from a run of {model}."
    sections = [heading, variance(session), DEFINITIONS, calibration(), layers(session)]
    out.write_text("\n\n".join(sections) + "\n", encoding="utf-8")
    print(f"Wrote {out}")
