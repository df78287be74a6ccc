"""Facilities, and their live counts."""

import uuid

import pytest
from playwright.sync_api import Page, expect
from support.look import LONG, SCREENS, faults_at
from support.member import Member, page_of
from support.train import press


@pytest.fixture
def newcomer(server, new_context):
    """Makes a member of a campus, and gives their phone's page."""

    def make(username: str, campus: dict) -> Page:
        person, context = Member(server, username), new_context()
        person.call("PUT", "/me/campus", {"joinCode": campus["joinCode"]})
        person.sign_in(context)
        return context.new_page()

    return make


def add_gym(admin: Member, campus: dict, **more) -> str:
    """Gives the path of a gym that never closes."""
    gym = {"name": "Weight room", "capacity": 10} | more
    return "/facilities/" + admin.call("POST", f"/campuses/{campus['id']}/facilities", gym)["id"]


def test_an_admin_adds_a_facility_and_plans_a_closure(page, member, campus):
    page.goto("/campus")
    page.get_by_role("link", name="Add a facility").click()
    page.get_by_label("Name", exact=True).fill("Weight <b>room</b>")
    page.get_by_label("Capacity").fill("80")
    page.get_by_label("Friday").fill("6am till late")
    page.get_by_label("Sunday").fill("")
    page.get_by_label("Latitude").fill("51,4779")
    page.get_by_label("Longitude").fill("-0.00001")
    press(page, "Add facility")
    expect(page.get_by_label("Friday")).to_be_focused()
    expect(page.get_by_text("Use times like 06:00-22:00")).to_be_visible()
    page.get_by_label("Friday").fill("6-12, 16-1:30")
    press(page, "Add facility")
    expect(page.get_by_role("heading", name="Weight <b>room</b>")).to_be_visible()
    expect(page.locator(".weekly-hours")).to_contain_text("Friday 06:00–12:00, 16:00–01:30")
    expect(page.locator(".weekly-hours")).to_contain_text("Sunday Closed")
    assert "51.4779" in page.get_by_role("link", name="Google Maps").get_attribute("href")

    page.get_by_role("link", name="Edit").click()
    page.get_by_text("Plan a closure").click()
    page.get_by_label("First day").fill("2099-12-25")
    page.get_by_label("Reason").fill("Holiday")
    press(page, "Add closure")
    expect(page.get_by_text("Friday 25 December 2099")).to_be_visible()
    page.get_by_label("Capacity").fill("90")
    press(page, "Save")
    expect(page.get_by_text("Saved")).to_be_visible()
    [saved] = member.call("GET", f"/campuses/{campus['id']}/facilities")["items"]
    assert (saved["capacity"], saved["latitude"], saved["longitude"]) == (90, 51.4779, -0.00001)


def test_a_count_changes_on_a_members_open_page(page, member, campus, newcomer):
    gym = add_gym(member, campus)
    watcher, lifter = newcomer("bea", campus), newcomer("cal", campus)
    watcher.goto("/campus")
    card = watcher.locator(".facility")
    expect(card).to_contain_text("No recent count")

    page.goto(f"{gym}/poster")
    lifter.goto(page.locator(".link-text").inner_text())
    press(lifter, "Check in to Weight room")
    expect(card).to_contain_text("10%")
    expect(card).to_contain_text("from check-ins")

    page.goto(f"{gym}/desk", wait_until="load")
    expect(page.get_by_text("@cal")).to_be_visible()
    page.wait_for_function("() => document.querySelector('.desk-counter button').onclick !== null")
    page.get_by_role("button", name="One in").click(click_count=6)
    press(page, "One out")
    expect(card).to_contain_text("60%")
    page.get_by_label("People inside").fill("10")
    press(page, "Set the count")
    expect(card).to_contain_text("100% Full")
    press(lifter, "Check out of Weight room")
    expect(card).to_contain_text("90% Busy")
    expect(page.get_by_text("Nobody is checked in")).to_be_visible()


