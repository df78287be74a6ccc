"""`make test-engines`: the main journey in the engines of Firefox and Safari."""

import pytest
from selenium.webdriver import Keys
from support.engines import Window, firefox, webkit
from support.member import BENCH, PASSWORD, Returning, entry, lift
from support.train import logged

# Selenium's WebKitGTK driver calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

KEYPAD = "//*[@aria-label = 'Keypad']"
TICKED = "[@aria-label = 'Done'][@aria-checked = 'true']"
# The chart's line, and whether its canvas has anything on it.
CHART = """
  const chart = Object.values(window.Chart?.instances ?? {})[0];
  const pixels = chart?.ctx.getImageData(0, 0, chart.canvas.width, chart.canvas.height).data;
  return pixels?.some(Boolean) && chart.data.datasets[0].data.map(({ y }) => y);
"""
# Puts another page's chart on this one, and starts it twice, as a refresh during loading does.
START_TWICE = """
  const [path, done] = arguments;
  const scripts = document.querySelector("script[type=module]").src;
  const { enhance } = await import(new URL("refresh.js", scripts));
  const page = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
  document.querySelector("main").prepend(page.querySelector(".chart"));
  Promise.all([enhance(), enhance()]).then(() => done(null), (error) => done(String(error)));
"""


@pytest.fixture(params=[firefox, webkit])
def window(request, server):
    driver = request.param()
    yield Window(driver, server.url)
    driver.quit()


def in_set(number: int, name: str) -> str:
    return f"//*[@aria-label = 'Set {number}']//*[@aria-label = '{name}']"


def register(window: Window) -> None:
    window.open("/register")
    answers = {"name": "Ada", "username": "ada", "email": "ada@example.org", "password": PASSWORD}
    for name, text in answers.items():
        window.fill(name, text)
    window.press("Create account")
    window.find("//a[normalize-space() = 'Skip']")


def log_two_sets(window: Window) -> None:
    """One by the keypad and one by the keyboard."""
    window.open("/train")
    window.press("Empty workout")
    window.press("Add exercise")
    window.fill("search", "bench")
    window.click("//dialog//li[1]/button[contains(., 'Bench press (barbell)')]")
    window.press("Add 1 exercise")
    window.click(in_set(1, "Weight in kg"))
    for key in ("8", "2", "Decimal point", "5", "Next", "5"):
        window.click(f"{KEYPAD}/button[. = '{key}' or @aria-label = '{key}']")
    window.click(in_set(1, "Done"))
    window.find("//*[@role = 'timer'][@aria-label = 'Rest']")

    window.press("Add set")
    window.click(in_set(2, "Weight in kg"))
    window.type("87,5", Keys.ENTER, "3")
    window.click(in_set(2, "Done"))
    window.find(f"//*[@aria-label = 'Set 2']//*{TICKED}")


def test_a_new_member_logs_a_workout_and_finds_it_in_history_and_on_a_chart(window, server):
    register(window)
    member = Returning(server)
    member.add_workout(entry(BENCH, lift(80, 5)))
    log_two_sets(window)

    window.driver.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
    server.stop()
    window.reload()
    window.find(f"//*[@aria-label = 'Set 2']//*{TICKED}")
    window.find("//*[@role = 'timer'][@aria-label = 'Rest']")
    window.press("Finish")
    window.see("Saved on this device")
    server.start()
    window.see("In your history")
    assert [logged(each) for each in member.workouts()] == [[(82.5, 5), (87.5, 3)], [(80, 5)]]

    window.open("/history")
    window.click("//main//a[contains(., '675 kg')]")
    window.see("87.5 kg × 3")
    window.open(f"/exercises/{BENCH}")
    window.press("Heaviest")
    window.until(lambda: window.driver.execute_script(CHART) == [80, 87.5], "the chart")
    assert window.faults() is None


def test_a_page_can_refresh_while_its_chart_is_loading(window, server):
    register(window)
    Returning(server).add_workout(entry(BENCH, lift(90, 1)))
    window.open("/settings")
    script = f"(async () => {{ {START_TWICE} }})()"
    assert window.driver.execute_async_script(script, f"/exercises/{BENCH}") is None
    assert window.driver.execute_script(CHART) == [90]
