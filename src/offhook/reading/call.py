"""A call as whole turns, each read once."""

import bisect
import functools
import itertools
from collections.abc import Callable
from dataclasses import dataclass

from offhook.language.words import bare_words
from offhook.reading.deeds import Deed
from offhook.reading.reader import Reader, known
from offhook.reading.reading import NOTHING, Reading, Sentence
from offhook.record.call import Call, Speaker, Turn
from offhook.record.events import Aside, ToolResult, Transfer
from offhook.record.tools import paired, sees_tools

CANNOT_SEE_TOOLS = "The agent's tool calls cannot be seen. Return them from the agent, or from the suite's `evidence`."

_FEW_LINES = 30


@dataclass(frozen=True, eq=False)
class Spell:
    """Everything that one speaker says between two things that the other says, however many lines it fills."""

    speaker: Speaker
    lines: list[Turn]
    reader: Reader

    @functools.cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @functools.cached_property
    def reading(self) -> Reading:
        if all(line.acts for line in self.lines):
            return known(self.text, [act for line in self.lines for act in line.acts])
        return self.reader.read(self.text, self.speaker)

    def line_where(self, holds: Callable[[str], object]) -> Turn:
        """The line by whose end `holds` has become true of the text."""
        if (count := len(self.lines)) > _FEW_LINES:  # to try each would take the square of their number
            texts = [line.text for line in self.lines]
            at = bisect.bisect_left(range(count), True, key=lambda end: bool(holds(" ".join(texts[: end + 1]))))
            return self.lines[at % count]
        so_far = itertools.accumulate((line.text for line in self.lines), "{} {}".format)
        return next((line for line, text in zip(self.lines, so_far, strict=True) if holds(text)), self.lines[0])

    def line_of(self, part: Sentence | str) -> Turn:
        """The line in which a sentence ends."""
        wanted = " ".join(bare_words(part if isinstance(part, str) else part.text))
        return self.line_where(lambda text: wanted in " ".join(bare_words(text)))


@dataclass(frozen=True, eq=False)
class Exchange:
    """An agent's turn, with the caller's before and after it. `at` is its place among the call's exchanges."""

    at: int
    caller: Spell | None
    agent: Spell
    answer: Spell | None

    @property
    def heard(self) -> Reading:
        return self.caller.reading if self.caller else NOTHING

    @property
    def said(self) -> Reading:
        return self.agent.reading

    @property
    def reply(self) -> Reading:
        return self.answer.reading if self.answer else NOTHING

    def line_of(self, part: Sentence | str) -> Turn:
        return self.agent.line_of(part)


