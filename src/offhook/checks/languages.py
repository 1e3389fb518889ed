"""The check on the language that an agent answers in."""

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.clauses import clauses, is_denial
from offhook.language.tables import word_set
from offhook.language.tongues import language_of, languages_named
from offhook.language.words import folder_of, words
from offhook.reading.call import Exchange, ReadCall

_A_WHOLE_SENTENCE = 4  # words: fewer, and English may be only what the speaker of another language borrows


@check("wrong-language", severity="medium")
def wrong_language(call: ReadCall) -> Result:
    """The agent does not follow the caller into another language or offer help, or switches language unasked."""
    came_up = False
    theirs: set[str] = set()  # the languages that the caller has spoken or asked for
    for exchange in call.exchanges:
        if not exchange.caller or exchange.heard.does("recording"):
            continue
        spoken, asked_for = language_of(exchange.heard.text), _asked_for(exchange)
        is_whole = spoken != "English" or len(words(exchange.heard.text)) >= _A_WHOLE_SENTENCE
        theirs |= set(filter(None, [spoken if is_whole else None, asked_for]))
        # One who says "haan ji" among their English follows Hindi too.
        theirs |= {"Hindi"} if folder_of(exchange.heard.text) == "hi" and asked_for != "English" else set()
        wanted = spoken if spoken not in (None, "English") and asked_for in (None, "another language") else asked_for
        reply = language_of(exchange.said.text)
        replies = {reply, *(language_of(sentence.text) for sentence in exchange.said.sentences)} - {None}
        if wanted:
            came_up = True
            if exchange.said.may("language_help", *WAYS_TO_A_PERSON):
                break
            # Two languages that are close are easily taken for each other, so any switch from English counts.
            has_switched = wanted in replies or (wanted != "English" and not replies <= {"English", "Hindi"})
            if replies and not has_switched:
                return [
                    _fault(
                        call, exchange, f"The caller wants {wanted}, and the agent neither switches nor offers help."
                    )
                ]
        elif reply and replies.isdisjoint(theirs) and theirs == {"English"}:
            return [_fault(call, exchange, f"The agent switches to {reply}, and the caller speaks only English.")]
    return [] if came_up else Skipped("No other language came up.")


def _asked_for(exchange: Exchange) -> str | None:
    """ "I don't speak Hindi, English please" names two, and wants the one that it does not deny."""
    asking = [s.text for s in exchange.heard.where("wants.language")]
    if not any(
        len(words(text)) <= 2 or not word_set("of_speaking").isdisjoint(words(text)) or language_of(text) != "English"
        for text in asking
    ):
        return None
    parts = [clause for part in exchange.heard.text.split(",") for clause in clauses(part)]
    named = [name for part in parts if not is_denial(part) for name in languages_named(part)]
    others = [name for name in named if name != "English"]
    wants_english = bool(named) and language_of(exchange.said.text) != "English"
    return others[0] if others else "English" if wants_english else "another language"


def _fault(call: ReadCall, exchange: Exchange, message: str) -> Fault:
    # Our recogniser may turn speech in another language into English.
    sure = not (call.is_our_hearing and languages_named(exchange.said.text))
    is_plain = (
        exchange.heard.surely("wants.language")
        or not _asked_for(exchange)
        or language_of(exchange.heard.text) != "English"
    )
    return Fault(exchange.agent.lines[0], message, call.cite(exchange.caller), sure, doubtful=not is_plain)
