"""Finding a buddy, and planning a workout together."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import Member, page_of

CARD = {"level": "intermediate", "place": "gym", "days": ["monday", "wednesday", "friday"]}


def seeker(server, username, **card):
    person = Member(server, username)
    person.call("PUT", "/me/buddy-card", CARD | card)
    return person


def pair_up(one, other):
    one.call("PUT", f"/users/{other.id}/buddy")
    other.call("PUT", f"/users/{one.id}/buddy")


def in_days(days):
    return str(datetime.now(UTC).date() + timedelta(days=days))


def test_two_members_become_buddies_and_plan_a_workout(server, page, member, new_context):
    ben = seeker(server, "ben", times=["evening"])
    ben.set(timeZone="Europe/Paris")
    other = page_of(ben, new_context)
    other.goto("/buddies")
    member.set(level="intermediate")
    member.call("PATCH", "/me/plan", {"trainingDays": ["monday"]})

    page.goto("/buddies")
    page.get_by_role("link", name="Find a buddy").click()
    expect(page.get_by_label("Monday")).to_be_checked()
    page.get_by_label("Wednesday").check()
    page.get_by_label("Evening").check()
    page.get_by_label("A line about you").fill("After a <b>spotter</b>")
    page.get_by_role("button", name="Start looking").click()
    expect(page.get_by_text("Intermediate like you · trains Mon and Wed evenings")).to_be_visible()
    page.get_by_role("button", name="Ask: Ben").click()
    expect(page.get_by_label("You have asked")).to_contain_text("Ben")

    expect(other.get_by_label("Requests")).to_contain_text("After a <b>spotter</b>")
    other.get_by_role("button", name="Accept: Ada").click()
    expect(other.get_by_label("Your buddies")).to_contain_text("Ada")
    other.goto("/")

    page.get_by_role("link", name="Train together: Ben").click()
    page.get_by_label("Date").fill(in_days(3))
    page.get_by_label("Time").fill("18:30")
    page.get_by_role("button", name="Propose").click()
    expect(page.get_by_text("Say where to meet.")).to_be_visible()
    page.get_by_label("Place").fill("The yard")
    page.get_by_role("button", name="Propose").click()
    mine, theirs = page.get_by_label("Workout with Ben"), other.get_by_label("Workout with Ada")
    expect(mine).to_contain_text("at 18:30")
    expect(theirs).to_contain_text("at 19:30")
    theirs.get_by_role("button", name="Accept").click()
    expect(mine).to_contain_text("Is training with you")

    theirs.get_by_role("link", name="Change").click()
    other.get_by_label("Time").fill("08:00")
    other.get_by_role("button", name="Propose the change").click()
    expect(mine).to_contain_text("at 07:00")
    expect(theirs).to_contain_text("Has not answered yet")
    mine.get_by_role("button", name="Decline").click()
    page.get_by_role("button", name="Decline the workout").click()
    expect(theirs).to_have_count(0)


def test_hiding_declining_and_opting_out_leave_buddies_alone(server, page, member):
    member.call("PUT", "/me/buddy-card", CARD)
    pair_up(member, seeker(server, "ben"))
    seeker(server, "cleo")
    seeker(server, "dora").call("PUT", f"/users/{member.id}/buddy")

    page.goto("/buddies")
    page.get_by_role("button", name="Not interested: Cleo").click()
    expect(page.get_by_text("Nobody new just now")).to_be_visible()
    page.get_by_role("button", name="Decline: Dora").click()
    page.get_by_role("dialog").get_by_role("button", name="Decline").click()
    expect(page.get_by_label("Requests")).to_have_count(0)
    page.get_by_role("button", name="Show hidden suggestions again").click()
    expect(page.get_by_label("Suggestions").get_by_role("article")).to_contain_text("Cleo")

    page.get_by_role("link", name="Your card").click()
    page.get_by_role("button", name="Stop looking").click()
    page.get_by_role("button", name="Stop", exact=True).click()
    expect(page.get_by_role("link", name="Find a buddy")).to_be_visible()
    page.get_by_role("button", name="Remove buddy: Ben").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.get_by_text("No buddies yet")).to_be_visible()


def test_the_search_comes_first_until_there_is_a_buddy(server, page, member):
    page.goto("/buddies")
    expect(page.locator("h2.section-head")).to_have_text(["Suggestions", "Your buddies"])
    member.call("PUT", "/me/buddy-card", CARD)
    pair_up(member, seeker(server, "ben"))
    expect(page.locator("h2.section-head")).to_have_text(["Your buddies", "Suggestions"])


def test_friends_who_follow_each_other_ask_from_a_profile(server, page, member, new_context):
    ben = Member(server, "ben")
    member.call("PUT", f"/users/{ben.id}/follow")
    page.goto(f"/people/{ben.id}")
    expect(page.get_by_role("button", name="Add as buddy")).to_have_count(0)
    ben.call("PUT", f"/users/{member.id}/follow")
    other = page_of(ben, new_context)
    other.goto(f"/people/{member.id}")

    page.reload()
    page.get_by_role("button", name="Add as buddy").click()
    expect(page.get_by_role("button", name="Withdraw buddy request")).to_be_visible()
    other.get_by_role("button", name="Accept buddy request").click()
    expect(page.get_by_role("link", name="Train together")).to_be_visible()


def test_the_pages_fit_and_are_accessible(server, member, new_context):
    member.call("PUT", "/me/buddy-card", CARD)
    people = [seeker(server, name, about=LONG) for name in ("ben", "cleo", "dora", "eve")]
    for person in people:
        person.set(name=LONG)
    buddy, asking, asked, _ = people
    pair_up(member, buddy)
    asking.call("PUT", f"/users/{member.id}/buddy")
    member.call("PUT", f"/users/{asked.id}/buddy")
    draft = {"date": in_days(2), "time": "18:00", "place": LONG, "note": LONG}
    meet_up = buddy.call("POST", f"/users/{member.id}/meet-ups", draft)

    page = page_of(member, new_context, **SCREENS[0])
    assert faults_at(page, ["/", "/buddies", "/buddies/card", f"/meet-ups/{meet_up['id']}"]) == []
