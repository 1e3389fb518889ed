"""The check that the ids which a tool is given came from somewhere."""

import itertools
import json
import re
from typing import Any

from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.agreement import squeezed, when_written
from offhook.language.codes import is_spoken_in, is_written_in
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
        doubtful = not _has_no_other_source(call, deed, name_words(key))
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


def _has_no_other_source(call: ReadCall, deed: Deed, key: str) -> bool:
    deeds = call.deeds or []
    if call.record.medium == "recording" or any(one.result is None for one in deeds[: deeds.index(deed)]):
        return False
    if not (says("field.callers_own", key) or says("field.of_the_line", key)):
        return False
    if deed.failed:
        return True
    # It worked, so it may be real, and known from a prompt that we have not seen.
    was_asked = any(spell.reading.does("asks.detail.id", "asks.detail.phone") for spell in call.spells_before(deed))
    is_ours = call.record.medium in ("text", "audio") and not call.agent_placed
    return is_ours and (was_asked or not says("field.of_the_line", key))
