"""Marks and notes, made in a browser through `offhook view`."""

import threading
from urllib.parse import urlsplit

import pytest
import typer
from playwright.sync_api import expect
from support.browsers import viewing
from support.runs import MARKUP

from offhook.cli.check import check
from offhook.record.marks import read_marks, save_marks
from offhook.viewer import app

pytestmark = pytest.mark.slow


@pytest.fixture
def address(run):
    with viewing(run.parent) as address:
        yield address


def the_leak(page, address, name="run"):
    page.goto(address)
    page.get_by_role("link", name=name, exact=True).click()
    return page.locator("#findings article").first


def button(card, name):
    return card.get_by_role("button", name=name)


def saved(card, run):
    expect(card.get_by_role("status")).to_have_text("Saved")
    return [(mark.right, mark.note) for mark in read_marks(run).values()]


def shows(card, choice, note):
    expect(card.get_by_label("Note")).to_have_value(note)
    expect(card.locator("[aria-pressed=true]")).to_have_text([choice] if choice else [])


@pytest.fixture
def disk(monkeypatch):
    """Saves wait while this is clear."""
    is_free = threading.Event()
    is_free.set()
    monkeypatch.setattr(app, "save_marks", lambda *change: is_free.wait(30) and save_marks(*change))
    return is_free


def test_a_note_is_saved_as_it_is_typed_and_a_reload_cannot_outrun_it(page, address, run, disk):
    leak = the_leak(page, address)
    button(leak, "Wrong").click()
    leak.get_by_label("Note").press_sequentially("Not so")
    assert saved(leak, run) == [(False, "Not so")]
    disk.clear()
    page.keyboard.type(", at all")
    expect(leak.get_by_role("status")).to_have_text("Saving…")
    page.reload()
    shows(leak, "Wrong", "Not so, at all")
    disk.set()
    assert saved(leak, run) == [(False, "Not so, at all")]


def test_the_last_letters_are_saved_when_the_page_is_left(page, address, run, disk):
    leak = the_leak(page, address)
    disk.clear()
    leak.get_by_label("Note").press_sequentially("Bye")
    page.goto("about:blank")
    disk.set()
    for _ in range(1000):
        if (notes := [mark.note for mark in read_marks(run).values()]) == ["Bye"]:
            break
        page.wait_for_timeout(20)
    assert notes == ["Bye"]


def test_a_note_outlives_marking_in_the_call_a_double_click_and_clearing(page, address, run):
    leak = the_leak(page, address)
    leak.get_by_label("Note").fill(MARKUP)
    assert saved(leak, run) == [(None, MARKUP)]
    leak.get_by_role("link", name="another caller's name").dblclick()
    inside = page.locator("dialog article", has_text="another caller's name")
    for _ in range(2):
        button(inside, "Right").dblclick()
        assert saved(inside, run) == [(True, MARKUP)]
    shows(leak, "Right", MARKUP)
    button(inside, "Clear").click()
    assert saved(inside, run) == [(None, MARKUP)]
    page.reload()
    shows(leak, None, MARKUP)


def test_a_second_tab_keeps_up_and_wipes_nothing(page, chromium, address, run):
    with chromium.new_context() as another_browser:
        first, second, deaf = (
            the_leak(p, address) for p in (page, page.context.new_page(), another_browser.new_page())
        )
        first.get_by_label("Note").fill("From the first.")
        shows(second, None, "From the first.")
        button(deaf, "Right").click()
        assert saved(deaf, run) == [(True, "From the first.")]
        shows(deaf, "Right", "From the first.")
        first.page.evaluate("dispatchEvent(new Event('focus'))")
        shows(first, "Right", "From the first.")


def test_what_is_typed_while_the_viewer_is_stopped_is_saved_when_it_is_back(page, run):
    with viewing(run) as address:
        leak = the_leak(page, address)
        button(leak, "Wrong").click()
        assert saved(leak, run) == [(False, "")]
    leak.get_by_label("Note").fill("Later")
    expect(leak.get_by_role("status")).to_contain_text("Not saved: offhook view is not running.")
    with viewing(run, urlsplit(address).port):
        assert saved(leak, run) == [(False, "Later")]


def test_marks_follow_a_check_into_a_new_folder(page, address, run):
    leak = the_leak(page, address)
    button(leak, "Wrong").click()
    leak.get_by_label("Note").fill("A namesake.")
    saved(leak, run)
    with pytest.raises(typer.Exit):
        check([run], out=run.parent / "new")
    shows(the_leak(page, address, "new"), "Wrong", "A namesake.")
