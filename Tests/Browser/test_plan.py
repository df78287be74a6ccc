"""Plans and programmes, on the server's pages and in Train."""

import uuid
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at, faults_of
from support.member import BENCH, SQUAT, Member, entry, kg, lift, page_of
from support.train import button, link, logged

WAVES = "b83d5e72-19c6-4f0a-a4d8-52e6c1f7093b"


@pytest.fixture
def service_workers():
    return "allow"


def follow_programme(member: Member, title: str = "Block") -> str:
    """Two days of squats, at 50% and 100% of 100 kg, which goes up 10 kg a cycle."""
    days = [
        {"title": name, "exercises": [entry(SQUAT, {"percent": percent, "reps": 5})]}
        for name, percent in (("Light", 50), ("Heavy", 100))
    ]
    programme = {
        "title": title,
        "weeks": [{"days": [day]} for day in days],
        "increments": [{"exerciseId": SQUAT, "weight": kg(10)}],
    }
    saved = member.call("PUT", f"/programmes/{uuid.uuid4()}", programme)
    lifts = [{"exerciseId": SQUAT, "trainingMax": kg(100)}]
    member.call("POST", "/me/programme", {"programmeId": saved["id"], "lifts": lifts})
    return saved["id"]


def test_a_programme_advances_with_no_server_and_agrees_after_the_sync(train, page, member, server):
    follow_programme(member)
    train.open()
    train.wait_until_installed()
    server.stop()

    next_up = page.get_by_role("region", name="Next up")
    for title, load in (("Light", "50"), ("Heavy", "100"), ("Light", "55")):
        page.reload()
        expect(next_up).to_contain_text(title)
        link(next_up, "Start workout").tap()
        train.set(1).expect(load, "5")
        train.set(1).tick.tap()
        train.finish()
        link(page, "Done").tap()
    expect(next_up).to_contain_text("Cycle 2, week 2")

    train.reconnect()
    train.wait_until_sent()
    workouts = member.workouts()
    assert [logged(workout) for workout in workouts] == [[(55, 5)], [(100, 5)], [(50, 5)]]
    page.goto("/")
    expect(next_up).to_contain_text("110 kg × 5")
    expect(next_up).to_contain_text("Done for today")

    member.call("DELETE", f"/workouts/{workouts[0]['id']}")
    train.open()
    expect(next_up).to_contain_text("55 kg × 5")


def test_a_day_is_skipped_with_no_server(train, page, member, server):
    follow_programme(member)
    train.open()
    server.stop()
    next_up = page.get_by_role("region", name="Next up")
    for action, load in (("Skip this day", 100), ("Skip this day", 55), ("Undo", 100)):
        train.press(action)
        expect(next_up).to_contain_text(f"at {load} kg")
    train.reconnect()
    train.wait_until_sent()
    assert member.call("GET", "/me/today")["session"]["title"] == "Heavy"


def test_a_rotation_is_stored_only_if_it_is_not_all_of_the_routines(train, page, member):
    push = member.add_routine(entry(BENCH, lift(80, 5)), title="Push")
    member.add_routine(entry(SQUAT, lift(80, 5)), title="Legs")
    for has_legs, rotation in ((False, [push["id"]]), (True, [])):
        page.goto("/plan")
        page.get_by_role("checkbox", name="Tuesday").check()
        page.get_by_role("switch", name="Legs", exact=True).set_checked(has_legs)
        button(page, "Save plan").tap()
        expect(train.toast).to_have_text("Plan saved")
        plan = member.call("GET", "/me/plan")
        assert (plan["rotation"], plan["trainingDays"]) == (rotation, ["tuesday"])


def test_a_built_in_programme_is_started_skipped_reset_and_stopped(page, member):
    member.add_workout(entry(SQUAT, lift(120, 10)))
    page.goto("/plan")
    page.get_by_role("link", name="5/3/1-style").tap()
    maxes = page.get_by_role("textbox", name="Training max")
    expect(maxes.last).to_have_value("145")
    button(page, "Start programme").tap()
    expect(maxes.first).to_have_attribute("aria-invalid", "true")
    for position, value in enumerate(("50", "180", "92,5")):
        maxes.nth(position).fill(value)
    button(page, "Start programme").tap()

    run = page.get_by_role("region", name="Your programme")
    expect(run).to_contain_text("32.5 kg × 5, 37.5 kg × 5, 42.5 kg × 5+")
    for action, day in (("Skip this day", 2), ("Skip this day", 3), ("Undo skip", 2)):
        button(page, action).tap()
        expect(run).to_contain_text(f"week 1, day {day}")
    page.get_by_text("Change training maxes").tap()
    maxes.nth(1).fill("200")
    button(page, "Save training maxes").tap()
    expect(run).to_contain_text("130 kg × 5, 150 kg × 5, 170 kg × 5+")
    button(page, "Reset programme").tap()
    button(page.get_by_role("dialog"), "Reset").tap()
    expect(run).to_contain_text("week 1, day 1")
    button(page, "Stop programme").tap()
    button(page.get_by_role("dialog"), "Stop").tap()
    expect(run).to_be_hidden()


