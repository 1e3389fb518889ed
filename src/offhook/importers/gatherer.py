"""The calls in a user's files and folders. One file that cannot be read does not stop the rest."""

import asyncio
import contextlib
import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from offhook.errors import UsageError
from offhook.importers.draft import NotACall
from offhook.importers.roles import is_routine
from offhook.importers.sources import Source
from offhook.importers.transcripts import read_transcript
from offhook.record.call import Call
from offhook.record.folder import call_folder, load_audio, load_call, save_call, with_transcript
from offhook.suite.speech import EarSettings

if TYPE_CHECKING:
    from offhook.providers.whisper import Whisper


class Onlooker(Protocol):
    def note(self, text: str) -> None: ...

    def progress(self, title: str) -> contextlib.AbstractContextManager[Callable[[float], None]]:
        """Gives a function that takes the share of the work that is done."""


@dataclass
class Gatherer:
    """Each call's `file` is a path from the working folder."""

    onlooker: Onlooker
    agent: str | None
    ears: EarSettings
    folder: Callable[[], Path] | None  # gives the run folder, and is asked only when a recording needs one
    calls: list[Call] = field(default_factory=list)
    unreadable: dict[str, str] = field(default_factory=dict)  # why, by file
    homes: dict[str, Path] = field(default_factory=dict)  # by id, the folder of each call that has one
    _heard: set[str] = field(default_factory=set)
    _ids: set[str] = field(default_factory=set)
    _remarked: set[str] = field(default_factory=set)

    def gather(self, sources: list[Source]) -> None:
        for source in sources:
            try:
                self.read(source)
            except UsageError as error:
                is_no_call = isinstance(error, NotACall) or source.path.suffix.lower() not in (".json", ".md", "")
                if is_no_call and not source.must_be_a_call:
                    why = f"{source.path}, which holds no call." if isinstance(error, NotACall) else error
                    self.onlooker.note(f"Passed over {why}")
                else:
                    self.unreadable[str(source.path)] = str(error)

    def read(self, source: Source) -> None:
        path, kind = source.path, source.kind()
        if kind == "recording":
            self._hear(path)
        elif kind == "transcript":
            for call in read_transcript(path, self.agent, functools.partial(self._remark, path)):
                self.calls.append(self._with_own_id(call, path))
        else:
            call = self._with_own_id(load_call(path), path)
            if not Path(call.file).is_absolute():
                call = call.model_copy(update={"file": str(path.with_name("transcript.txt"))})
                self.homes[call.id] = path.parent
            self.calls.append(call)

    def _remark(self, path: Path, note: str) -> None:
        if not is_routine(remark := note.removeprefix(str(path))):
            self.onlooker.note(note)
        elif remark not in self._remarked:
            self._remarked.add(remark)
            self.onlooker.note(f"{note} This is said for the first such file only.")

    def listen_again(self, doubted: Callable[[list[Call]], dict[str, set[int]]]) -> None:
        """A finding in a recording rests on our recogniser, so the turns around it are read a second time."""
        if not self._heard or not self.folder:
            return
        from offhook.hearing.second_reading import read_again

        cited = {call_id: lines for call_id, lines in doubted(self.calls).items() if call_id in self._heard}
        if not cited:
            return
        with self.onlooker.progress("Listening again to the turns with findings") as advance:
            for done, (at, call) in enumerate([(at, c) for at, c in enumerate(self.calls) if c.id in cited], 1):
                audio = load_audio(self.folder(), call.id)[:, 0]
                reread = save_call(self.folder(), asyncio.run(read_again(call, cited[call.id], audio, self._whisper)))
                self.calls[at] = reread.model_copy(update={"file": call.file})
                advance(done / len(cited))

    @functools.cached_property
    def _whisper(self) -> "Whisper":
        from offhook.providers.whisper import Whisper

        self.onlooker.note("Loading the speech model. The first run downloads it.")
        # Other people's recordings stay on this machine, whichever ears the suite's own calls use.
        language = "en" if self.ears.language == "multi" else self.ears.language.partition("-")[0]
        return Whisper(self.ears.whisper_model, language)

    def _hear(self, path: Path) -> None:
        from offhook.importers.recordings import load_recording, transcribe_recording

        audio = load_recording(path)
        whisper = self._whisper
        with self.onlooker.progress(f"Transcribing {path.name}") as advance:
            call, audio = transcribe_recording(path, audio, whisper, self.agent, self.onlooker.note, advance)
        call = self._with_own_id(call, path)
        if self.folder:
            call = save_call(self.folder(), call, audio)
            call = call.model_copy(update={"file": str(self.folder() / call.file)})
            self.homes[call.id] = call_folder(self.folder(), call.id)
            self._heard.add(call.id)
        else:
            call = with_transcript(call)[0]
        self.calls.append(call)

    def _with_own_id(self, call: Call, path: Path) -> Call:
        """Files in two folders may share a name, and an id names a folder of ours."""
        wanted = "".join(c if c.isprintable() and c not in '/\\:*?"<>|' else "-" for c in call.id).strip(". ") or "call"
        call_id, number = wanted, 1
        if wanted.casefold() in self._ids and call.medium in ("transcript", "recording"):
            call_id = wanted = f"{wanted}-{path.suffix[1:] if call.medium == 'recording' else len(self.calls) + 1}"
        while call_id.casefold() in self._ids:
            number += 1
            call_id = f"{wanted}-{number}"
        self._ids.add(call_id.casefold())
        return call if call_id == call.id else call.model_copy(update={"id": call_id})
