"""A program's log, in which speech stands among other messages."""

import re

from offhook.importers.labels import SIDES, kind_of
from offhook.importers.text_lines import take_apart
from offhook.importers.times import TIME

# A time, perhaps the logger's name, and then the level.
_PREFIX = re.compile(
    rf"""(?:\[?(?P<time>(?i:{TIME}))\]?[\s|:-]{{1,5}}
    (?:[a-z_][\w.]{{0,80}}\ [-|]\ |\[?\w{{1,40}}\.[\w.]{{1,80}}\]?\s{{1,30}})?)?
    \[?(?:TRACE|DEBUG|INFO|NOTICE|SUCCESS|WARN|WARNING|ERROR|CRITICAL|FATAL)\b[\]\s:|-]*""",
    re.VERBOSE,
)
# Not "Starting agent: Robin", nor a part of the program.
_LABEL = re.compile(
    r"(?<![\w./])(?<!\w )(?!(?i:tts|model|client|llm|gpt) \w+:|(?i:tts|model|client):)([^\W\d]\w{1,30})"
    r"(?: (?i:said|says|transcript|transcription|response|reply|message|text|speech))?: "
)
# Pipecat logs what its services are given and what they hear, and names no speaker.
_SERVICE = re.compile(r"(?:(?P<agent>Generating TTS):?|\bTranscription:) \[(?P<words>.*)")
_PART_OF_A_PROGRAM = re.compile(r"\w\.\w|#|__|[a-z][A-Z]\w*[a-z][A-Z]")
_HEAD = 200  # a label lies within this many characters


def speech_in_log(text: str) -> str | None:
    """The log with only speech and tools left, each on its own line still. None if it is no log."""
    lines = text.split("\n", 200)[:200]
    if sum(_PREFIX.match(line) is not None for line in lines) * 2 <= sum(bool(x.strip()) for x in lines):
        return None
    messages, spoken, speakers, is_speaking, is_kept = [], [], set(), False, False
    for line in text.split("\n"):
        if not (prefix := _PREFIX.match(line)):
            messages.append(line if is_kept else "")
            spoken.append(line if is_speaking else "")
            continue
        stamp, message = f"[{prefix['time']}] " if prefix["time"] else "", line[prefix.end() :]
        label = _label_in(message)
        is_speaking = label is not None and kind_of(label[1]) in SIDES
        first = take_apart(message, 0).label
        is_kept = bool(first) and not _PART_OF_A_PROGRAM.search(first)
        messages.append(stamp + message if is_kept else "")
        spoken.append(f"{stamp}{label[1]}: {message[label.end() :]}" if label else "")
        if label and is_speaking:
            speakers.add(label[1].lower())
    if len(speakers) < 2 and any(by_services := _speech_of_services(text)):
        return "\n".join(by_services)
    # Speakers who go by their names can be told from a logger's name only by standing right after the level.
    return "\n".join(spoken if len(speakers) > 1 else messages)


def _speech_of_services(text: str) -> list[str]:
    spoken, is_open = [], False
    for line in text.split("\n"):
        prefix = _PREFIX.match(line)
        if prefix and (found := _SERVICE.search(line, prefix.end())):
            stamp = f"[{prefix['time']}] " if prefix["time"] else ""
            words, is_open = f"{stamp}{'agent' if found['agent'] else 'caller'}: {found['words']}", True
        else:
            is_open = is_open and not prefix
            words = line if is_open else ""
        if words.count("]") > words.count("["):
            words, is_open = words.rpartition("]")[0], False
        spoken.append(words)
    return spoken


def _label_in(message: str) -> re.Match[str] | None:
    """The last of the first labels in a row, since the logger may itself be called "agent"."""
    found = None
    for label in _LABEL.finditer(message, 0, _HEAD):
        if found and label.start() != found.end():
            break
        if kind_of(label[1]) in (*SIDES, "tool", "result") and "__" not in label[1]:
            found = label
    return found
