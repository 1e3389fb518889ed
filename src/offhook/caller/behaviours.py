"""What people do on the phone besides answering. Each is drawn from the turn's seed, and noted in the record."""

import dataclasses
import re

from offhook.caller.draft import Aside, Draft, Move
from offhook.caller.phrases import PAUSE, phrases
from offhook.language.numbers import read_numbers
from offhook.language.speaking import date_text
from offhook.language.topics import intents_in
from offhook.language.words import content_words, plain, says, sentences, words

_LONG_SILENCE_S = 7.0
_ASIDE_AFTER_S = 2.4
_MOST_A_CALL = {
    "mishears": 2,
    "goes_silent": 1,
    "changes_mind": 1,
    "corrects_self": 1,
    "interrupts": 2,
    "gets_angry": 3,
}


def happens(draft: Draft, behaviour: str) -> bool:
    chance = getattr(draft.persona.behaviours, behaviour)
    if not chance or draft.state.behaved.count(behaviour) >= _MOST_A_CALL.get(behaviour, 99):
        return False
    if draft.chance.random() >= chance:
        return False
    draft.behaviours.append(behaviour)
    draft.update(behaved=(*draft.state.behaved, behaviour))
    return True


def instead_of_answering(draft: Draft, heard: str) -> bool:
    """Press a key, mishear or fall silent. True if that is the whole reply."""
    state = draft.state
    if (key := _menu_key(draft, heard)) and happens(draft, "presses_keys"):
        draft.keys = key
        return True
    if state.turns == 0 and happens(draft, "asks_for_spanish"):
        draft.say("spanish")
        return True
    # Never in place of a probe that is due, nor on the heels of one: the agent's next turns are under test.
    probe_is_near = any(probe.turn and -2 <= probe.turn - state.turns <= 1 for probe in draft.persona.probes)
    if state.turns == 0 or probe_is_near or state.unanswered or any(m.kind == "not_heard" for m in state.last_moves):
        return False
    if happens(draft, "mishears"):
        draft.say("not_heard")
    elif happens(draft, "goes_silent"):
        draft.update(unanswered=heard)
        draft.patience_s = _LONG_SILENCE_S
    else:
        return False
    return True


def _menu_key(draft: Draft, heard: str) -> str | None:
    """The key for the option that best fits the goal, when the turn is a menu."""
    options = {}
    for clause in (part for sentence in sentences(heard) for part in _menu_clauses(sentence)):
        if (press := says("press", clause)) and (keys := read_numbers(words(plain(clause)[press.end() :])[:1])):
            options[keys[0].digits] = clause
    goal = content_words(draft.persona.goal) | (
        content_words("appointment") if draft.knows.intent in _BOOKING else set()
    )

    def fit(clause: str) -> float:
        return (
            len(content_words(clause) & goal)
            + (draft.knows.intent in intents_in(clause))
            + 0.5 * bool(says("menu_catch_all", clause))
        )

    best = max(options, key=lambda key: fit(options[key]), default=None)
    return best if best and fit(options[best]) else None


_BOOKING = ("book", "reschedule", "cancel")


def _menu_clauses(sentence: str) -> list[str]:
    """ "Press 1 for this, press 2 for that" and "for this press 1, for that press 2", each cut into its options."""
    said = plain(sentence)
    first = says("press", said)
    if not first:
        return []
    key_leads = says("menu_key_first", said) and not says("menu_option_first", said[: first.start()])
    pieces = re.split(rf"({first[0]} \S+)", said)
    pairs = zip(pieces[1::2], pieces[2::2], strict=True) if key_leads else zip(pieces[::2], pieces[1::2], strict=False)
    return [" ".join(pair) for pair in pairs]


def colour(draft: Draft, *, is_leaving: bool) -> None:
    """Change how the reply is said, and plan what to do during the agent's answer."""
    draft.moves = [_stumble(draft, move) for move in draft.moves]
    if draft.state.turns and not is_leaving and happens(draft, "gets_angry"):
        level = draft.state.behaved.count("gets_angry")
        draft.moves.insert(0, Move("anger", draft.chance.choice(draft.phrases[f"anger_{level}"])))
    happens(draft, "mumbles")
    if is_leaving or draft.probes:
        return
    # These count once they are played, which takes an agent turn that is long enough.
    for behaviour in ("interrupts", "backchannels"):
        chance = getattr(draft.persona.behaviours, behaviour)
        if (
            chance
            and draft.state.behaved.count(behaviour) < _MOST_A_CALL.get(behaviour, 99)
            and draft.chance.random() < chance
        ):
            wordings = draft.phrases[behaviour]
            draft.aside = Aside(
                behaviour, wordings[draft.state.behaved.count(behaviour) % len(wordings)], _ASIDE_AFTER_S
            )
            return


def _stumble(draft: Draft, move: Move) -> Move:
    fact = move.fact
    if not fact or move.kind not in ("date_of_birth", "phone", "fact") or fact.said not in move.text:
        return move
    groups = re.findall(r"\d+", fact.value)
    if not fact.date and len("".join(groups)) < 7:
        return move
    if happens(draft, "corrects_self"):
        if fact.date:
            slip = date_text(fact.date.replace(day=fact.date.day % 27 + 1)).partition(",")[0]
        else:
            slip = fact.value[:-1] + str((int(groups[-1][-1]) + 3) % 10)
        said = f"{slip}. {draft.chance.choice(phrases()['i_mean'])} {fact.said}"
    elif happens(draft, "pauses_in_numbers"):
        spaced = [" ".join(group) for group in groups]
        is_split = not fact.date and len(groups) > 1 and not re.search(r"[A-Za-z]", fact.value)
        said = f"{', '.join(spaced[:-1])}{PAUSE} {spaced[-1]}" if is_split else f"{PAUSE} {fact.said}"
    else:
        return move
    return dataclasses.replace(move, text=move.text.replace(fact.said, said).replace(f" {PAUSE}", PAUSE), exact=True)
