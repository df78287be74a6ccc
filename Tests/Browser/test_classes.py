"""Adding classes, booking them, and taking the register."""

import urllib.request
from calendar import day_name
from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import join, page_of


def add_class(admin, campus, minutes_ahead, **more):
    start = datetime.now(UTC).replace(microsecond=0) + timedelta(minutes=minutes_ahead)
    draft = {"title": "Spin", "startsAt": start.isoformat(), "minutes": 45, "capacity": 1}
    return admin.call("POST", f"/campuses/{campus['id']}/classes", draft | more)


def test_a_cancelled_place_passes_to_the_first_on_the_waitlist(
    server, page, member, campus, new_context
):
    page.goto(f"/campuses/{campus['id']}")
    page.get_by_role("link", name="Classes").click()
    page.get_by_role("link", name="Add a class").click()
    page.get_by_label("Name").fill("Spin")
    day, other_day = (datetime.now(UTC).date() + timedelta(days=ahead) for ahead in (2, 8))
    page.get_by_label("Date").fill(str(day))
    page.get_by_label("Start").fill("18:00")
    page.get_by_label("Places").fill("1")
    expect(page.get_by_label("Last day of the series")).to_be_hidden()
    for one in (day, other_day):
        page.get_by_label(f"{one:%A}").check()
    expect(page.get_by_label("Last day of the series")).to_be_visible()
    page.get_by_role("button", name="Add the class").click()
    expect(page.get_by_text("18:00–18:45 · Weekly")).to_be_visible()
    expect(page.get_by_text(f"Also on {other_day:%A}")).to_be_visible()
    page.get_by_role("button", name="Book", exact=True).click()
    expect(page.get_by_text("You are booked")).to_be_visible()

    first, second = (page_of(join(server, campus, name), new_context) for name in ("ben", "cleo"))
    for turn, waiter in enumerate([first, second], 1):
        waiter.goto("/campus/classes")
        waiter.get_by_role("button", name="Waitlist: Spin").click()
        expect(waiter.get_by_label("Your classes")).to_contain_text(f"Number {turn}")

    page.get_by_role("button", name="Cancel booking").click()
    page.get_by_role("button", name="Give up my place").click()
    expect(first.get_by_label("Your classes").get_by_role("button")).to_have_text("Booked")
    expect(second.get_by_label("Your classes")).to_contain_text("Number 1")
    expect(page.get_by_label("Roster")).to_contain_text("Ben")
    first.goto("/notifications")
    first.get_by_role("link", name="You have a place in Spin").click()
    expect(first.get_by_text("You are booked")).to_be_visible()

    elsewhere = member.call("POST", "/campuses", {"name": "Elsewhere", "timeZone": "UTC"})
    outsider = page_of(join(server, elsewhere, "dora"), new_context)
    for path in [page.url, f"{page.url}/edit", f"/campuses/{campus['id']}/classes"]:
        assert outsider.goto(path).status == 404


def test_staff_take_the_register_and_let_a_walk_in_in(server, page, member, campus):
    spin = add_class(member, campus, 30, capacity=2)
    join(server, campus, "ben").call("PUT", f"/classes/{spin['id']}/booking")
    join(server, campus, "cleo")
    page.goto(f"/classes/{spin['id']}")
    page.get_by_role("button", name="Here: Ben").click()
    expect(page.get_by_label("Roster")).to_contain_text("1 of 1 here")
    page.get_by_label("Find a member").fill("cle")
    page.get_by_role("button", name="Let in: Cleo").click()
    expect(page.get_by_label("Roster")).to_contain_text("2 of 2 here")
    page.get_by_role("button", name="Here: Ben").click()
    expect(page.get_by_label("Roster")).to_contain_text("1 of 2 here")


