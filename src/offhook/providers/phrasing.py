"""From a streaming recogniser's words and our own speech detector's edges, to the events of `Ears`. It does no I/O.

The edges are ours, so that a call's timings mean the same whichever recogniser read it.
"""

from dataclasses import dataclass
from typing import Literal

from offhook.providers.ears import EarEvent, Phrase, Resumed, SpeechStarted, SpeechStopped, TurnOver

_BREATH_S = 0.6
_SLACK_S = 0.1  # between our end of a phrase and the recogniser's
_SLOWEST_WORD_S = 0.8  # speech that has brought no word after this much more audio has none
_SHORTEST_WORD_S = 0.12
_LEAD_S = 0.5


@dataclass(frozen=True)
class Word:
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Reading:
    """What the recogniser makes of the audio from its last final reading up to `until`."""

    words: list[Word]
    until: float
    is_final: bool
    hint: Literal["over", "resumed"] | None = None


@dataclass(frozen=True)
class _Stretch:
    start: float
    end: float


class Phrasing:
    def __init__(self) -> None:
        self._speaking_since: float | None = None
        self._unread: list[_Stretch] = []  # each is owed a Phrase
        self._last_end = 0.0
        self._words: list[Word] = []  # final, and in no Phrase yet
        self._tentative: list[Word] = []
        self._final_until = self._read_until = 0.0
        self._over_at: float | None = None
        self._has_hinted = False

    @property
    def is_waiting(self) -> bool:
        return bool(self._unread)

    @property
    def waiting_since(self) -> float | None:
        """When the speech stopped, if it has stopped and its words are not yet final."""
        return self._unread[-1].end if self._unread and self._speaking_since is None else None

    @property
    def final_until(self) -> float:
        return self._final_until

    def started(self, at: float) -> list[EarEvent]:
        self._speaking_since, self._over_at = at, None
        if self._unread and at - self._unread[-1].end < _BREATH_S:
            # Only a breath. The next phrase takes this one in, since its words may not be final before then.
            self._speaking_since = start = self._unread.pop().start
            return [SpeechStarted(at), Phrase("", start, start)]
        return [SpeechStarted(at)]

    def stopped(self, at: float) -> list[EarEvent]:
        assert self._speaking_since is not None
        start, self._speaking_since, self._last_end = self._speaking_since, None, at
        if at - start < _SHORTEST_WORD_S and not self._unread:
            # A click, about which the recogniser may say nothing for a second or two.
            return [SpeechStopped(at), Phrase("", start, start), *self._due()]
        self._unread.append(_Stretch(start, at))
        return [SpeechStopped(at), *self._due()]

    def read(self, reading: Reading) -> list[EarEvent]:
        self._read_until = max(self._read_until, reading.until)
        self._tentative = [] if reading.is_final else reading.words
        if reading.is_final:
            self._words += reading.words
            self._final_until = max(self._final_until, reading.until)
        if reading.hint:
            self._over_at = reading.until if reading.hint == "over" else None
        if reading.hint == "resumed" and self._has_hinted:
            self._has_hinted = False
            return [Resumed(reading.until), *self._due()]
        return self._due()

    def ended(self) -> list[EarEvent]:
        """The recogniser has read all of the audio, so what it last said stands."""
        return self.read(Reading(self._tentative, float("inf"), is_final=True))

    def rewind(self, now: float) -> float:
        """Forget what a lost connection had not made final. Returns the place from which to send the audio again."""
        under_way = now if self._speaking_since is None else self._speaking_since
        starts = [under_way, *(stretch.start for stretch in self._unread), *(word.start for word in self._tentative)]
        self._tentative = []
        self._read_until = max(self._final_until, min(starts) - _LEAD_S)
        return self._read_until

    def _due(self) -> list[EarEvent]:
        events: list[EarEvent] = []
        settled = self._final_until + _SLACK_S
        if not self._tentative:
            settled = max(settled, self._read_until - _SLOWEST_WORD_S)
        while self._unread and self._unread[0].end <= settled:
            stretch = self._unread.pop(0)
            following = self._unread[0].start if self._unread else self._speaking_since
            boundary = float("inf") if following is None else (stretch.end + following) / 2
            events.append(Phrase(self._take_words(boundary), stretch.start, stretch.end))
        if self._unread or self._speaking_since is not None:
            return events
        if self._words:
            # Speech too faint for our detector is still the agent's.
            start = max(self._words[0].start, self._last_end)
            self._last_end = end = max(self._words[-1].end, start)
            events += [SpeechStarted(start), SpeechStopped(end), Phrase(self._take_words(float("inf")), start, end)]
        if self._over_at is not None and self._over_at + _SLACK_S >= self._last_end:
            events.append(TurnOver(self._over_at))
            self._has_hinted = True
        self._over_at = None
        return events

    def _take_words(self, boundary: float) -> str:
        count = next((at for at, w in enumerate(self._words) if (w.start + w.end) / 2 >= boundary), len(self._words))
        taken, self._words = self._words[:count], self._words[count:]
        return " ".join(word.text for word in taken)
