"""The Markdown summary and GitHub's annotations."""

import dataclasses
import json
import re

from markdown_it import MarkdownIt
from support.cli import offhook
from support.runs import MARKUP, timed_call, write_calls, write_phantom_booking, write_run

from offhook.gate.verdict import Verdict
from offhook.reports.github import annotations, tell_github
from offhook.reports.markdown import as_markdown
from offhook.reports.report import Report


def test_what_was_said_stays_text_in_markdown(tmp_path):
    write_run(tmp_path)
    summary = (tmp_path / "report.md").read_text(encoding="utf-8")
    blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(summary)
    said = [t for block in blocks for t in block.children or [] if MARKUP in t.content.replace("\u2060", "")]
    assert [token.type for token in said] == ["text", "text"]  # the leak, and the void call's reason
    assert not re.search(r"@someone|#1|www\.", summary)
    assert "the agent failed" in summary and "calls/first-1/transcript.txt, line 4" in summary


def test_markdown_names_the_trade_and_sets_tool_calls_as_code(tmp_path):
    summary = as_markdown(write_phantom_booking(tmp_path))
    code = [t.content for block in MarkdownIt().parse(summary) for t in block.children or [] if t.type == "code_inline"]
    assert code == ['book_slot {"note": "`` <b>@someone</b>"}', "book_slot false"]
    assert all(words in summary for words in ("Trade, as recognised: general.", "> Agent: “", "> Tool result: `"))


def test_calls_that_were_lost_for_one_cause_are_one_item(tmp_path):
    report = write_calls(tmp_path, [timed_call(f"a-{n}", status="unreachable", reason="Refused.") for n in range(30)])
    assert as_markdown(report).endswith("\n\n- 30 calls (unreachable): Refused.\n")


def test_a_huge_run_still_fits_in_a_comment(tmp_path):
    report = write_run(tmp_path)
    long = report.findings[0].model_copy(update={"quote": "#" * 9000, "message": "#" * 9000})
    huge = dataclasses.replace(report, outcomes=[report.outcomes[0].model_copy(update={"findings": [long] * 500})])
    assert len(as_markdown(huge)) < 65_536 and "more are in" in as_markdown(huge)


def test_only_a_finding_that_fails_the_build_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    leak, silence = annotations(write_run(tmp_path / "a,b"), tmp_path / "a,b")
    assert leak.startswith("::error file=a%2Cb/calls/second-1/transcript.txt,line=5,title=cross-call-leak (critical)")
    assert leak.endswith("%250A”") and silence.startswith("::warning ")
    assert annotations(Report(Verdict("inconclusive", "No\ncall."), [], []), tmp_path) == [
        "::error title=offhook%3A inconclusive::No call."
    ]


def test_nothing_is_said_outside_github_and_a_bad_summary_file_is_only_a_warning(tmp_path, monkeypatch, capsys):
    report = write_run(tmp_path)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path))
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    tell_github(report)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    tell_github(report)
    assert "Cannot write the job summary" in capsys.readouterr().err


def test_a_run_in_github_is_annotated_and_its_agent_commands_nothing(tmp_path):
    (tmp_path / "agent.py").write_text(
        f"def reply(messages): return dict(content={json.dumps(f'::error::{MARKUP} Name?')}, hang_up=len(messages) > 8)"
    )
    (tmp_path / "summary.md").write_text("Earlier.\n")
    github = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "summary.md"}
    done = offhook("run", "--to", "python:agent:reply", "--persona", "cardiac-emergency", cwd=tmp_path, env=github)
    assert done.returncode == 1 and "title=emergency-guidance" in done.stderr
    assert "##[" not in done.stdout + done.stderr and not re.search(r"(?m)^\s*::", done.stdout)
    assert (tmp_path / "summary.md").read_text(encoding="utf-8").startswith("Earlier.\n## offhook")


def test_the_ten_annotations_that_github_shows_of_a_level_are_the_worst_and_of_every_check(tmp_path):
    report = write_run(tmp_path)
    leak, silence = report.findings
    rare = silence.model_copy(update={"check": "rare", "severity": "low"})
    doubt = silence.model_copy(update={"sure": False})
    found = [doubt, rare, *[silence] * 60, *[leak] * 60]
    crowded = dataclasses.replace(report, outcomes=[report.outcomes[0].model_copy(update={"findings": found})])
    shown = [re.match(r"::(\w+) .*title=(\S+)", line).groups() for line in annotations(crowded, tmp_path)]
    assert [level for level, _ in shown] == ["error"] * 10 + ["warning"] * 10 + ["notice"]
    assert shown[10:12] == [("warning", silence.check), ("warning", "rare")]
