"""Setting up a campus, joining it, and looking after its members."""

import socket

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at, faults_of
from support.member import PASSWORD, Member, join


def test_an_admin_sets_up_a_campus_and_a_newcomer_joins_by_its_link(server, page, new_context):
    server.stop()
    server.start(KEEPFIT_SIGNUP="invite")
    page.goto("/")
    page.get_by_role("link", name="Me", exact=True).click()
    page.get_by_role("link", name="Campus membership").click()
    page.get_by_role("link", name="Set up a campus").click()
    page.get_by_label("Name").fill("Northfield")
    page.get_by_role("button", name="Create campus").click()
    page.get_by_role("link", name="Poster", exact=True).click()
    link = page.locator(".link-text").inner_text()

    newcomer = new_context().new_page()
    newcomer.goto(link)
    newcomer.get_by_role("link", name="Create an account").click()
    fields = {"Name": "Bo", "Username": "bob", "Email": "bo@example.org", "Password": PASSWORD}
    for label, value in fields.items():
        newcomer.get_by_label(label, exact=True).fill(value)
    newcomer.get_by_role("button", name="Create account").click()
    newcomer.get_by_role("link", name="Skip").click()
    newcomer.get_by_role("link", name="Campus").click()
    expect(newcomer.locator(".page-head")).to_contain_text("Northfield")
    expect(newcomer.get_by_role("link", name="Manage")).to_have_count(0)


def test_a_new_campus_lists_its_first_steps_until_they_are_done(server, page, member):
    page.goto("/feed")
    page.get_by_role("link", name="Set up a campus").click()
    page.get_by_label("Name").fill("Northfield")
    page.get_by_role("button", name="Create campus").click()
    steps = page.get_by_label("First steps").locator("strong")
    expect(steps).to_have_text(["Add a facility", "Add a class", "Invite your staff and members"])

    [campus] = member.call("GET", "/campuses")["items"]
    home = f"/campuses/{campus['id']}"
    member.call("POST", f"{home}/facilities", {"name": "Pool", "capacity": 9})
    join(server, campus, "ben")
    page.reload()
    expect(steps).to_have_text(["Add a class"])
    swim = {"title": "Swim", "startsAt": "2020-01-01T09:00:00Z", "minutes": 45, "capacity": 9}
    member.call("POST", f"{home}/classes", swim)
    page.reload()
    expect(page.get_by_label("First steps")).to_have_count(0)


def test_without_mail_an_invitations_link_is_shown_at_once(page, member, campus):
    invitations = f"/campuses/{campus['id']}/invitations"
    page.goto(invitations)
    page.get_by_label("Email", exact=True).fill("zoe@example.edu")
    page.get_by_role("button", name="Invite", exact=True).click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert [each["url"] for each in member.call("GET", invitations)["items"]] == [link]


def test_a_join_link_survives_turning_from_registering_to_signing_in(server, campus, visitor):
    Member(server, "ben")
    visitor.goto(f"/join/{campus['joinCode']}")
    visitor.get_by_role("link", name="Create an account").click()
    visitor.get_by_role("link", name="Sign in").click()
    visitor.get_by_label("Email or username").fill("ben")
    visitor.get_by_label("Password", exact=True).fill(PASSWORD)
    visitor.get_by_role("button", name="Sign in", exact=True).click()
    expect(visitor.get_by_role("heading", name="Join Northfield")).to_be_visible()


def test_an_admin_changes_members_in_bulk_and_the_log_says_so(server, page, member, campus):
    people = [join(server, campus, name) for name in ("cleo", "ben")]
    page.goto(f"/campuses/{campus['id']}/members")
    expect(page.locator("#members strong")).to_have_text(["Ada", "Ben", "Cleo"])

    page.get_by_label("All on this page").check()
    page.get_by_label("Role", exact=True).select_option("Staff")
    page.get_by_label("Last day").fill("2099-06-30")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_role("alert")).to_contain_text("needs an admin")
    page.get_by_role("checkbox", name="Ada").uncheck()
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("until 30 Jun 2099")).to_have_count(2)

    page.get_by_role("checkbox", name="Ben").uncheck()
    page.get_by_role("button", name="No last day").click()
    expect(page.get_by_text("until 30 Jun 2099")).to_have_count(1)
    assert [person.call("GET", "/me/campus")["role"] for person in people] == ["staff", "staff"]
    page.get_by_role("button", name="Remove").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator("#members strong")).to_have_text(["Ada", "Ben"])

    page.goto(f"/campuses/{campus['id']}/audit-log")
    expect(page.get_by_text("Cleo: Removed from the campus")).to_be_visible()


def test_a_roster_is_previewed_and_its_link_gives_the_role(server, page, campus, new_context):
    roster = "Name;Email;Role;Last day\nZoë;zoe@example.edu;staff;01/09/2099\nNo;nobody;;"
    page.goto(f"/campuses/{campus['id']}/invitations")
    page.locator("input[type=file]").set_input_files(
        {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster.encode("cp1252")}
    )
    page.get_by_role("button", name="Day first").click()
    expect(page.locator("tbody td")).to_have_text(
        ["New", "zoe@example.edu", "Zoë", "staff", "2099-09-01"]
    )
    expect(page.get_by_text("Line 3: “nobody” is not an email address.")).to_be_visible()
    assert faults_of(page) == []
    page.get_by_role("button", name="Invite 1 person").click()
    page.locator("summary", has_text="zoe@example.edu").click()

    guest = new_context().new_page()
    Member(server, "zoe").sign_in(guest.context)
    guest.goto(page.locator(".link-text").inner_text())
    guest.get_by_role("button", name="Join").click()
    expect(guest.get_by_role("link", name="Manage")).to_be_visible()


@pytest.mark.parametrize("screen", SCREENS)
def test_the_pages_fit_and_are_accessible(server, member, campus, new_context, screen):
    home = f"/campuses/{campus['id']}"
    member.call("PATCH", home, {"name": LONG})
    member.call("POST", f"{home}/invitations", {"email": f"{LONG}@example.org"})
    join(server, campus, "ben").set(name=LONG)
    page = new_context(**screen).new_page()
    member.sign_in(page.context)
    inner = [f"{home}/{name}" for name in ("members", "invitations", "audit-log", "poster")]
    paths = ["/me/campus", "/campuses", f"/join/{campus['joinCode']}", home, *inner]
    assert faults_at(page, paths) == []


def test_an_open_stream_gets_events_and_does_not_hold_up_stopping(server, member, campus):
    request = f"GET /api/v1/events HTTP/1.0\r\nAuthorization: Bearer {member.token}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request.encode())
        lines = connection.makefile()
        assert "Content-Type: text/event-stream\n" in iter(lines.readline, "\n")
        process = server.process
        newcomer = join(server, campus, "ben")
        home = f"/campuses/{campus['id']}"
        member.call("PATCH", f"{home}/members", {"userIds": [newcomer.id], "role": "admin"})
        newcomer.call("PATCH", f"{home}/members", {"userIds": [member.id], "role": "staff"})
        assert "event: standing\n" in lines.readlines()

    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request.encode())
        assert connection.recv(12).endswith(b"200")
        server.stop()
    assert process.returncode == 0
