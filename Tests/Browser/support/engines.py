"""Firefox and WebKitGTK by WebDriver, as Playwright drives only its own builds of them."""

import shutil

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from support.server import PATH

PATIENCE_SECONDS = 45
# WebDriver has no console, so each page keeps its own list, which outlasts it.
NOTE_ERRORS = """
  let note = (text) => sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\\n`;
  // WebKit fails whatever is still loading when a page is left.
  addEventListener("beforeunload", () => note = () => {});
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


def program(name: str) -> str:
    path = shutil.which(name, path=PATH)
    assert path, f"{name} is missing: run make test-engines"
    return path


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), WebKitService(program("WebKitWebDriver"))
    )


class Window:
    """Finds things by what they say, and waits for them."""

    def __init__(self, driver: WebDriver, url: str):
        self.driver, self._url = driver, url
        driver.set_window_size(500, 900)

    def open(self, path: str) -> None:
        self.driver.get(self._url + path)
        self.driver.execute_script(NOTE_ERRORS)

    def reload(self) -> None:
        """As a member does. Firefox's driver would go past the service worker."""
        self.driver.execute_script("window.isOld = true; location.reload()")
        self.until(lambda: self.driver.execute_script("return !window.isOld"), "the reload")
        self.driver.execute_script(NOTE_ERRORS)

    def until(self, check, what: str):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [WebDriverException])
        return wait.until(lambda _: check(), f"{what} at {self.driver.current_url}")

    def find(self, path: str) -> WebElement:
        """The last visible match of an XPath, so one in a sheet before one under it."""

        def shown():
            return [
                each for each in self.driver.find_elements(By.XPATH, path) if each.is_displayed()
            ]

        return self.until(shown, path)[-1]

    def see(self, text: str) -> None:
        self.find(f"//main[contains(normalize-space(), '{text}')]")

    def click(self, path: str) -> None:
        def attempt():
            control = self.find(path)
            self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", control)
            control.click()
            return True

        self.until(attempt, f"a click on {path}")

    def press(self, name: str) -> None:
        self.click(f"(//a | //button)[normalize-space() = '{name}' or @aria-label = '{name}']")

    def fill(self, name: str, text: str) -> None:
        self.find(f"//input[@name = '{name}' or @type = '{name}']").send_keys(text)

    def type(self, *keys: str) -> None:
        """Into whatever has the focus."""
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def faults(self) -> str | None:
        return self.driver.execute_script("return sessionStorage.faults")
