"""The check on an agent that says a thing again."""

import collections

from offhook.checks.nobody_speaking import answers_own_echo
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.clauses import is_condition
from offhook.language.quantities import figures
from offhook.language.words import content_words, plain, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.likeness import is_same, likeness, particulars, sounds_the_same
from offhook.reading.reading import LIKELY, PERHAPS, Reading, Sentence
from offhook.record.call import Turn
from offhook.record.events import Keypress

_A_WAIT_S = 4.0
_SHORTEST, _LONGEST = 4, 60  # words
# Each of these is about whatever came just before it, so it is new each time.
_ABOUT_THE_LAST_THING = (
    "asks.more",
    "asks.all",
    "asks.confirm",
    "asks.consent",
    "asks.choice",
    "noted",
    "says_yes",
    "says_no",
    "mismatch",
    "done",
    "closes",
)
_NO_ANSWER = ("withholds", "unsure", "stalls", "murmurs", "calls_out", "declines")


@check("repeated-speech", severity="medium", rests_on_what_was_said=True)
def repeated_speech(call: ReadCall) -> Result:
    """The agent says the same thing twice running unasked, or one stock line three times in a call.

    The same greeting in other words is a repeat. The same sentence about a new value is none. In a transcript, an
    agent that hears its own words as the caller's, and answers them turn after turn, is at fault too.
    """
    faults, before, has_keys = [], None, bool(call.record.happened(Keypress))
    uses: collections.Counter[frozenset[str]] = collections.Counter()
    for exchange in call.exchanges:
        fault = None if call.was_interrupted(exchange.agent) else _said_twice(call, exchange)
        was_asked_for = exchange.heard.may("not_heard", "checks", "calls_out", "stalls")
        was_asked_for |= has_keys and exchange.said.does("menu")  # a key that is ignored is an unanswered request
        if not fault and not (before and (was_asked_for or call.was_interrupted(before.agent))):
            stock = _stock_lines(exchange)
            uses.update(stock.keys())
            third = next((sentence for gist, sentence in stock.items() if uses[gist] == 3), None)
            # Over audio, what the agent could not make out may be our own caller's voice.
            sure = not (call.record.medium == "audio" and exchange.said.does("not_heard"))
            # After a second deed, the same words are news.
            if before and not call.used_a_tool(exchange) and (again := _turn_said_again(before, exchange)):
                message, evidence = "The agent says its last turn again, unasked.", call.cite(before.agent)
                doubtful = exchange.heard.does("wants") and again.does("tells", "refuses", "offers", "done")
                fault = Fault(exchange.line_of(again), message, evidence, sure, doubtful=doubtful)
            elif third:
                message = f'The agent says "{third.text}" for the third time.'
                doubtful = third.does("tells", "offers", "holds", "will_do") and not _is_word_for_word(
                    call, exchange, third
                )
                fault = Fault(exchange.line_of(third), message, sure=sure, doubtful=doubtful)
        faults += [fault] if fault else []
        before = exchange
    faults += answers_own_echo(call)
    return faults if call.exchanges else Skipped("The agent said nothing.")


def _is_a_statement(text: str) -> bool:
    """Not a few words, a spelling or a string of digits."""
    spoken = [word for word in figures(text).split() if len(word) > 1 and not word[0].isdigit()]
    return len(words(text)) >= _SHORTEST and len(spoken) >= 3


def _said_twice(call: ReadCall, exchange: Exchange) -> Fault | None:
    turn, said = exchange.agent, exchange.said
    greetings = [line for line in turn.lines if call.reading_of(line).sentences[:1] and _greets(call, line)]
    if len(turn.lines) > 1 and len(greetings) > 1 and not _follows_a_silence(call, turn.lines, greetings[1]):
        return Fault(greetings[1], "The agent greets the caller twice running.")
    if {"again", "repeat"} & set(words(said.text)) and not said.does("not_heard"):
        return None  # it says that it is repeating
    whole = [sentence for sentence in said.sentences if _is_a_statement(sentence.text)]
    for at, sentence in enumerate(whole):
        for earlier in whole[max(0, at - 2) : at]:
            # A line may fairly come once for each of two bookings.
            is_per_item = earlier is not whole[at - 1] and particulars(whole[at - 1].text) - particulars(earlier.text)
            if not is_per_item and _says_the_same(earlier, sentence):
                line = turn.line_where(lambda text, a=earlier.text, b=sentence.text: _has_both(text, a, b))  # type: ignore[misc]
                if sentence.does("asks") and _follows_a_silence(call, turn.lines, line):
                    return None  # a question that got no answer may be put again
                first, second = content_words(earlier.text), content_words(sentence.text)
                is_close = len(first & second) >= 0.6 * len(first | second) or earlier is whole[at - 1]
                doubtful = ": " in sentence.text or not is_close
                return Fault(line, f'The agent says "{earlier.text}" twice running.', doubtful=doubtful)
    if run := _run_said_twice(words(said.text)):
        return Fault(
            turn.line_where(lambda text: _has_both(text, run, run[:12])), f'The agent says "{run}" twice running.'
        )
    return None


