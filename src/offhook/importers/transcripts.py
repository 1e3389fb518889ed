"""A transcript of any layout, which is told from its content and never from its name."""

import re
from collections.abc import Callable
from pathlib import Path

from offhook.errors import UsageError
from offhook.importers.captions import is_captions, read_captions
from offhook.importers.draft import Draft, NotACall, Unreadable
from offhook.importers.exports import read_export
from offhook.importers.finishing import finish
from offhook.importers.limits import MOST_TEXT_BYTES
from offhook.importers.logs import speech_in_log
from offhook.importers.placed_json import json_values
from offhook.importers.tables import read_table
from offhook.importers.text import read_labelled_text
from offhook.record.call import Call
from offhook.textfiles import read_text

# Up to a few lines of title may come first. "[00:01]" and "[AGENT]" begin no JSON.
_JSON = re.compile(r'(?:[^\n:{\[]{0,200}\n|#[^\n]{0,200}\n){0,8}?\s*+(?=\{\s*["}]|\[\s*(?:[{"]|\[\s*["{\[\d]|\]\s*$))')
_CLOSING_FENCE = re.compile(r"^```\s*\Z", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}[mK]")  # left in a log that was saved from a terminal


def read_transcript(path: Path, agent: str | None, warn: Callable[[str], None]) -> list[Call]:
    """The calls in a file: one, unless it is an export of many."""
    text = _COLOUR.sub("", read_text(path, MOST_TEXT_BYTES)).replace("\u00a0", " ")
    try:
        drafts = [draft for draft in _drafts(text) if draft.said]
        if not drafts:
            raise NotACall(f"{path}: {_why_no_call(text)}.")
        ids = [path.stem] if len(drafts) == 1 else [f"{path.stem}-{number}" for number in range(1, len(drafts) + 1)]
        return [
            finish(draft, call_id, str(path), agent, lambda doubt: warn(f"{path}: {doubt}."))
            for draft, call_id in zip(drafts, ids, strict=True)
        ]
    except Unreadable as error:
        raise UsageError(f"{path}{f':{error.line}' if error.line else ''}: {error}.") from error


def _drafts(text: str) -> list[Draft]:
    if title := _JSON.match(text):
        return read_export(json_values(_CLOSING_FENCE.sub("", text), title.end()))
    if is_captions(text):
        return [read_captions(text)]
    return read_table(text) or [read_labelled_text(speech_in_log(text) or text)]


def _why_no_call(text: str) -> str:
    if not text.strip():
        return "the file is empty"
    if _JSON.match(text):
        return 'found no conversation. JSON needs a list of turns, such as {"speaker": "agent", "text": "Hello"}'
    return (
        'found no conversation. Give each line a speaker and words, as in "AGENT: Hello", '
        'or a table the columns "speaker" and "text"'
    )
