"""Finding the calls in JSON, wherever a platform or a script has put them."""

import re
from dataclasses import replace
from typing import Any

from offhook.importers.draft import Draft, Unreadable
from offhook.importers.labels import SPEAKERS, kind_of
from offhook.importers.placed_json import json_values
from offhook.importers.rows import Row, gather_words, read_rows, row_of
from offhook.importers.text import read_labelled_text

_BEGAN = ("startedat", "starttimestamp", "starttimeunix", "audiorecordingstartedat", "starttime")
_ENDED = ("endedat", "endtimestamp", "endtime")
_HUNG_UP = re.compile(r"(assistant|agent|customer|user|client|caller)[-_ ](?:ended|hangup|hung|said-end|disconnected)")
_TRANSFERRED = re.compile(r"forwarded|call_transfer|transfer_bridged|call (?:was )?transferred")
_QUOTED_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_TRANSCRIPT = re.compile(r"transcript|conversation|dialog|history|messages|turns|utterances|lines|text|log", re.I)


def read_export(values: list[Any]) -> list[Draft]:
    return _calls_in(values[0] if len(values) == 1 else values, "transcript")


def could_be_a_call(text: str) -> bool:
    return "\n" in text.strip() or text.count(": ") > 1 or _QUOTED_JSON.match(text) is not None


def read_quoted(text: str, first_line: int, *, on_one_line: bool = False) -> list[Draft]:
    """The calls in a cell or a string, where a database has put them as text or as JSON."""
    if _QUOTED_JSON.match(text):
        try:
            drafts = read_export(json_values(text))
        except Unreadable:
            return []  # somebody's words that only look like JSON; a file with nothing else is refused
        for draft in drafts:
            draft.move(lambda line: first_line if on_one_line else first_line + line - 1)
    else:
        drafts = [read_labelled_text(text, first_line, on_one_line=on_one_line)]
    return [draft for draft in drafts if len({said.label for said in draft.said}) > 1]


def _calls_in(node: Any, key: str) -> list[Draft]:
    if isinstance(node, str):
        is_a_call = could_be_a_call(node) and _TRANSCRIPT.search(key)
        return read_quoted(node, getattr(node, "line", 1), on_one_line=True) if is_a_call else []
    if isinstance(node, list):
        return _channels(node) or _listed(node, key)
    if not isinstance(node, dict):
        return []
    found = [(name, calls) for name, value in node.items() if (calls := _calls_in(value, name))]
    if not found:
        return []
    if len(found) > 1 and all(isinstance(node[name], dict | list) and re.search(r"\d", name) for name, _ in found):
        return [call for _, calls in found for call in calls]  # calls by their ids
    # An export often has the same call several times over: as text, as turns, and as turns with tool calls.
    calls = max(found, key=lambda pair: _worth(*pair))[1]
    if len(calls) == 1:
        _add_facts(calls[0], row_of(node, 0))
    return calls


def _worth(key: str, calls: list[Draft]) -> tuple[bool, bool, bool, int, bool, int]:
    said = [line for call in calls for line in call.said]
    return (
        # An assistant's settings may hold example messages.
        not re.search(r"assistant|model|config|prompt|example|expected|script$(?<!transcript)", key, re.IGNORECASE),
        len({line.label for line in said}) > 1,
        any(line.start is not None for line in said),
        sum(len(call.events) for call in calls),
        key != "words",
        len({line.line for line in said}),
    )


def _listed(items: list[Any], key: str) -> list[Draft]:
    objects = [item for item in items if isinstance(item, dict)]
    if objects:
        rows = [row_of(item, getattr(item, "line", 1)) for item in objects]
        inside = [call for item in objects for call in _calls_in(item, key)]
        # Whole calls have several speakers each, which the words of one turn do not.
        whole = [call for call in inside if len({said.label for said in call.said}) > 1]
        spoken = read_rows(rows)
        if whole and sum(len(call.said) for call in whole) >= sum(len(call.said) for call in spoken):
            return inside
        return spoken or inside
    if items and all(isinstance(item, str) for item in items):
        draft = read_labelled_text("\n".join(item.replace("\n", " ") for item in items))
        draft.said = [replace(said, line=getattr(items[said.line - 1], "line", 1)) for said in draft.said]
        return [draft] if _TRANSCRIPT.search(key) and len({said.label for said in draft.said}) > 1 else []
    if items and all(_is_pair(item) for item in items):
        return read_rows([Row(dict(zip(("text", "speaker", "start"), item[::-1], strict=False)), 1) for item in items])
    return [call for item in items if isinstance(item, list) for call in _calls_in(item, key)]


def _is_pair(item: Any) -> bool:
    """["agent", "Hello"], perhaps with a time first."""
    return isinstance(item, list) and len(item) in (2, 3) and kind_of(str(item[-2])[:100]) in (*SPEAKERS, "note")


def _channels(items: list[Any]) -> list[Draft]:
    """A recogniser's reading of each channel, word by word, as Deepgram gives it."""
    if len(items) < 2 or not all(isinstance(item, dict) and item.get("alternatives") for item in items):
        return []
    call = Draft()
    for channel, item in enumerate(items):
        best = item["alternatives"][0] if isinstance(item["alternatives"], list) else None
        words = best.get("words") if isinstance(best, dict) else None
        rows = (
            [row_of(w, getattr(w, "line", 1)) for w in words if isinstance(w, dict)] if isinstance(words, list) else []
        )
        for side in read_rows([Row({**row.fields, "speaker": f"channel {channel}"}, row.line) for row in rows]):
            gather_words(side)
            call.said += side.said
    call.said.sort(key=lambda said: said.start or 0)
    return [call] if call.said else []


def _add_facts(call: Draft, about: Row) -> None:
    """What the object around a call says of it. The nearest has the first word."""
    began, ended = about.time(_BEGAN), about.time(_ENDED)
    call.began = call.began or began
    length = ended - began if began and ended and ended > began else None
    call.duration = call.duration or about.time(("duration", "callduration", "audioduration")) or length
    reason = str(about.first(("endedreason", "disconnectionreason", "terminationreason", "endreason")) or "").lower()
    if who := _HUNG_UP.match(reason):
        call.hung_up = "user" if who[1] in ("customer", "client") else who[1]
    elif "ended by remote party" in reason:
        call.hung_up = "user"
    elif reason.startswith("end_call tool"):
        call.hung_up = "agent"
    is_transferred = _TRANSFERRED.search(reason) or about.first(("event",)) == "transfer_bridged"
    if is_transferred and not any(event.kind == "transfer" for event in call.events):
        call.happen("transfer", call.said[-1].line)
