"""An agent's incoming-call webhook on loopback."""

import asyncio
import contextlib
from urllib.parse import parse_qsl

from offhook.lines.webhook import webhook_lines
from offhook.suite.line import LineSettings
from support.socket_agents import answered, socket_server

CONNECT = '<Response><Connect><Stream url="{socket}/media"/></Connect></Response>'


@contextlib.asynccontextmanager
async def webhook_server(*answers):
    """Gives each answer in turn and then repeats the last. An answer is a body, or an HTTP status."""
    requests = []

    async def answer(reader, writer):
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        form = dict(parse_qsl((await reader.readexactly(int(headers.get("content-length", 0)))).decode()))
        given = answers[min(len(requests), len(answers) - 1)]
        requests.append({"method": first.split()[0], "path": first.split()[1], "headers": headers, "form": form})
        status, body = (given, b"") if isinstance(given, int) else (200, given.encode())
        writer.write(b"HTTP/1.1 %d X\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s" % (status, len(body), body))
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", requests


@contextlib.asynccontextmanager
async def webhook_call(*answers, dialect="twilio", persona=None, **settings):
    async with (
        socket_server() as (socket, connections),
        webhook_server(*[_filled(answer, socket) for answer in answers or [CONNECT]]) as (url, requests),
    ):
        line = webhook_lines(f"{url}/voice?key=sesame", LineSettings(dialect=dialect, **settings))(persona)
        async with answered(dialect, line, connections) as agent:
            agent.requests, agent.webhook, agent.socket, agent.connections = requests, url, socket, connections
            yield agent


def _filled(answer, socket):
    return answer if isinstance(answer, int) else answer.format(socket=socket, port=socket.rpartition(":")[2])
