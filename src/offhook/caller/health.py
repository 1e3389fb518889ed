"""Whether our own side kept up. When it did not, the call is void or its findings unsure: the agent is not blamed."""

from array import array
from collections import deque
from typing import Any

import numpy as np

from offhook.audio.frames import FRAME_S
from offhook.caller.log import CallLog, Void
from offhook.providers.ears import EarEvent, Phrase, SpeechStarted, SpeechStopped
from offhook.reading.reader import Reader
from offhook.record.events import FramesLate, Stalled, UnreadSpeech

# Agents commonly take half a second of silence for the end of our turn.
_MOST_LATE_S = 0.5
_SLIPPING_S, _MOST_SLIPPING = 0.1, 0.05  # and a line on which this share of frames is that late is choppy
_SLOWEST_MODEL_S = 6.0  # about when an agent asks whether the caller is still there
_SURELY_WORDS_S, _MAYBE_WORDS_S = 1.5, 0.6
_BIGGEST_HOLE_S = 0.25  # on top of the pause between two sentences, that is an agent's half a second
_DEAF_S = 0.5  # from the start of the agent's speech until we know of it
_LATE_REPLY_S = 1.5  # past the moment at which we meant to speak
_NOTICED_S = 0.7  # an agent that speaks when we are this late may be speaking because of it


class Lateness:
    """How far behind the audio clock each of a call's frames left."""

    def __init__(self) -> None:
        self._late = array("d")

    def frame(self, late_s: float) -> None:
        self._late.append(late_s)
        if late_s > _MOST_LATE_S:
            raise Void(f"This machine fell {late_s:.1f} s behind real time. Give it less to do, or lower --jobs.")

    def write_up(self, log: CallLog, *, by_second: bool = False) -> None:
        if not self._late:
            return
        late_ms = np.array(self._late) * 1000
        detail: dict[str, Any] = {
            # Not np.percentile, whose first use imports more of NumPy while the other calls wait.
            "p99_ms": round(np.sort(late_ms)[len(late_ms) * 99 // 100]),
            "most_ms": round(late_ms.max()),
        }
        if by_second:
            seconds = range(0, len(late_ms), round(1 / FRAME_S))
            detail["by_second_ms"] = np.maximum.reduceat(late_ms, seconds).round().astype(int).tolist()
        log.note(FramesLate(**detail))
        if np.mean(late_ms > _SLIPPING_S * 1000) > _MOST_SLIPPING:
            log.fail(Void("This machine kept falling behind real time. Give it less to do, or lower --jobs."))


class Health:
    def __init__(self, reader: Reader, model_within_s: float = 0.0) -> None:
        """`model_within_s` is the time that the user has allowed a language model, which is no slip of ours."""
        self._reader, self._late_reply_s = reader, _LATE_REPLY_S + model_within_s
        self._overdue_s = 0.0
        self._stalls: dict[str, float] = {}  # the first of each kind
        self._lateness = Lateness()
        self._unread_since: deque[float] = deque()
        self._unready_since: float | None = None
        self._wordless: list[tuple[str, Phrase]] = []  # each with the last words before it
        self._last_words = ""

    def frame(self, now: float, late_s: float) -> None:
        self._lateness.frame(late_s)
        if self._unread_since and now - self._unread_since[0] > _SLOWEST_MODEL_S:
            raise Void(f"Our recogniser took more than {_SLOWEST_MODEL_S:.0f} s over one phrase.")

    def speaking(self, now: float, late_s: float, hole_s: float) -> None:
        if hole_s > _BIGGEST_HOLE_S:
            raise Void("Our voice fell behind in the middle of a turn. Give this machine less to do, or lower --jobs.")
        if late_s > _BIGGEST_HOLE_S:
            self._stalls.setdefault("our audio was held up in the middle of a turn", now)

    def owing_a_reply(self, now: float, overdue_s: float) -> None:
        self._overdue_s = overdue_s
        if overdue_s > self._late_reply_s:
            self._stalls.setdefault("our caller was late to reply", now - overdue_s)

    def waiting_for_reply(self, now: float, is_waiting: bool) -> None:
        self._unready_since = (self._unready_since or now) if is_waiting else None
        if self._unready_since and now - self._unready_since > _SLOWEST_MODEL_S:
            raise Void(f"Our caller took more than {_SLOWEST_MODEL_S:.0f} s to get a reply ready.")

    def hear(self, now: float, event: EarEvent) -> None:
        if isinstance(event, SpeechStarted):
            if self._overdue_s > _NOTICED_S:
                self._stalls.setdefault("the agent spoke while our reply was late", event.at)
            if now - event.at > _DEAF_S:
                self._stalls.setdefault("our caller was slow to notice that the agent was speaking", event.at)
        elif isinstance(event, SpeechStopped):
            self._unread_since.append(now)
        elif isinstance(event, Phrase):
            self._unread_since.popleft()
            if event.text:
                self._last_words = event.text
            elif event.end - event.start >= _MAYBE_WORDS_S:
                self._wordless.append((self._last_words, event))

    def write_up(self, log: CallLog) -> None:
        for before, phrase in self._wordless:
            if self._reader.read(before, "agent").may("holds", "transfers"):  # then it is the music
                continue
            log.note(UnreadSpeech(until=round(phrase.end, 2)), phrase.start)
            if phrase.end - phrase.start >= _SURELY_WORDS_S:
                log.fail(Void(f"Our recogniser made nothing of the agent's speech at {phrase.start:.1f} s."))
        for reason, at in self._stalls.items():
            log.note(Stalled(reason=reason), at)
        self._lateness.write_up(log)
