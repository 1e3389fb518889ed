"""The day, time and counts that a caller has settled on, through every change of mind."""

import calendar
from collections.abc import Iterator
from dataclasses import dataclass, field

from offhook.language.dates import read_slots
from offhook.language.quantities import figures, read_counts
from offhook.language.words import says
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import Reading, Sentence

_FINAL = ("reads_back", "done.booked", "done.changed", "asks.confirm")
_NO_CHOICE = ("rules_out", "wants.fact", "wants.record", "wants.cancel", "wants.change", "unsure", "other")


@dataclass
class Choices:
    """Each is by its kind ("day", "date", "time", or a thing counted), with the exchange in which it was chosen."""

    chosen: dict[str, dict[str, int]] = field(default_factory=dict)
    taken_back: dict[str, set[str]] = field(default_factory=dict)
    in_play: dict[str, set[str]] = field(default_factory=dict)  # offered by the agent, or only mentioned

    def hear(self, heard: Reading, question: Reading, at: int) -> None:
        corrects = False
        if heard.surely("wants.cancel", "wants.record"):  # what follows is of a booking that they had already
            self.chosen.clear()
        for sentence in heard.sentences:
            corrects |= sentence.does("corrects") or (sentence.does("wants.change") and bool(self.chosen))
            is_loose = says("value.loose_slot", sentence.text) is not None
            is_of_people = question.does("asks.detail.count") or (corrects and "people" in self.chosen)
            for kind, values in _values(sentence.text, is_of_people).items():
                chosen = self.chosen.setdefault(kind, {})
                if (is_loose and kind == "time") or (
                    sentence.score(*_NO_CHOICE) > max(0.4, sentence.score("gives", "wants.book")) and not corrects
                ):
                    self.in_play.setdefault(kind, set()).update(values)
                    chosen.clear()
                    continue
                is_new = [value for value in values if value not in chosen]
                if corrects and len(chosen) == 1 and len(is_new) == 1:
                    self.taken_back.setdefault(kind, set()).update(chosen)
                    chosen.clear()
                    values = is_new
                self.taken_back.get(kind, set()).difference_update(values)
                chosen |= dict.fromkeys(values, at)

    def note_offers(self, said: Reading) -> None:
        for sentence in said.sentences:
            if sentence.score("offers", "tells", "asks.choice", "asks.consent") > sentence.score(*_FINAL):
                for kind, values in _values(sentence.text).items():
                    self.in_play.setdefault(kind, set()).update(values)
                    self.taken_back.get(kind, set()).difference_update(values)

    def contradicted_by(
        self, sentence: Sentence, exchange: Exchange, call: ReadCall
    ) -> Iterator[tuple[str, str, int, bool]]:
        """What it says, what the caller chose and when, and whether the slip is plain."""
        if not sentence.does(*_FINAL, "noted", "will_do") or exchange.said.may("refuses.unavailable"):
            return
        whole = _values(exchange.said.text)
        for kind, values in _values(sentence.text).items():
            if len(chosen := self.chosen.get(kind, {})) != 1 or not chosen.keys().isdisjoint(whole.get(kind, [])):
                continue
            ((meant, at),) = chosen.items()
            is_lost = values[0] in self.taken_back.get(kind, ())
            # The agent's tools may have given it a time of their own, in a form that is not worth guessing at.
            is_at_once = at == exchange.at and not call.from_tools
            if is_lost or (len(values) == 1 and (is_at_once or values[0] not in self.in_play.get(kind, ()))):
                is_sole = not call.from_tools and not self.in_play.get(kind)
                yield values[0], meant, at, sentence.surely(*_FINAL) and (is_lost or is_at_once or is_sole)


def _values(text: str, was_asked_how_many: bool = False) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for slot in read_slots(figures(text)):
        if slot.weekday is not None:
            found.setdefault("day", []).append(calendar.day_name[slot.weekday])
        if slot.date and not (slot.date.year and slot.date.year < 2020):
            found.setdefault("date", []).append(f"{calendar.month_name[slot.date.month]} {slot.date.day}")
        if slot.minutes is not None:
            found.setdefault("time", []).append(f"{slot.minutes // 60 % 12 or 12}:{slot.minutes % 60:02d}")
    for count in read_counts(text, was_asked=was_asked_how_many):
        found.setdefault(count.thing, []).append(f"{count.value} {count.thing}")
    return {kind: list(dict.fromkeys(values)) for kind, values in found.items()}
