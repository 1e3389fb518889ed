"""The viewer's routes. Only runs, calls and findings that it has listed itself can be named in an address."""

import datetime
import socket
import threading
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse
from pydantic import BaseModel, Field, StrictBool

from offhook.errors import OffhookError, UsageError
from offhook.record.marks import Mark, read_marks, save_marks
from offhook.reports.page.content import Content, audio_file
from offhook.reports.page.html import as_html, read_content
from offhook.viewer.listing import listing
from offhook.viewer.runs import find_runs, marked_content, marks_of

_LOOPBACK = "127.0.0.1"
_LONGEST_NOTE = 2000


class _Unknown(OffhookError):
    pass


class _Marking(BaseModel):
    right: StrictBool
    note: str = Field("", max_length=_LONGEST_NOTE)


class _Change(BaseModel):
    """Only the fields that are given change, so that one tab cannot undo what another did to the other field."""

    right: StrictBool | None = None
    note: str = Field("", max_length=_LONGEST_NOTE)
    # A page that is closing sends its last change without waiting, and that may overtake the one before.
    writer: str = Field("", max_length=64)
    number: int = 0


def make_app(root: Path) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # Else another site, by pointing its own name at loopback, could read the calls.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[_LOOPBACK, "localhost"])
    runs = find_runs(root)
    one_writer = threading.Lock()
    last_numbers: dict[tuple[str, str], int] = {}  # by writer and finding

    def run_named(run: str) -> Path:
        if run not in runs:
            runs.update(find_runs(root))
        if run not in runs or not (runs[run] / "report.html").is_file():
            raise _Unknown("There is no such run.")
        return runs[run]

    @app.exception_handler(OffhookError)
    def explain(request: Request, error: OffhookError) -> PlainTextResponse:
        return PlainTextResponse(str(error), 404 if isinstance(error, _Unknown) else 500)

    @app.get("/")
    def all_runs() -> HTMLResponse:
        return _page(listing(root, find_runs(root)))

    @app.get("/runs/{run}/")
    def report(run: str) -> HTMLResponse:
        return _page(as_html(marked_content(run_named(run), root) | {"served": True}))

    @app.get("/runs/{run}/calls/{call}/audio.wav")
    def audio(run: str, call: str) -> FileResponse:
        folder = run_named(run)
        if call not in (path.parent.name for path in folder.glob("calls/*/audio.wav")):
            raise _Unknown("This run has no such recording.")
        return FileResponse(audio_file(folder, call), media_type="audio/wav", headers={"Cache-Control": "no-cache"})

    @app.get("/runs/{run}/marks")
    def marks(run: str) -> JSONResponse:
        return JSONResponse(marks_of(run_named(run)), headers={"Cache-Control": "no-store"})

    @app.put("/runs/{run}/marks/{finding}")
    def mark(run: str, finding: str, marking: _Marking) -> Mark:
        return change_mark(run, finding, _Change(**marking.model_dump(exclude_unset=True)))

    @app.patch("/runs/{run}/marks/{finding}")
    def change_mark(run: str, finding: str, change: _Change) -> Mark:
        folder, now = run_named(run), datetime.datetime.now(datetime.UTC).isoformat(timespec="milliseconds")
        blank = Mark.model_validate({**_finding(folder, finding), "right": None, "marked_at": now})
        with one_writer:
            made = read_marks(folder).get(finding, blank)
            if not change.writer or change.number >= last_numbers.get((change.writer, finding), 0):
                fields = change.model_dump(include={"right", "note"}, exclude_unset=True)
                made = made.model_copy(update={**fields, "marked_at": now})
                save_marks(folder, {finding: made})
                last_numbers[change.writer, finding] = change.number
            return made

    @app.delete("/runs/{run}/marks/{finding}", status_code=204)
    def unmark(run: str, finding: str) -> None:
        folder = run_named(run)
        _finding(folder, finding)
        with one_writer:
            save_marks(folder, {finding: None})

    return app


def serve(root: Path, port: int, announce: Callable[[str], None]) -> None:
    app = make_app(root)
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise UsageError(f"Cannot listen on port {port}: {error.strerror}. Give another with --port.") from error
    with listener:
        announce(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")
        # A paused player keeps its download open, and would hold up Ctrl-C for ever.
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)).run([listener])


def _page(html: str) -> HTMLResponse:
    return HTMLResponse(html, headers={"Cache-Control": "no-store", "X-Frame-Options": "DENY"})


def _finding(run: Path, name: str) -> Content:
    findings: list[Content] = read_content(run)["findings"]
    for finding in findings:
        if finding["id"] == name:
            return finding
    raise _Unknown("This run has no such finding.")
