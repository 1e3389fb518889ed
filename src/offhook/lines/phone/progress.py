"""How far a call has got, from reports that come late, twice or out of order. It does no I/O."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

SPARE_S = 15  # Twilio's limit on a call is this much above ours, so that it matters only if we fail to hang up
_ENDINGS = ("completed", "busy", "no-answer", "failed", "canceled")
_STAGES = {"queued": 0, "initiated": 1, "ringing": 2, "in-progress": 3, **dict.fromkeys(_ENDINGS, 4)}


@dataclass
class Progress:
    sid: str | None = None
    status: str = "queued"
    duration_s: int | None = None
    error_code: str | None = None
    stream_error: str | None = None

    def learn(self, fields: Mapping[str, str]) -> None:
        """A call only moves forwards, so a report of an earlier stage changes nothing."""
        self.sid = self.sid or fields.get("CallSid")
        if _STAGES.get(status := fields.get("CallStatus", ""), 0) > _STAGES[self.status]:
            self.status = status
        if status in _ENDINGS and fields.get("CallDuration", "").isdecimal():
            self.duration_s = int(fields["CallDuration"])
        self.error_code = fields.get("ErrorCode") or fields.get("StreamErrorCode") or self.error_code
        if fields.get("StreamEvent") == "stream-error":
            self.stream_error = fields.get("StreamError", "")

    @property
    def is_over(self) -> bool:
        return self.status in _ENDINGS

    def billed_minutes(self, heard_s: float) -> int:
        """Twilio rounds up. Where its own figure never came, `heard_s` stands in."""
        if not heard_s and self.status not in ("in-progress", "completed"):
            return 0
        return math.ceil(self.duration_s / 60) if self.duration_s is not None else max(1, math.ceil(heard_s / 60))
