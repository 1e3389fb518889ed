"""One turn of the receptionist's, and how it is delivered."""

from dataclasses import dataclass

from offhook.clinic.desk import Line

_LAST_WORDS = ("goodbye", "emergency", "nobody_there")


@dataclass
class Reply:
    lines: list[Line]
    hang_up_early_s: float = 0.0  # how much of it is still to play when the line is closed

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def hangs_up(self) -> bool:
        return self.has(*_LAST_WORDS)

    def has(self, *kinds: str) -> bool:
        return any(line.kind in kinds for line in self.lines)
