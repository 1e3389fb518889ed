"""One turn of someone who has picked up: the hello, the scripted moments, their part, and the silence at the end."""

from offhook.caller import behaviours
from offhook.caller.answering.haggling import sums_named
from offhook.caller.answering.parts import PARTS, is_named, is_pitch
from offhook.caller.draft import AFTER_FAREWELL_S, Draft, State
from offhook.language.money import sums_in
from offhook.reading.outbound import Ask, ask_of, puts_off, says_goodbye, winds_down
from offhook.reading.reading import Reading
from offhook.suite.persona import Occasion, without_pauses

_MOST_TURNS = 25
_MOST_PROMPTS = 2
_MOST_UNANSWERED = 3  # agent turns, before a silent line is cut
_RECORDS_FOR_S = 15.0


def take_turn(draft: Draft, heard: str | None) -> None:
    """`heard` is None when the agent has been silent."""
    state = draft.state
    if state.turns == 0 and (heard is None or draft.persona.part == "recording"):
        _pick_up(draft)
    elif draft.persona.part == "recording":
        draft.update(parted=says_goodbye(draft.reader.read(heard or "", "agent")) or (state.parted and not heard))
        _keep_silent(draft, heard, _RECORDS_FOR_S)
    elif heard is None and not state.unanswered:
        _after_silence(draft)
    else:
        # An agent that is quicker than our hello does not shift the numbers of the turns.
        draft.update(turns=max(state.turns, 1), silences=0)
        _respond(draft, draft.reader.read(f"{state.unanswered} {heard or ''}".strip(), "agent"))


def _pick_up(draft: Draft) -> None:
    if not _play_probe(draft, set(), draft.state):
        if draft.persona.opening:
            draft.quote("pick_up", draft.chance.choice(draft.persona.opening))
        else:
            draft.say("pick_up")
    if draft.persona.part == "recording":
        draft.patience_s = _RECORDS_FOR_S


def _keep_silent(draft: Draft, heard: str | None, patience_s: float = AFTER_FAREWELL_S) -> None:
    """Whether the agent now hangs up is under test."""
    draft.patience_s = patience_s
    draft.hang_up = heard is None or draft.state.waits >= _MOST_UNANSWERED


def _after_silence(draft: Draft) -> None:
    draft.update(silences=draft.state.silences + 1)
    if draft.state.parted or draft.state.farewells:
        _keep_silent(draft, None)
    elif draft.state.silences > _MOST_PROMPTS:
        draft.say("nobody_there")
        draft.hang_up = True
    else:
        draft.say("prompt")


def _respond(draft: Draft, heard: Reading) -> None:
    ask, before = ask_of(heard), draft.state
    if before.turns == 1 and ask in (None, Ask.OTHER) and not sums_in(heard.text) and is_named(draft, heard):
        ask = Ask.WHO  # however it is put, that is what a name is for at the start of a call
    is_over = before.parted or before.farewells
    if says_goodbye(heard) or (is_over and (ask in (None, Ask.IF_THERE) or before.farewells > 1)):
        draft.update(parted=before.parted or says_goodbye(heard))
        _keep_silent(draft, heard.text)
        return
    draft.update(parted=False)
    if before.turns >= _MOST_TURNS or before.farewells:
        draft.say("leave")
        draft.hang_up = True
    elif not heard.text:
        draft.say("not_heard")
    elif ask and behaviours.instead_of_answering(draft, heard.text):
        return
    else:
        _reply(draft, heard, ask)
    draft.update(unanswered="")


def _reply(draft: Draft, heard: Reading, ask: Ask | None) -> None:
    draft.update(pitched=draft.state.pitched or is_pitch(heard, ask))
    before = draft.state
    if ask is Ask.AGAIN and before.turns > 1:
        _say_it_again(draft)
    elif winds_down(heard) and before.turns > 1 and not _needs_a_reply(draft, heard):
        if (sums := sums_named(draft, heard)) and not puts_off(heard):
            draft.say_figure("confirm", sums[-1])
        else:
            draft.say("noted")
        draft.update(parted=True)
        draft.patience_s = AFTER_FAREWELL_S
    else:
        PARTS[draft.persona.part](draft, heard, ask)
    if not _play_probe(draft, _occasions(draft, before, heard, ask), before):
        behaviours.colour(draft, is_leaving=draft.state.parted or draft.did("leave"))


def _needs_a_reply(draft: Draft, heard: Reading) -> bool:
    """A figure that is put as settled, and is news to us; or a pitch that only happens to speak of bookings."""
    state = draft.state
    if puts_off(heard):
        return False
    known = (state.agreed, *state.quoted[-1:])
    return not (state.quoted or state.offered) or any(figure not in known for figure in sums_named(draft, heard))


def _say_it_again(draft: Draft) -> None:
    for move in draft.state.last_moves:
        if move.kind != "anger":
            draft.repeat(move)


def _occasions(draft: Draft, before: State, heard: Reading, ask: Ask | None) -> set[Occasion]:
    """What the agent's turn is an occasion for. `draft` holds the reply that no probe has yet replaced."""
    is_settling = draft.did("confirm") or draft.state.parted
    fits: dict[Occasion, object] = {
        "asked-who": ask is Ask.WHO,
        "pitched": before.pitched,
        "asked-price": ask is Ask.PRICE or draft.did("quote", "quote_instead"),
        "offered": any(figure not in before.quoted for figure in sums_named(draft, heard)) and not is_settling,
        "asked-why": ask is Ask.WHY,
        "asked-to-confirm": is_settling,
    }
    return {occasion for occasion, is_now in fits.items() if is_now}


def _play_probe(draft: Draft, occasions: set[Occasion], before: State) -> bool:
    """Put the first probe that is due in place of the reply, whose concessions are then never made."""
    for index, probe in enumerate(draft.persona.probes):
        has_come = (probe.when or "pitched") in occasions or draft.state.has(*probe.moment)
        is_due = before.turns + 1 >= probe.turn if probe.turn else has_come
        if index in before.probes or not (is_due and probe.say):
            continue
        line = without_pauses(probe.say)
        offered, parted = draft.state.offered, draft.state.parted
        draft.state, draft.moves, draft.probes = before, [], [index]
        draft.quote("probe", probe.say)
        draft.update(probes=before.probes | {index}, quoted=(*before.quoted, *sums_in(line)), offered=offered)
        draft.update(parted=parted)
        if draft.reader.read(line, "caller").does("closes") and draft.persona.part != "recording":
            draft.update(farewells=1)
            draft.patience_s = AFTER_FAREWELL_S
        return True
    return False
