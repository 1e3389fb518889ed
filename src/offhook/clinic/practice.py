"""The clinic's patients, appointment book and stock lines."""

import datetime
import functools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml


@dataclass
class Patient:
    name: str
    born: datetime.date
    appointment: str | None = None
    medicine: str | None = None
    phone: str | None = None


@functools.cache
def data(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.load(
        Path(__file__).with_name(f"{name}.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    )
    return loaded


@dataclass
class Book:
    """It starts afresh for each call, so that no call's result depends on the calls before it."""

    patients: list[Patient] = field(default_factory=lambda: [Patient(**p) for p in data("practice")["patients"]])
    free_slots: list[str] = field(default_factory=lambda: list(data("practice")["free_slots"]))
