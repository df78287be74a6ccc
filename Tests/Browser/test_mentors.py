"""Offering to mentor, asking, giving routines, and the end of access."""

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import BENCH, SQUAT, Member, entry, kg, lift

EVERYTHING = {"sharesWorkouts": True, "sharesBody": True, "sharesMeals": True}


@pytest.fixture
def open_as(new_context):
    def open_page(person, path, **options):
        context = new_context(**options)
        person.sign_in(context)
        page = context.new_page()
        page.goto(path)
        return page

    return open_page


def mentor(admin, mentee, headline="Barbell basics"):
    admin.call("PUT", "/me/mentor-offer", {"headline": headline, "details": headline, "places": 3})
    admin.call("PUT", f"/mentor-offers/{admin.id}/approval", {})
    mentee.call("PUT", f"/me/mentors/{admin.id}", EVERYTHING)
    admin.call("PUT", f"/mentees/{mentee.id}", {})


def test_a_mentor_is_approved_and_asked_and_their_routine_appears_in_the_open_plan(
    server, member, open_as
):
    cleo, ben = Member(server, "cleo"), Member(server, "ben")
    cleo.add_routine(entry(SQUAT, lift(60, 5)), title="Leg day")
    ben.add_workout(entry(BENCH, lift(50, 5)), title="Quiet session", audience="private")
    admin = open_as(member, "/admin")
    admin.get_by_role("link", name="Mentors").click()
    coach, pupil = open_as(cleo, "/mentors"), open_as(ben, "/mentors")

    coach.get_by_role("link", name="Offer to mentor").click()
    coach.get_by_label("Headline").fill("Barbell basics")
    coach.get_by_role("button", name="Send for approval").click()
    expect(coach.get_by_text("Waiting for an admin’s approval")).to_be_visible()
    expect(pupil.get_by_text("No mentors yet")).to_be_visible()
    admin.get_by_role("button", name="Approve Cleo").click()

    coach.get_by_role("link", name="Your mentees").click()
    pupil.get_by_role("link", name="Ask to be mentored").click()
    pupil.get_by_label("Message").fill("My squat is stuck")
    pupil.get_by_role("button", name="Send request").click()
    expect(coach.get_by_text("My squat is stuck")).to_be_visible()
    coach.get_by_role("button", name="Accept Ben").click()
    expect(coach.get_by_role("list", name="Recent records")).to_contain_text("50 kg × 5")
    expect(pupil.get_by_text("Your mentor", exact=True)).to_be_visible()

    pupil.goto("/plan")
    today = open_as(ben, "/")
    coach.get_by_role("link", name="Plan", exact=True).click()
    coach.get_by_role("button", name="Add to their plan").click()
    expect(coach.get_by_role("alert")).to_contain_text("Choose at least one day")
    coach.get_by_role("switch", name="Tuesday").check()
    coach.get_by_role("button", name="Add to their plan").click()
    expect(pupil.get_by_role("region", name="From your mentor")).to_contain_text("Leg day")
    expect(pupil.locator("[data-weekday=tuesday] option:checked")).to_have_text("Leg day")
    expect(pupil.locator("[data-weekday=tuesday]")).to_be_visible()
    expect(today.get_by_role("region", name="Next up")).to_contain_text("From your mentor, Cleo")
    today.get_by_role("link", name="Train", exact=True).click()
    expect(today.locator("main")).to_contain_text("Leg day")

    coach.get_by_role("link", name="Workouts", exact=True).click()
    expect(coach.get_by_text("Quiet session")).to_be_visible()
    pupil.goto("/mentors")
    pupil.get_by_role("button", name="End mentorship").click()
    pupil.get_by_role("dialog").get_by_role("button", name="End it").click()
    expect(coach.get_by_role("heading", name="Nothing here")).to_be_visible()
    assert [routine["title"] for routine in ben.routines()] == ["Leg day"]


def test_what_a_mentee_stops_sharing_leaves_the_mentors_open_page(server, member, open_as):
    ben = Member(server, "ben")
    ben.weigh(kg(83.5))
    mentor(member, ben)
    coach = open_as(member, f"/mentees/{ben.id}?view=body")
    expect(coach.get_by_text("83.5 kg")).to_be_visible()

    pupil = open_as(ben, "/mentors")
    pupil.get_by_text("What they see").click()
    pupil.get_by_role("switch", name="Body data").uncheck()
    pupil.get_by_role("button", name="Save").click()
    expect(coach.get_by_role("heading", name="Not shared")).to_be_visible()
    expect(coach.get_by_text("83.5 kg")).to_have_count(0)
    expect(pupil.get_by_text("Workouts, meals", exact=True)).to_be_visible()


def test_the_pages_fit_and_are_accessible(server, member, open_as):
    ben, cleo = Member(server, "ben"), Member(server, "cleo")
    for person in (member, ben, cleo):
        person.set(name=LONG)
    mentor(member, ben, LONG)
    ben.weigh(kg(83.5))
    ben.add_workout(entry(BENCH, lift(50, 5)), title=LONG)
    ben.call("PUT", "/journal/2020-01-01/lunch", {"text": LONG, "calories": 700})
    routine = member.add_routine(entry(SQUAT, lift(60, 5)), title=LONG)
    assignment = {"routineId": routine["id"], "days": ["monday"]}
    member.call("POST", f"/mentees/{ben.id}/assignments", assignment)
    cleo.call("PUT", "/me/mentor-offer", {"headline": LONG, "details": LONG, "places": 1})
    cleo.call("PUT", f"/me/mentors/{member.id}", {"message": LONG})

    narrow, wide = SCREENS
    views = [f"/mentees/{ben.id}?view={view}" for view in ("workouts", "plan", "body", "meals")]
    pages = ["/mentees", "/me/mentor-offer", "/admin/mentors", *views]
    assert faults_at(open_as(member, "/", **narrow), pages) == []
    assert faults_at(open_as(ben, "/", **narrow), ["/mentors", "/plan"]) == []
    assert faults_at(open_as(member, "/", **wide), ["/mentees"]) == []
