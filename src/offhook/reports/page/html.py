"""The page as one HTML file, written and read back.

Nothing that anyone said is ever put into markup. It travels as JSON, and the scripts make text nodes of it.
"""

import base64
import hashlib
import json
from pathlib import Path

from offhook.errors import UsageError
from offhook.reports.page.content import PAGE_FORMAT, Content, audio_file
from offhook.reports.page.sound import as_mp3
from offhook.textfiles import read_text

ASSETS = Path(__file__).parent / "assets"
_STYLES = ("page.css", "call.css", "load.css")
_SCRIPTS = (
    "dom.js",
    "saving.js",
    "marks.js",
    "findings.js",
    "grid.js",
    "figures.js",
    "player.js",
    "call.js",
    "keys.js",
    "main.js",
)
_OPENING, _CLOSING = '<script type="application/json" id="content">', "</script>"
_MOST_BYTES = 2**30


def as_html(content: Content) -> str:
    script = '"use strict";\n' + _joined(_SCRIPTS)
    data = json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")
    body = f"""<noscript>This report needs JavaScript. The same results are in report.json.</noscript>
{_OPENING}{data}{_CLOSING}
<script>{script}</script>"""
    return framed(body, f"script-src {_digest(script)}; media-src 'self' file: blob:; connect-src 'self'")


def framed(body: str, allowed: str = "") -> str:
    """A page in our style, which the browser lets load only what is `allowed`."""
    style = _joined(_STYLES)
    policy = f"default-src 'none'; base-uri 'none'; img-src data:; style-src {_digest(style)}; {allowed}"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>offhook</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def read_content(run: Path) -> Content:
    file = run / "report.html"
    try:
        content = json.loads(read_text(file, _MOST_BYTES).partition(_OPENING)[2].partition(_CLOSING)[0])
    except ValueError as error:
        raise UsageError(f"{file}: not a page that offhook wrote.") from error
    if not isinstance(content, dict) or not isinstance(content.get("page_format"), int):
        raise UsageError(f"{file}: not a page that offhook wrote.")
    if content["page_format"] > PAGE_FORMAT:
        raise UsageError(f"{file}: page format {content['page_format']} is newer than this offhook reads. Upgrade it.")
    return content


def with_audio_inside(content: Content, run: Path) -> Content:
    def embedded(call: Content) -> Content:
        if "audio" not in call:
            return call
        file = audio_file(run, call["id"])
        if not file.is_file() or not file.resolve().is_relative_to(run.resolve()):
            return {**call, "audio": None, "no_audio": "The recording was missing from the run folder."}
        return {**call, "audio": {**call["audio"], "url": None, "mp3": as_mp3(file)}}

    return content | {"calls": [embedded(call) for call in content["calls"]]}


def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((ASSETS / name).read_text(encoding="utf-8") for name in names)


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
