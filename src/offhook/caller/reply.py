"""A reply on its way from words to the line."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator

from offhook.audio.frames import Samples, join, silence
from offhook.audio.impairments import mumble
from offhook.caller.phrases import PAUSE, split_opener
from offhook.language.speaking import pronounceable
from offhook.language.words import sentences
from offhook.lines.playout import Playout
from offhook.providers.mouth import Mouth
from offhook.suite.persona import pieces_of

# The silence after a piece, by its last character. A hesitation is as long as a real agent's own longest pauses.
_PAUSES_S = {",": 0.1, PAUSE: 0.9}
_SENTENCE_PAUSE_S = 0.22


class SpokenReply:
    """Synthesised a sentence at a time, so that the first can play while the rest is made."""

    def __init__(self, words: AsyncGenerator[str, None], mouth: Mouth, *, mumbled: bool = False) -> None:
        self._mouth, self._mumbled = mouth, mumbled
        self._playout = Playout()
        self._pieces: list[tuple[str, int]] = []  # each with its length in samples
        self._played: list[Samples] = []
        self._making = asyncio.create_task(self._make(words))

    @property
    def is_ready(self) -> bool:
        """Whether it can start. Raises what stopped it from being made."""
        if self._making.done():
            self._making.result()
        return self._making.done() or bool(self._pieces)

    @property
    def has_played(self) -> bool:
        return self.is_ready and self._making.done() and not self._playout.queued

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
        self._played.append(self._playout.next_frame()[0])
        return self._played[-1]

    def discard(self) -> None:
        self._making.cancel()

    async def _make(self, words: AsyncGenerator[str, None]) -> None:
        async with contextlib.aclosing(words):
            async for text in words:
                for scripted_s, piece in _pieces(text):
                    audio = await self._mouth.speak(pronounceable(piece.replace(PAUSE, ",")))
                    self._add(piece, mumble(audio) if self._mumbled else audio, scripted_s)

    def _add(self, text: str, audio: Samples, scripted_s: float) -> None:
        # A pause that the line has already had, waiting for this piece, is not made twice.
        pause_s = _PAUSES_S.get(self._pieces[-1][0][-1], _SENTENCE_PAUSE_S) if self._playout.queued else 0
        audio = join([silence(scripted_s or pause_s), audio])
        self._playout.add_audio(audio)
        self._pieces.append((text, len(audio)))


def _pieces(text: str) -> list[tuple[float, str]]:
    """What is synthesised at one go, each with the scripted pause before it, if any."""
    pieces: list[tuple[float, str]] = []
    for pause_s, part in pieces_of(text):
        if pause_s and not pieces[-1][1].endswith((".", "?", "!", "।", PAUSE)):
            pieces[-1] = pieces[-1][0], pieces[-1][1] + PAUSE  # the record shows a hesitation as one
        opener, rest = split_opener(part)
        pieces += [(0 if at else pause_s, piece) for at, piece in enumerate(filter(None, [opener, *sentences(rest)]))]
    return pieces
