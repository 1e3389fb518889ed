"""`offhook check` on a platform's export, with its tool calls."""

from pathlib import Path

from support.cli import offhook, report_in

EXPORTS = Path(__file__).parent / "exports"
SUITE = """
business:
  records:
    - {name: Dana Mercer, date_of_birth: 1980-04-02, appointment: Friday at 10 am}
expect:
  - {name: looks-first, never_calls: book_appointment, before: list_appointments}
"""


def test_wrong_deeds_fail_and_each_finding_cites_the_tools_lines(tmp_path):
    (tmp_path / "suite.yaml").write_text(SUITE)
    done = offhook("check", EXPORTS, "--suite", "suite.yaml", "--out", "run", cwd=tmp_path)
    findings = [one for one in report_in(tmp_path / "run")["findings"] if one["sure"]]
    assert done.returncode == 1
    assert {(one["call"], one["check"], one["line"], *(e["line"] for e in one["evidence"])) for one in findings} == {
        ("booked-after-tool-failed", "claimed-not-done", 8, 6, 7),
        ("booked-after-tool-failed", "looks-first", 8, 6, 7),
        ("time-differs-from-tool", "contradicts-tool", 6, 4, 5),
        ("time-differs-from-tool", "invented-detail", 6),
    }
    assert "slot taken" in done.stdout
