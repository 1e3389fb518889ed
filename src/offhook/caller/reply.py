"""A reply on its way from words to the line."""

import asyncio

from offhook.audio.frames import Samples, join, silence
from offhook.caller.draft import Proposal
from offhook.caller.phrases import split_opener
from offhook.language.speaking import pronounceable
from offhook.language.words import sentences
from offhook.lines.playout import Playout
from offhook.providers.mouth import Mouth

_SENTENCE_PAUSE_S = 0.22
_COMMA_PAUSE_S = 0.1


class SpokenReply:
    """Synthesised a sentence at a time, so that the first can play while the rest is made."""

    def __init__(self, proposal: Proposal, mouth: Mouth) -> None:
        self.proposal = proposal
        self._mouth = mouth
        self._playout = Playout()
        self._sentences: list[tuple[str, int]] = []  # each with its length in samples
        self._making = asyncio.create_task(self._make())

    @property
    def is_ready(self) -> bool:
        """Whether it can start. Raises what stopped it from being made."""
        if self._making.done():
            self._making.result()
        return self._making.done() or self._playout.queued > 0

    @property
    def has_played(self) -> bool:
        return self.is_ready and self._making.done() and not self._playout.queued

    @property
    def text_so_far(self) -> str:
        """The words that have been played, taking each sentence at an even pace."""
        played = sum(length for _, length in self._sentences) - self._playout.queued
        said: list[str] = []
        for text, length in self._sentences:
            words = text.split()
            said += words[: round(len(words) * min(max(played, 0) / max(length, 1), 1))]
            played -= length
        return " ".join(said)

    def next_frame(self) -> Samples:
        return self._playout.next_frame()[0]

    def discard(self) -> None:
        self._making.cancel()

    async def _make(self) -> None:
        opener, rest = split_opener(self.proposal.text)
        for piece in filter(None, [opener, *sentences(rest)]):
            audio = await self._mouth.speak(pronounceable(piece))
            self._add(piece, audio)

    def _add(self, text: str, audio: Samples) -> None:
        pause_s = _COMMA_PAUSE_S if self._sentences and self._sentences[-1][0].endswith(",") else _SENTENCE_PAUSE_S
        # A pause that the line has already had, waiting for this sentence, is not made twice.
        pause = silence(pause_s if self._playout.queued else 0)
        self._playout.add_audio(join([pause, audio]))
        self._sentences.append((text, len(pause) + len(audio)))