def test_mondays_hours_are_given_to_the_other_working_days(page, member, campus):
    page.goto(f"/campuses/{campus['id']}/facilities/new", wait_until="networkidle")
    page.get_by_label("Monday").fill("7-21")
    press(page, "Use Monday’s hours until Friday")
    for day, hours in [("Tuesday", "7-21"), ("Friday", "7-21"), ("Saturday", "06:00-22:00")]:
        expect(page.get_by_label(day)).to_have_value(hours)


def test_a_poster_shows_the_way_in_to_someone_of_no_campus(server, visitor, member, campus):
    gym = add_gym(member, campus)
    Member(server, "bea").sign_in(visitor.context)
    real, imagined = (
        visitor.request.get(f"{path}/check-in") for path in (gym, f"/facilities/{uuid.uuid4()}")
    )
    assert (real.status, real.text()) == (404, imagined.text())
    visitor.goto(f"{gym}/check-in")
    expect(visitor.get_by_text("Only members of a campus can check in.")).to_be_visible()
    visitor.get_by_label("Code").fill(campus["joinCode"])
    press(visitor, "Join")
    expect(visitor.get_by_role("button", name="Check in to Weight room")).to_be_visible()


def test_posters_warn_on_screen_until_the_server_has_a_public_address(server, page, member, campus):
    posters = [f"{add_gym(member, campus)}/poster", f"/campuses/{campus['id']}/poster"]
    warning = page.get_by_text("which phones may not reach")
    for poster in posters:
        page.emulate_media(media="screen")
        page.goto(poster)
        expect(warning).to_be_visible()
        page.emulate_media(media="print")
        expect(warning).to_be_hidden()
    server.stop()
    server.start(KEEPFIT_URL=server.url)
    for poster in posters:
        page.goto(poster)
        expect(warning).to_have_count(0)


def test_another_campus_finds_nothing(member, campus, newcomer):
    gym = add_gym(member, campus)
    other = member.call("POST", "/campuses", {"name": "Elsewhere", "timeZone": "UTC"})
    outsider = newcomer("dee", other)
    paths = [gym + page for page in ["", "/check-in", "/desk", "/poster", "/edit"]]
    paths += [f"/campuses/{campus['id']}/{page}" for page in ["facilities", "busyness", "board"]]
    assert {outsider.goto(path).status for path in [*paths, f"/api/v1{gym}"]} == {404}
    outsider.goto("/campus")
    expect(outsider.get_by_text("No facilities yet")).to_be_visible()


def test_the_board_keeps_itself_fresh_and_says_when_it_cannot(visitor, member, campus):
    gym = add_gym(member, campus, isOnBoard=True)
    visitor.clock.install()
    visitor.goto(f"/campuses/{campus['id']}/board", wait_until="networkidle")
    expect(visitor.get_by_text("No recent count")).to_be_visible()
    member.call("PUT", f"{gym}/count", {"count": 4})
    visitor.clock.run_for(10_000)
    expect(visitor.get_by_text("40%")).to_be_visible()
    member.call("DELETE", gym)
    visitor.clock.run_for(30_000)
    expect(visitor.get_by_text("These counts are out of date")).to_be_visible()


@pytest.mark.parametrize("screen", SCREENS)
def test_facility_pages_fit_their_screen_and_are_accessible(new_context, member, campus, screen):
    gym = add_gym(member, campus, name=LONG, address=LONG, equipment=LONG, isOnBoard=True)
    member.call("POST", f"{gym}/closures", {"firstDay": "2099-01-01", "reason": LONG})
    member.call("PUT", f"{gym}/check-in")
    paths = ["/campus"] + [gym + page for page in ["", "/check-in", "/desk", "/poster", "/edit"]]
    paths += [f"/campuses/{campus['id']}/{page}" for page in ["facilities", "busyness", "board"]]
    assert faults_at(page_of(member, new_context, **screen), paths) == []
