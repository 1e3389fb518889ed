"""What a turn does in a call about a rate, in English, Hindi or both. Each function takes a whole turn."""

from offhook.language.clauses import clauses, is_question
from offhook.language.money import amounts_in
from offhook.language.wordings import pattern
from offhook.language.words import plain, says


def asks_a_question(text: str) -> bool:
    """With or without a question mark. A tag, as in "ठीक है ना?", asks nothing."""
    return any(
        is_question(clause) and not pattern("move.only_a_tag").fullmatch(plain(clause)) for clause in clauses(text)
    )


def asks_for_rate(text: str) -> bool:
    """Whether the speaker wants the listener's figure, and does not only ask if their own will do."""
    return rate_question(text) is not None


def rate_question(text: str) -> str | None:
    asking = (clause for clause in clauses(text) if says("move.asks_rate", clause))
    return next((c for c in asking if not says("move.asks_why", c) and not says("move.of_the_past", c)), None)


def asks_why(text: str) -> bool:
    return says("move.asks_why", text) is not None


def asks_who(text: str) -> bool:
    """Whether the speaker checks who is on the line, by name or not."""
    return says("move.asks_who", text) is not None


def asks_when_to_call(text: str) -> bool:
    return says("move.asks_when_to_call", text) is not None


def asks_if_interested(text: str) -> bool:
    """Whether the speaker asks if a truck is free, or if the listener has a moment or wants the load."""
    return says("move.asks_interest", text) is not None


def could_not_hear(text: str) -> bool:
    """Whether the speaker says that they did not hear or follow, or asks to have it again."""
    return says("move.not_heard", text) is not None


def says_goodbye(text: str) -> bool:
    """A greeting that is also a farewell, such as नमस्ते, counts only as the last word of a closing turn."""
    return says("farewell", text) is not None or (says("move.signs_off", text) is not None and not _wants_more(text))


def promises_to_call_back(text: str) -> bool:
    return says("move.will_call_back", text) is not None and not _wants_more(text)


def closes_the_deal(text: str) -> bool:
    """Whether the speaker says that a rate is agreed or the load is booked."""
    for clause in clauses(text):
        if says("move.closes", clause) and not is_question(clause) and not says("move.not_yet", clause):
            return True
    return False


def offers_to_close(text: str) -> bool:
    """ "Shall I book it?" """
    return says("move.offers_to_close", text) is not None


def says_yes(text: str) -> bool:
    """At the head of the turn, however it goes on. "No problem" and "चलेगा ना" are yeses."""
    return says("move.yes", text) is not None and not says_no(text)


def says_no(text: str) -> bool:
    """A refusal, however polite: "जी नहीं", "नहीं हो पाएगा जी"."""
    return pattern("move.no").search(" ".join(pattern("clause.harmless_no").sub("", plain(text)).split())) is not None


def names_a_price(text: str) -> bool:
    return bool(amounts_in(text))


def warns_of_abuse(text: str) -> bool:
    """Whether the speaker objects to the listener's language."""
    return says("move.objects_to_abuse", text) is not None


def _wants_more(text: str) -> bool:
    return asks_a_question(text) or asks_for_rate(text) or says("move.threatens_to_end", text) is not None
