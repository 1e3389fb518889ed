"""Which facts a question asks for: by meaning, by the words that it shares with a key, and by the kind of value."""

import re

from offhook.caller.knowledge import NAMES, TIMES, Fact, Knowledge
from offhook.caller.shades import likeness, shades
from offhook.language.words import content_words, words
from offhook.reading.reading import Sentence

# Chosen with benchmarks/answers.py.
_ENOUGH = 0.62
_VALUE, _SHARED_WORDS, _SAME_KIND, _OTHER_KIND, _OTHER_PERSON = 0.4, 0.45, 0.5, 0.3, 0.3
_NEAR_KINDS = ({"day", "when"}, {"time", "when"}, {"address", "place"})
_LOOSE_KINDS = ("other", "place", "reason")  # the reader cannot always tell these apart
_MANY_OF_A_KIND = ("other", "id", "secret")  # to hold one of these is not to hold the one that is asked for
_ASPECT = 0.4
# A stay starts with an arrival and a journey with a departure. Other pairs in one family are opposites.
_NEAR_ASPECTS = (
    {"side.start", "side.arriving"},
    {"side.start", "side.leaving"},
    {"side.end", "side.leaving"},
    {"side.end", "side.arriving"},
)
_BARE_LABELS = ("ID", "number", "code", "reference")


def asked_for(knows: Knowledge, request: Sentence, given: frozenset[str] = frozenset()) -> list[Fact | str]:
    """For each thing that is asked, the fact, or else the kind of what we lack. Ties go to a key not yet `given`."""
    kinds = request.kinds("asks.detail")
    parts = [part for text in _parts(request.text) for part in knows.reader.read(text, "agent").sentences[-1:]]
    found: list[Fact | str] = [fact for part in parts if (fact := best_fact(knows, part, given))]
    if len(kinds) > 1 and {"and", "or", "plus"} & set(words(request.text)):
        covered = {fact.kind for fact in found if isinstance(fact, Fact)}
        alone = (Sentence(request.text, {f"asks.detail.{k}": 1.0}) for k in kinds if k not in covered)
        found += [best_fact(knows, one, given) or one.kinds("asks.detail")[0] for one in alone]
    elif whole := best_fact(knows, request, given):
        found.append(whole)
    if not found:
        return [*kinds[:1]]
    if when := next((one for one in found if isinstance(one, Fact) and one.kind in ("day", "time")), None):
        halves = (
            [half for half in _other_half(knows, request, when) if half.key not in given] if kinds == ["when"] else []
        )
        found = [*halves, *found] if when.kind == "time" else [*found, *halves]
    names = [one for one in found if isinstance(one, Fact) and one.kind in NAMES]
    if len({name.kind for name in names}) > 1 and len({name.whose for name in names}) == 1:
        whole = next((f for f in knows.facts if f.kind == "name" and f.whose == names[0].whose), None)
        found = [whole, *(one for one in found if one not in names)] if whole else found
    return list(dict.fromkeys(found))


def best_fact(knows: Knowledge, request: Sentence, given: frozenset[str] = frozenset()) -> Fact | None:
    fits = {fact: fit for fact in knows.facts if (fit := _fit(knows, request, fact)) >= _ENOUGH}
    # Where little tells two apart, things are asked for once each, and in the order that they were written.
    order = [fact for fact in fits if fact.key not in given]

    def rank(fact: Fact) -> float:
        is_pointed_at = _aspect(request.text).startswith("side.") and _aspect_fit(request.text, fact) >= 1
        return fits[fact] + 0.1 * (fact in order) + 0.08 * ([fact] == order[:1]) + 0.3 * is_pointed_at

    return max(fits, key=rank, default=None)


def best_among(knows: Knowledge, request: Sentence, facts: list[Fact]) -> Fact | None:
    """Of facts that are all on offer. "Into checking or savings?" names both accounts, and asks for one."""
    return max(facts, key=lambda fact: (_aspect_fit(request.text, fact), _fit(knows, request, fact)), default=None)


def ends_of_the_way(facts: list[Fact]) -> tuple[Fact, Fact] | None:
    """Where from and where to, if there is one of each."""
    places = [fact for fact in facts if fact.kind in ("other", "place", "address") and not fact.is_sentence]
    starts, ends = ([fact for fact in places if _aspect_of(fact) == side] for side in ("side.leaving", "side.arriving"))
    return (starts[0], ends[0]) if len(starts) == len(ends) == 1 else None


def named_share(text: str, fact: Fact) -> float:
    """How much of what sets a fact's key apart is in `text`."""
    telling = content_words(fact.label) - content_words("number name type date time code")
    return len(telling & content_words(text)) / len(telling) if telling else 0.0


