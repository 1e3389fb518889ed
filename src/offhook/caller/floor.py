"""Who has the floor: timed events in, actions out. It does no I/O and reads no clock.

              the turn is over, and a reply is ready: Speak
LISTENING  ───────────────────────────────────────────────▶  SPEAKING
  │  ▲     ◀───────────────────────────────────────────────
  └──┘        the reply has played, or we find that we cut in: Stop
a pause: Prepare
the agent goes on: Discard, unless it has already asked something
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from offhook.caller.cues import Cue, Heard, Silence
from offhook.caller.habits import Habits, Rests
from offhook.language.requests import Ending, ending_of
from offhook.providers.ears import EarEvent, Phrase, Resumed, SpeechStarted, SpeechStopped, TurnOver, add_phrase

# The silence that ends a turn, by how its words end. docs/benchmarks.md has the figures behind these.
WAIT_S = {Ending.ASKS: 0.78, Ending.STATES: 1.1, Ending.UNFINISHED: 2.0}
HINTED_WAIT_S = 0.2
SHORTEST_WAIT_S = 0.4  # for an agent that never rests inside a turn
OPEN_AFTER_S = 4.0
PICK_UP_S = 0.5  # from lifting the phone to "Hello?"
CUT_IN_WINDOW_S = 1.2  # speech that starts this soon after ours is the rest of the agent's turn
SHORTEST_SPEECH_S = 0.25  # what is shorter, and has no words, is a click

_SOUND_HOLDS_S = 0.14  # the speech detector's time to say whether a new sound is speech
_MOST_HELD_S = 0.3
_PAUSE_MARGIN_S = 0.12  # beyond the longest pause that this agent has made after such words
_QUICKEST_ANSWER_S = 0.25  # speech that follows ours sooner is no answer to it
_MOST_YIELDS = 3  # in a row; then the caller says its piece, as a person would
_PREPARE_AHEAD_S = 1.0
_ANSWER_TO_INTERRUPTION_S = 2.5  # on top of the usual wait


@dataclass(frozen=True)
class Prepare:
    """Get a reply ready, in place of any other."""

    cue: Cue


@dataclass(frozen=True)
class Discard:
    """The reply that is being prepared answers only a fragment."""


@dataclass(frozen=True)
class Speak:
    """Play the prepared reply, and call `finished` when it has played."""


@dataclass(frozen=True)
class Stop:
    """We cut in. Stop playing, and treat the reply as never said."""


@dataclass(frozen=True)
class Interject:
    """Say the planned aside over the agent, and call `interjected` when it has played."""


Action = Prepare | Discard | Speak | Stop | Interject


class Floor:
    def __init__(
        self, ending: Callable[[str], Ending] = ending_of, *, speaks_first: bool = False, habits: Habits | None = None
    ) -> None:
        self._ending, self._habits = ending, habits or Habits()
        self._rests: Rests | None = None  # of the agent's latest turn
        self._loud_at = self._stopped_at = self._finished_at = -math.inf
        self._silence_s = 0.0  # the longest since the agent's latest phrase began
        self._ends_turn_s = math.inf
        self._has_asked = False
        self._agent_began: float | None = None  # set while the agent is speaking
        self._unread = 0
        self._heard: list[Phrase] = []
        self._hinted = False
        self._quiet_since = 0.0
        self._patience_s = PICK_UP_S if speaks_first else OPEN_AFTER_S
        self._waits_s = dict(WAIT_S)
        self._sound_at = -math.inf
        self._prepared: Cue | None = None
        self._wait_s = 0.0
        self._speaking_since: float | None = None
        self._answering = 0  # how many of the heard phrases the reply under way answers
        self._yields = _MOST_YIELDS if speaks_first else 0  # a hello or a recording gives way to nobody
        self._turn_began: float | None = None
        self._aside_after_s: float | None = None
        self._is_interjecting = False

    def hear(self, event: EarEvent) -> None:
        match event:
            case SpeechStarted(at):
                self._learn_silence(at)
                self._agent_began, self._hinted = at, False
                self._turn_began = at if self._turn_began is None else self._turn_began
            case SpeechStopped(at):
                self._agent_began, self._stopped_at = None, at
                self._unread += 1
            case Phrase(text, start, end):
                self._unread -= 1
                if text or end - start >= SHORTEST_SPEECH_S:
                    self._learn_pause(start)
                    add_phrase(self._heard, event)
                    self._quiet_since = max(self._quiet_since, end)
                    self._has_asked = self._ending(self._words) is Ending.ASKS
            case TurnOver() | Resumed():
                self._hinted = isinstance(event, TurnOver)

    def sound(self, now: float) -> None:
        """The line has just got louder. That is known at once, well before the ears can call it speech."""
        self._sound_at = now

    def loud(self, now: float) -> None:
        """The line is sounding, with speech or with anything else."""
        self._silence_s = max(self._silence_s, now - max(self._loud_at, self._stopped_at))
        self._loud_at = now

    def overdue_s(self, now: float) -> float:
        """For how long the agent has been owed a reply."""
        if self._speaking_since is not None or self._agent_began is not None or self._turn_began is None:
            return 0.0
        if self._unread:
            return max(0.0, now - self._stopped_at - WAIT_S[Ending.STATES])
        return max(0.0, now - self._quiet_since - self._wait_s) if isinstance(self._prepared, Heard) else 0.0

    def tick(self, now: float, reply_ready: bool) -> Action | None:
        if self._speaking_since is not None:
            return self._while_speaking(self._speaking_since)
        if self._is_interjecting:
            return None
        if self._aside_is_due(now):
            self._aside_after_s, self._prepared, self._is_interjecting = None, None, True
            return Interject()
        cue = self._cue(now)
        if cue != self._prepared:
            self._prepared = cue
            self._wait_s, self._ends_turn_s = self._wait_after(cue), self._habits.silence_that_ends_a_turn_s()
            return Prepare(cue) if cue else Discard()
        wait_s = HINTED_WAIT_S if self._hinted and self._wait_s < WAIT_S[Ending.UNFINISHED] else self._wait_s
        due = self._quiet_since + wait_s
        if isinstance(cue, Heard) and wait_s < WAIT_S[Ending.UNFINISHED]:
            silent_enough_at = max(self._loud_at, self._quiet_since) + self._ends_turn_s
            due = min(due, max(silent_enough_at, self._quiet_since + SHORTEST_WAIT_S))
        is_due = now >= min(max(due, self._sound_at + _SOUND_HOLDS_S), due + _MOST_HELD_S)
        if cue and reply_ready and is_due and self._agent_began is None and not self._unread:
            self._speaking_since, self._answering = now, len(self._heard)
            return Speak()
        return None

    def finished(self, now: float, patience_s: float, aside_after_s: float | None = None) -> None:
        """The reply has played. If the agent says nothing for `patience_s`, the next cue is `Silence`."""
        del self._heard[: self._answering]
        self._speaking_since = self._prepared = None
        self._quiet_since, self._patience_s = now, patience_s
        self._yields, self._hinted, self._has_asked, self._finished_at = 0, False, False, now
        self._turn_began, self._aside_after_s = self._agent_began, aside_after_s

    def interjected(self, now: float, *, expects_answer: bool) -> None:
        self._is_interjecting = False
        self._quiet_since = max(self._quiet_since, now + (_ANSWER_TO_INTERRUPTION_S if expects_answer else 0))

    def _aside_is_due(self, now: float) -> bool:
        if self._aside_after_s is None or self._turn_began is None or self._agent_began is None:
            return False
        return now >= self._turn_began + self._aside_after_s

    @property
    def _words(self) -> str:
        return " ".join(phrase.text for phrase in self._heard if phrase.text)

    def _cue(self, now: float) -> Cue | None:
        # What follows a question often leaves its answer as it was, so that is begun on the words so far.
        if (self._agent_began is not None or self._unread) and not self._has_asked:
            return None
        if self._heard:
            return Heard(self._words)
        return Silence() if now >= self._quiet_since + self._patience_s - _PREPARE_AHEAD_S else None

    def _wait_after(self, cue: Cue | None) -> float:
        if isinstance(cue, Heard):
            ending = self._ending(cue.text)
            return max(self._waits_s[ending], _outlasting(self._habits.usual_long_pause_s(ending)))
        return self._patience_s

    def _learn_silence(self, until: float) -> None:
        is_same_turn = self._turn_began is not None or until - self._finished_at < _QUICKEST_ANSWER_S
        if self._rests is None or not is_same_turn:
            self._rests = self._habits.new_turn()
        elif until - self._stopped_at < WAIT_S[Ending.UNFINISHED]:
            silence_s = max(self._silence_s, until - max(self._loud_at, self._stopped_at))
            self._rests.silence_s = max(self._rests.silence_s, silence_s)
            self._ends_turn_s = self._habits.silence_that_ends_a_turn_s()
        self._silence_s, self._loud_at = 0.0, max(self._loud_at, until)

    def _learn_pause(self, until: float) -> None:
        before = self._heard[-1] if self._heard else None
        if before and min(WAIT_S.values()) - _PAUSE_MARGIN_S < until - before.end < WAIT_S[Ending.UNFINISHED]:
            self._wait_longer(until - before.end, [self._ending(before.text)])

    def _wait_longer(self, pause_s: float, endings: Iterable[Ending]) -> None:
        for ending in endings:
            self._waits_s[ending] = max(self._waits_s[ending], _outlasting(pause_s))

    def _while_speaking(self, since: float) -> Action | None:
        if self._agent_began is None or self._agent_began > since + CUT_IN_WINDOW_S or self._yields >= _MOST_YIELDS:
            return None
        if self._heard and self._rests:
            # This agent pauses for longer than we waited, and will again.
            self._wait_longer(pause_s := self._agent_began - self._quiet_since, Ending)
            if pause_s < WAIT_S[Ending.UNFINISHED]:
                self._rests.cut_in_s[self._ending(self._words)] = pause_s
        self._speaking_since = self._prepared = None
        self._yields += 1
        return Stop()


def _outlasting(pause_s: float) -> float:
    return min(pause_s + _PAUSE_MARGIN_S, WAIT_S[Ending.UNFINISHED])
