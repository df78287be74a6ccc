"""Times Today and the logger on a slow phone with a poor signal."""

import contextlib
import json
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Request
from product import ROOT, Client, chromium, serving

from benchmarks.history import train

sys.path.append(str(ROOT / "Tests/Browser"))
from support.caddy import Caddy

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 2e5}
SLOWDOWN, RUNS = 4, 5
MOST_TRAIN_KILOBYTES = 100


class Launch(NamedTuple):
    path: str
    # What must be on the screen, which then takes a tap.
    selector: str
    # What the phone has opened before, on a good signal, which installs the app.
    earlier: str | None = None


START, CELL = "main a.button[href^='/train#/']", "main input"
# Each with its goal in seconds.
LAUNCHES = {
    "Today, cold": (Launch("/", START), 1.5),
    "Today, installed": (Launch("/", START, "/train"), 0.5),
    "Starting a workout, cold": (Launch("/train#/next", CELL), 1.5),
    "Starting a workout, installed": (Launch("/train#/next", CELL, "/train"), 0.5),
    "Returning to a workout, installed": (Launch("/train", CELL, "/train#/next"), 0.5),
}
WATCH = """
const look = () => requestAnimationFrame(() => {
  if (document.querySelector(%s)) setTimeout(() => globalThis.usableAt = performance.now());
  else look();
});
look();
"""


@contextlib.contextmanager
def behind_https(url: str) -> Iterator[Caddy]:
    """A phone can install the app only so."""
    with tempfile.TemporaryDirectory() as folder:
        caddy = Caddy(Path(folder), int(url.rpartition(":")[2]))
        try:
            caddy.wait()
            yield caddy
        finally:
            caddy.process.kill()


def phone(browser: Browser, url: str, token: str, earlier: str | None = None) -> BrowserContext:
    context = browser.new_context(base_url=url, viewport={"width": 390, "height": 844})
    context.add_cookies([{"name": "keepfit", "value": token, "url": url}])
    if earlier:
        with context.new_page() as page:
            page.goto(earlier)
            page.locator("main button").first.wait_for()
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return context


def seconds_until_usable(context: BrowserContext, path: str, selector: str) -> float:
    page = context.new_page()
    tools = context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.add_init_script(WATCH % json.dumps(selector))
    page.goto(path, wait_until="commit")
    while not (milliseconds := page.evaluate("globalThis.usableAt")):
        page.wait_for_timeout(500)
        if page.evaluate("performance.now()") > 30_000:
            sys.exit(f"{path} did not open")
    return float(milliseconds) / 1_000


def weigh_train(context: BrowserContext) -> list[str]:
    """Adds up the script and style sent for opening Train and starting a workout."""
    page = context.new_page()
    loaded: list[Request] = []
    page.on("requestfinished", lambda request: loaded.append(request))
    page.goto("/train#/next")
    page.get_by_role("button", name="Finish").wait_for()
    code = [request for request in loaded if request.url.endswith((".js", ".css"))]
    kilobytes = sum(request.sizes()["responseBodySize"] for request in code) / 1_000
    print(f"Train with its logger: {kilobytes:.1f} KB of compressed script and style")
    return [] if 0 < kilobytes <= MOST_TRAIN_KILOBYTES else ["the size of Train"]


def time_phone() -> list[str]:
    missed = []
    with serving("serve") as (url, _), behind_https(url) as caddy:
        token = train(Client(url), years=1)
        trust = f"--ignore-certificate-errors-spki-list={caddy.key_digest()}"
        address = "--host-resolver-rules=MAP gym.test 127.0.0.1"
        # The whole browser draws its own address bar for each page, on the cores being measured.
        with chromium(trust, address, program="chromium-headless-shell") as browser:
            print(f"\nmedian seconds of {RUNS} until usable")
            for name, (launch, most) in LAUNCHES.items():
                runs = []
                for _ in range(RUNS):
                    with phone(browser, caddy.url, token, launch.earlier) as context:
                        runs.append(seconds_until_usable(context, launch.path, launch.selector))
                print(f"{name:46}{statistics.median(runs):8.2f}")
                missed += [name] * (statistics.median(runs) > most)
            return missed + weigh_train(phone(browser, url, token))
