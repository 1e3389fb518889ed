"""The control API. A tunnel exposes it to the world, so all but Twilio's own routes need the token."""

import secrets
from pathlib import Path

from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse, JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from offhook.errors import OffhookError, UsageError
from offhook.lines.phone.serving import app_for
from offhook.lines.phone.switchboard import PREFIX, Switchboard
from offhook.record.folder import call_folder
from offhook.server.runs import Busy, Runs, Standing, Wish

_RUN_FILES = {
    "report": ("report.json", "application/json"),
    "report.html": ("report.html", "text/html"),
    "junit.xml": ("junit.xml", "application/xml"),
}
_CALL_FILES = {
    "record": ("call.json", "application/json"),
    "transcript": ("transcript.txt", "text/plain"),
    "audio": ("audio.wav", "audio/wav"),
}


class _NeedsToken:
    """Before any routing, so that no body is read and no id is confirmed for a stranger."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not scope["path"].startswith(f"{PREFIX}/"):
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not secrets.compare_digest(given.encode(), self._token):
                detail = {"detail": "Send the server's token, as `Authorization: Bearer TOKEN`."}
                return await JSONResponse(detail, 401, {"WWW-Authenticate": "Bearer"})(scope, receive, send)
        return await self._app(scope, receive, send)


def make_app(runs: Runs, switchboard: Switchboard, token: str) -> FastAPI:
    app = app_for(switchboard)
    app.add_middleware(_NeedsToken, token=token)

    def find(run_id: str) -> Standing:
        if run_id not in runs.standings:
            raise HTTPException(404, "There is no such run.")
        return runs.standings[run_id]

    @app.post("/runs", status_code=202)
    async def start_run(wish: Wish | None = None) -> Standing:
        try:
            return runs.start(wish or Wish())
        except OffhookError as error:
            status = 409 if isinstance(error, Busy) else 400 if isinstance(error, UsageError) else 500
            raise HTTPException(status, str(error)) from error

    @app.get("/runs")
    async def list_runs() -> dict[str, list[Standing]]:
        return {"runs": sorted(runs.standings.values(), key=lambda standing: standing.started_at, reverse=True)}

    @app.get("/runs/{run_id}")
    async def show_run(run_id: str) -> Standing:
        return find(run_id)

    @app.post("/runs/{run_id}/cancel")
    async def cancel_run(run_id: str) -> Standing:
        runs.cancel(standing := find(run_id))
        return standing

    @app.get("/runs/{run_id}/{name}")
    async def run_file(run_id: str, name: str) -> FileResponse:
        standing = find(run_id)
        return _file(runs.root / standing.id, _RUN_FILES.get(name), standing.state in ("running", "cancelling"))

    @app.get("/runs/{run_id}/calls/{call_id}/{name}")
    async def call_file(run_id: str, call_id: str, name: str) -> FileResponse:
        standing = find(run_id)
        if not (call := next((call for call in standing.calls if call.id == call_id), None)):
            raise HTTPException(404, "There is no such call in this run.")
        is_pending = call.status == "under-way" and standing.state != "failed"
        return _file(call_folder(runs.root / standing.id, call.id), _CALL_FILES.get(name), is_pending)

    return app


def _file(folder: Path, kind: tuple[str, str] | None, is_pending: bool) -> FileResponse:
    if kind and is_pending:
        raise HTTPException(409, "It is not written yet. Ask again when it has ended.")
    if not kind or not (folder / kind[0]).is_file():
        raise HTTPException(404, "There is no such file.")
    return FileResponse(folder / kind[0], media_type=kind[1], headers={"X-Content-Type-Options": "nosniff"})
