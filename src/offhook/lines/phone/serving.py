"""Serving a FastAPI app on the running event loop, and proving that the public address leads to it."""

import asyncio
import contextlib
import os
import socket
from collections.abc import AsyncIterator, Iterator

import httpx
import uvicorn
from fastapi import FastAPI
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from offhook.errors import UsageError, describe
from offhook.lines.http import http_client
from offhook.lines.phone.account import is_loopback
from offhook.lines.phone.switchboard import PROOF_PATH, Switchboard, as_websocket

_PROOF_WITHIN_S = 10


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the command's: the server must outlive the calls that they hang up."""
        yield


def app_for(switchboard: Switchboard) -> FastAPI:
    app = FastAPI(title="offhook", openapi_url=None)
    app.include_router(switchboard.router)
    return app


@contextlib.asynccontextmanager
async def serving(app: FastAPI, port: int, host: str = "127.0.0.1") -> AsyncIterator[int]:
    """Yields the port, which is any free one if 0 was asked for."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else "that host is not known"
        raise UsageError(f"Cannot listen on {host}:{port}: {why}. Stop what is there, or set OFFHOOK_PORT.") from error
    # No access log, since paths hold tokens. No pings, since a busy machine must not drop its own calls.
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        lifespan="off",
        ws_ping_interval=None,
        ws_max_size=2**20,
        timeout_graceful_shutdown=3,
    )
    server = _Server(config)
    with listener:
        running = asyncio.create_task(server.serve([listener]))
        try:
            while not server.started and not running.done():
                await asyncio.sleep(0.01)
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            await running


async def prove_address(public_url: str, port: int, switchboard: Switchboard) -> None:
    """Raises `UsageError` unless both a request and a websocket to `public_url` arrive at `switchboard`."""
    url, may_use_proxy = public_url + PROOF_PATH, not is_loopback(public_url)

    def wrong(what: str) -> UsageError:
        return UsageError(
            f"OFFHOOK_PUBLIC_URL ({public_url}) does not lead to this process: {what}. "
            f"Point a tunnel at port {port}, and set OFFHOOK_PUBLIC_URL to the address that it has now."
        )

    try:
        async with await http_client(within_s=_PROOF_WITHIN_S, may_use_proxy=may_use_proxy) as client:
            response = await client.get(url)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise wrong(f"it cannot be reached ({describe(error)})") from error
    if response.text != switchboard.proof:
        raise wrong(f"something else answered, with HTTP {response.status_code}")
    try:
        async with (
            asyncio.timeout(_PROOF_WITHIN_S),
            connect(as_websocket(url), proxy=True if may_use_proxy else None) as connection,
        ):
            proof = await connection.recv()
    except (OSError, WebSocketException) as error:
        raise wrong(f"it passes requests, but not websockets ({describe(error)})") from error
    if proof != switchboard.proof:
        raise wrong("its websockets go somewhere else")
