"""A hunt's `hunt.json`: what resuming it needs beside the calls, and what it found."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from offhook.errors import UsageError
from offhook.hunt.proposals import Proposals
from offhook.record.folder import HUNT_NAME, load_stored, write_atomically

HUNT_FORMAT = 1


class StoredHunt(BaseModel):
    format: int = HUNT_FORMAT
    width: int = Field(ge=1)  # how many calls are chosen at a time, which bears on the choice
    proposals: dict[str, Proposals] = {}  # by persona


def store_hunt(folder: Path, hunt: StoredHunt, results: dict[str, Any] | None = None) -> None:
    write_atomically(folder / HUNT_NAME, json.dumps(hunt.model_dump() | (results or {}), indent=1) + "\n")


def load_hunt(folder: Path) -> StoredHunt:
    if not (folder / HUNT_NAME).exists():
        raise UsageError(f"There is no hunt to resume in {folder}: it holds no {HUNT_NAME}.")
    return load_stored(folder / HUNT_NAME, StoredHunt, "hunt", HUNT_FORMAT)
