"""A session by a pasted link, with its host and a viewer on their pages at once."""

import re

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import join, page_of
from support.train import button

SESSION = {"category": "yoga", "audience": "everyone", "link": "https://meet.example.org/room"}


def test_a_viewer_trains_along_and_is_told_when_the_stream_returns(page, member, ben, bens_page):
    ben.call("PUT", "/me/weights/2020-01-01", {"value": 80, "unit": "kg"})
    bens_page.goto("/")
    page.goto("/")
    button(page, "Create").click()
    page.get_by_role("link", name="Go live").click()
    page.goto(page.url + "?provider=link")
    page.get_by_label("Title").fill("Morning mobility")
    page.get_by_label("Category").select_option("yoga")
    page.get_by_label("Link", exact=True).fill(SESSION["link"])
    page.get_by_label("Who can watch").select_option("everyone")
    button(page, "Create session").click()
    expect(page.get_by_text("Nobody is watching yet.")).to_be_visible()

    bens_page.get_by_role("link", name="Join Morning mobility").click()
    elsewhere = bens_page.get_by_role("link", name="Join on meet.example.org")
    expect(elsewhere).to_have_attribute("href", SESSION["link"])
    button(bens_page, "Start my timer").click()
    expect(page.get_by_text("1 watching")).to_be_visible()
    bens_page.get_by_label("Message", exact=True).fill("<b>Ready</b>")
    button(bens_page, "Send").click()
    expect(page.get_by_role("log")).to_contain_text("<b>Ready</b>")

    button(page, "Pause").click()
    expect(bens_page.get_by_text("The stream has stopped.")).to_be_visible()
    button(bens_page, "Tell me if it comes back").click()
    expect(button(bens_page, "Do not tell me")).to_be_visible()
    bens_page.goto("/notifications")
    button(page, "Resume").click()
    expect(bens_page.get_by_text("is back")).to_be_visible()
    bens_page.get_by_role("link", name="Join").click()
    expect(bens_page.get_by_role("timer")).not_to_have_text("0:00")

    button(page, "End").click()
    button(page.get_by_role("dialog"), "End").click()
    expect(bens_page.get_by_text("This session has ended.")).to_be_visible()
    expect(elsewhere).to_have_count(0)
    with bens_page.expect_response(re.compile("/api/v1/workouts/[^/]+$")):
        bens_page.get_by_role("link", name="Finish").click()
    [workout] = ben.call("GET", "/workouts")["items"]
    assert (workout["title"], workout["activity"]["id"]) == ("Morning mobility", "yoga")
    assert "calories" in ben.call("GET", f"/workouts/{workout['id']}/summary")


def test_a_session_is_scheduled_in_the_hosts_zone_and_a_viewer_removed(page, member, bens_page):
    member.call("PATCH", "/me", {"timeZone": "Asia/Tokyo"})
    live = member.call("POST", "/live", SESSION | {"title": "Now"})
    day = f"{int(live['startsAt'][:4]) + 1}-01-01"
    later = member.call(
        "POST", "/live", SESSION | {"title": "Later", "startsAt": f"{day}T00:00:00Z"}
    )
    page.goto(f"/live/{later['id']}/edit")
    expect(page.get_by_label("Starts")).to_have_value(f"{day}T09:00")
    page.get_by_label("Starts").fill(f"{day}T18:30")
    button(page, "Save").click()
    expect(page.get_by_text("1 January")).to_be_visible()
    assert member.call("GET", f"/live/{later['id']}")["startsAt"].startswith(f"{day}T09:30")

    for one in (page, bens_page):
        one.goto(f"/live/{live['id']}")
    page.get_by_role("button", name=re.compile("^Remove ")).click()
    button(page.get_by_role("dialog"), "Remove").click()
    expect(bens_page.get_by_text("The host has removed you")).to_be_visible()
    page.get_by_role("button", name="Let back in").click()
    expect(bens_page.get_by_text("1 watching")).to_be_visible()


def test_staff_go_live_to_their_campus_and_members_to_followers(server, page, campus, new_context):
    student = new_context().new_page()
    join(server, campus, "cleo").sign_in(student.context)
    for host, audience in [(page, "campus"), (student, "followers")]:
        host.goto("/live/new")
        expect(host.get_by_label("Who can watch")).to_have_value(audience)


def test_a_host_passes_a_session_on_and_holds_it_again(server, page, member):
    first = member.call("POST", "/live", SESSION | {"title": "Core", "level": "expert"})["id"]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/live/{first}", wait_until="load")
    expect(page.get_by_text("Who can watch: Everyone")).to_be_visible()
    page.wait_for_function("() => document.querySelector('[data-script=copy]').onclick !== null")
    button(page, "Copy invitation").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}/live/{first}"

    member.call("POST", f"/live/{first}/end")
    page.get_by_role("link", name="Hold it again").click()
    page.get_by_label("Link", exact=True).fill(SESSION["link"])
    button(page, "Create session").click()
    expect(button(page, "Pause")).to_be_visible()
    [second] = member.call("GET", "/live")["items"]
    details = [second[name] for name in ("title", "category", "level", "audience")]
    assert details == ["Core", "yoga", "expert", "everyone"]


@pytest.mark.parametrize("screen", SCREENS)
def test_live_pages_fit_their_screen_and_are_accessible(new_context, member, ben, screen):
    own = member.call("POST", "/live", SESSION | {"title": LONG})["id"]
    other = ben.call("POST", "/live", SESSION | {"title": LONG})["id"]
    ben.call("POST", f"/live/{other}/pause")
    paths = ["/discover/live", "/live/new", f"/live/{own}", f"/live/{other}"]
    assert faults_at(page_of(member, new_context, **screen), paths) == []
