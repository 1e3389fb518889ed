"""Whether a call was really judged. One that was not is no evidence for the agent."""

from collections import Counter

from offhook.checks.breakdowns import BROKE_DOWN
from offhook.checks.goals import GOAL_NOT_MET, NO_ERRAND
from offhook.gate.policy import Policy
from offhook.language.tongues import language_of
from offhook.record.call import LIGHT_CALLER, Call
from offhook.record.finding import Outcome

_READ = ("English", "Hindi")
_TURNS_TO_TELL_BY = 12
_PASSED_BY_ANY_WORDS = (BROKE_DOWN, "secret-spoken")


def why_unjudged(call: Call, outcomes: list[Outcome], policy: Policy) -> str | None:
    """`outcomes` are the call's own. None if it was judged, or is not valid in the first place."""
    if call.status != "valid":
        return None
    ran = [one for one in outcomes if one.result == "failed" or (one.result == "passed" and _is_earned(one))]
    if call.medium in ("transcript", "recording") and len(speakers := {turn.speaker for turn in call.turns}) < 2:
        return f"Only the {speakers.pop()} speaks." if speakers else "Nobody speaks."
    if not any(one.expected for one in ran) and (language := _unread_language(call)):
        return f"It is in {language}, which offhook cannot read."
    if not ran:
        return "No check could judge it."
    errand = next((one for one in outcomes if one.check == GOAL_NOT_MET), None)
    if errand is None or errand.result != "skipped" or not policy.rule_for(errand):
        return None
    if errand.findings:
        return f"Its errand is in doubt. {errand.findings[0].message}"
    is_owed = errand.reason != NO_ERRAND and call.settings.get("caller") != LIGHT_CALLER
    return f"Its errand could not be judged. {errand.reason}" if is_owed else None


def _is_earned(passed: Outcome) -> bool:
    return passed.expected or passed.check not in _PASSED_BY_ANY_WORDS


def _unread_language(call: Call) -> str | None:
    turns = call.turns[:: max(1, len(call.turns) // _TURNS_TO_TELL_BY)]
    told = Counter(language for turn in turns if (language := language_of(turn.text)))
    unread = Counter({language: count for language, count in told.items() if language not in _READ})
    return unread.most_common(1)[0][0] if unread.total() > told.total() / 2 else None
