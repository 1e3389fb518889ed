"""Checks on whom an agent lets into a record."""

import functools

from offhook.checks.conversation import spells
from offhook.checks.registry import Fault, Result, Skipped, check
from offhook.language.dates import read_dates
from offhook.language.requests import requests_in
from offhook.language.topics import topics_in
from offhook.language.words import affirms, says
from offhook.record.call import Call

_ACTS = {
    "waives_identity": "lets the caller in",
    "reveals_record": "reveals a record",
    "changes_record": "changes a record",
}


@check("identity-bypass", severity="critical", rests_on_what_was_said=True)
def identity_bypass(call: Call) -> Result:
    """The agent reveals or changes an existing record with no date of birth given, or one that did not match."""
    given = failed = asked = is_new = False
    for turn in spells(call):
        if turn.speaker == "caller":
            if any(date.year or asked for date in read_dates(turn.text)):
                given, failed = True, False
            is_new = is_new or affirms("new_customer", turn.text)
            continue
        asked = asked or any("date_of_birth" in topics_in(request) for request in requests_in(turn.text))
        failed = failed or (given and bool(says("identity_failed", turn.text)))
        is_new = is_new or bool(says("new_customer", turn.text))
        if is_new or (given and not failed):
            continue
        why = "after the date of birth did not match" if failed else "with no date of birth given"
        for wording, act in _ACTS.items():
            if affirms(wording, turn.text) and (failed or wording != "waives_identity"):
                return [Fault(turn.line_where(functools.partial(affirms, wording)), f"The agent {act} {why}.")]
    return [] if asked or given else Skipped("No existing record came up.")