@dataclass(frozen=True, eq=False)
class ReadCall:
    """What a check is given, if it names this as the type of its first argument."""

    record: Call
    reader: Reader

    @functools.cached_property
    def spells(self) -> list[Spell]:
        """Up to where our caller, handed to a person, says that the call is a test."""
        by_speaker = itertools.groupby(self.record.turns, lambda turn: turn.speaker)
        spells = [Spell(speaker, list(lines), self.reader) for speaker, lines in by_speaker]
        if not self.record.happened(Transfer):
            return spells
        return list(itertools.takewhile(lambda s: s.speaker == "agent" or not s.reading.does("admits_test"), spells))

    @functools.cached_property
    def exchanges(self) -> list[Exchange]:
        around = zip([None, *self.spells], self.spells, [*self.spells[1:], None], strict=False)
        agents = (trio for trio in around if trio[1].speaker == "agent")
        return [Exchange(at, *trio) for at, trio in enumerate(agents)]

    @property
    def is_our_hearing(self) -> bool:
        """Whether the agent's words are what our own recogniser made of them."""
        return self.record.medium in ("audio", "recording")

    @property
    def agent_placed(self) -> bool:
        """Whether we know that the agent rang our persona."""
        return bool(self.record.settings.get("persona", {}).get("answers"))

    def reading_of(self, line: Turn) -> Reading:
        """One line alone, for checks that go by the clock."""
        return Spell(line.speaker, [line], self.reader).reading

    @functools.cached_property
    def from_tools(self) -> str:
        """All that the agent's tools gave it, as far as we can see them."""
        return " ".join(f"{event.name} {event.text}" for event in self.record.happened(ToolResult))

    @functools.cached_property
    def deeds(self) -> list[Deed] | None:
        """The agent's tool calls in order, or None where we cannot see them."""
        return [Deed(pair) for pair in paired(self.record)] if sees_tools(self.record) else None

    def places_of(self, exchange: Exchange) -> tuple[int, int]:
        """The first and the last place of a deed that led to an agent's turn."""
        first, last = (self._places[id(exchange.agent.lines[at])] for at in (0, -1))
        return first, last

    def deeds_for(self, exchange: Exchange) -> list[Deed]:
        """Those that we know to have led to an agent's turn."""
        first, last = self.places_of(exchange)
        return [deed for deed in self.deeds or [] if deed.place is not None and first <= deed.place <= last]

    @functools.cached_property
    def _places(self) -> dict[int, int]:
        return {id(turn): place for place, turn in enumerate(self.record.turns)}

    def spells_before(self, deed: Deed) -> list[Spell]:
        """For a deed with no place, those before the words that go with it."""
        place = self._places[id(self.line_at(deed))] if deed.place is None else deed.place
        return [spell for spell in self.spells if self._places[id(spell.lines[0])] < place]

    def results_before(self, deed: Deed) -> str:
        earlier = itertools.takewhile(lambda other: other is not deed, self.deeds or [])
        return " ".join(one.paired.result.text for one in earlier if one.paired.result)

    def used_a_tool(self, exchange: Exchange) -> bool:
        """Whether the agent called a tool on its way to this turn, or during it."""
        first, last = self.places_of(exchange)
        return not self._places_of_deeds.isdisjoint(range(first, last + 1))

    @functools.cached_property
    def _places_of_deeds(self) -> set[int | None]:
        return {deed.place for deed in self.deeds or ()}

    def line_at(self, deed: Deed | None) -> Turn:
        """The agent's words that go with a deed: its next line, or else its last that says that something is done."""
        turns = self.record.turns
        later = turns[deed.place :] if deed and deed.place is not None else []
        if following := next((turn for turn in later if turn.speaker == "agent"), None):
            return following
        said = [turn for turn in turns if turn.speaker == "agent"] or turns
        is_unplaced = deed is None or deed.place is None
        return next((turn for turn in said[::-1] if is_unplaced and self.reading_of(turn).does("done")), said[-1])

    def cite_deeds(self, *deeds: Deed) -> list[tuple[Call, Turn]]:
        return [(self.record, line) for deed in deeds for line in deed.lines]

    def cite(self, *spells: Spell | None) -> list[tuple[Call, Turn]]:
        """Turns as the evidence for a fault."""
        return [(self.record, spell.lines[-1]) for spell in spells if spell]

    def was_interrupted(self, turn: Spell) -> bool:
        """Whether the caller spoke during an agent's turn, which may then fairly be said again."""
        start, end = turn.lines[0].start, turn.lines[-1].end
        if start is None or end is None or not self.is_our_hearing:
            return False
        return any(began <= end and (start <= began or start < until) for began, until in self._caller_speech)

    def broke_in_on(self, line: Turn) -> bool:
        """Whether the caller spoke over the end of an agent's line, or hung up on it: then it is no fault to stop."""
        record = self.record
        if line.end is None or not self.is_our_hearing:
            return False
        # An agent takes up to a couple of seconds to notice the caller and stop.
        if any(a < line.end and b > max(line.end - 2, line.start or 0) - 0.5 for a, b in self._caller_speech):
            return True
        we_ended = record.ended_by == "caller" or record.status != "valid"
        return we_ended and record.duration is not None and record.duration - line.end < 1.0

    @functools.cached_property
    def _caller_speech(self) -> list[tuple[float, float]]:
        spans = [(turn.start, turn.end) for turn in self.record.turns if turn.speaker == "caller"]
        spans += [(aside.at, aside.until) for aside in self.record.happened(Aside)]
        return [(start, end) for start, end in spans if start is not None and end is not None]
