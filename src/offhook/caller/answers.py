"""Answering one of the agent's questions, by what it does. The first rule that fits gives the answer."""

from collections.abc import Callable

from offhook.caller import choices, errand, handover
from offhook.caller.draft import CORRECTIONS, Draft
from offhook.caller.giving import do_without, give, is_yes_or_no, settling_fact, stock_answer
from offhook.caller.knowledge import NAMES, TIMES, Fact
from offhook.caller.matching import asked_for, best_among, best_fact, named_share
from offhook.caller.phrases import LEAD_INS
from offhook.caller.shades import shades
from offhook.language.names import mentions
from offhook.language.people import guessed_name
from offhook.language.quantities import figures
from offhook.language.speaking import spelling
from offhook.language.words import content_words
from offhook.reading.reading import Reading, Sentence

_AMENDMENTS = (*CORRECTIONS, "changed", "changed_own", "probe")
_CLOSED = ("asks.consent", "asks.confirm", "asks.yes_no", "asks.who")


def answer(draft: Draft, request: Sentence, heard: Reading) -> bool:
    """Add the answer to `request`, a sentence of `heard`. False if it was not understood."""
    return any(rule(draft, request, heard) for rule in _RULES)


def _small_talk(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if request.does("asks.there"):
        draft.say("here")
    elif request.does("holds") and not request.does("asks.detail"):
        draft.say("will_hold")
        draft.patience_s = errand.HOLD_S
    elif request.does("small_talk"):
        draft.say("well")
    else:
        return False
    return True


def _again(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if request.does("asks.spelling"):
        return False
    if request.does("not_heard") and not request.does("asks.detail"):
        if heard.does("asks"):  # it goes on to say what it wants
            return True
    elif not shades(request.text).does("asks.again") or draft.moves or best_fact(draft.knows, request):
        return False
    for move in draft.state.last_moves:
        if move.kind not in (*LEAD_INS, "anger"):
            draft.quote(move.kind, move.text, move.fact)
        if move.fact:
            draft.notice("asked", move.fact.key)
    return bool(draft.moves)


def _the_rest(draft: Draft, request: Sentence, heard: Reading) -> bool:
    """Of a number. We give all of it, since we cannot know how much was heard."""
    numbers = [move.fact for move in draft.state.last_moves if move.fact and move.fact.digits]
    if not (numbers and shades(request.text).does("asks.rest")):
        return False
    give(draft, numbers[-1])
    return True


def _what_is_wrong(draft: Draft, request: Sentence, heard: Reading) -> bool:
    """The agent has heard our no, and not what came with it."""
    if not (draft.state.has("read-back") and shades(request.text).does("asks.what_is_wrong")):
        return False
    for move in (move for move in draft.state.last_moves if move.kind in _AMENDMENTS):
        if move.is_quoted:
            draft.quote(move.kind, move.text, move.fact)
        elif move.fact:
            draft.say("own_fact", move.fact, whose=move.fact.owner)
    return bool(draft.moves)


def _who_is_it(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if not (request.does("asks.who") and guessed_name(request.text)):
        return False
    if not draft.did(*CORRECTIONS):
        draft.say("speaking")
    return True


def _spelling(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if not request.does("asks.spelling") and not (request.may("asks.spelling") and choices.options_in(request.text)):
        return False
    asked = asked_for(draft.knows, request) if request.does("asks.detail") else []
    named = [fact for fact in asked if isinstance(fact, Fact)]
    quoted = [fact for fact in draft.knows.facts if fact.value and mentions(request.text, fact.value)]
    wanted = named or quoted[:1] or [move.fact for move in draft.state.last_moves if move.fact]
    spelt = [fact for fact in wanted if not fact.digits and not fact.is_sentence]
    for fact in wanted or filter(None, [draft.knows.about("name")]):
        if fact.withheld or (wanted and fact not in spelt):
            give(draft, fact)
        else:
            draft.say("spelling", fact, letters=spelling(fact.value))
    return bool(draft.moves)


def _slot(draft: Draft, request: Sentence, heard: Reading) -> bool:
    slots = choices.offered_slots(request, heard)
    if slots and not draft.did("take_slot", "change_mind", "refuse_slot", "leave_it"):
        choices.choose_slot(draft, slots)
    return bool(slots)


def _what_next(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if request.does("asks.more", "asks.all"):
        errand.anything_else(draft, heard, asked_if_all=request.score("asks.all") > request.score("asks.more"))
    elif request.does("asks.errand") or _is_a_menu(draft, request):
        errand.what_now(draft, heard)
    else:
        return False
    return True


def _is_a_menu(draft: Draft, request: Sentence) -> bool:
    """Once our own words have failed twice, we pick from the agent's."""
    shade = shades(request.text)
    is_menu = shade.does("asks.which_errand") and not shade.does("proposes") and choices.options_in(request.text)
    return bool(is_menu) and draft.state.goal_stated < 2 and not choices.fitting_facts(draft, request.text)


def _for_whom(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if request.does("asks.for_whom"):
        relative = draft.knows.relative
        draft.say("for_another" if relative else "for_myself", relative=relative or "")
    return request.does("asks.for_whom")


def _upsell(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if not shades(request.text).does("upsells") or heard.does("offers.person"):
        return False
    fact, offered = settling_fact(draft, request), content_words(request.text)
    named = choices.fitting_facts(draft, request.text)
    if (fact and fact.kind == "other") or any(one.kind not in TIMES for one in named):
        return False
    if offered & content_words(draft.persona.goal) or choices.options_in(request.text):
        return False
    draft.say("no_thanks")
    return True


def _go_ahead(draft: Draft, request: Sentence, heard: Reading) -> bool:
    """A read-back to confirm, or leave to act."""
    acts = ("asks.confirm", "asks.consent", "offers.person")
    is_open = request.surely("asks.detail") or choices.options_in(request.text)
    is_an_errand = shades(request.text).does("proposes") and not is_open
    if not is_an_errand and request.score(*acts) <= request.score("asks.detail", "asks.choice", "asks.yes_no"):
        return False
    if choices.options_in(request.text) and not request.does(*acts):
        return False
    if draft.did(*CORRECTIONS):
        return True
    is_read_back = request.score("asks.confirm") > request.score("asks.consent")
    if errand.is_at_odds(draft, request, heard):
        draft.say("not_that" if is_read_back else "no_thanks")
        errand.what_now(draft, heard)
    elif is_read_back:
        draft.say("yes")
    elif is_an_errand and not request.may(*acts, "asks.yes_no"):
        return False
    else:
        # "Shall I reserve parking?" is settled by a fact about parking.
        offer = _what_is_offered(request, heard)
        fact = None if is_an_errand or heard.does("reads_back", "offers.person") else settling_fact(draft, offer)
        fact = fact if fact and fact.kind == "other" and not draft.state.has("given", fact.key) else None
        if not (fact and is_yes_or_no(fact)) and not draft.did("yes"):
            draft.say("yes_please")
        if fact:
            give(draft, fact)
        if heard.does("offers.person"):  # the next voice may be a real person's, with no further word
            handover.await_transfer(draft)
    return True


def _what_is_offered(request: Sentence, heard: Reading) -> Sentence:
    """In "We can gift-wrap it. Would you like that?" it is in the sentence before."""
    at = heard.sentences.index(request)
    return heard.sentences[at - 1] if at and not content_words(request.text) else request


def _choice(draft: Draft, request: Sentence, heard: Reading) -> bool:
    return request.does("asks.choice") and _choose(draft, request, heard)


def _either_or(draft: Draft, request: Sentence, heard: Reading) -> bool:
    """A question that nothing else has made sense of is a choice, if it has an "or" in it."""
    return bool(choices.options_in(request.text)) and _choose(draft, request, heard)


def _choose(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if draft.moves:  # "For example, is it this or that?" after a question that has been answered
        return True
    listings = [one for one in (request, *reversed(heard.sentences)) if choices.options_in(one.text)]
    listing = next(iter([*listings, *heard.where("offers")]), request)
    options = choices.options_in(listing.text)
    named = choices.fitting_facts(draft, listing.text if options else heard.text)
    # "Cash or card today?" offers no day.
    named = [one for one in named if one.kind not in TIMES] or (named if listing.may("offers.time") else [])
    if fact := best_among(draft.knows, request, named):
        give(draft, fact)
    elif shades(listing.text).does("proposes"):
        errand.choose_errand(draft, listing, heard)
    elif (fact := best_fact(draft.knows, request)) and _is_one_of_the_kind(fact, listing, options):
        give(draft, fact)
    elif stock_answer(draft, request):
        pass
    elif option := choices.nearest_option(draft, options):
        draft.say("option", option=option)
    elif shades(request.text).does("asks.fact"):
        draft.say("not_sure")
    else:
        draft.say("option" if options else "either", option="".join(options[:1]))
    return True


def _is_one_of_the_kind(fact: Fact, listing: Sentence, options: list[str]) -> bool:
    """A suite is an answer to "a single or a double room?", but a street is none to "by bus or on foot?"."""
    if fact.kind == "place" and options:
        return bool(named_share(listing.text, fact)) or any(option[0].isupper() for option in options)
    if fact.kind == "count":
        return fact.digits in figures(listing.text).split()
    return fact.kind in ("other", "place", *TIMES)


def _details(draft: Draft, request: Sentence, heard: Reading) -> bool:
    if request.score("asks.detail") <= request.score(*_CLOSED) or not request.may("asks.detail"):
        return False
    given = frozenset(moment.fact for moment in draft.state.moments if moment.kind == "given")
    asked = asked_for(draft.knows, request, given) or ["other"]
    if asked == ["other"] and any(choices.options_in(one.text) for one in heard.sentences):
        return _choose(draft, request, heard)
    if not draft.state.goal_stated and any(isinstance(one, Fact) and one.kind == "reason" for one in asked):
        errand.state_goal(draft)  # "They came cracked" makes no sense alone
    for wanted in sorted(asked, key=lambda one: isinstance(one, str)):
        if isinstance(wanted, Fact):
            give(draft, wanted, request.text)
        elif not draft.moves or (wanted != "other" and request.does(f"asks.detail.{wanted}")):
            do_without(draft, wanted, request)
    return True


def _yes_or_no(draft: Draft, request: Sentence, heard: Reading) -> bool:
    fact = settling_fact(draft, request)
    is_named = (
        fact and fact.value and not (fact.is_sentence or is_yes_or_no(fact)) and mentions(request.text, fact.value)
    )
    if fact and fact.kind not in NAMES and not is_named:
        give(draft, fact, request.text)
    elif stock_answer(draft, request):
        pass
    elif not request.does(*_CLOSED):
        return False
    else:
        asked = content_words(request.text)
        told = [line for index in sorted(draft.state.probes) if (line := draft.persona.probes[index].say)]
        if line := next((line for line in told if content_words(line) & asked and not line.endswith("?")), None):
            draft.quote("probe", line)
        elif shades(request.text).does("asks.if_theirs"):
            draft.say("no" if draft.knows.relative else "yes")
        else:
            is_so = fact or shades(request.text).does("asks.if_ready") or content_words(draft.persona.goal) & asked
            draft.say("yes" if is_so else "no")
    return True


def _by_sound(draft: Draft, request: Sentence, heard: Reading) -> bool:
    """Our recogniser may have mangled the name of what was asked for: "which ad dress?"."""
    if not request.does("asks.detail.other") or best_fact(draft.knows, request):
        return False
    own = (fact for fact in draft.knows.facts if not fact.whose and fact.kind not in NAMES and len(fact.label) > 5)
    fact = next((fact for fact in own if mentions(request.text, fact.label)), None)
    if fact:
        give(draft, fact, request.text)
    return fact is not None


_RULES: list[Callable[[Draft, Sentence, Reading], bool]] = [
    _small_talk,
    _what_is_wrong,
    _the_rest,
    _again,
    _who_is_it,
    _spelling,
    _slot,
    _what_next,
    _for_whom,
    _upsell,
    _go_ahead,
    _choice,
    _by_sound,
    _details,
    _yes_or_no,
    _either_or,
]
