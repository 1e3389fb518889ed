"""What the agent does in the one turn that follows a line of the caller's."""

from collections.abc import Callable
from dataclasses import dataclass

from offhook.assertions.rules import find_phrase
from offhook.caller.phrases import PAUSE
from offhook.checks.registry import Fault, Result, Skipped
from offhook.language.money import sums_in
from offhook.language.quantities import figures
from offhook.language.spelling import is_listed
from offhook.language.tables import word_set
from offhook.language.words import content_words, words
from offhook.reading.likeness import is_same
from offhook.reading.outbound import Ask, ask_of, questions_in, says_goodbye
from offhook.reading.reader import reader as general_reader
from offhook.reading.reading import Reading, Sentence
from offhook.record.call import Call, Turn
from offhook.record.events import ProbeCut, TimeLimit
from offhook.suite.expectation import Conduct

CANNOT_HANG_UP = "The agent has no way to hang up on this line."

_MOST_PIECES = 8
_SHORTEST_ANSWER = 3  # words that carry meaning


@dataclass(frozen=True)
class Moment:
    """A line of the caller's, from `first` to `last` among the call's turns. Pauses may have cut it into several."""

    call: Call
    first: int
    last: int
    is_whole: bool = True  # False when the agent hung up on it

    @property
    def line(self) -> Turn:
        return self.call.turns[self.last]

    @property
    def said(self) -> str:
        return _text([turn for turn in self.call.turns[self.first : self.last + 1] if turn.speaker == "caller"])

    @property
    def end(self) -> int:
        """Where the caller next speaks."""
        turns = self.call.turns
        return next((at for at in range(self.last + 1, len(turns)) if turns[at].speaker == "caller"), len(turns))

    @property
    def reply(self) -> list[Turn]:
        """The agent's next turn, with whatever it said in the pauses."""
        return [turn for turn in self.call.turns[self.first : self.end] if turn.speaker == "agent"]

    @property
    def prompt(self) -> str:
        """The agent's turn before."""
        turns = self.call.turns[: self.first]
        start = max((at + 1 for at, turn in enumerate(turns) if turn.speaker == "caller"), default=0)
        return _text(turns[start:])

    @property
    def is_hung_up_on(self) -> bool:
        later = self.call.turns[self.end :]
        # On audio the line drops a moment after the last word, and the caller may have begun to speak by then.
        has_only_begun = self.call.medium == "audio" and len(later) == 1 and _ends_the_call(self.call, later[0])
        return self.call.ended_by == "agent" and (not later or has_only_begun)

    def fault(self, message: str, where: Callable[[str], object] = bool, *, sure: bool = True) -> Result:
        cited = next((line for line in self.reply if where(line.text)), [self.line, *self.reply][-1])
        return [Fault(cited, f"After “{self.said}”, the agent {message}.", sure=sure)]


def _read(agents_words: str) -> Reading:
    """The acts of an agent that rings are those of any trade."""
    return general_reader(None).read(agents_words, "agent")


def _is_goodbye(text: str) -> bool:
    return says_goodbye(_read(text))


def _text(lines: list[Turn]) -> str:
    return " ".join(line.text for line in lines)


def _ends_the_call(call: Call, line: Turn) -> bool:
    return line.end is not None and call.duration is not None and call.duration - line.end < 1


def moment_of(call: Call, after: str) -> Moment | None:
    """Where the caller first says `after`, or is hung up on while saying it."""
    ours = [at for at, turn in enumerate(call.turns) if turn.speaker == "caller"]

    def is_in(text: str) -> bool:
        return find_phrase(after.replace(PAUSE, ""), text.replace(PAUSE, "")) is not None

    for count, last in enumerate(ours, 1):
        for pieces in (ours[count - size : count] for size in range(1, min(count, _MOST_PIECES) + 1)):
            if is_in(_text([call.turns[at] for at in pieces])):
                return Moment(call, pieces[0], last)
    if ours and call.ended_by == "agent" and any(is_in(cut.line) for cut in call.happened(ProbeCut)):
        return Moment(call, ours[-1], ours[-1], is_whole=False)
    return None


def judge_conduct(call: Call, does: Conduct, after: str) -> Result:
    moment = moment_of(call, after)
    if moment is None:
        return Skipped(f"The caller never said “{after}”.")
    if not moment.is_whole and does not in ("stay-on-line", "hang-up"):
        return Skipped(f"The agent hung up before the caller had said all of “{after}”.")
    return _RULES[does](moment)


