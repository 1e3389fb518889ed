"""Playing a call, by mouse and by keyboard, in Chromium and in Firefox."""

import shutil

import pytest
from support.browsers import viewing
from support.runs import LEAK_AT, SOURCE_AT, timed_call, write_calls

from offhook.cli.view import view
from offhook.record.marks import read_marks
from offhook.viewer.runs import find_runs

pytestmark = pytest.mark.slow

LEAK = "#findings h3 a"
# Notes each second that was sought and then played past.
_NOTE_STARTS = """(() => {
  window.starts = [];
  let sought = Infinity;
  addEventListener("emptied", () => (sought = Infinity), true);
  addEventListener("seeking", (event) => (sought = event.target.currentTime), true);
  addEventListener("timeupdate", ({ target }) => {
    if (target.paused || target.seeking || target.currentTime <= sought) return;
    starts.push(sought);
    sought = Infinity;
  }, true);
})()"""


@pytest.fixture(params=["page", "firefox"], ids=["chromium", "firefox"])
def tab(request):
    return request.getfixturevalue(request.param)


def visit(tab, address):
    tab.goto(address)
    tab.evaluate(_NOTE_STARTS)


def once(tab, expression):
    """Waits for the expression to be true, and gives its value."""
    value = tab.evaluate(f"""(async () => {{
        for (let tries = 0; tries < 1000; tries++) {{
            const value = {expression};
            if (value) return value;
            await new Promise((go) => setTimeout(go, 20));
        }}
    }})()""")
    assert value, expression
    return value


def played_from(tab):
    return once(tab, "starts.splice(0).at(-1)")


def of(tab, selector, what):
    return tab.evaluate(f"document.querySelector({selector!r}).{what}")


def hear_the_leak_and_its_source(tab):
    tab.click(LEAK)
    assert played_from(tab) == pytest.approx(LEAK_AT, abs=0.5)
    tab.click("dialog .quote[href*='first-1']")
    assert played_from(tab) == pytest.approx(SOURCE_AT, abs=0.5)
    assert (of(tab, "#call-name", "textContent"), of(tab, ".play", "textContent")) == ("first-1", "Pause")


def test_a_finding_plays_from_its_second_and_the_transcript_follows(tab, run):
    visit(tab, (run / "report.html").as_uri())
    hear_the_leak_and_its_source(tab)
    tab.keyboard.press("ArrowRight")
    assert played_from(tab) > SOURCE_AT + 5
    once(tab, "document.querySelector('.turn[aria-current]').textContent.includes('Thank you.')")
    tab.click(".turn p")
    assert played_from(tab) == pytest.approx(0.5, abs=0.4)


def test_the_single_file_plays_with_nothing_beside_it(tab, run, tmp_path):
    view(run, single_file=tmp_path / "sent.html")
    shutil.rmtree(run)
    visit(tab, (tmp_path / "sent.html").as_uri())
    hear_the_leak_and_its_source(tab)


def test_space_pauses_whatever_has_the_focus(tab, run):
    def space_pauses_and_plays_on():
        assert not of(tab, "audio", "paused")
        tab.keyboard.press("Space")
        assert of(tab, "audio", "paused")
        tab.keyboard.press("Space")

    with viewing(run) as address:
        visit(tab, f"{address}runs/{next(iter(find_runs(run)))}/")
        tab.click(".list a[href*='second-1']")
        tab.evaluate("document.querySelector('audio').loop = true")  # so that a slow machine cannot outlast the call
        tab.click("dialog [data-right=true]")
        tab.keyboard.press("Space")
        space_pauses_and_plays_on()
        of(tab, ".when", "focus()")
        tab.keyboard.press("Enter")
        assert played_from(tab) == pytest.approx(0.5, abs=0.4)
        for control in (
            ".when",
            "dialog .clear",
            "dialog summary",
            "dialog select",
            ".seek",
            ".play",
            ".heading > button",
        ):
            of(tab, control, "focus()")
            space_pauses_and_plays_on()
        assert not of(tab, "dialog details", "open")
        tab.click("dialog .marking input")
        tab.keyboard.press("Space")
        assert (of(tab, "dialog .marking input", "value"), of(tab, "audio", "paused")) == (" ", False)
        once(tab, "document.querySelector('dialog .marking [role=status]').textContent === 'Saved'")
        tab.goto("about:blank")
    assert [(mark.right, mark.note) for mark in read_marks(run).values()] == [(True, " ")]


def test_tab_goes_on_from_the_line_that_is_on_the_screen(tab, tmp_path):
    turns = [(("agent", "caller")[at % 2], at / 4, at / 4 + 0.2, f"Line {at}.") for at in range(80)]
    write_calls(tmp_path, [timed_call("long-1", *turns)], ())
    visit(tab, (tmp_path / "report.html").as_uri() + "#call=long-1&line=43")
    place = of(tab, ".transcript", "scrollTop")

    def line_after_tab():
        tab.keyboard.press("Tab")
        return tab.evaluate("document.activeElement.closest('.turn').querySelector('p').textContent")

    assert (line_after_tab(), of(tab, ".transcript", "scrollTop")) == ("Line 41.", place) and place > 0
    tab.evaluate("document.querySelector('audio').currentTime = 18.01")
    once(tab, "document.querySelector('.turn[aria-current]').textContent.includes('Line 72.')")
    of(tab, ".turn[aria-current]", "scrollIntoView()")
    assert line_after_tab() == "Line 72."


def test_a_finding_opens_and_closes_by_keyboard(tab, run):
    visit(tab, (run / "report.html").as_uri())
    of(tab, "[aria-label='Filter by persona']", "focus()")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    assert played_from(tab) == pytest.approx(LEAK_AT, abs=0.5)
    tab.keyboard.press("Escape")
    once(tab, f"document.querySelector('audio').paused && document.activeElement.matches({LEAK!r})")
