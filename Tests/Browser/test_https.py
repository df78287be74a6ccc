"""Behind Caddy on loopback, with the Caddyfile that ships and nothing set but the public URL."""

import http.client
import itertools
import json
import shutil
import time
from contextlib import closing
from urllib.parse import urljoin

import pytest
from conftest import PHONE
from playwright.sync_api import expect
from support.caddy import CADDY, Caddy, bearer
from support.member import BENCH, PASSWORD, Member, entry, lift
from support.server import START_SECONDS
from support.train import button

pytestmark = pytest.mark.skipif(CADDY is None, reason="Caddy is not installed")


@pytest.fixture
def server(unstarted_server):
    return unstarted_server


@pytest.fixture
def caddy(server):
    caddy = Caddy(server.folder, server.port)
    try:
        # The test server's usual settings are undone, but for those that keep it on loopback.
        server.start(KEEPFIT_URL=caddy.url, KEEPFIT_SIGNUP="", KEEPFIT_RATE_LIMITS="")
        caddy.wait()
        yield caddy
    finally:
        caddy.process.kill()
        caddy.process.wait()


def first_link(server):
    deadline = time.monotonic() + START_SECONDS
    while not (links := [word for word in server.log.read_text().split() if "invitation=" in word]):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return links[0]


@pytest.fixture
def member(server, caddy):
    return Member(server, invitation=first_link(server).split("=")[1])


def test_a_phone_signs_up_and_can_install_the_app(
    playwright, launch_options, server, caddy, tmp_path
):
    trust = f"--ignore-certificate-errors-spki-list={caddy.key_digest()}"
    # Only the whole browser, and outside a private window, says whether it would install.
    with playwright.chromium.launch_persistent_context(
        tmp_path / "profile",
        executable_path=shutil.which("chromium"),
        channel="chromium",
        args=[*launch_options["args"], trust],
        base_url=caddy.url,
        **PHONE,
    ) as phone:
        page = phone.new_page()
        page.goto(first_link(server))
        page.get_by_label("Name", exact=True).fill("Ada")
        page.get_by_label("Username").fill("ada")
        page.get_by_label("Email").fill("ada@example.org")
        page.get_by_label("Password").fill(PASSWORD)
        button(page, "Create account").click()
        button(page, "Start training").click()
        expect(page).to_have_url("/")
        [cookie] = phone.cookies()
        assert (cookie["name"], cookie["secure"], cookie["httpOnly"]) == (
            "__Host-keepfit",
            True,
            True,
        )

        assert (
            page.evaluate("navigator.serviceWorker.ready.then((w) => w.scope)") == f"{caddy.url}/"
        )
        devtools = phone.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["url"] == f"{caddy.url}/manifest.webmanifest"
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_an_event_arrives_while_its_stream_is_open(server, caddy, member, campus):
    with closing(caddy.connect()) as link:
        link.request("GET", "/api/v1/events", headers=bearer(member) | {"Accept-Encoding": "gzip"})
        stream = link.getresponse()
        assert stream.readline() == b"retry: 2000\n"
        invitation = member.call("POST", "/invitations", {})["url"]
        assert invitation.startswith(f"{caddy.url}/")
        friend = Member(server, "bob", invitation=invitation.split("=")[1])
        friend.call("PUT", "/me/campus", {"joinCode": campus["joinCode"]})
        friend.call("PUT", f"/users/{member.id}/follow")
        assert b"event: people\n" in itertools.islice(stream, 12)


def test_an_upload_goes_on_at_its_location(caddy, member):
    tus, half = {"Tus-Resumable": "1.0.0"}, 4_000_000
    made, _ = caddy.send(member, "POST", "/api/v1/uploads", tus | {"Upload-Length": 2 * half})
    location = urljoin(f"{caddy.url}/api/v1/uploads", made.headers["Location"])
    assert location.startswith(f"{caddy.url}/api/v1/uploads/")
    path = location.removeprefix(caddy.url)
    for offset in (0, half):
        chunk = {"Upload-Offset": offset, "Content-Type": "application/offset+octet-stream"}
        assert caddy.send(member, "PATCH", path, tus | chunk, bytes(half))[0].status == 204
    assert caddy.send(member, "HEAD", path, tus)[0].headers["Upload-Offset"] == str(2 * half)


def test_a_big_import_gets_through(caddy, member):
    # Spaces make it big, and not slow.
    member.add_workout(entry(BENCH, lift(80, 5)))
    _, archive = caddy.send(member, "GET", "/api/v1/me/archive")
    padded = archive[:1] + b" " * 40_000_000 + archive[1:]
    _, report = caddy.send(member, "POST", "/api/v1/imports?preview=true", body=padded)
    assert json.loads(report)["workouts"] == 1


def sign_in(link, password, *forwarded):
    """Its status, with a line of X-Forwarded-For for each pair of a spelling and an address."""
    body = json.dumps({"login": "ada", "password": password}).encode()
    with closing(link):
        link.putrequest("POST", "/api/v1/sessions")
        for header in [*forwarded, ("Content-Type", "application/json")]:
            link.putheader(*header)
        link.putheader("Content-Length", len(body))
        link.endheaders(body)
        return link.getresponse().status


def test_wrong_passwords_count_against_the_client_and_not_the_proxy(server, caddy, member):
    def directly(source):
        return http.client.HTTPConnection("127.0.0.1", server.port, 60, (source, 0))

    forgetful, other = ("X-Forwarded-For", "127.0.0.7"), ("x-forwarded-for", "127.0.0.8")
    for _ in range(10):
        assert sign_in(caddy.connect("127.0.0.7"), "not the password") == 401
    assert sign_in(caddy.connect("127.0.0.7"), PASSWORD, other) == 429
    assert sign_in(caddy.connect("127.0.0.8"), PASSWORD, forgetful) == 201

    server.stop()
    server.start(
        KEEPFIT_URL=caddy.url, KEEPFIT_RATE_LIMITS="", KEEPFIT_TRUSTED_PROXIES="127.0.1.0/24"
    )
    assert sign_in(directly("127.0.0.7"), PASSWORD, other) == 429
    assert sign_in(directly("127.0.1.1"), PASSWORD, other) == 201
    chain = [other, forgetful, ("X-Forwarded-For", "127.0.1.2")]
    assert sign_in(directly("127.0.1.1"), PASSWORD, *chain) == 429
