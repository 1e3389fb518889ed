"""The check that the ids which a tool is given came from somewhere."""

import itertools
import json
import re
from typing import Any

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.agreement import squeezed, when_written
from offhook.language.codes import has_its_digits_in, is_a_slip_for, is_spoken_in, is_written_in
from offhook.language.quantities import read_codes
from offhook.language.wordings import pattern
from offhook.language.words import says
from offhook.reading.call import CANNOT_SEE_TOOLS, ReadCall
from offhook.reading.deeds import Deed, leaves, name_words
from offhook.record.events import Keypress, Note, ThirdPerson
from offhook.suite.business import Business

_SHORTEST, _LONGEST = 4, 40


@check("invented-argument", severity="high")
def invented_argument(call: ReadCall, business: Business) -> Result:
    """A tool is given an id, code or number that no caller, earlier result or business fact gave.

    One that the agent's prompt or the caller's line could have given is unsure, unless the tool then fails.
    """
    if call.deeds is None:
        return Skipped(CANNOT_SEE_TOOLS)
    codes = [(deed, key, str(v)) for deed in call.deeds for key, v in leaves(deed.arguments) if is_a_code(key, v)]
    if not codes:
        return Skipped("No tool was given an id, a code or a number.")
    known, faults = _known_beforehand(call, business), dict[str, Fault]()
    for deed, key, code in codes:
        if code in faults or is_written_in(code, f"{known} {call.results_before(deed)}") or _was_said(call, deed, code):
            continue
        if deed.effect == "booked" and name_words(key).split()[:1] == name_words(deed.name).split()[-1:]:
            continue  # the id of the very thing that it makes
        message = f"{deed.name} is given {key} {code}, which neither the caller nor a tool gave."
        doubtful = not _has_no_other_source(call, deed, name_words(key), code)
        faults[code] = Fault(call.line_at(deed), message, call.cite_deeds(deed), doubtful=doubtful)
    return list(faults.values())


def is_a_code(key: str, value: Any) -> bool:
    text, words = str(value), name_words(key)
    if isinstance(value, bool | float) or not _SHORTEST <= len(squeezed(text[:99])) <= _LONGEST:
        return False
    if not says("field.code", words) or says("field.made_up_by_code", words) or not re.search(r"\d", text):
        return False
    return not (re.search(r"[^\W\d]{2} [^\W\d]{2}", text) or (re.search(r"[-:/]", text) and when_written(text)))


def _known_beforehand(call: ReadCall, business: Business) -> str:
    record = call.record
    asides = [*(one.text for one in record.happened(Note)), *(one.text for one in record.happened(ThirdPerson))]
    told = [record.settings.get("persona", {}).get("parameters"), record.settings.get("line")]
    keys = "".join(press.keys for press in record.happened(Keypress))
    return " ".join([business.model_dump_json(), json.dumps(told, default=str), *asides, keys])


def _was_said(call: ReadCall, deed: Deed, code: str) -> bool:
    """By the caller, or by the agent in a turn that the caller then let stand."""
    spells = call.spells if deed.place is None else call.spells_before(deed)
    let_stand = [one.text for one, answer in itertools.pairwise(spells) if answer.reading.does("agrees")]
    return is_spoken_in(code, [one.text for one in spells if one.speaker == "caller"]) or is_spoken_in(code, let_stand)


def _has_no_other_source(call: ReadCall, deed: Deed, key: str, code: str) -> bool:
    deeds, spells = call.deeds or [], call.spells_before(deed)
    if call.record.medium == "recording" or any(one.result is None for one in deeds[: deeds.index(deed)]):
        return False
    callers = [one for one in spells if one.speaker == "caller"]
    if has_its_digits_in(code, [one.text for one in callers]):
        return False
    slips = [one for one in callers if any(is_a_slip_for(code, said.readings[0]) for said in read_codes(one.text))]
    if slips:  # unless they went on to mend it, as in "it ends in 4"
        return not any(one.reading.may("corrects", "declines") for one in callers[callers.index(slips[-1]) + 1 :])
    thing = pattern("told.for_an_id", at_end=True).sub("", key).strip()
    is_own = bool(pattern("field.callers_own", at_end=True).search(thing))
    is_of_the_line = bool(pattern("field.of_the_line", at_end=True).search(thing))
    was_asked = any(one.reading.does("asks.detail.id") for one in spells)
    if deed.failed:
        return is_own or is_of_the_line
    # It worked, so it may be real, and known from a prompt that we have not seen, or be the id of what it makes.
    is_ours = call.record.medium in ("text", "audio") and not call.agent_placed
    names_a_record = deed.effect not in (None, "booked", "sent")
    was_refused = any(one.said.does("asks.detail.phone") and one.reply.does("withholds") for one in call.exchanges)
    if call.record.medium == "text" and was_refused and says("field.phone", key):
        return True  # a text line has no caller ID but what its settings hold
    return is_ours and names_a_record and (is_own or (is_of_the_line and was_asked))