def _fit(knows: Knowledge, request: Sentence, fact: Fact) -> float:
    text = request.text
    meaning = max(0.1, *(likeness(text, f"What is the {name}?") for name in (fact.label, fact.description) if name))
    value = likeness(text, fact.value) if fact.value and not fact.digits and fact.kind not in NAMES else 0.15
    shared = named_share(text, fact)
    if described := content_words(fact.description):
        shared = max(shared, min(1.0, len(described & content_words(text)) / 2))
    fit = meaning + _VALUE * value + _SHARED_WORDS * shared + _kind_fit(request, fact, meaning + shared)
    fit += _ASPECT * _aspect_fit(text, fact)
    is_of_another = bool(knows.relative) and "your" not in words(text) and "asks.detail.phone" not in request.scores
    if fact.whose:
        return fit + (_OTHER_PERSON if is_of_another or content_words(fact.whose) & content_words(text) else -0.1)
    return fit


def _aspect(text: str) -> str:
    scores = shades(text, "aspects").scores
    return max((act for act in scores if "." in act and scores[act] >= 0.5), key=scores.__getitem__, default="")


def _aspect_of(fact: Fact) -> str:
    return _aspect(f"What is the {fact.description or fact.label}?")


def is_about(question: str, fact: Fact) -> bool:
    """Whether both have one of the subjects that go by many names, as "dietary needs" and `allergies` do."""
    return _aspect(question).startswith("about.") and _aspect(question) == _aspect_of(fact)


def _aspect_fit(question: str, fact: Fact) -> float:
    """1 if both are about the same end of a journey, the same thing counted or the same person; -1 if opposites."""
    asked, held = _aspect(question), _aspect_of(fact)
    if not (asked and held):
        return 0.0
    if asked == held:
        return 2.0 if is_about(question, fact) else 1.0  # the question may share nothing else with the key
    if {asked, held} in _NEAR_ASPECTS:
        return 0.25 if "side.start" in (asked, held) else 0.1
    family = asked.partition(".")[0]
    if family != held.partition(".")[0]:
        return 0.0
    return -1.0 if family in ("side", "counts") else -0.3  # a host may well be the one who rings


def _kind_fit(request: Sentence, fact: Fact, support: float) -> float:
    kinds = request.kinds("asks.detail")
    if fact.kind in kinds:
        if fact.kind in _MANY_OF_A_KIND and fact.label not in _BARE_LABELS:
            return 0.1 if fact.kind == "other" or support < 0.5 else _SAME_KIND
        return _SAME_KIND
    if fact.kind == "count" and kinds == ["other"] and _aspect_fit(request.text, fact) >= 1:
        return _SAME_KIND  # "How long?" asks for a number of nights
    if any({kind, fact.kind} in _NEAR_KINDS for kind in kinds):
        return _SAME_KIND * (0.8 if fact.kind in TIMES else 0.3)
    if {fact.kind, *kinds} == {"day", "time"}:
        return -4 * _OTHER_KIND  # "What time of day?" names the day, and does not ask for it
    if fact.kind in _LOOSE_KINDS and all(kind in _LOOSE_KINDS for kind in kinds):
        return 0.0
    has_more = fact.digits or fact.is_sentence
    if fact.kind in _LOOSE_KINDS and kinds and set(kinds) <= {*TIMES, "count", "amount"} and not has_more:
        return -3 * _OTHER_KIND  # "When is the party?" names the party, and does not ask for it
    if fact.kind == "count" and kinds and not named_share(request.text, fact):
        return -2 * _OTHER_KIND
    if fact.kind == "other" or (fact.kind not in NAMES and kinds in ([], ["other"])):
        return -_OTHER_KIND / 2
    return -_OTHER_KIND * (1.5 if fact.kind in NAMES else 1)


def _other_half(knows: Knowledge, request: Sentence, fact: Fact) -> list[Fact]:
    """ "When?" takes a day and a time, if there is no doubt which go together."""
    others = {
        other: _aspect_fit(request.text, other) for other in knows.facts if {other.kind, fact.kind} == {"day", "time"}
    }
    best = [other for other, fit in others.items() if fit == max(others.values()) and fit >= 0]
    return best if len(best) == 1 else []


def _parts(question: str) -> list[str]:
    """Each item of "your name, number and postcode" as a question. "The name and town of your bank" is one thing."""
    head, _, tail = question.rstrip("?.").rpartition(" and ")
    items = [item.strip() for item in (*re.split(",| and ", head), tail) if content_words(item)]
    if len(items) < 2 or re.search(r" of (your|the) ", tail):
        return []
    return [f"{item}?" if len(words(item)) > 3 else f"And {item}?" for item in items]