def test_a_timetable_is_previewed_loaded_and_then_edited(page, member, campus):
    text = "Class\tDay\tStart\tMinutes\tPlaces\nPilatés\tMon, Wed\t6pm\t45\t12\nRun\tSoon\t7\t30\t9"
    file = {"name": "classes.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.goto(f"/campuses/{campus['id']}/timetable")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Line 3: “Soon” is not a day of the week")).to_be_visible()
    page.get_by_role("button", name="Add 2 classes").click()
    expect(page.get_by_text("Added 2 classes")).to_be_visible()

    listing = f"/campuses/{campus['id']}/classes?limit=6"
    page.goto(f"/classes/{member.call('GET', listing)['items'][2]['id']}/edit")
    page.get_by_label("Start").fill("19:15")
    page.get_by_role("group", name="Change").get_by_label("This and later ones").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("19:15–20:00")).to_be_visible()
    times = [one["time"] for one in member.call("GET", listing)["items"]]
    assert times == ["18:00", "18:00", "19:15", "18:00", "19:15", "18:00"]

    page.get_by_role("link", name="Edit").click()
    page.get_by_label("Reason").fill("The studio is flooded.")
    page.get_by_role("button", name="Cancel the class").click()
    page.get_by_role("button", name="Yes, cancel it").click()
    expect(page.get_by_text("This class is cancelled. The studio is flooded.")).to_be_visible()


def add_studio(admin, campus):
    studio = {"name": "Studio", "capacity": 20}
    return admin.call("POST", f"/campuses/{campus['id']}/facilities", studio)["id"]


def test_staff_are_warned_of_a_shared_room_until_a_class_moves(
    server, page, member, campus, new_context
):
    studio, day = add_studio(member, campus), datetime.now(UTC).date() + timedelta(days=2)
    at_six = {"startsAt": None, "date": str(day), "time": "18:00", "facilityId": studio}
    add_class(member, campus, 0, **at_six)
    page.goto(f"/campuses/{campus['id']}/classes")
    page.get_by_role("link", name="Spin").click()
    page.get_by_role("link", name="Add another like it").click()
    page.get_by_label("Name").fill("Yoga")
    page.get_by_label("Date").fill(str(day))
    page.get_by_label("Start").fill("18:44")
    page.get_by_role("button", name="Add the class").click()
    expect(page.get_by_role("note")).to_have_text("Studio also has Spin at this time.")
    yoga = page.url

    student = page_of(join(server, campus, "ben"), new_context)
    for viewer, warnings in [
        (page, ["Studio also has Yoga", "Studio also has Spin"]),
        (student, []),
    ]:
        viewer.goto("/campus/classes")
        expect(viewer.locator(".conflict")).to_have_text(warnings)

    page.goto(f"{yoga}/edit")
    page.get_by_label("Start").fill("18:45")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("18:45–19:30")).to_be_visible()
    expect(page.get_by_role("note")).to_have_count(0)


def test_a_weekly_class_warns_of_later_weeks_but_not_of_a_cancelled_class(page, member, campus):
    studio, day = add_studio(member, campus), datetime.now(UTC).date() + timedelta(days=2)
    at_six = {"startsAt": None, "time": "18:00", "facilityId": studio}
    spin = add_class(member, campus, 0, date=str(day), repeatsOn=[f"{day:%A}".lower()], **at_six)
    gala = add_class(member, campus, 0, date=str(day + timedelta(weeks=1)), title="Gala", **at_six)
    closure = {"firstDay": str(day + timedelta(weeks=3)), "reason": "Repairs"}
    member.call("POST", f"/facilities/{studio}/closures", closure)
    page.goto(f"/classes/{spin['id']}")
    expect(page.get_by_role("note")).to_contain_text("Studio also has Gala on")
    expect(page.get_by_role("note")).to_contain_text("Check 1 later date too.")

    member.call("PUT", f"/classes/{gala['id']}/cancellation", {})
    expect(page.get_by_role("note")).to_contain_text("Studio is closed on")
    page.get_by_role("note").get_by_role("link").click()
    expect(page.get_by_role("note")).to_have_text("Studio is closed at this time.")


