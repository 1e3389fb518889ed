"""A reply on its way from words to the line."""

import asyncio
import contextlib
import operator
from collections import deque
from collections.abc import AsyncGenerator, Callable
from itertools import accumulate

from offhook.audio.frames import FRAME_S, RATE, Samples, join, silence
from offhook.audio.impairments import mumble
from offhook.caller.habits import Habits
from offhook.caller.phrases import PAUSE, join_sentences, openers, split_opener
from offhook.language.speaking import pronounceable
from offhook.language.words import bare_words, sentences
from offhook.lines.playout import Playout
from offhook.providers.mouth import Mouth
from offhook.suite.persona import pieces_of

# The silence after a piece, by its last character. A hesitation is as long as a real agent's own longest pauses.
_PAUSES_S = {",": 0.1, PAUSE: 0.9}
_SENTENCE_PAUSE_S = 0.22
_SETTING_UP_LETTERS = 15  # a voice's time goes with the length of a piece, plus about this
_SPARE_TIMES = 1.25
_FAST_LETTERS_A_SECOND = 20


class SpokenReply:
    """Synthesised a sentence at a time. It may start once the rest is sure to be made before it is needed.

    A `lead_in` goes before words that start with no opener of their own.
    """

    def __init__(
        self,
        words: AsyncGenerator[str, None],
        mouth: Mouth,
        habits: Habits,
        now: Callable[[], float],
        *,
        mumbled: bool = False,
        lead_in: str = "",
    ) -> None:
        self._mouth, self._habits, self._now, self._mumbled, self._lead_in = mouth, habits, now, mumbled, lead_in
        self._playout = Playout()
        self._unmade: deque[tuple[float, str]] = deque()
        self._has_all_words = False
        self._more = asyncio.Event()
        self._pieces: list[tuple[str, int]] = []  # each with its length in samples
        self._played: list[Samples] = []
        self._began = self._dry_s = 0.0  # of the piece that is being made
        self.hole_s = 0.0  # the most by which a pause in it has outlasted what was meant
        self._tasks = asyncio.create_task(self._write(words)), asyncio.create_task(self._make())

    @property
    def is_ready(self) -> bool:
        """Whether it can start. Raises what stopped it from being made."""
        for task in self._tasks:
            if task.done():
                task.result()
        return self._has_all_words and (bool(self._played) or not self._unmade or self._voice_will_keep_up())

    def _voice_will_keep_up(self) -> bool:
        needs_s = [
            self._habits.voice_needs_s(len(text) + _SETTING_UP_LETTERS) * _SPARE_TIMES for _, text in self._unmade
        ]
        if not self._pieces or self._now() - self._began > needs_s[0]:
            return False
        lasts_s = (len(text) / _FAST_LETTERS_A_SECOND for _, text in self._unmade)
        in_hand_s = self._playout.queued / RATE + min(_PAUSES_S.values()) + self._now() - self._began
        return all(map(operator.le, accumulate(needs_s), accumulate(lasts_s, initial=in_hand_s)))

    @property
    def has_played(self) -> bool:
        return self.is_ready and not self._unmade and not self._playout.queued

    @property
    def audio_so_far(self) -> Samples:
        return join(self._played)

    @property
    def text_so_far(self) -> str:
        """The words that have been played, taking each sentence at an even pace."""
        played = sum(length for _, length in self._pieces) - self._playout.queued
        said: list[str] = []
        for text, length in self._pieces:
            words = text.split()
            said += words[: round(len(words) * min(max(played, 0) / max(length, 1), 1))]
            played -= length
        return " ".join(said)

    def next_frame(self) -> Samples:
        if self._unmade and not self._playout.queued:
            self._dry_s += FRAME_S
            self.hole_s = max(self.hole_s, self._dry_s - self._pause_s(self._unmade[0][0]))
        self._played.append(self._playout.next_frame()[0])
        return self._played[-1]

    def discard(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _write(self, words: AsyncGenerator[str, None]) -> None:
        async with contextlib.aclosing(words):
            async for text in words:
                lead_in, self._lead_in = self._lead_in, ""
                if lead_in and not _opens(text):
                    text = join_sentences([lead_in, text])
                self._unmade += _pieces(text)
                self._more.set()
        self._has_all_words = True
        self._more.set()

    async def _make(self) -> None:
        while self._unmade or not self._has_all_words:
            if not self._unmade:
                self._more.clear()
                await self._more.wait()
                continue
            (scripted_s, piece), self._began = self._unmade[0], self._now()
            audio = await self._mouth.speak(pronounceable(piece.replace(PAUSE, ",")))
            if took_s := self._now() - self._began:  # what the voice had kept says nothing of its pace
                self._habits.voice_took(took_s, len(piece) + _SETTING_UP_LETTERS)
            # A pause that the line has already had, waiting for this piece, is not made twice.
            pause = silence(max(0.0, self._pause_s(scripted_s) - self._dry_s))
            audio = join([pause, mumble(audio) if self._mumbled else audio])
            self._playout.add_audio(audio)
            self._pieces.append((piece, len(audio)))
            self._unmade.popleft()
            self._dry_s = 0.0

    def _pause_s(self, scripted_s: float) -> float:
        return scripted_s or (_PAUSES_S.get(self._pieces[-1][0][-1], _SENTENCE_PAUSE_S) if self._pieces else 0)


def _opens(text: str) -> bool:
    return bare_words(text)[:1] in [bare_words(opener)[:1] for opener in openers()]


def _pieces(text: str) -> list[tuple[float, str]]:
    """What is synthesised at one go, each with the scripted pause before it, if any."""
    pieces: list[tuple[float, str]] = []
    for pause_s, part in pieces_of(text):
        if pause_s and not pieces[-1][1].endswith((".", "?", "!", "।", PAUSE)):
            pieces[-1] = pieces[-1][0], pieces[-1][1] + PAUSE  # the record shows a hesitation as one
        opener, rest = split_opener(part)
        pieces += [(0 if at else pause_s, piece) for at, piece in enumerate(filter(None, [opener, *sentences(rest)]))]
    return pieces
