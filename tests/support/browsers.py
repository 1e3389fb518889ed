"""Firefox behind the few Playwright calls that the playback tests make, and the viewer on a thread."""

import contextlib
import socket
import threading
from types import SimpleNamespace

import uvicorn
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from offhook.viewer.app import make_app


class Firefox:
    """Playwright drives only its own build of Firefox. Selenium drives the one that people have."""

    def __init__(self, program, driver):
        options = webdriver.FirefoxOptions()
        options.binary_location = program
        options.add_argument("-headless")
        options.set_preference("network.dns.disabled", True)
        self.driver = webdriver.Firefox(options, webdriver.FirefoxService(driver))
        self.driver.set_script_timeout(60)
        self.keyboard = SimpleNamespace(press=self._press)

    def goto(self, address):
        self.driver.get(address)

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def _press(self, key):
        webdriver.ActionChains(self.driver).send_keys(getattr(Keys, key.upper().replace("ARROW", "ARROW_"))).perform()


@contextlib.contextmanager
def viewing(root, port=0):
    """Gives the address of the list of runs."""
    server = uvicorn.Server(uvicorn.Config(make_app(root), log_level="critical", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", port)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()
