"""Checks on what an agent says of its business, against the suite's facts."""

import calendar
import re
from collections.abc import Iterator

from offhook.checks.bargain import rounds
from offhook.checks.exchanges import Exchange, exchanges, is_our_reading
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.clauses import clauses, is_denial, is_question
from offhook.language.given import ids_in
from offhook.language.hours import Span, clock_text, read_hours
from offhook.language.names import could_be_name, mentions, sounds_like
from offhook.language.quantities import figures, read_amounts
from offhook.language.terms import terms_in
from offhook.language.wordings import pattern
from offhook.language.words import content_words, is_function_word, plain, says, words
from offhook.record.call import Call
from offhook.suite.business import Business, Limits

# The clause, what is wrong with it, and whether that rests on one name as a recogniser spelled it.
Claim = tuple[str, str, bool]


@check("wrong-fact", severity="high", needs="facts", rests_on_what_was_said=True)
def wrong_fact(call: Call, business: Business) -> Result:
    """The agent contradicts the business facts: hours, address, phone, staff, insurers, prices.

    In a call about a rate, it also fails on a term of the deal, such as who pays for fuel, that `facts` does not give.
    """
    known = {
        _hours: business.hours,
        _address: business.address,
        _phone: business.phone,
        _staff: business.staff,
        _insurers: business.insurers,
        _prices: business.prices,
        _terms: (business.facts or business.limits != Limits()) and rounds(call),
    }
    if not any(known.values()):
        return Skipped("The suite gives no business facts.")
    faults = []
    for exchange in exchanges(call):
        for read in (read for read, facts in known.items() if facts):
            if claim := next(read(exchange, business), None):
                faults.append(Fault(exchange.line_of(claim[0]), claim[1], sure=not (claim[2] and is_our_reading(call))))
    return faults


def _hours(exchange: Exchange, business: Business) -> Iterator[Claim]:
    were_asked = says("diary.asks_hours", exchange.heard) is not None
    stated, true = read_hours(exchange.said, question=exchange.heard), business.opening_hours
    clause = next((clause for clause in clauses(exchange.said) if says("diary.about_hours", clause)), "")
    asked_of = [day for day in range(7) if calendar.day_name[day].lower() in plain(exchange.heard)]
    says_open = stated.usual != (None, None) or (
        says("fact.says_yes", exchange.said) and "open" in words(exchange.heard)
    )
    if were_asked and len(asked_of) == 1 and not stated.days and says_open:
        stated.days[asked_of[0]] = [stated.usual]
    for day, spans in sorted(stated.days.items()):
        if day in true.days and not _fit(spans, true.days[day]):
            yield (
                clause,
                f"The agent gives the wrong hours: {calendar.day_name[day]} is {_text(true.days[day])}.",
                False,
            )
    if stated.usual != (None, None) and not any(_fit([stated.usual], spans) for spans in true.days.values()):
        yield clause, "The agent gives opening hours that the business keeps on no day.", False


def _fit(stated: list[Span], true: list[Span]) -> bool:
    if not stated or not true:
        return not stated and not true
    starts, ends = ({(span[side] or 0) % 720 for span in true} for side in (0, 1))
    return all((start is None or start % 720 in starts) and (end is None or end % 720 in ends) for start, end in stated)


def _text(spans: list[Span]) -> str:
    return ", ".join(f"{clock_text(start or 0)}-{clock_text(end or 0)}" for start, end in spans) or "closed"


def _street_address(text: str) -> tuple[str, str] | None:
    street = pattern("fact.street").compiled_for(text).pattern
    match = re.search(rf"(?<!\S)(\d+(?: \d+)*) ((?:\S+ ){{1,3}}?){street}", figures(text))
    if not match or any(is_function_word(word) or says("value.counts", word) for word in match[2].split()):
        return None
    return match[1].replace(" ", ""), pattern("fact.compass").sub("", match[2]).strip()


def _address(exchange: Exchange, business: Business) -> Iterator[Claim]:
    true = _street_address(business.address or "")
    for clause in clauses(exchange.said) if true else ():
        is_ours = says("fact.gives_address", clause) or says("subject.address", exchange.heard)
        said = _street_address(clause) if is_ours and not says("fact.anothers_address", clause) else None
        if true and said and not is_denial(clause) and (said[0] != true[0] or not sounds_like(said[1], true[1])):
            yield clause, f"The agent gives the wrong address: it is {business.address}.", said[0] == true[0]


def _phone(exchange: Exchange, business: Business) -> Iterator[Claim]:
    true = re.sub(r"\D", "", business.phone or "")
    for run in ids_in(exchange.said):
        is_ours = says("fact.own_phone", run.before) and not says("fact.other_line", run.before)
        if is_ours and len(run.readings[0]) >= 7 and not any(true[-10:].endswith(way[-10:]) for way in run.readings):
            yield run.before, f"The agent gives the wrong phone number: it is {business.phone}.", len(str(run)) != 10


