"""Entries of the grammar are looked up by name, so a name that the data lacks would fail only in mid-check."""

import re
from pathlib import Path

import offhook
from offhook.language.tables import entries
from offhook.language.wordings import pattern

SOURCE = "\n".join(file.read_text(encoding="utf-8") for file in Path(offhook.__file__).parent.rglob("*.py"))


def test_every_pattern_that_the_code_names_compiles_in_both_scripts():
    names = set(re.findall(r"\b(?:says|pattern|name_after|_ends_with)\(\s*\"([\w.]+)\"", SOURCE))
    assert len(names) > 50
    for name in names:
        assert pattern(name).compiled_for("a") and pattern(name).compiled_for("अ")


def test_every_table_and_word_list_that_the_code_names_exists():
    assert set(re.findall(r"\b(?:table|word_set)\(\s*[\"'](\w+)[\"']", SOURCE)) <= entries().keys()
