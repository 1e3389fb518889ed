"""Our end of a Twilio media stream: its messages in, frames and messages out. It does no I/O and reads no clock."""

import base64
import json
import statistics
from typing import Any

import numpy as np

from offhook.audio.frames import FRAME, FRAME_S, RATE, Samples, join, silence
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.errors import ProviderError
from offhook.lines.playout import Playout

_CUSHION = 3 * FRAME  # held back after the queue runs dry, so that uneven arrival does not chop words
_CATCH_UP_ABOVE = 6 * FRAME
_MOST_HELD_UP_S = 1.0  # a longer gap would be taken for the agent's own silence
_MARK_EVERY = 50  # frames
_MOST_UNHEARD_S = 3.0
_QUIET = 0.01
_KEYS = "123A456B789C*0#D"
_ROWS_HZ, _COLUMNS_HZ = (697, 770, 852, 941), (1209, 1336, 1477, 1633)
_GOODBYE = "goodbye"
_MEND = "Use a steadier network or tunnel."


class Stream:
    def __init__(self) -> None:
        self.sid: str | None = None
        self.call_sid: str | None = None
        self.has_stopped = self.goodbye_was_heard = False
        self.frames = 0
        self._incoming, self._tones = Playout(), Playout()
        self._is_filling = True
        self._dry_frames = 0  # silence of our own making, not yet made up for
        self._marked_at: int | None = None  # one mark is out at a time, named for its frame
        self._round_trips: list[int] = []
        self._to_shed = 0

    @property
    def round_trip_ms(self) -> int | None:
        """From our sending audio to our learning that it was played."""
        return round(statistics.median(self._round_trips) * FRAME_S * 1000) if self._round_trips else None

    def receive(self, text: str) -> None:
        try:
            self._obey(json.loads(text))
        except (ValueError, LookupError, TypeError, RecursionError):
            raise ProviderError("Twilio's stream held a message that offhook cannot read.") from None

    def _obey(self, message: Any) -> None:
        match message["event"]:
            case "start":
                self.sid, self.call_sid = message["start"]["streamSid"], message["start"]["callSid"]
            case "media":
                self._incoming.add_audio(decode_mulaw(base64.b64decode(message["media"]["payload"], validate=True)))
            case "mark" if message["mark"]["name"] == _GOODBYE:
                self.goodbye_was_heard = True
            case "mark" if self._marked_at is not None and message["mark"]["name"] == str(self._marked_at):
                self._round_trips.append(self.frames - self._marked_at)
                # Audio that was held up once stays queued at Twilio for good, unless we send less.
                self._to_shed = max(0, self._round_trips[-1] - min(self._round_trips) - _CUSHION // FRAME)
                self._marked_at = None
            case "stop":
                self.has_stopped = True

    def hear(self) -> Samples | None:
        """The agent's next frame, or None once the call has ended and all of it has been heard."""
        queue = self._incoming
        if self.has_stopped:
            return queue.next_frame()[0] if queue.queued else None
        if (held_up_s := min(queue.queued / RATE, self._dry_frames * FRAME_S)) > _MOST_HELD_UP_S:
            raise ProviderError(f"The agent's audio was held up for {held_up_s:.1f} s on its way from Twilio. {_MEND}")
        self._is_filling = queue.queued < (_CUSHION if self._is_filling else FRAME)
        if self._is_filling:
            self._dry_frames += 1
            return silence()
        frame = queue.next_frame()[0]
        if queue.queued <= _CATCH_UP_ABOVE:
            self._dry_frames = 0
        elif _is_quiet(frame):
            frame = queue.next_frame()[0]
        return frame

    def say(self, frame: Samples) -> list[str]:
        self.frames += 1
        if self._marked_at is not None and (self.frames - self._marked_at) * FRAME_S > _MOST_UNHEARD_S:
            if self.has_stopped:
                return []
            raise ProviderError(f"Twilio had not played our audio {_MOST_UNHEARD_S:.0f} s after we sent it. {_MEND}")
        if self._tones.queued:
            frame = self._tones.next_frame()[0]
        elif self._to_shed and _is_quiet(frame):
            self._to_shed -= 1
            return []
        messages = [self._media(frame)]
        if self._marked_at is None and self.frames % _MARK_EVERY == 1:
            self._marked_at = self.frames
            messages.append(self._write("mark", {"name": str(self.frames)}))
        return messages

    def press(self, digit: str) -> None:
        """As tones in the audio, since a stream carries keypresses only towards us."""
        row, column = divmod(_KEYS.index(digit.upper()), 4)
        phase = 2 * np.pi * np.arange(8 * FRAME) / RATE
        tone = 0.25 * (np.sin(phase * _ROWS_HZ[row]) + np.sin(phase * _COLUMNS_HZ[column]))
        self._tones.add_audio(join([tone.astype(np.float32), silence(0.1)]))

    def goodbye(self) -> list[str]:
        """The last messages. `goodbye_was_heard` is set once everything before them has been played."""
        tones = self._tones.clear()[0]
        return [*([self._media(tones)] if len(tones) else []), self._write("mark", {"name": _GOODBYE})]

    def _media(self, samples: Samples) -> str:
        return self._write("media", {"payload": base64.b64encode(encode_mulaw(samples)).decode()})

    def _write(self, event: str, body: dict[str, str]) -> str:
        return json.dumps({"event": event, "streamSid": self.sid, event: body})


def _is_quiet(frame: Samples) -> bool:
    return bool(np.abs(frame).max() < _QUIET)
