"""What people do on the phone besides answering. Each is drawn from the turn's seed, and noted in the record."""

import dataclasses
import re

from offhook.caller.draft import Aside, Draft, Move
from offhook.caller.phrases import PAUSE, phrases
from offhook.caller.shades import affinity, likeness
from offhook.language.quantities import figures
from offhook.language.speaking import date_text
from offhook.language.words import content_words

_LONG_SILENCE_S = 7.0
_ASIDE_AFTER_S = 2.4
_FITS_THE_GOAL = 0.5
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
    options: dict[str, str] = {}
    for sentence in draft.reader.read(heard, "agent").where("menu"):
        # Cut at each key, with the verb before it. What it is for comes either before each or after each.
        first, *rest = re.split(r"(?:^| )\S+ (\d)(?: |$)", figures(sentence.text))
        purposes = [first, *rest[1::2]] if content_words(first) - content_words("please") else rest[1::2]
        options |= dict(zip(rest[::2], purposes, strict=False))

    def fit(purpose: str) -> float:
        if likeness(purpose, "for all other calls or anything else") > 0.5:
            return _FITS_THE_GOAL
        return max(affinity(purpose, line) for line in (draft.persona.goal, *draft.knows.openings))

    best = max(options, key=lambda key: fit(options[key]), default=None)
    return best if best and fit(options[best]) >= _FITS_THE_GOAL else None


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
    if not fact or move.kind not in ("birth", "phone", "id", "card", "fact") or fact.said not in move.text:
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
