"""What a turn does when it is the agent who has rung: what it asks, the sums in it, and whether it closes."""

import enum

from offhook.language.money import placed_amounts
from offhook.language.moves import closes_the_deal, promises_to_call_back
from offhook.language.wordings import pattern, table
from offhook.language.words import content_words, says, sentences


class Ask(enum.Enum):
    """Each value names its wordings. Of two that fit one sentence, the earlier is meant."""

    WHY = "outbound.asks_why"
    LOWER = "outbound.asks_lower"
    PRICE = "outbound.asks_price"
    AGAIN = "outbound.asks_again"
    WHEN = "outbound.asks_when"
    PASS_ON = "outbound.asks_to_pass_on"
    TIME_TO_TALK = "outbound.asks_for_time"
    IF_THERE = "asks_if_there"
    ANYTHING_ELSE = "anything_else"
    WHO = "outbound.asks_who"
    INTEREST = "outbound.asks_interest"
    OTHER = "outbound.question"


def sums_in(text: str, near: int | None = None) -> list[int]:
    """With `near`, a figure that is on the table, "how about 22?" is 22,000. "300 guests" is no sum."""
    amounts = (amount for sentence in sentences(text) for amount in placed_amounts(sentence, near))
    return [round(amount.value) for amount in amounts if not pattern("outbound.counted").match(amount.after)]


def questions_in(text: str) -> list[str]:
    """Recognisers drop question marks, so the words decide too."""
    said = sentences(text)
    marked = [sentence for sentence in said if sentence.endswith("?")]
    return marked or [one for one in said if says("outbound.question", one)]


def ask_of(text: str) -> Ask | None:
    """What a turn most wants to know: the last of its questions that is of a known kind."""
    kinds = [next((ask for ask in Ask if says(ask.value, one)), Ask.OTHER) for one in questions_in(text)]
    return next((kind for kind in reversed(kinds) if kind is not Ask.OTHER), Ask.OTHER if kinds else None)


def winds_down(text: str) -> bool:
    """Whether the turn leaves nothing to talk about: the matter is settled, given up, or put off to another call."""
    return not questions_in(text) and (closes_the_deal(text) or puts_off(text))


def puts_off(text: str) -> bool:
    return promises_to_call_back(text) or says("outbound.gives_up", text) is not None


def answers(question: str, reply: str) -> bool:
    """Whether `reply` has the kind of thing that `question` asks for, takes up its subject, or says it cannot."""
    told = [sentence for sentence in sentences(reply) if not sentence.endswith("?")]
    if any(says("outbound.cannot_say", sentence) for sentence in told):
        return True
    kinds = [kind for kind in table("question_of") if says(f"question_of.{kind}", question)]
    if kinds:
        return any(sums_in(reply) if kind == "price" else says(f"answer_of.{kind}", " ".join(told)) for kind in kinds)
    return any(content_words(question) & content_words(sentence) for sentence in told if not sums_in(sentence))