def test_goals_and_a_routine_for_each_day_reach_today_and_train(train, page, member):
    member.add_routine(entry(BENCH, lift(80, 5)), title="Push")
    member.add_routine(entry(SQUAT, lift(80, 5)), title="Legs")
    member.weigh(kg(80))
    weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    day = weekdays[(datetime.now(ZoneInfo("Europe/London")).weekday() + 3) % 7]
    page.goto("/plan")
    page.get_by_label("Goal weight", exact=True).fill("75,5")
    page.get_by_label("By day").check()
    page.get_by_role("combobox", name=day).select_option(label="Legs")
    button(page, "Save plan").tap()
    expect(train.toast).to_have_text("Plan saved")

    page.goto("/")
    next_up = page.get_by_role("region", name="Next up")
    expect(next_up).to_contain_text(f"Rest day. You train again on {day}.")
    expect(page.get_by_role("region", name="This week")).to_contain_text("0 of 1")
    expect(page.get_by_text("4.5 kg to lose")).to_be_visible()
    train.open()
    expect(next_up).to_contain_text(f"Rest day · Next up on {day}")
    expect(next_up).to_contain_text("Legs")


def test_a_programme_is_built_from_a_routine_edited_and_deleted(train, page, member):
    member.add_routine(entry(BENCH, lift(80, 8)), title="Push")
    train.open("programmes/new")
    page.get_by_label("Name").fill("Spring")
    train.press("Add day")
    train.sheet.get_by_role("button", name="Push Your routine").tap()
    for sets, percent in (("3", "80"), ("2", "60")):
        train.press("Set loads")
        train.sheet.get_by_label("Sets").fill(sets)
        train.sheet.get_by_label("% of max").fill(percent)
        train.press("Apply")
        if sets == "3":
            train.press("Add week")
    train.press("Week options")
    train.press("Mark as a deload")
    page.reload()
    page.get_by_role("link", name="Push").last.tap()
    train.key_in(train.set(2).reps, "3")
    train.press("Done")
    assert faults_of(page) == []
    train.press("Save")

    expect(page.get_by_role("heading", level=1)).to_have_text("Spring")
    expect(page.locator("main")).to_contain_text("3 sets of 80% × 8")
    expect(page.locator("details").nth(1)).to_contain_text("Deload")
    expect(page.locator("details").nth(1)).to_contain_text("60% × 8, 60% × 3")
    link(page, "Edit").tap()
    page.get_by_label("Name").fill("Summer")
    train.press("Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("Summer")
    button(page, "Delete programme").tap()
    button(page.get_by_role("dialog"), "Delete").tap()
    expect(page.get_by_role("list", name="Programmes")).not_to_contain_text("Summer")


def test_a_built_in_programme_is_copied_whole(train, page, member):
    page.goto(f"/programmes/{WAVES}")
    page.get_by_role("link", name="Make a copy").tap()
    train.press("Save")
    expect(page.get_by_role("heading", level=1)).to_contain_text("(copy)")
    copy = member.call("GET", f"/programmes/{page.url.rsplit('/', 1)[1]}")
    original = member.call("GET", f"/programmes/{WAVES}")
    assert (copy["weeks"], copy["increments"]) == (original["weeks"], original["increments"])


@pytest.mark.parametrize("screen", SCREENS)
def test_the_pages_fit_their_screen_and_are_accessible(new_context, member, screen):
    member.add_routine(entry(BENCH, lift(80, 5)), title=LONG)
    member.weigh(kg(80))
    member.call("PATCH", "/me/plan", {"goalWeight": kg(75), "trainingDays": ["monday"]})
    page = page_of(member, new_context, **screen)
    assert faults_at(page, ["/plan", f"/programmes/{WAVES}"]) == []
    assert faults_at(page, [f"/programmes/{follow_programme(member, LONG)}", "/plan", "/"]) == []


def test_today_gives_the_goal_weight_in_the_members_unit(page, member):
    member.call("PATCH", "/me/plan", {"goalWeight": kg(82)})
    member.set(unit="lb")
    page.goto("/")
    expect(page.get_by_text("against 180.8 lb")).to_be_visible()
    member.weigh(kg(80), datetime.now(ZoneInfo("Europe/London")).date().isoformat())
    page.reload()
    expect(page.get_by_text("Goal 180.8 lb")).to_be_visible()
