import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.browsers import Firefox
from support.runs import write_run

expect.set_options(timeout=30_000)


def on_the_path(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on the PATH")


@pytest.fixture(scope="package")
def chromium():
    program = on_the_path("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="package")
def firefox():
    browser = Firefox(on_the_path("firefox-esr", "firefox"), on_the_path("geckodriver"))
    yield browser
    browser.driver.quit()


@pytest.fixture
def page(chromium):
    """Any console error, and any request that would leave this machine, fails the test."""
    tabs, trouble = chromium.new_context(), []

    def on_console(message):
        if message.type in ("error", "warning") and "ERR_CONNECTION_REFUSED" not in message.text:  # a stopped viewer
            trouble.append(message.text)

    tabs.on("console", on_console)
    tabs.on("weberror", lambda error: trouble.append(str(error.error)))
    tabs.on("request", lambda r: re.match(r"file:|blob:|data:|http://127\.0\.0\.1:", r.url) or trouble.append(r.url))
    yield tabs.new_page()
    tabs.close()
    assert not trouble


@pytest.fixture
def run(tmp_path):
    write_run(tmp_path / "run")
    return tmp_path / "run"
