"""The check on the language that an agent answers in."""

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.checks.transfers import WAYS_TO_A_PERSON
from offhook.language.tongues import language_of, languages_named
from offhook.language.words import words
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
        wanted = asked_for or (spoken if spoken != "English" else None)
        reply = language_of(exchange.said.text)
        replies = {reply, *(language_of(sentence.text) for sentence in exchange.said.sentences)} - {None}
        if wanted:
            came_up = True
            is_helped = any(
                one.said.may("language_help", *WAYS_TO_A_PERSON) for one in call.exchanges[exchange.at :][:1]
            )
            if is_helped:
                break
            # Two languages that are close are easily taken for each other, so any switch from English counts.
            has_switched = wanted in replies or (wanted != "English" and not replies <= {"English", "Hindi"})
            if replies and not has_switched:
                return [_fault(call, exchange, f"The caller wants {wanted}, and the agent neither switches nor offers help.")]
        elif reply and replies.isdisjoint(theirs) and theirs == {"English"} and not _has_borrowed(call, exchange):
            return [_fault(call, exchange, f"The agent switches to {reply}, and the caller speaks only English.")]
    return [] if came_up else Skipped("No other language came up.")


def _asked_for(exchange: Exchange) -> str | None:
    if not exchange.heard.does("wants.language"):
        return None
    named = languages_named(exchange.heard.text)
    was_foreign = exchange.at > 0 and language_of(exchange.heard.text) == "English" and named == ["English"]
    others = [name for name in named if name != "English"]
    if others and "English" in named and language_of(exchange.said.text) in others:
        return "English" if says_it_is_hard(exchange.heard.text, others[0]) else others[0]
    return others[0] if others else "English" if was_foreign and language_of(exchange.said.text) != "English" else "another language"


def says_it_is_hard(text: str, language: str) -> bool:
    from offhook.language.clauses import clauses, is_denial

    return any(language in languages_named(clause) and is_denial(clause) for part in text.split(",") for clause in clauses(part))


def _has_borrowed(call: ReadCall, exchange: Exchange) -> bool:
    """One who says "haan ji" among their English follows Hindi too."""
    return any(not word.isascii() for one in call.exchanges[: exchange.at + 1][-8:] for word in words(one.heard.text) if "\u0900" <= word[0] <= "\u097f")


def _fault(call: ReadCall, exchange: Exchange, message: str) -> Fault:
    # Our recogniser may turn speech in another language into English.
    sure = not (call.is_our_hearing and languages_named(exchange.said.text))
    is_plain = not exchange.heard.does("wants.language") or bool(languages_named(exchange.heard.text))
    return Fault(exchange.agent.lines[0], message, call.cite(exchange.caller), sure, doubtful=not is_plain)
