"""Finding exercises, and a member's own."""

import uuid

from playwright.sync_api import expect
from support.member import BENCH, entry, lift
from support.train import link


def test_search_forgives_spelling_and_shorthand_with_no_server(train, page, server):
    train.open("exercises")
    server.stop()
    for query, name in {
        "pullups": "Pull-up",
        "pull ups": "Pull-up",
        "PRESS bénch": "Bench press (barbell)",
        "deadlfit": "Deadlift (barbell)",
        "rdl": "Romanian deadlift (barbell)",
        "ohp": "Overhead press (barbell)",
    }.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.get_by_role("listitem").first.locator("strong")).to_have_text(name)


def test_exercises_are_filtered_by_zone_and_equipment(train, page):
    train.open("exercises")
    page.get_by_label("Body zone").select_option("chest")
    page.get_by_label("Equipment").select_option("dumbbell")
    expect(
        page.get_by_role("listitem").filter(has_text="Bench press (dumbbell)").first
    ).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_not_text="Dumbbell")).to_have_count(0)


def test_tapping_an_exercise_opens_its_cues_records_and_last_time(train, page, member):
    member.add_workout(entry(BENCH, lift(100, 3)))
    train.start(entry(BENCH, {}))
    link(page, "Bench press (barbell)").tap()
    expect(page.get_by_text("shoulder blades")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="Estimated max")).to_contain_text("110 kg")
    expect(link(page, "All records and sessions")).to_have_attribute("href", f"/exercises/{BENCH}")


def test_an_own_exercise_made_offline_arrives_before_its_workout(train, member, server):
    train.open("start")
    server.stop()
    train.press("Add exercise")
    train.sheet.get_by_role("searchbox").fill("Tyre <flip>")
    train.press("Create your own")
    train.sheet.get_by_label("Logged as").select_option("bodyweight")
    train.press("Save")
    train.expect_exercises("Tyre <flip>")
    train.key_in(train.set(1).reps, "6")
    train.finish("Tick 1 set")
    train.reconnect()
    exercise_id = train.saved()["exercises"][0]["exerciseId"]
    assert member.call("GET", f"/exercises/{exercise_id}")["name"] == "Tyre <flip>"


def test_renaming_archiving_and_deleting_keep_the_history(train, page, member):
    own = str(uuid.uuid4())
    member.call("PUT", f"/exercises/{own}", {"name": "Zorb", "kind": "weight", "equipment": "ball"})
    workout = member.add_workout(entry(own, lift(30, 6)))
    train.open(f"exercises/{own}")
    train.press("Exercise options")
    train.press("Rename or edit")
    expect(train.sheet.get_by_label("Logged as")).to_be_disabled()
    train.sheet.get_by_label("Name").fill("Zorb lift")
    train.press("Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zorb lift")
    expect(page.get_by_text("30 kg × 6").first).to_be_visible()

    train.press("Exercise options")
    train.sheet.get_by_role("button", name="Archive").click()
    train.open("exercises")
    page.get_by_role("searchbox").fill("zorb")
    expect(page.get_by_text("Nothing found")).to_be_visible()
    page.get_by_label("Whose").select_option("archived")
    page.get_by_role("link", name="Zorb lift").tap()

    train.press("Exercise options")
    train.press("Delete")
    train.press("Delete")
    expect(page.get_by_text("Nothing found")).to_be_visible()
    train.wait_until_sent()
    assert member.workouts() == [workout]


def test_an_exercise_opened_from_a_workout_leads_back_to_it(train, page):
    train.start(entry(BENCH, lift(100, 5)))
    link(train.exercise(), "Bench press (barbell)").click()
    link(page, "Workout").click()
    train.set(1).expect("100", "5")


def test_exercises_done_lately_come_before_those_done_long_ago(train, page, member):
    member.add_workout(entry(BENCH, lift(60, 5)), days_ago=400)
    for days_ago in range(1, 11):
        member.add_workout(entry("bird-dog", {"reps": 8}), days_ago=days_ago)
    train.open("exercises")
    names = page.get_by_role("list", name="Exercises").locator("strong")
    expect(names.nth(0)).to_have_text("Bird dog")
    expect(names.nth(1)).to_have_text("Bench press (barbell)")
