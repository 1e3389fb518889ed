"""The README and the manual show only what works."""

import re
import shlex
from pathlib import Path

import pytest
import typer
import yaml

from offhook.cli import app
from offhook.grading.suite_checks import validate
from offhook.suite.loading import load_suite
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def commands_in(text):
    """The arguments of each offhook command, one to a line."""
    for command in re.findall(r"(?m)^(?:\$ |\w+=\S+ |uv run )*offhook (.*)", text.replace("\\\n", " ")):
        yield shlex.split(re.split(r" [|>&]", command)[0], comments=True)


def parse(arguments):
    name, *rest = arguments
    if not name.startswith("-") and "--help" not in rest:
        COMMANDS[name].make_context(name, rest)


def is_ours(data):
    """By its keys, so that a suite with one of them misspelt is still tried."""
    if not isinstance(data, dict):
        return False
    return 2 * len(data.keys() & {*Suite.model_fields, *Persona.model_fields, "use"}) > len(data)


@each_page
def test_every_suite_and_persona_loads(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "yaml"):
        # The page on extending adds what its own suites need, and test_walkthroughs.py follows it.
        if page.name == "extending.md" or not is_ours(data := yaml.load(block, yaml.BaseLoader)):
            continue
        for module, function in (name.split(":")[-2:] for name in data.get("own_checks", [])):
            code = next(code for code in blocks(page, "python") if f"def {function}(" in code)
            (tmp_path / f"{module}.py").write_text(code, encoding="utf-8")
        is_part_of_a_persona = data.keys() - Suite.model_fields.keys() and not data.keys() & {"name", "use", "personas"}
        (tmp_path / "shown.yaml").write_text("use: checkup\n" * bool(is_part_of_a_persona) + block, encoding="utf-8")
        validate(load_suite(tmp_path / "shown.yaml"))


@each_page
def test_every_command_parses(page):
    for arguments in commands_in("\n".join(blocks(page, "(?:sh|bash|console)"))):
        parse(arguments)
    # In prose a command may be partial, but its name and options must exist.
    for name, rest in re.findall(r"`(?:uv run )?offhook ([a-z]+)([^`]*)`", page.read_text(encoding="utf-8")):
        known = {option for parameter in COMMANDS[name].params for option in parameter.opts}
        assert set(re.findall(r"(?<![\w-])--[a-z-]+", rest)) <= {*known, "--help"}, f"offhook {name}{rest}"


@each_page
def test_every_link_leads_somewhere(page):
    for target, heading in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists()
        headings = re.findall(r"(?m)^#+ (.*)", file.read_text(encoding="utf-8")) if heading else [""]
        assert heading in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], target


@pytest.mark.parametrize("name", COMMANDS)
def test_every_commands_help_has_an_example_that_parses(name):
    examples = list(commands_in("\n".join(re.findall(r"Example: (.*)", COMMANDS[name].help))))
    assert examples and examples[0][0] == name
    for arguments in examples:
        parse(arguments)


def test_these_tests_find_what_the_manual_shows():
    assert len([c for page in PAGES for c in commands_in("\n".join(blocks(page, "sh")))]) >= 10
    assert sum(is_ours(yaml.load(b, yaml.BaseLoader)) for page in PAGES for b in blocks(page, "yaml")) >= 4
    with pytest.raises(Exception, match="--too"):
        parse(["run", "--too", "clinic"])
