"""Each test gets its own server, and fails on a console error or a content policy violation."""

import os
import shutil

import pytest
from playwright.sync_api import BrowserContext, ConsoleMessage, expect, sync_playwright
from support.member import Member, page_of
from support.server import Server
from support.stores import Bucket, new_database, scratch_server
from support.train import Train

PATIENCE_MILLISECONDS = 15_000
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
    "timezone_id": "Europe/London",
    "reduced_motion": "reduce",
}

expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def launch_options():
    return {
        # The shell draws the same pages as the whole browser, in half the time.
        "executable_path": os.environ.get("KEEPFIT_CHROMIUM")
        or shutil.which("chromium-headless-shell"),
        # A name for the test server that browsers do not trust as they do loopback.
        "args": ["--host-resolver-rules=MAP gym.test 127.0.0.1", "--no-proxy-server"],
    }


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    browser = playwright.chromium.launch(**launch_options)
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def whole_browser(playwright, launch_options):
    """For modules that need notifications, which the shell does not have."""
    whole = {"executable_path": shutil.which("chromium"), "channel": "chromium"}
    browser = playwright.chromium.launch(**launch_options | whole)
    yield browser
    browser.close()


@pytest.fixture
def unstarted_server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.stop()


@pytest.fixture
def server(unstarted_server):
    unstarted_server.start()
    return unstarted_server


@pytest.fixture(scope="session")
def postgres_server():
    with scratch_server("with-postgres", "KEEPFIT_TEST_POSTGRES") as url:
        yield url


@pytest.fixture
def postgres(postgres_server):
    """The URL of an empty database."""
    return new_database(postgres_server)


@pytest.fixture(scope="session")
def s3_server():
    with scratch_server("with-s3", "KEEPFIT_TEST_S3") as url:
        if not url:
            pytest.skip("SeaweedFS is not installed, as it needs micromamba or conda")
        # This waits until it has warmed up.
        Bucket(url).put("warm", b"up")
        yield url


@pytest.fixture
def bucket(s3_server):
    return Bucket(s3_server)


@pytest.fixture
def member(server):
    return Member(server)


@pytest.fixture
def campus(member):
    """A campus whose admin is `member`."""
    return member.call("POST", "/campuses", {"name": "Northfield", "timeZone": "Europe/London"})


@pytest.fixture
def service_workers():
    """Installing one takes a second, so modules that need it override this with "allow"."""
    return "block"


@pytest.fixture
def new_context(browser, server, service_workers):
    """Makes signed-out browsers: phones, unless Playwright's options say otherwise."""
    contexts, faults = [], []

    def note(message: ConsoleMessage):
        # The browser logs every refused or unanswered request, and the app expects those.
        expected = message.text.startswith("Failed to load resource") and not (
            "status of 500" in message.text
            or ("status of 404" in message.text and "/assets/" in message.location["url"])
        )
        if message.type == "error" and not expected:
            faults.append(f"{message.text} ({message.location['url']})")

    def make(**options) -> BrowserContext:
        usual = {**PHONE, "base_url": server.url, "service_workers": service_workers}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("console", note)
        context.on("weberror", lambda report: faults.append(report.error.stack))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visitor(new_context):
    """A phone's page, signed out and blank."""
    return new_context().new_page()


@pytest.fixture
def page(visitor, member):
    """A phone's page, signed in as `member` and blank."""
    member.sign_in(visitor.context)
    return visitor


@pytest.fixture
def ben(server, member):
    """A second member. He registers after `member`, who is therefore the server's admin."""
    return Member(server, "ben")


@pytest.fixture
def bens_page(ben, new_context):
    return page_of(ben, new_context)


@pytest.fixture
def train(page, member):
    return Train(page, member)
