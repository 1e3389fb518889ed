"""The negotiator's own record of a call: JSON lines, with a header."""

import json
import time
import uuid
from pathlib import Path


class Record:
    """Written as it happens, so that a crash loses nothing. With no folder, nothing is kept."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / f"{uuid.uuid4().hex}.jsonl" if folder else None
        self._began = time.monotonic()

    def header(self, **settings: object) -> None:
        self.note("header", format=1, **settings)

    def note(self, event: str, **detail: object) -> None:
        if self._path:
            line = {"event": event, "at": round(time.monotonic() - self._began, 2), **detail}
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(line, ensure_ascii=False) + "\n")
