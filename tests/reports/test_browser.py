"""The report page in Chromium: from disk, as a single file, and through `offhook view`."""

import contextlib
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright
from support.cli import COMMAND
from support.runs import LEAK_AT, MARKUP, SOURCE_AT, write_run

from offhook.cli.view import view
from offhook.reports.page.html import as_html, read_content

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")]
expect.set_options(timeout=30_000)
# Notes each second that was sought and then played past.
_NOTE_STARTS = """window.starts = [];
let sought = Infinity;
addEventListener("emptied", () => (sought = Infinity), true);
addEventListener("seeking", (event) => (sought = event.target.currentTime), true);
addEventListener("timeupdate", ({ target }) => {
  if (target.paused || target.seeking || target.currentTime <= sought) return;
  starts.push(sought);
  sought = Infinity;
}, true);"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    """Any console error, and any request that would leave this machine, fails the test."""
    page, trouble = browser.new_page(), []
    page.on("console", lambda message: message.type in ("error", "warning") and trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("request", lambda r: re.match(r"file:|blob:|data:|http://127\.0\.0\.1:", r.url) or trouble.append(r.url))
    page.add_init_script(_NOTE_STARTS)
    yield page
    page.close()
    assert not trouble


@pytest.fixture
def run(tmp_path):
    write_run(tmp_path / "run")
    return tmp_path / "run"


@contextlib.contextmanager
def viewing(run):
    with subprocess.Popen([*COMMAND, "view", run, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.kill()


def played_from(page):
    """Waits for the audio to start playing, and gives the second at which it did."""
    return page.evaluate("""async () => {
        for (let tries = 0; tries < 1500 && !starts.length; tries++) await new Promise((go) => setTimeout(go, 20));
        return starts.splice(0).at(-1);
    }""")


def hear_the_leak_and_its_source(page):
    page.get_by_role("link", name="another caller's name").click()
    expect(page.locator(".play")).to_have_text("Pause")
    assert played_from(page) == pytest.approx(LEAK_AT, abs=0.5)
    page.locator("dialog .quote", has_text="The source").click()
    expect(page.locator("#call-name")).to_have_text("first-1")
    assert played_from(page) == pytest.approx(SOURCE_AT, abs=0.5)


def test_a_finding_plays_from_its_second_and_the_transcript_follows(page, run):
    page.goto((run / "report.html").as_uri())
    hear_the_leak_and_its_source(page)
    expect(page.locator(".turn[aria-current]")).to_contain_text("Thank you.")
    page.locator(".turn").first.click()
    assert played_from(page) == pytest.approx(0.5, abs=0.4)


def test_the_single_file_plays_with_nothing_beside_it(page, run, tmp_path):
    view(run, single_file=tmp_path / "sent.html")
    shutil.rmtree(run)
    page.goto((tmp_path / "sent.html").as_uri())
    hear_the_leak_and_its_source(page)


def test_markup_stays_text_and_missing_times_say_so(page, run):
    page.goto((run / "report.html").as_uri() + "#call=second-1")
    expect(page.locator(".turn").nth(2)).to_contain_text(MARKUP)
    expect(page.locator(".turn").nth(1)).to_contain_text("hearing not measured")
    assert (page.locator("img").count(), page.title()) == (0, "The agent failed · offhook")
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


def test_it_works_by_keyboard_on_a_narrow_screen(page, run):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((run / "report.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_label("Filter by persona").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert played_from(page) == pytest.approx(LEAK_AT, abs=0.5)
    page.keyboard.press("Space")
    expect(page.locator(".play")).to_have_text("Play")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="another caller's name")).to_be_focused()


def test_a_thousand_calls_are_drawn_a_page_at_a_time(page, run):
    content = read_content(run)
    content["calls"] += [{**content["calls"][0], "id": f"more-{number}"} for number in range(1000)]
    (run / "report.html").write_text(as_html(content), encoding="utf-8")
    page.goto((run / "report.html").as_uri())
    assert page.locator("*").count() < 1000
    page.get_by_label("Search calls").fill("more-999")
    expect(page.get_by_role("link", name="more-999")).to_be_visible()


def test_a_mark_survives_a_restart_of_the_viewer(page, run):
    with viewing(run) as address:
        page.goto(address)
        page.get_by_role("link", name="run").click()
        leak = page.locator("#findings article").first
        leak.get_by_label("Note").fill(MARKUP)
        leak.get_by_role("button", name="Wrong").click()
        expect(leak.get_by_role("status")).to_have_text("Saved")
        hear_the_leak_and_its_source(page)
        page.goto("about:blank")
    with viewing(run) as address:
        page.goto(address)
        page.get_by_role("link", name="run").click()
        expect(leak.get_by_role("button", name="Wrong")).to_have_attribute("aria-pressed", "true")
        expect(leak.get_by_label("Note")).to_have_value(MARKUP)
