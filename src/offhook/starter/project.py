"""A suite, its schema and a CI workflow, for one target."""

import importlib.metadata
import json
import re
import shlex
from pathlib import Path
from urllib.parse import urlsplit

from offhook.addresses import without_secrets
from offhook.errors import UsageError
from offhook.record.folder import one_line, write_atomically
from offhook.starter.schema import suite_schema

SUITE, SCHEMA, WORKFLOW = "offhook.yaml", "offhook.schema.json", ".github/workflows/offhook.yml"
_TEMPLATES = Path(__file__).parent / "templates"
_SOCKET_LINE = """
# What your media socket expects. ${NAME} is read from the environment.
# line:
#   parameters: {clinic: "012"}
#   headers: {Authorization: "Bearer ${AGENT_TOKEN}"}
"""
_CHAT_LINE = """
# What your endpoint expects. ${NAME} is read from the environment.
# line:
#   model: receptionist
#   headers: {Authorization: "Bearer ${AGENT_TOKEN}"}
"""
_PHONE_LINE = """
# offhook dials only the numbers listed here.
phone:
  allowed_numbers: [{number}]
"""


def start_project(folder: Path, target: str) -> list[str]:
    """Write what is not there yet, and say what was done. The schema is ours, so it is brought up to date."""
    scheme = _scheme(target)
    public = without_secrets(target) if "://" in target else target
    shown = shlex.quote(public) if public == target else '"$OFFHOOK_TARGET"'
    line = {"ws": _SOCKET_LINE, "wss": _SOCKET_LINE, "http": _CHAT_LINE, "https": _CHAT_LINE}.get(scheme, "")
    if scheme == "tel":
        line = _PHONE_LINE.format(number=json.dumps(target.removeprefix("tel:")))
    source = _git_source()
    files = {
        SUITE: _filled("suite.txt", TARGET=shown, LINE=line),
        SCHEMA: json.dumps(suite_schema(), indent=1) + "\n",
        WORKFLOW: _filled(
            "workflow.txt",
            TARGET=json.dumps(target) if public == target else "${{ secrets.OFFHOOK_TARGET }}",
            SOURCE=json.dumps(source) if source else "${{ vars.OFFHOOK_SOURCE }}",
        ),
    }
    done = []
    for name, text in files.items():
        if name != SCHEMA and (folder / name).exists():
            done.append(f"Kept {folder / name}, which was already there.")
            continue
        write_atomically(folder / name, text)
        done.append(f"Wrote {folder / name}")
        if name == WORKFLOW and not source:
            done.append("  For CI, set the repository variable OFFHOOK_SOURCE to git+ and the URL of offhook.")
    if public != target:
        done.append("The address may hold a secret, so it is in no file. Set OFFHOOK_TARGET to it, here and in CI.")
    return [*done, f"Next, edit the suite and run: offhook run {shlex.quote(str(folder / SUITE))} --to {shown}"]


def _scheme(target: str) -> str:
    if one_line(target) != target or ("://" in target and " " in target):
        raise UsageError(f"--to {target!r} is not a target. `offhook run --help` lists the kinds.")
    try:
        return urlsplit(target).scheme
    except ValueError as error:
        raise UsageError(f"--to is not a valid address: {error}.") from error


def _git_source() -> str | None:
    """The commit that this offhook was installed from, if CI could fetch it too."""
    origin = json.loads(importlib.metadata.distribution("offhook").read_text("direct_url.json") or "{}")
    if "vcs_info" not in origin or not origin["url"].startswith("https://"):
        return None
    return f"git+{without_secrets(origin['url'])}@{origin['vcs_info']['commit_id']}"


def _filled(template: str, **values: str) -> str:
    text = (_TEMPLATES / template).read_text(encoding="utf-8")
    return re.sub(r"@([A-Z]+)@", lambda blank: values[blank[1]], text).rstrip() + "\n"
