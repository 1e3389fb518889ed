"""Deepgram's two recognition protocols: what to ask for, and what the answers mean. It does no I/O."""

from dataclasses import dataclass
from typing import Any, ClassVar

from offhook.providers.hosted import Transient
from offhook.providers.phrasing import Reading, Word

Message = dict[str, Any]


@dataclass(frozen=True)
class Nova:
    model: str
    language: str
    numerals: bool

    path: ClassVar[str] = "/v1/listen"
    # Its own endpointing may never fire on a noisy line, so we ask at each pause that we hear.
    flush: ClassVar[str] = "Finalize"
    flush_after_s: ClassVar[float] = 0.2

    @property
    def query(self) -> dict[str, str]:
        # Not smart_format, which holds a number back until it is sure that no more digits will come.
        return {"language": self.language, "punctuate": "true", "interim_results": "true", "endpointing": "300"}

    def read(self, message: Message, offset_s: float) -> Reading | None:
        """`speech_final` is only a pause, and no hint that the turn is over."""
        if message["type"] != "Results":
            return None
        start, until = message["start"], message["start"] + message["duration"]
        words = _words(message["channel"]["alternatives"][0], start, until, offset_s)
        return Reading(words, offset_s + until, bool(message.get("is_final")))


@dataclass(frozen=True)
class Flux:
    model: str
    language: str
    numerals: bool

    path: ClassVar[str] = "/v2/listen"
    # Flux has this long to end the turn by itself. After that we need its words, whatever it thinks.
    flush: ClassVar[str] = "ForceEndTurn"
    flush_after_s: ClassVar[float] = 0.6

    @property
    def query(self) -> dict[str, str]:
        takes_a_hint = self.model.endswith("-multi") and self.language != "multi"
        return {"language_hint": self.language} if takes_a_hint else {}

    def read(self, message: Message, offset_s: float) -> Reading | None:
        if message["type"] == "Error":
            raise Transient(f"{message.get('code')}: {message.get('description')}")
        if message["type"] != "TurnInfo":
            return None
        until = message["audio_window_end"]
        words = _words(message, message["audio_window_start"], until, offset_s)
        if message["event"] == "EndOfTurn":
            is_its_own_view = message.get("trigger", "model") == "model"
            return Reading(words, offset_s + until, True, "over" if is_its_own_view else None)
        goes_on = message["event"] in ("StartOfTurn", "TurnResumed")
        return Reading(words, offset_s + until, False, "resumed" if goes_on else None)


def protocol_for(model: str, language: str, numerals: bool) -> Nova | Flux:
    return (Flux if model.startswith("flux") else Nova)(model, language, numerals)


def _words(said: Message, start: float, end: float, offset_s: float) -> list[Word]:
    """Where the words have no times, the transcript counts as one word that fills its window."""
    timed = said.get("words") or []
    if timed and all(word.get("start") is not None and word.get("end") is not None for word in timed):
        return [
            Word(str(w.get("punctuated_word") or w["word"]), offset_s + w["start"], offset_s + w["end"]) for w in timed
        ]
    text = said["transcript"].strip()
    return [Word(text, offset_s + start, offset_s + end)] if text else []
