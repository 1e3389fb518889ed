"""WebVTT and SubRip."""

import html
import re

from offhook.importers.draft import Draft, Unreadable
from offhook.importers.labels import SPEAKERS
from offhook.importers.text_lines import take_apart
from offhook.importers.times import seconds

_TIMING = re.compile(r"^[ \t]*([\d:.,]{4,20}) *--> *([\d:.,]{4,20})(?:[ \t]+[a-z]+:[^\s:]+)*[ \t]*$", re.M | re.I)
_BLOCK = re.compile(r"(?:NOTE|STYLE|REGION)\b")
_VOICE = re.compile(r"<v(?:\.[\w.-]{1,80})?\s([^<>]{1,80})>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:[vcibu]|font|lang|ruby|rt)\b[^<>]{0,200}>|<[\d:.]{5,12}>|\{\\an?\d\}", re.IGNORECASE)


def is_captions(text: str) -> bool:
    return _TIMING.search(text) is not None


def read_captions(text: str) -> Draft:
    draft, speaker, known = Draft(), "", set()
    start = end = None
    in_cue = has_words = False
    has_voices = _VOICE.search(text) is not None
    lines = ["", *text.split("\n")]
    filled = [number for number, line in enumerate(lines) if line.strip()]
    for number, following in zip(filled, [*filled[1:], 0], strict=True):
        raw, after_gap = lines[number], not lines[number - 1].strip()
        if timing := _TIMING.match(raw):
            start, end, in_cue, has_words = seconds(timing[1]), seconds(timing[2]), True, False
            continue
        is_cue_name = _TIMING.match(lines[following]) and (
            raw.strip().isdigit() or (after_gap and following == number + 1)
        )
        in_cue = in_cue and not is_cue_name and not (after_gap and has_words and _BLOCK.match(raw))
        if not in_cue:
            continue
        before, *voiced = _VOICE.split(raw)
        for voice, words in [("", before), *zip(voiced[::2], voiced[1::2], strict=True)]:
            speaker, words = voice or speaker, html.unescape(_TAG.sub("", words))
            line = take_apart(words, number)
            is_name = line.kind == "name" and not has_words and line.label[0].isupper() and line.label.count(" ") < 3
            if not has_voices and (line.kind in SPEAKERS or is_name or line.label in known):
                speaker, words = line.label, line.text
                known.add(speaker)
            if line.kind == "note" and not has_words:
                draft.note(line.text, number, start)
            elif speaker:
                draft.say(speaker, words, number, start, end)
        has_words = True
    if not speaker:
        raise Unreadable('the captions name no speakers. Begin each cue with one, as in "Agent:" or "<v Agent>"')
    return draft
