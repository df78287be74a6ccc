"""Editing, backdating and repeating, across midnight and time zones."""

from datetime import datetime

from playwright.sync_api import expect
from support.member import BENCH, entry, lift, page_of
from support.train import Train, link, logged


def moment(text: str) -> datetime:
    return datetime.fromisoformat(text)


def test_a_finished_workout_reopens_in_the_logger_with_its_date_and_length(train, page, member):
    workout = member.add_workout(entry(BENCH, lift(80, 5), lift(80, 5)), audience="followers")
    train.open(f"edit/{workout['id']}")
    train.key_in(train.set(2).reps, "4")
    page.get_by_label("Started").fill("2025-07-01T23:00")
    page.get_by_label("Minutes").fill("120")
    train.press("Save")
    edited = train.saved()
    assert logged(edited) == [(80, 5), (80, 4)]
    assert moment(edited["startedAt"]) == moment("2025-07-01T23:00+01:00")
    assert moment(edited["endedAt"]) == moment("2025-07-02T01:00+01:00")
    assert (edited["localDate"], edited["audience"]) == ("2025-07-01", "followers")
    assert len(member.workouts()) == 1


def test_an_old_workout_is_judged_by_the_records_of_its_day(train, member):
    member.add_workout(entry(BENCH, lift(60, 5)), days_ago=20)
    workout = member.add_workout(entry(BENCH, lift(70, 5)), days_ago=10)
    member.add_workout(entry(BENCH, lift(100, 5)), days_ago=2)
    train.open(f"edit/{workout['id']}")
    expect(train.set(1).row.get_by_role("button", name="record: heaviest")).to_be_visible()


def test_a_traveller_sees_the_time_at_which_it_was_logged(new_context, member):
    times = {"startedAt": "2025-03-03T07:00:00-05:00", "endedAt": "2025-03-03T08:00:00-05:00"}
    workout = member.add_workout(entry(BENCH, lift(80, 5)), timeZone="America/New_York", **times)
    train = Train(page_of(member, new_context, timezone_id="Asia/Tokyo"), member)
    train.open(f"edit/{workout['id']}")
    expect(train.page.get_by_label("Started")).to_have_value("2025-03-03T07:00")


def test_a_workout_across_midnight_is_one_session_on_the_day_it_began(train, page):
    page.clock.set_fixed_time(moment("2025-06-17T23:56+01:00"))
    train.start(entry(BENCH, lift(80, 5), lift(80, 5)))
    train.set(1).tick.tap()
    page.clock.set_fixed_time(moment("2025-06-18T00:01+01:00"))
    train.set(2).tick.tap()
    train.finish()
    workout = train.saved()
    first, second = (moment(each["completedAt"]) for each in workout["exercises"][0]["sets"])
    assert (workout["localDate"], (second - first).total_seconds()) == ("2025-06-17", 300)


def test_a_past_workout_is_logged_on_its_date_beside_a_running_one(train, page, member):
    train.start(entry(BENCH, lift(80, 5)))
    train.open("past/2025-06-18")
    train.press("Fill from a routine")
    train.press("Push day")
    page.get_by_label("Started").fill("2025-06-18T00:55")
    train.set(1).tick.tap()
    expect(train.rest).to_be_hidden()
    train.press("Save")
    assert train.saved()["localDate"] == "2025-06-18"
    expect(page.get_by_role("link", name="Resume Push day")).to_be_visible()


def test_an_unsaved_edit_survives_leaving_and_can_be_discarded(train, page, member):
    workout = member.add_workout(entry(BENCH, lift(100, 5)))
    train.open(f"edit/{workout['id']}")
    train.key_in(train.set(1).weight, "110")
    train.open()
    page.reload()
    link(page, "Continue").tap()
    train.set(1).expect("110", "5")
    train.press("Cancel")
    train.press("Discard")
    expect(page).to_have_url(f"/workouts/{workout['id']}")
    assert logged(member.workouts()[0]) == [(100, 5)]


def test_repeating_starts_a_new_workout_with_the_old_numbers(train, member):
    workout = member.add_workout(entry(BENCH, lift(70, 8)), days_ago=9)
    member.add_workout(entry(BENCH, lift(100, 2)), days_ago=2)
    train.open(f"repeat/{workout['id']}")
    train.set(1).expect("70", "8")
    train.finish("Tick 1 set")
    assert train.saved()["id"] != workout["id"]


def test_a_workout_that_is_gone_says_so(train):
    train.open("edit/3f0c1d1e-0000-4000-8000-000000000000")
    expect(train.toast).to_contain_text("no longer exists")


def test_an_activity_is_logged_after_the_event_and_its_kind_corrected(train, page):
    train.open("past")
    train.press("A walk, a class or a game")
    name, kind = page.get_by_label("Name"), page.get_by_role("combobox", name="Activity")
    expect(name).to_have_value("Walking")
    kind.select_option(label="Running")
    expect(name).to_have_value("Running")
    name.fill("Round the lake")
    train.press("Save")
    workout = train.saved()
    assert (workout["activity"]["id"], workout["exercises"]) == ("running", [])

    train.open(f"edit/{workout['id']}")
    kind.select_option(label="Walking")
    train.press("Save")
    workout = train.saved()
    assert (workout["title"], workout["activity"]["id"]) == ("Round the lake", "walking")
