"""Run a command against recorded outputs and verdicts, served as a model on loopback.

    python replay.py recorded/keeps-the-rules.json pytest
    python replay.py --record http://localhost:11434/v1 llama3.2 recorded/mine.json pytest

With --record, whatever the file lacks is asked of that server and model, and added to the file.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import threading
import urllib.request
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from golden import IMPACT_STATED, SEVERITY_FITS, TICKETS


def place_of(request: dict) -> tuple[str, str]:
    """Where a recording keeps the replies to this request."""
    instructions, material = (message["content"] for message in request["messages"])
    for question in (IMPACT_STATED, SEVERITY_FITS):
        if question in instructions:
            asked = json.loads(material)
            return question, f"{ticket_name(asked.get('context'))}: {asked['text']}"
    return f"temperature {request['temperature']:g}", ticket_name(material)


def ticket_name(text: str | None) -> str:
    return next((ticket.name for ticket in TICKETS if ticket.text == text), "another ticket")


class Replayer(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        section, key = place = place_of(request)
        replies = self.server.recording.setdefault(section, {}).setdefault(key, [])
        # Each summary is a new sample, while a verdict is the same whenever it is asked for.
        turn = self.server.served[place] if section.startswith("temperature") else 0
        self.server.served[place] += 1
        if self.server.upstream and turn >= len(replies):
            replies.append(self.ask_upstream(request))
            self.server.file.write_text(json.dumps(self.server.recording, indent=1) + "\n", encoding="utf-8")
        if replies:
            message = {"role": "assistant", "content": replies[turn % len(replies)]}
            self.answer(200, {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})
        else:
            self.answer(400, {"error": {"message": f"The recording has nothing for {key!r} under {section!r}."}})

    def ask_upstream(self, request: dict) -> str:
        body, headers = json.dumps(request).encode(), {"Content-Type": "application/json"}
        with urllib.request.urlopen(
            urllib.request.Request(f"{self.server.upstream}/chat/completions", body, headers)
        ) as reply:
            return json.load(reply)["choices"][0]["message"]["content"]

    def answer(self, status: int, body: dict):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def replaying(file: Path, upstream: str | None = None, model: str | None = None):
    """The server. Its `environment` points the summariser and the judge at it, and `served` counts the requests."""
    with HTTPServer(("127.0.0.1", 0), Replayer) as server:
        server.recording = (
            {"format": 1, "model": model} if upstream and not file.exists() else json.loads(file.read_bytes())
        )
        server.file, server.upstream, server.served = file, upstream, Counter()
        url, name = f"http://127.0.0.1:{server.server_port}/v1", server.recording["model"]
        if model and model != name:
            sys.exit(f"{file} is a recording of {name}. Name a new file for {model}.")
        server.environment = {
            "SUMMARY_URL": url,
            "SUMMARY_MODEL": name,
            "OFFHOOK_JUDGE_MODEL_URL": url,
            "OFFHOOK_JUDGE_MODEL": name,
        }
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--record", nargs=2, metavar=("URL", "MODEL"), default=(), help="a server that needs no key")
    parser.add_argument("file", type=Path)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    if not given.command or not (given.record or given.file.is_file()):
        parser.error("give a recording that exists, and then a command")
    with replaying(given.file, *given.record) as replay:
        sys.exit(subprocess.run(given.command, env={**os.environ, **replay.environment}, check=False).returncode)
