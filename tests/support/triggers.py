"""An agent's endpoint for placing calls, on loopback, and suites whose personas answer."""

import contextlib
import json
from pathlib import Path

from fastapi import FastAPI, Request

from offhook.lines.phone.serving import serving
from offhook.suite.loading import load_suite


@contextlib.asynccontextmanager
async def dialler(act):
    """Gives its address and its requests. `act` takes each request's JSON, and may give the response."""
    app, requests = FastAPI(), []

    @app.api_route("/{path:path}", methods=["GET", "POST"])
    async def place(request: Request):
        body = json.loads(await request.body() or "null")
        path = (request.scope["raw_path"].decode(), dict(request.query_params))
        requests.append({"path": path, "headers": request.headers, "body": body})
        return await act(body)

    async with serving(app, 0) as port:
        yield f"http://127.0.0.1:{port}", requests


def owner(name, **more):
    return {"name": name, "facts": {"name": name.title()}, "goal": "Get a load.", "answers": True, **more}


def answering_suite(trigger, *personas, line=None, **more):
    """Written to suite.yaml in the working folder."""
    suite = {"personas": personas or [owner("asha")], "line": {"trigger": trigger, **(line or {})}, **more}
    Path("suite.yaml").write_text(json.dumps(suite, indent=1, ensure_ascii=False), encoding="utf-8")
    return load_suite(Path("suite.yaml"))
