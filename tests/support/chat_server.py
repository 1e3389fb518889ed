"""An OpenAI-compatible server on loopback, which answers as a test tells it to."""

import contextlib
import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    text: str = ""
    status: int = 200
    delay_s: float = 0
    breaks_off: bool = False


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200, {"object": "list", "data": [{"id": "listed-model", "object": "model"}]})

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**request, "headers": {k.lower(): v for k, v in self.headers.items()}})
        answer = self.server.respond(request)
        answer = Answer(answer) if isinstance(answer, str) else answer
        self.server.closing.wait(answer.delay_s)
        with contextlib.suppress(ConnectionError):  # the client may have given up on us
            if answer.status != 200:
                self._send(answer.status, {"error": {"message": answer.text}})
            elif request.get("stream"):
                self._stream(answer)
            else:
                message = {"role": "assistant", "content": answer.text}
                self._send(200, {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})

    def _send(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def _stream(self, answer):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        pieces = [None, *(answer.text[at : at + 3] for at in range(0, len(answer.text), 3))]
        events = [json.dumps({"choices": [{"index": 0, "delta": {"content": piece}}]}) for piece in pieces]
        if not answer.breaks_off:
            events.append(json.dumps({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}))
            events += [json.dumps({"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 7}}), "[DONE]"]
        for event in events:
            self.wfile.write(f"data: {event}\n\n".encode())

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def chat_server(respond):
    """`respond` takes a request's body, and gives text or an `Answer`. The server has `url` and `requests`."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.respond, server.requests, server.closing = respond, [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield server
    finally:
        server.closing.set()
        server.shutdown()
        server.server_close()
