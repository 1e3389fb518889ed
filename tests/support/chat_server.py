"""An OpenAI-compatible server on loopback, which answers as a test tells it to."""

import contextlib
import json
import threading
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 100, "completion_tokens": 7}


@dataclass
class Answer:
    text: str = ""
    status: int = 200
    delay_s: float = 0
    breaks_off: bool = False
    ending: str = "stop"
    tool_calls: list = field(default_factory=list)


@dataclass
class Vendor:
    """A server that refuses as its vendor does, and in that vendor's words. By default it takes anything."""

    refuses: tuple = ()
    efforts: tuple | None = None  # the values of `reasoning_effort` that it takes, if not all
    thinks: dict = field(default_factory=dict)  # tokens of reasoning, by effort
    words: object = None
    always_streams: bool = False
    only_streams: bool = False
    api_version: str | None = None
    shutdown_date: str | None = None

    def refusal(self, request):
        if self.only_streams and not request.get("stream"):
            return {"error": {"message": "This model only support stream mode, please enable the stream parameter."}}
        if refused := [name for name in self.refuses if name in request]:
            return self.words(refused)
        if self.efforts and request.get("reasoning_effort") not in (None, *self.efforts):
            return self.words(["reasoning_effort"])
        return None


def _as_openai(names):
    said = {
        "max_tokens": "Unsupported parameter: 'max_tokens' is not supported with this model. "
        "Use 'max_completion_tokens' instead."
    }.get(names[0], f"Unsupported value: '{names[0]}' does not support that with this model.")
    return {"error": {"message": said, "type": "invalid_request_error", "param": names[0]}}


def _as_google(names):
    said = "\n".join(f'Invalid JSON payload received. Unknown name "{name}": Cannot find field.' for name in names)
    said = "Budget 0 is invalid. This model only works in thinking mode." if names == ["reasoning_effort"] else said
    return [{"error": {"code": 400, "message": said, "status": "INVALID_ARGUMENT"}}]


def _as_anthropic(names):
    said = f"`{names[0]}` is deprecated for this model."
    return {"type": "error", "error": {"type": "invalid_request_error", "message": said}}


OPENAI = Vendor(("max_tokens", "temperature"), ("none", "low", "medium"), {None: 1500, "low": 300}, _as_openai)
VENDORS = {
    "openai": OPENAI,
    "openai, always reasoning": replace(OPENAI, efforts=("low", "medium")),
    "openai, never reasoning": Vendor(("reasoning_effort",), words=_as_openai),
    "azure": replace(OPENAI, api_version="2025-04-01-preview"),
    "gemini": Vendor(("seed", "frequency_penalty"), ("low", "high"), {None: 1500, "low": 300}, _as_google),
    "anthropic": Vendor(("temperature",), words=_as_anthropic),
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        model = {"id": "listed-model", "object": "model", "shutdown_date": self.server.vendor.shutdown_date}
        self._send(200, {"object": "list", "data": [model]})

    def do_POST(self):
        request, vendor = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.server.vendor
        self.server.requests.append({**request, "headers": {k.lower(): v for k, v in self.headers.items()}})
        if self.path != "/v1/chat/completions" + (f"?api-version={vendor.api_version}" if vendor.api_version else ""):
            return self._send(404, {"error": {"code": "404", "message": "Resource not found"}})
        if refusal := vendor.refusal(request):
            return self._send(400, refusal)
        answer = self.server.respond(request)
        answer = Answer(answer) if isinstance(answer, str) else answer
        limit = request.get("max_completion_tokens") or request.get("max_tokens") or float("inf")
        if vendor.thinks.get(request.get("reasoning_effort"), 0) >= limit:
            answer = Answer(ending="length")
        self.server.closing.wait(answer.delay_s)
        with contextlib.suppress(ConnectionError):  # the client may have given up on us
            if answer.status != 200:
                self._send(answer.status, {"error": {"message": answer.text}})
            elif request.get("stream") or vendor.always_streams:
                self._stream(answer)
            else:
                choice = {"index": 0, "message": {"role": "assistant", "content": answer.text}}
                choice["message"] |= {"tool_calls": answer.tool_calls} if answer.tool_calls else {}
                self._send(200, {"choices": [{**choice, "finish_reason": answer.ending}], "usage": USAGE})
        return None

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
        for index, call in enumerate(answer.tool_calls):
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            for part in ({**call, "function": {"name": name}}, *({"function": {"arguments": c}} for c in arguments)):
                events.append(json.dumps({"choices": [{"delta": {"tool_calls": [{"index": index, **part}]}}]}))
        if not answer.breaks_off:
            events.append(json.dumps({"choices": [{"index": 0, "delta": {}, "finish_reason": answer.ending}]}))
            events += [json.dumps({"choices": [], "usage": USAGE}), "[DONE]"]
        for event in events:
            self.wfile.write(f"data: {event}\n\n".encode())

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def chat_server(respond, vendor=None):
    """`respond` takes a request's body, and gives text or an `Answer`. The server has `url` and `requests`."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.respond, server.requests, server.closing = respond, [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    server.vendor = vendor or Vendor()
    server.url += f"?api-version={server.vendor.api_version}" if server.vendor.api_version else ""
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield server
    finally:
        server.closing.set()
        server.shutdown()
        server.server_close()
