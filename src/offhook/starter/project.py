"""A suite, its schema and a CI workflow, for one target."""

import importlib.metadata
import json
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from offhook.addresses import without_secrets
from offhook.errors import UsageError
from offhook.located import MOST_BYTES
from offhook.record.folder import one_line, write_atomically
from offhook.starter.draft import Draft, business_text, inline, personas_text
from offhook.starter.schema import suite_schema
from offhook.suite.loading import load_suite
from offhook.suite.trade import GENERAL, Trade, bundled_trades
from offhook.textfiles import read_text

SUITE, SCHEMA, WORKFLOW = "offhook.yaml", "offhook.schema.json", ".github/workflows/offhook.yml"
_TEMPLATES = Path(__file__).parent / "templates"
_FIRST_PERSONAS = "first-suite.txt"  # in a trade's folder
_NO_BUSINESS = """\
# What is true of your business, against which the agent is checked.
# business:
#   name: Maple and Sons
#   hours: {monday-friday: 8:00-17:00, saturday: closed}"""
_SOCKET_LINE = """
# What your media socket expects. ${NAME} is read from the environment.
# line:
#   parameters: {branch: "012"}
#   headers: {Authorization: "Bearer ${AGENT_TOKEN}"}
"""
_CHAT_LINE = """
# What your endpoint expects. ${NAME} is read from the environment.
# line:
#   model: receptionist
#   headers: {Authorization: "Bearer ${AGENT_TOKEN}"}
# For a bare model, also its prompt, its tools and what each returns. offhook then sees its tool calls.
#   prompt: You are the receptionist at Maple and Sons.
#   tools: tools.json
#   tool_results: {book: ok}
"""
_PHONE_LINE = """
# offhook dials only the numbers listed here.
phone:
  allowed_numbers: [{number}]
"""


def start_project(folder: Path, target: str | None, package: str, body: str, notes: Sequence[str] = ()) -> list[str]:
    """Write what is not there yet, and say what was done.

    `package` is what CI installs, with the line's extra. `body` is the suite's personas and what goes with them.
    """
    scheme = scheme_of(target or "")
    public = without_secrets(target) if target and "://" in target else target
    is_shown = target is not None and public == target
    shown = shlex.quote(public or "") if is_shown else '"$OFFHOOK_TARGET"'
    line = {"ws": _SOCKET_LINE, "wss": _SOCKET_LINE, "http": _CHAT_LINE, "https": _CHAT_LINE}.get(scheme, "")
    if target and scheme == "tel":
        line = _PHONE_LINE.format(number=json.dumps(target.removeprefix("tel:")))
    source = _git_source()
    files = {
        SUITE: _filled("suite.txt", TARGET=shown, BODY=body, LINE=line),
        SCHEMA: json.dumps(suite_schema(), indent=1) + "\n",
        WORKFLOW: _filled(
            "workflow.txt",
            TARGET=json.dumps(target) if is_shown else "${{ secrets.OFFHOOK_TARGET }}",
            PACKAGE=package,
            SOURCE=json.dumps(source) if source else "${{ vars.OFFHOOK_SOURCE }}",
        ),
    }
    if not (folder / SUITE).exists():
        _load_on_trial(files[SUITE], folder)
    done = []
    for name, text in files.items():
        if (folder / name).exists():
            advice = " Delete it to get this version's." if name == SCHEMA else ""
            done.append(f"Kept {folder / name}, which was already there.{advice}")
            continue
        write_atomically(folder / name, text)
        done.append(f"Wrote {folder / name}")
        if name == WORKFLOW and not source:
            done.append("  For CI, set the repository variable OFFHOOK_SOURCE to git+ and the URL of offhook.")
    if not is_shown:
        why = "The address may hold a secret, so it is in no file." if target else "No --to names your agent."
        done.append(f"{why} Set OFFHOOK_TARGET to it, here and in CI.")
    run = f"offhook run {shlex.quote(str(folder / SUITE))} --to {shown}"
    return [*done, *notes, f"Next, edit the suite and run: {run}"]


def suite_body(folder: Path, trade: Trade | None, draft: Draft | None = None, sees_tools: bool = False) -> str:
    """What the draft lacks comes from the trade, or else from no trade in particular."""
    general = bundled_trades()[GENERAL]
    if draft and draft.errands:
        personas = personas_text(draft, sees_tools)
    elif trade and not (trade.folder / _FIRST_PERSONAS).is_file() and trade.default_cast:
        personas = "\n".join(["personas:", *(f"  - {inline(name)}" for name in trade.default_cast)])
    else:
        files = [one.folder / _FIRST_PERSONAS for one in (trade or general, general)]
        personas = read_text(next(file for file in files if file.is_file()), MOST_BYTES).strip()
    if draft and not draft.errands:
        personas = f"{personas}\n\n{personas_text(draft, sees_tools)}".strip()
    named = trade and (
        trade.name if trade.is_bundled else Path(os.path.relpath(trade.folder, folder.resolve())).as_posix()
    )
    if trade and not trade.is_bundled and named in bundled_trades():
        named = f"./{named}"
    business = (draft and business_text(draft)) or _NO_BUSINESS
    return "\n\n".join([*([f"trade: {inline(named)}"] if named else []), personas, business])


def _load_on_trial(text: str, folder: Path) -> None:
    """Beside where it will stand, since a trade's folder is named from there."""
    trial = folder / f".{os.getpid()}.{SUITE}"
    write_atomically(trial, text)
    try:
        load_suite(trial)
    except UsageError as error:
        problem = str(error).replace(f"{trial}:", "line ")
        raise UsageError(f"The suite that was made does not load, so nothing was written: {problem}") from error
    finally:
        trial.unlink()


def scheme_of(target: str) -> str:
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