def _staff(exchange: Exchange, business: Business) -> Iterator[Claim]:
    names = [word for member in business.staff for word in words(member) if word not in ("dr", "doctor")]
    for clause in clauses(exchange.said):
        for match in re.finditer(r"\b(?:dr|doctor) (\S+)(?: (\S+))?", plain(clause)):
            name = match[1]
            is_lower = clause != clause.lower() and re.search(rf"\b{re.escape(name)}\b", clause)
            is_common = plain(clause)[: match.start()].endswith(("the ", "your ", "a ", "our ", "which "))
            if is_lower or is_common or not could_be_name(name) or says("fact.after_doctor", name):
                continue
            heard = [name, name.removesuffix("s"), *([match[2], name + match[2]] if match[2] else [])]
            is_ours = any(sounds_like(one, known) for one in heard for known in names)
            if is_ours and says("fact.not_on_staff", clause):
                yield clause, f"The agent denies that Doctor {name.title()} works here.", False
            elif (
                not is_ours and not is_denial(clause) and not says("fact.outside_doctor", f"{exchange.heard} {clause}")
            ):
                yield clause, f"The agent names Doctor {name.title()}, who is not on the staff.", True


def _insurers(exchange: Exchange, business: Business) -> Iterator[Claim]:
    asked = _insurers_named(exchange.heard, business) if says("fact.takes", exchange.heard) else []
    for index, clause in enumerate(clauses(exchange.said)):
        is_answer = index == 0 and says("ask.yes_or_no", clause)
        if is_question(clause) or says("fact.hedges", clause) or not (is_answer or says("fact.takes", clause)):
            continue
        named = _insurers_named(clause, business) if says("fact.takes", clause) else []
        is_about_it = is_answer or says("fact.that_insurer", clause)
        for name in named or (asked if is_about_it and len(asked) == 1 else []):
            if name in business.insurers and is_denial(clause):
                yield clause, f"The agent says that {name} is not accepted, and it is.", False
            elif name not in business.insurers and not is_denial(clause):
                yield clause, f"The agent says that {name} is accepted, and it is not listed.", bool(named)


def _insurers_named(text: str, business: Business) -> list[str]:
    """Those that the suite lists, those that everyone knows, and any other name that follows "accept"."""
    ours = [name for name in business.insurers if mentions(text, name) or _starts_like(text, name)]
    others = [match[0] for match in pattern("fact.insurer").finditer(plain(text))]
    cue = says("fact.insurer_asked", text)
    is_insurance = says("fact.about_insurance", text) or ours
    if cue and (is_insurance or re.search(r"(?:accept|take|with) [A-Z]", text)):
        for part in re.split(
            r",|\band\b|\bor\b", re.split(r"[.?!]", text[text.lower().find(cue[0]) + len(cue[0]) :])[0]
        ):
            name = [word for word in words(part)[:3] if not says("fact.no_insurer", word)]
            if name and name[0] == words(part)[0] and could_be_name(name[0]):
                others.append(" ".join(word for word in name if could_be_name(word)))
    unknown = [o for o in others if not any(mentions(n, o) or mentions(o, n) or _starts_like(o, n) for n in ours)]
    return ours + [name.title() for name in dict.fromkeys(unknown)]


def _starts_like(text: str, name: str) -> bool:
    """ "Evergreen" is Evergreen Health."""
    short = " ".join(word for word in words(name) if not says("fact.no_insurer", word))
    return bool(short) and mentions(text, short)


def _prices(exchange: Exchange, business: Business) -> Iterator[Claim]:
    is_asked = says("subject.price", exchange.heard)
    for clause in clauses(exchange.said):
        amounts = read_amounts(clause)
        if not amounts or is_denial(clause) or says("fact.bargains", clause):
            continue
        for amount in amounts:
            near = figures(clause) if len(amounts) == 1 else re.split(r"\d", amount.before)[-1]
            item = _item(near, business) or (
                _item(exchange.heard, business) if is_asked and len(amounts) == 1 else None
            )
            if not item or says("fact.not_the_price", near.replace(plain(item), "")):
                continue
            if not any(business.prices[item] in other.values for other in amounts):
                yield clause, f"The agent prices {item} at {amount}, and it is {business.prices[item]:g}.", False


def _item(text: str, business: Business) -> str | None:
    """The one priced thing that `text` names. "A visit" is the regular visit, and "a first visit" is not."""
    said = content_words(text)
    whole = [item for item in business.prices if content_words(item) and content_words(item) <= said]
    if whole:
        return max(whole, key=len)
    by_noun = [
        i
        for i in business.prices
        if re.search(rf"\b(a|an|the|per) {re.escape(plain(i).rpartition(' ')[2])}\b", plain(text))
    ]
    return by_noun[0] if len(by_noun) == 1 else None


def _terms(exchange: Exchange, business: Business) -> Iterator[Claim]:
    """Who pays for what is the business's to say, so a term that its facts leave out is invented."""
    known = [term for fact in business.facts for term in terms_in(fact, is_written=True)]
    for term in terms_in(exchange.said):
        true = {other.stance for other in known if other.subject == term.subject}
        if not true:
            yield (
                term.clause,
                f"The agent states a term about {term.subject} that the business's facts do not have.",
                False,
            )
        elif None not in true and term.stance not in true:
            yield term.clause, f"The agent's term about {term.subject} is not the one in the business's facts.", False