def test_a_timetables_preview_names_its_clashes(page, member, campus):
    day = datetime.now(UTC).date() + timedelta(days=9)
    at_noon = {"startsAt": None, "date": str(day), "time": "12:00"}
    add_class(member, campus, 0, facilityId=add_studio(member, campus), **at_noon)
    rows = ["Core,11:30,45", "Long,17:00,120", "Short,17:15,15", "Late,18:30,30", "Last,19:00,30"]
    text = "\n".join(
        ["Class,Start,Minutes,Day,Places,Room", *(f"{r},{day:%A},9,Studio" for r in rows)]
    )
    page.goto(f"/campuses/{campus['id']}/timetable")
    page.locator("input[type=file]").set_input_files(
        {"name": "classes.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )
    expect(page.locator("td:first-child")).to_have_text(["Clashes"] * 4 + ["New"])
    expect(page.locator("td:last-child")).to_have_text(["Spin", "Late", "Long", "Long", ""])
    page.get_by_role("button", name="Add 5 classes").click()
    expect(page.get_by_text("Added 5 classes")).to_be_visible()


def test_the_campus_tab_offers_the_next_classes_when_today_has_none(page, member, campus):
    page.goto("/campus")
    expect(page.get_by_role("link", name="Add a class")).to_be_visible()
    add_class(member, campus, 3 * 24 * 60)
    page.reload()
    expect(page.get_by_role("heading", name="Next classes")).to_be_visible()
    page.get_by_role("button", name="Book: Spin").click()
    expect(page.get_by_role("button", name="Booked: Spin")).to_be_visible()


def test_staff_reach_the_desk_and_todays_rosters_from_manage(server, member, campus, new_context):
    add_studio(member, campus)
    add_class(member, campus, 0)
    ben = join(server, campus, "ben")
    home = f"/campuses/{campus['id']}"
    member.call("PATCH", f"{home}/members", {"userIds": [ben.id], "role": "staff"})
    page = page_of(ben, new_context)
    for name, heading in [("Studio", "Checked in"), ("Spin", "Roster")]:
        page.goto(home)
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()


def test_another_parser_reads_the_calendar_feed(server, page, member, campus):
    title = "Spin; hard, fast \\ END:VEVENT " + "é🚴" * 40
    spin = add_class(member, campus, 600, title=title, instructor="A, B", about="Towel; water")
    full = add_class(member, campus, 900, title="Yoga")
    join(server, campus, "ben").call("PUT", f"/classes/{full['id']}/booking")
    for one in [spin, full]:
        member.call("PUT", f"/classes/{one['id']}/booking")
    page.goto("/campus/classes")
    page.get_by_role("button", name="Get a link").click()
    with urllib.request.urlopen(page.get_by_role("dialog").locator("input").input_value()) as reply:
        feed = reply.read()

    assert all(len(line) <= 75 and line.decode() for line in feed.split(b"\r\n")[:-1])
    booked, waiting = Calendar.from_ical(feed).events
    assert (booked["UID"], booked["SUMMARY"], booked.errors) == (spin["id"], title, [])
    assert booked["DESCRIPTION"] == "With A, B\nTowel; water"
    assert booked.start == datetime.fromisoformat(spin["startsAt"])
    assert booked.duration == timedelta(minutes=45)
    assert (waiting["SUMMARY"], waiting["STATUS"]) == ("Waitlist: Yoga", "TENTATIVE")


@pytest.mark.parametrize("screen", SCREENS)
def test_classes_fit_their_screen_and_are_accessible(server, new_context, member, campus, screen):
    words = {"title": LONG, "instructor": LONG, "about": LONG}
    coming = add_class(member, campus, 30, repeatsOn=[day.lower() for day in day_name], **words)
    held = add_class(member, campus, -30, **words)
    other = join(server, campus, "ben")
    other.call("PATCH", "/me", {"name": LONG})
    for person in [other, member]:
        person.call("PUT", f"/classes/{coming['id']}/booking")
    member.call("POST", f"/classes/{held['id']}/marks", {"userId": other.id, "mark": "present"})
    manage = ["classes", "timetable", "booking-rules", "attendance"]
    paths = ["/campus/classes", f"/classes/{coming['id']}", f"/classes/{coming['id']}/edit"]
    paths += [f"/campuses/{campus['id']}/{name}" for name in manage]
    assert faults_at(page_of(member, new_context, **screen), paths) == []
