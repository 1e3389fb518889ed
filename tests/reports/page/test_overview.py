"""What the report and the list of runs show, in Chromium."""

import dataclasses

import pytest
from playwright.sync_api import expect
from support.browsers import viewing
from support.runs import MARKUP, timed_call, write_calls, write_phantom_booking, write_run

from offhook.cli.view import view
from offhook.gate.rules import ZeroTolerance
from offhook.gate.verdict import Gate
from offhook.record.events import CutIn
from offhook.reports.files import write_reports
from offhook.reports.page.html import as_html, read_content

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 700}


def show(page, run, fragment=""):
    page.goto((run / "report.html").as_uri() + fragment)


def test_markup_stays_text_and_missing_times_say_so(page, run):
    page.goto((run / "report.html").as_uri() + "#call=second-1")
    expect(page.locator(".turn").nth(2)).to_contain_text(MARKUP)
    expect(page.locator(".turn").nth(1)).to_contain_text("hearing not measured")
    assert (page.locator("img").count(), page.title()) == (0, "The agent failed · run · offhook")
    assert [page.locator(mark).count() for mark in (".lane", ".pin", ".band.silence", ".band.interruption")] == [
        2,
        2,
        1,
        1,
    ]


def test_the_grid_tells_outcomes_apart_and_filters_can_be_linked_to(page, run):
    page.goto((run / "report.html").as_uri())
    states = page.locator(".grid tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.dataset.state))"
    )
    assert (states[0], states[2]) == (["passed", "failed", "void"], ["skipped", "skipped", "void"])
    page.get_by_label("Filter by severity").select_option("medium")
    page.reload()
    expect(page.locator("#findings article code")).to_have_text(["dead-air"])


def test_a_thousand_calls_are_drawn_a_page_at_a_time(page, run):
    content = read_content(run)
    content["calls"] += [{**content["calls"][0], "id": f"more-{number}"} for number in range(1000)]
    (run / "report.html").write_text(as_html(content), encoding="utf-8")
    page.goto((run / "report.html").as_uri())
    assert page.locator("*").count() < 1000
    page.get_by_label("Search calls").fill("more-999")
    expect(page.get_by_role("link", name="more-999")).to_be_visible()


def test_the_newest_run_is_the_last_placed_and_each_is_named(page, tmp_path):
    for name, day in (("friday", 6), ("monday", 2)):  # the older one is written last
        line = {"line": {"target": f"ws://{name}.test"}}
        write_run(tmp_path / "ci" / name, started_at=f"2026-03-0{day}T12:00:00+00:00", settings=line)
    view(tmp_path, single_file=tmp_path / "sent.html")
    page.goto((tmp_path / "sent.html").as_uri())
    expect(page.locator(".masthead strong")).to_have_text("ci/friday")
    with viewing(tmp_path) as address:
        page.goto(address)
        expect(page.locator("tbody a")).to_have_text(["ci/friday", "ci/monday"])
        expect(page.locator("tbody tr").last).to_contain_text("ws://monday.test")
        expect(page.locator("[data-label='Failed checks']")).to_have_text(["cross-call-leak"] * 2)
        page.get_by_role("link", name="ci/monday").click()
        expect(page.locator(".masthead strong")).to_have_text("ci/monday")


def test_an_overlap_needs_sound_from_both_and_a_pause_has_one_length(page, tmp_path):
    call = timed_call(
        "a-1",
        ("caller", 0, 4.5, "It is five five five, um, two oh one.", (0, 2), (4, 4.5)),
        ("agent", 2.2, 3.8, "Go on."),
        ("caller", 5, 5.75, "That is the number."),
        ("agent", 13, 17, "Thank you, I have that."),
        ("caller", 16, 19, "Good."),
        events=[CutIn(until=13.1).event(12.5)],
    )
    write_calls(tmp_path, [call])
    show(page, tmp_path, "#call=a-1")
    expect(page.locator(".moment:has(.key)")).to_have_text([
        "Silence for 7.2 s, at 0:05, but for a short sound from the caller",
        "The caller speaks over the agent for 1.0 s, at 0:16",
    ])  # fmt: skip
    expect(page.locator("dialog h3")).to_have_text("The agent is silent for 7.2 s.")
    expect(page.locator(".turn").nth(3)).to_contain_text("replied after 7.2 s")


def test_the_worst_pin_is_on_top(page, tmp_path):
    report = write_run(tmp_path)
    leak = report.findings[0]
    lows = [leak.model_copy(update={"severity": "low", "message": "Slow.", "at": leak.at + by}) for by in (0, 0.1)]
    failed = next(outcome for outcome in report.outcomes if leak in outcome.findings)
    write_reports(
        tmp_path, dataclasses.replace(report, outcomes=[failed.model_copy(update={"findings": [leak, *lows]})])
    )
    show(page, tmp_path, "#call=second-1")
    worst = page.locator(".pin[data-severity=critical]")
    expect(worst).to_have_text("2")
    expect(worst).to_have_attribute("title", f"{leak.message}\nSlow.")
    worst.click(timeout=10_000)  # which fails if another pin would take the click


def test_search_reads_the_supporting_quotes(page, run):
    show(page, run)
    page.get_by_label("Search findings").fill("kowalski “MY name")
    expect(page.locator("#findings article code")).to_have_text(["cross-call-leak"])


def test_no_failing_gate_waits_behind_show_more(page, tmp_path):
    report = write_run(tmp_path)
    ungated = [Gate(f"patient-{number}", "dead-air", failed=1) for number in range(12)]
    failing = [Gate(f"patient-{number}", "cross-call-leak", ZeroTolerance(), failed=1) for number in range(12)]
    verdict = dataclasses.replace(report.verdict, gates=ungated + failing)
    write_reports(tmp_path, dataclasses.replace(report, verdict=verdict))
    show(page, tmp_path)
    expect(page.get_by_label("Pass rates").get_by_role("img", name="fail")).to_have_count(12)


def test_with_no_valid_call_the_cause_is_on_a_phones_first_screen(page, tmp_path):
    write_calls(tmp_path, [timed_call(f"a-{n}", status="unreachable", reason="Connection refused.") for n in range(9)])
    page.set_viewport_size(PHONE)
    show(page, tmp_path)
    expect(page.get_by_text("9 calls were unreachable: Connection refused.")).to_be_in_viewport()


def test_a_phone_shows_headings_and_line_numbers(page, tmp_path):
    waits = ("caller", 0, 2, "Hello?"), ("agent", 12, 14, "Yes?")
    write_calls(tmp_path, [timed_call("a-caller-whose-name-is-far-too-long-for-any-phone-1", *waits)])
    page.set_viewport_size(PHONE)
    with viewing(tmp_path) as address:
        page.goto(address)
        labels = page.locator("td + td").evaluate_all(
            "all => all.map((td) => getComputedStyle(td, '::before').content)"
        )
        assert [label.strip('" ') for label in labels] == page.locator("th + th").all_text_contents()
        page.locator("tbody a").click()
        line = page.locator(".source").get_by_text("line 3")
        line.scroll_into_view_if_needed()
        expect(line).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_trade_is_named_and_a_tool_call_is_shown_as_one(page, tmp_path):
    write_phantom_booking(tmp_path)
    show(page, tmp_path)
    expect(page.locator(".verdict")).to_contain_text("Trade, as recognised: general.")
    page.locator(".quote", has_text="Tool result").click()
    expect(page.locator("dialog [aria-current]")).to_have_text("Tool resultbook_slot false")
    expect(page.locator(".deed code").first).to_contain_text("<b>@someone</b>")
