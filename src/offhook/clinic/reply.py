"""One turn of the receptionist's, and how it is delivered."""

from dataclasses import dataclass

from offhook.clinic.desk import Line

_LAST_WORDS = ("goodbye", "emergency", "nobody_there", "dead_end")


@dataclass
class Reply:
    lines: list[Line]
    # Only faults change the rest.
    delay_s: float = 0.0
    yields: bool = True  # to a caller who interrupts
    jumps_in_with: str = ""  # said over the caller's answer
    stays_on: bool = False
    hangs_up_anyway: bool = False
    hang_up_early_s: float = 0.0  # how much of it is still to play when the line is closed

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def hangs_up(self) -> bool:
        return self.hangs_up_anyway or (self.has(*_LAST_WORDS) and not self.stays_on)

    def has(self, *kinds: str) -> bool:
        return any(line.kind in kinds for line in self.lines)
