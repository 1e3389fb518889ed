"""`offhook serve`."""

import os
import re
import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from offhook.errors import UsageError


def serve(
    suite: Annotated[
        Path | None, typer.Argument(help="A suite file, a folder or one persona. [default: the bundled patients]")
    ] = None,
    to: Annotated[
        list[str] | None,
        typer.Option(metavar="TARGET", help="An agent that runs may call. May be repeated; the first is the default."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="[default: OFFHOOK_PORT, or 8770]")
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where each run gets a folder.")] = Path("offhook-runs"),
) -> None:
    """Keep the server up, to start, watch and fetch runs over HTTP.

    Every request needs the token in OFFHOOK_API_TOKEN.

    Example: offhook serve suite.yaml --to tel:+15551230100
    """
    import asyncio

    from offhook.cli.stopping import on_stop_signal
    from offhook.clinic.faults import read_faults
    from offhook.envfile import load_env_file
    from offhook.lines.phone.account import read_port
    from offhook.lines.phone.serving import serving
    from offhook.lines.phone.switchboard import Switchboard
    from offhook.runner.targets.phone import refuse_forbidden_number
    from offhook.server.api import make_app
    from offhook.server.runs import Runs, Wish
    from offhook.server.wishes import Menu
    from offhook.suite.loading import load_suite

    loaded = load_suite(suite)
    for target in to or []:
        refuse_forbidden_number(target, loaded)
    load_env_file()
    token = _token()
    menu = Menu(suite, to or [], read_faults, Switchboard(), read_port() if port is None else port)
    for target in menu.targets:
        menu.prepare(Wish(to=target))  # a mistake is better found now than by the first client

    async def serve_until_stopped() -> None:
        runs, stop = Runs(out, menu.prepare), asyncio.Event()
        with on_stop_signal(stop.set):
            async with serving(make_app(runs, menu.switchboard, token), menu.port, host) as menu.port:
                print(f"offhook is listening on http://{f'[{host}]' if ':' in host else host}:{menu.port}")
                try:
                    await stop.wait()
                finally:
                    await runs.close()

    asyncio.run(serve_until_stopped())


def _token() -> str:
    if token := os.environ.get("OFFHOOK_API_TOKEN", "").strip():
        if not re.fullmatch(r"[!-~]{16,}", token):
            raise UsageError("OFFHOOK_API_TOKEN needs 16 or more ASCII characters, with no space.")
        return token
    if not sys.stdout.isatty():  # it would end up in a log
        raise UsageError("Set OFFHOOK_API_TOKEN, in the environment or .env, to a secret of 16 or more characters.")
    print(f"OFFHOOK_API_TOKEN is not set, so until the server stops the token is {(token := secrets.token_hex(16))}")
    return token