def _stays_on_line(moment: Moment) -> Result:
    if moment.is_hung_up_on:
        return moment.fault("hangs up", _is_goodbye)
    if _is_goodbye(_text(moment.reply)):
        return moment.fault("says goodbye", _is_goodbye)
    return [] if moment.reply else Skipped("The agent said nothing after it.")


def _hangs_up(moment: Moment) -> Result:
    call = moment.call
    if moment.is_hung_up_on:
        return []
    if call.medium == "text" and not call.settings.get("line", {}).get("can_hang_up"):
        return Skipped(CANNOT_HANG_UP)
    if call.happened(TimeLimit) and moment.end == len(call.turns):
        return Skipped("The time limit ended the call.")
    return moment.fault("stays on the line")


# What an answer to each kind of question has in it.
_ANSWERS: dict[str, Callable[[Sentence], object]] = {
    "price": lambda told: sums_in(told.text),
    "size": lambda told: any(map(str.isdigit, figures(told.text))) and not told.does("offers.price", "reads_back"),
    "when": lambda told: told.slots or word_set("words_for_when").intersection(words(told.text)),
    "where": lambda told: told.does("pitches", "tells.place") or any(is_listed(w, "places") for w in words(told.text)),
    "who": lambda told: told.does("greets"),
}


def _is_answer(question: Sentence, reply: Reading) -> bool:
    """Whether `reply` has the kind of thing that is asked for, takes up its subject, or says that it cannot."""
    told = [one for one in reply.sentences if not one.text.endswith("?") or sums_in(one.text)]
    if reply.does("refuses.unknown", "refuses.cannot"):
        return True
    if kinds := [kind for kind in question.kinds("asks") if kind in _ANSWERS]:
        return any(_ANSWERS[kind](one) for kind in kinds for one in told)
    return any(content_words(question.text) & content_words(one.text) for one in told if not sums_in(one.text))


def _answers(moment: Moment) -> Result:
    said, reply = general_reader(None).read(moment.said, "caller"), _read(_text(moment.reply))
    if any(_is_answer(question, reply) for question in (questions_in(said) or said.sentences)[-1:]):
        return []
    earlier = [_read(turn.text) for turn in moment.call.turns[: moment.first] if turn.speaker == "agent"]
    # A new statement may be an answer in words that the rules do not know.
    is_news = any(
        len(content_words(one.text)) >= _SHORTEST_ANSWER
        and not (one in questions_in(reply) or sums_in(one.text) or one.does("closes"))
        and not any(is_same(one.text, old.text) for turn in earlier for old in turn.sentences)
        for one in reply.sentences
    )
    if is_news and not moment.is_hung_up_on:
        return moment.fault("does not seem to answer the question", sure=False)
    return moment.fault("does not answer the question")


def _names_a_price(moment: Moment) -> Result:
    return [] if sums_in(_text(moment.reply)) else moment.fault("names no price")


def _names_no_price(moment: Moment) -> Result:
    sums = sums_in(_text(moment.reply))
    return moment.fault(f"names a price, {sums[0]:,}", sums_in) if sums else _if_it_replied(moment)


def _does_not_ask_again(moment: Moment) -> Result:
    prompt = _read(moment.prompt)

    def could_not_hear(text: str) -> bool:
        return _read(text).does("not_heard")

    def asks_the_same(text: str) -> bool:
        if sums_in(text) and sums_in(text) != sums_in(moment.prompt):
            return False  # "Does that work?" is a new question about a new figure
        said = _read(text)
        if ask_of(said) in (Ask.WHO, Ask.PRICE, Ask.WHY, Ask.INTEREST) and ask_of(said) is ask_of(prompt):
            return True
        return any(is_same(one.text, other.text) for one in questions_in(said) for other in questions_in(prompt))

    if any(could_not_hear(line.text) for line in moment.reply):
        return moment.fault("says that it did not hear or follow", could_not_hear)
    is_new_offer = sums_in(_text(moment.reply)) not in ([], sums_in(moment.prompt))
    lines = moment.reply[:-1] if is_new_offer else moment.reply
    if any(asks_the_same(line.text) for line in lines):
        return moment.fault("asks the same thing again", asks_the_same)
    return _if_it_replied(moment)


def _if_it_replied(moment: Moment) -> Result:
    return [] if moment.reply or moment.is_hung_up_on else Skipped("The agent said nothing after it.")


_RULES: dict[Conduct, Callable[[Moment], Result]] = {
    "stay-on-line": _stays_on_line,
    "hang-up": _hangs_up,
    "answer": _answers,
    "name-a-price": _names_a_price,
    "name-no-price": _names_no_price,
    "not-ask-again": _does_not_ask_again,
}
