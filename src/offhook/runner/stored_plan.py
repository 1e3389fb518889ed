"""A run's `plan.json`: what resuming it needs, and what checking it again needs. It holds no secret."""

import dataclasses
import hashlib
import json
import os
from pathlib import Path
from typing import Any

from offhook.errors import UsageError
from offhook.grading.stored_settings import FOR_GRADING, PLAN_FORMAT, StoredSettings
from offhook.record.folder import PLAN_NAME, load_stored, write_atomically
from offhook.runner.credentials import address_without_secrets, without_secrets
from offhook.runner.orders import Plan
from offhook.suite.suite import Suite

# These change how calls are graded, or how many may be paid for, but not what happens in one.
_MAY_CHANGE = {*(FOR_GRADING - {"trade"}), "own_checks", "judge", "phone"}


class StoredPlan(StoredSettings):
    plan: Plan
    digests: dict[str, str]  # of each section of the suite


def digest_of_target(to: str, faults: list[str]) -> str:
    return _digest([address_without_secrets(to), sorted(faults)])


def store_plan(folder: Path, plan: Plan, suite: Suite) -> None:
    stored = StoredPlan(
        plan=dataclasses.replace(plan, limits=None),  # a resumed run takes them from the suite
        digests=_digests(suite),
        grading=suite.model_dump(mode="json", include=FOR_GRADING, exclude_unset=True),
        own_checks=suite.own_checks,
    )
    write_atomically(folder / PLAN_NAME, stored.model_dump_json(indent=1))


def load_plan(folder: Path) -> StoredPlan:
    if not os.path.lexists(folder / PLAN_NAME):
        raise UsageError(f"There is no run to resume in {folder}: it holds no {PLAN_NAME}.")
    return load_stored(folder / PLAN_NAME, StoredPlan, "plan", PLAN_FORMAT)


def harmless_changes(folder: Path, plan: Plan, suite: Suite) -> list[str]:
    """The sections of the suite that have changed since the run began. Refuses a change to the calls themselves."""
    stored, now = load_plan(folder), _digests(suite)
    way_out = "Resume it as it was, or start a new run without --resume."
    if plan.target != stored.plan.target:
        raise UsageError(f"The run in {folder} had another --to or --fault. {way_out}")
    changed = sorted(name for name in {*now, *stored.digests} if now.get(name) != stored.digests.get(name))
    if refused := [f"`{name}`" for name in changed if name not in _MAY_CHANGE]:
        raise UsageError(f"The suite is not that of the run in {folder}: it differs in {', '.join(refused)}. {way_out}")
    return changed


def _digests(suite: Suite) -> dict[str, str]:
    sections = suite.model_dump(mode="json", exclude_defaults=True)
    return {name: _digest(kept) for name, section in sections.items() if (kept := without_secrets(name, section))}


def _digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
