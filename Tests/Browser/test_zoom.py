"""A session on Zoom, between the real server and a stand-in."""

import re

import pytest
from playwright.sync_api import expect
from support.member import Member
from support.train import button
from support.zoom import Zoom, sign

YOGA = {"title": "Café yoga", "category": "yoga", "audience": "everyone"}


@pytest.fixture
def server(unstarted_server):
    """Not started until `zoom` has an address to give it."""
    return unstarted_server


@pytest.fixture
def zoom(server):
    with Zoom(server.url) as zoom:
        server.start(**zoom.settings)
        yield zoom
        zoom.shutdown()
    assert zoom.faults == []


def test_a_viewer_is_told_when_the_meeting_comes_back(zoom, server):
    challenge = {"event": "endpoint.url_validation", "payload": {"plainToken": "plain"}}
    assert zoom.post(challenge) == {"plainToken": "plain", "encryptedToken": sign("plain")}

    host, viewer = Member(server, "ada"), Member(server, "ben")
    session = "/live/" + host.call("POST", "/live", YOGA | {"provider": "zoom"})["id"]
    assert zoom.meeting["topic"] == "Café yoga"

    def seen() -> tuple[str, str | None]:
        answer = viewer.call("GET", session)
        return answer["state"], answer.get("link")

    def notices() -> list[tuple[str, str]]:
        return [(n["title"], n["link"]) for n in viewer.call("GET", "/notifications")["items"]]

    join_link = "https://zoom.test/j/81234567890?pwd=open"
    assert seen() == ("scheduled", join_link)
    first_link = host.call("POST", f"{session}/host-link", {})["url"]
    started = zoom.start_meeting()
    assert seen() == ("live", join_link)

    ended = zoom.end_meeting()
    viewer.call("PUT", f"{session}/wish", {})
    zoom.post(started)
    assert (seen(), notices()) == (("interrupted", join_link), [])

    zoom.token = "the-last-one-has-expired"
    assert host.call("POST", f"{session}/host-link", {})["url"] != first_link
    zoom.start_meeting()
    zoom.post(ended)
    assert (seen(), notices()) == (("live", join_link), [("Ada is back", session)])

    host.call("POST", f"{session}/end", {})
    assert zoom.is_deleted.wait(30)
    assert seen() == ("ended", None)
    server.stop()
    kept = b"".join(file.read_bytes() for file in server.folder.rglob("*") if file.is_file())
    assert b"yoga" in kept
    assert b"zak=" not in kept


def test_a_dead_zoom_hurts_nothing_else(zoom, server):
    host = Member(server)
    zoom.shutdown()
    zoom.server_close()
    with pytest.raises(AssertionError, match=r"502 .*Zoom is not working just now"):
        host.call("POST", "/live", YOGA | {"provider": "zoom"})
    assert host.call("POST", "/live", YOGA | {"link": "https://meet.test/a"})["state"] == "live"


def test_the_host_opens_zoom_and_a_viewer_s_page_follows_the_meeting(zoom, server, new_context):
    host, viewer = Member(server, "ada"), Member(server, "ben")
    session = "/live/" + host.call("POST", "/live", YOGA | {"provider": "zoom"})["id"]
    stage, seat = new_context().new_page(), new_context().new_page()
    for person, page in [(host, stage), (viewer, seat)]:
        person.sign_in(page.context)
        page.goto(session)

    stage.context.route("https://zoom.test/**", lambda route: route.fulfill(body="Zoom"))
    with stage.context.expect_page() as opened:
        stage.get_by_role("button", name="Open Zoom").click()
    expect(opened.value).to_have_url(re.compile(r"^https://zoom\.test/s/81234567890\?zak="))

    zoom.start_meeting()
    join = seat.get_by_role("link", name="Join on Zoom")
    expect(join).to_have_attribute("href", "https://zoom.test/j/81234567890?pwd=open")

    seat.get_by_label("Message", exact=True).fill("Boo")
    button(seat, "Send").click()
    stage.get_by_role("log").get_by_text("Boo").click()
    button(stage, "Remove from session").click()
    expect(stage.get_by_role("dialog")).to_contain_text("KeepFit cannot put them out of Zoom")
    button(stage.get_by_role("dialog"), "Remove").click()
    expect(join).to_have_count(0)
    stage.get_by_role("button", name="Let back in").click()
    expect(join).to_be_visible()
    expect(seat.get_by_role("log")).to_contain_text("No messages yet")

    host.call("POST", f"{session}/end", {})
    expect(join).to_have_count(0)
    assert zoom.is_deleted.wait(30)
