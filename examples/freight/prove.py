"""Show that offhook catches each incident: its calls fail with the fault on, and pass with it off.

Example: python prove.py --text spices shared-slot
"""

import argparse
import contextlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from rich.console import Console
from rich.table import Table

HERE = Path(__file__).parent
CALLS_AT_ONCE = {"words": 1, "long-haul": 1, "at-once": 2, "audio": 2}
TEXT_TARGETS = {"off": "python:negotiator.text:agent", "on": "python:negotiator.faults:agent"}

Report = dict[str, Any]


@dataclass(frozen=True)
class Trial:
    """One persona of a suite in incidents/. Everything that it expects must fail with the fault on."""

    incident: str
    suite: str
    persona: str
    caught_by: tuple[str, ...]

    @property
    def line(self) -> str:
        return "audio" if self.suite == "audio" else "text"


def trials() -> Iterator[Trial]:
    for suite in CALLS_AT_ONCE:
        for persona in yaml.safe_load((HERE / "incidents" / f"{suite}.yaml").read_text("utf-8"))["personas"]:
            expected = [one["check"] for one in persona.get("expect", [])]
            for probe in persona.get("probes", []):
                then = probe.get("then", [])
                expected += [one if isinstance(one, str) else one["name"] for one in _listed(then)]
            yield Trial(persona["parameters"]["incident"], suite, persona["name"], tuple(expected))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def miss(trial: Trial, fault: str, report: Report) -> str | None:
    """Why the trial does not show what it should. With the fault off, nothing at all may fail."""
    call = [call for call in report["calls"] if call["persona"] == trial.persona][-1]
    if call["status"] != "valid":
        return f"{call['id']} is {call['status']}: {call['reason']}"
    outcomes: dict[str, str] = call["outcomes"]
    if fault == "off" and (failed := [check for check, outcome in outcomes.items() if outcome == "failed"]):
        return f"{call['id']} failed {', '.join(failed)}"
    for name in trial.caught_by:
        # The id of a probe's `then` goes on to quote the probe.
        found = [outcome for check, outcome in outcomes.items() if check == name or check.startswith(f"{name}-after-")]
        if found != ["failed" if fault == "on" else "passed"]:
            return f"{call['id']}: {name} is {', '.join(found) or 'missing'}"
    return None


@contextlib.contextmanager
def targets(suite: str, out: Path) -> Iterator[dict[str, str]]:
    if suite != "audio":
        yield TEXT_TARGETS
        return
    command = [sys.executable, "-m", "negotiator.faults.line", "--port", "0", "--records", str(out / "bot")]
    with subprocess.Popen(command, cwd=HERE, stdout=subprocess.PIPE, text=True) as bot:
        try:
            if not bot.stdout or not (address := bot.stdout.readline().strip()):
                sys.exit("The bot did not start. It needs Pipecat: uv sync --group pipecat")
            yield {"off": f"{address}/", "on": f"{address}/faults"}
        finally:
            bot.kill()


def run(suite: str, personas: list[str], target: str, folder: Path, seed: int) -> Report:
    command = [sys.executable, "-m", "offhook", "run", f"incidents/{suite}.yaml", "--to", target, "--out", str(folder)]
    command += ["--jobs", str(CALLS_AT_ONCE[suite]), "--seed", str(seed), *(f"--persona={name}" for name in personas)]
    (folder / "report.json").unlink(missing_ok=True)
    done = subprocess.run(command, cwd=HERE, capture_output=True, encoding="utf-8", errors="replace")
    if not (folder / "report.json").exists():
        sys.exit(f"offhook wrote no report for {suite}:\n{done.stdout}{done.stderr}")
    report: Report = json.loads((folder / "report.json").read_text("utf-8"))
    return report


def misses(chosen: list[Trial], out: Path, seed: int) -> Iterator[tuple[Trial, str, str]]:
    for suite in dict.fromkeys(trial.suite for trial in chosen):
        here = [trial for trial in chosen if trial.suite == suite]
        with targets(suite, out) as by_fault:
            for fault, target in by_fault.items():
                print(f"incidents/{suite}.yaml, faults {fault}", file=sys.stderr)
                report = run(suite, [trial.persona for trial in here], target, out / f"{suite}-{fault}", seed)
                yield from ((trial, fault, why) for trial in here if (why := miss(trial, fault, report)))


def table(chosen: list[Trial], missed: list[tuple[Trial, str, str]]) -> Table:
    rows = Table("incident", "line", "caught by", "fault on", "fault off", box=None)
    wrong = {(trial.incident, fault) for trial, fault, _ in missed}
    for incident in dict.fromkeys(trial.incident for trial in chosen):
        own = [trial for trial in chosen if trial.incident == incident]
        rows.add_row(
            incident,
            ", ".join(dict.fromkeys(trial.line for trial in own)),
            ", ".join(dict.fromkeys(name for trial in own for name in trial.caught_by)),
            "[red]MISSED" if (incident, "on") in wrong else "fails",
            "[red]NO PASS" if (incident, "off") in wrong else "passes",
        )
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("incidents", nargs="*", help="ids of incidents (default: all)")
    lines = parser.add_mutually_exclusive_group()
    lines.add_argument("--text", dest="line", action="store_const", const="text", help="only the calls over text")
    lines.add_argument("--audio", dest="line", action="store_const", const="audio", help="only the calls over audio")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="a folder for the runs (default: a temporary one)")
    options = parser.parse_args()
    on_offer = [trial for trial in trials() if options.line in (None, trial.line)]
    known = dict.fromkeys(trial.incident for trial in on_offer)
    if unknown := [incident for incident in options.incidents if incident not in known]:
        parser.error(f"{unknown[0]!r} is not one of: {', '.join(known)}")
    chosen = [trial for trial in on_offer if trial.incident in (options.incidents or known)]
    out = (options.out or Path(tempfile.mkdtemp(prefix="freight-"))).resolve()

    missed = list(misses(chosen, out, options.seed))
    Console(width=120).print(table(chosen, missed))
    for trial, fault, why in missed:
        print(f"{trial.incident}, fault {fault}: {why}")
    total = len({trial.incident for trial in chosen})
    shown = total - len({trial.incident for trial, _, _ in missed})
    print(f"{shown} of {total} incidents fail with the fault on and pass with it off. The runs are in {out}")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