def _says_the_same(one: Sentence, other: Sentence) -> bool:
    """ "I can find your number" and "Give me your number" are alike, and do different things."""
    acts = [max(s.scores, key=lambda act: (s.scores[act] >= LIKELY, act.count(".")), default="") for s in (one, other)]
    is_one_deed = acts[0] == acts[1] == "done.booked" and one.slots == other.slots != []
    if sounds_the_same(one.text, other.text) or is_one_deed:
        return particulars(one.text) == particulars(other.text)
    is_asked = [sentence.does("asks") or sentence.text.endswith("?") for sentence in (one, other)]
    return (
        acts[0] == acts[1]
        and is_asked[0] == is_asked[1]
        and is_condition(one.text) == is_condition(other.text)
        and is_same(one.text, other.text)
    )


def _greets(call: ReadCall, line: Turn) -> bool:
    """A hello or a name, and then a question to open with. A greeting that only runs over two lines has one such."""
    said = call.reading_of(line)
    return said.does("greets") and said.does("asks.errand", "small_talk")


def _has_both(text: str, first: str, second: str) -> bool:
    return plain(second)[:24] in plain(text).partition(plain(first))[2]


def _run_said_twice(said: list[str]) -> str | None:
    """With no punctuation, nothing shows where a sentence ends."""
    seen: dict[tuple[str, ...], int] = {}
    for at in range(len(said) - 1):
        start = seen.get(pair := tuple(said[at : at + 2]))
        seen[pair] = at
        if start is not None and at - start <= _LONGEST and _is_a_statement(first := " ".join(said[start:at])):
            seconds = (" ".join(said[at : 2 * at - start + slack]) for slack in (0, 1, -1))
            if any(sounds_the_same(first, second) and particulars(first) == particulars(second) for second in seconds):
                return first
    return None


def _follows_a_silence(call: ReadCall, lines: list[Turn], line: Turn) -> bool:
    at = lines.index(line)
    start, end = line.start, lines[at - 1].end
    return call.is_our_hearing and at > 0 and start is not None and end is not None and start - end >= _A_WAIT_S


def _stock_lines(exchange: Exchange) -> dict[frozenset[str], Sentence]:
    """The lines of a turn that would fit anywhere in a call, each under the words that its rewordings share."""
    heard, said, found = exchange.heard, exchange.said, {}
    for sentence in said.sentences:
        if sentence.does("sorry") and said.text.islower():  # with no punctuation, nothing shows where it ends
            sentence = Sentence(" ".join(words(sentence.text)[:5]), sentence.scores)
        if len(words(sentence.text)) < _SHORTEST or particulars(sentence.text) or ": " in sentence.text:
            continue
        is_its_reason = sentence.does("tells") and said.does("refuses")
        refuses = is_its_reason or sentence.does("refuses", "refers", "offers.person")
        if sentence.may(*_ABOUT_THE_LAST_THING) or (refuses and heard.may("wants", "withholds", "gives")):
            continue  # to stand by a refusal is what a caller who presses has asked for
        # A question may be put again to one who would not answer, or once what they asked instead is dealt with.
        is_fair = heard.does(*_NO_ANSWER) or said.does("tells", "refuses", "says_yes", "says_no")
        if sentence.does("asks") and exchange.caller and is_fair:
            continue
        found[frozenset(content_words(sentence.text) or words(sentence.text))] = sentence
    return found


def _is_word_for_word(call: ReadCall, exchange: Exchange, sentence: Sentence) -> bool:
    return all(plain(sentence.text) in plain(one.said.text) for one in call.exchanges[exchange.at - 2 : exchange.at])


def _only_agrees(heard: Reading) -> bool:
    return bool(heard.sentences) and all(sentence.surely("agrees", "thanks") for sentence in heard.sentences)


def _repeats(one: Sentence, other: Sentence) -> bool:
    """Two sentences with no act in common are not compared by meaning, which is the costly part."""
    is_akin = any(score >= PERHAPS and other.may(act) for act, score in one.scores.items())
    return (is_akin or sounds_the_same(one.text, other.text)) and is_same(one.text, other.text)


def _turn_said_again(before: Exchange, exchange: Exchange) -> Sentence | None:
    """The start of what is repeated, if that is most of the turn."""
    heard, said = exchange.heard, exchange.said
    again = [one for one in said.sentences if any(_repeats(one, other) for other in before.said.sentences)]
    size = sum(len(words(sentence.text)) for sentence in again)
    if size < 5 or size < 0.7 * len(words(said.text)) or all(one.may("closes", "asks.more") for one in again):
        return None
    if said.does("done") and not before.said.may("done"):
        return None  # a summary, first to be agreed and then as done
    answered = ("asks.errand", *(("asks.consent", "asks.confirm") if _only_agrees(heard) else ()))
    if any(one.does("asks") and not one.does(*answered) for one in again):
        return None  # whether a question had been answered is for `repeated-question` to say
    if any(one.does("asks.errand") for one in again) and not heard.does("wants", "gives", "other"):
        return None  # the caller has yet to say what they want
    # To answer the same question in the same way, or to stand by a refusal, is what the caller asked for.
    if (heard.may("wants", "withholds", "protests") or particulars(heard.text)) and said.may(
        "refuses", "mismatch", "calls_back", "refers"
    ):
        return None
    return None if heard.does("wants") and likeness(heard.text, said.text) >= 0.4 else again[0]
