"""Rows arrive filled, and a set takes one tap."""

import re

from playwright.sync_api import expect
from support.member import BENCH, CURL, entry, kg, lb, lift
from support.train import button, link, logged


def test_a_set_done_as_planned_takes_one_tap_and_no_network(train, page):
    train.start(entry(BENCH, lift(80, 5), lift(80, 5)))
    page.route("**/api/**", lambda _: None)
    # Read in the same task as the click, so nothing was waited for.
    checked = train.set(1).tick.evaluate("tick => (tick.click(), tick.ariaChecked)")
    assert checked == "true"
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_next_workout_starts_with_one_tap_on_train(train, page, member):
    member.add_routine(entry(BENCH, lift(80, 5)))
    train.open()
    link(page, "Start workout").tap()
    train.set(1).expect("80", "5")


def test_only_ticked_sets_count_and_targets_stay_apart(train):
    train.start(entry(BENCH, lift(80, 5), lift(80, 5)))
    train.set(1).reps.tap()
    train.press("Less")
    train.set(1).tick.tap()
    train.finish("Finish anyway")
    workout = train.saved()
    assert logged(workout) == [(80, 4)]
    assert workout["exercises"][0]["sets"][0]["target"]["reps"] == 5


def test_open_sets_can_all_be_ticked_at_the_finish(train):
    train.start(entry(BENCH, lift(80, 5), lift(70, 8)))
    train.finish("Tick 2 sets")
    assert logged(train.saved()) == [(80, 5), (70, 8)]


def test_a_tick_on_an_empty_row_asks_for_what_is_missing(train):
    train.start(entry(BENCH, {"reps": 5}))
    train.set(1).tick.tap()
    expect(train.set(1).weight).to_be_focused()
    expect(train.set(1).tick).not_to_be_checked()


def test_last_time_fills_what_has_no_target_and_matches_warm_ups_apart(train, member):
    warmups = [lift(20, 10, type="warmup"), lift(40, 8, type="warmup")]
    member.add_workout(entry(BENCH, *warmups, lift(80, 5), lift(75, 6)))
    train.start(entry(BENCH, {"type": "warmup"}, {"reps": 3}, {}))
    train.set("Warm-up 1").expect("20", "10")
    train.set(1).expect("80", "3")
    train.set(2).expect("75", "6")
    expect(train.set(1).row).to_contain_text("80 × 5")
    expect(train.set(2).row).to_contain_text("75 × 6")


def test_last_time_can_be_kept_to_the_same_routine(train, member):
    member.set(previous="sameRoutine")
    routine = member.add_routine(entry(BENCH, {}))
    member.add_workout(entry(BENCH, lift(60, 12)), days_ago=7, routineId=routine["id"])
    member.add_workout(entry(BENCH, lift(100, 2)), days_ago=2)
    train.open(f"start/{routine['id']}")
    train.set(1).expect("60", "12")


def test_a_changed_weight_carries_down_to_open_sets_with_the_same_target(train):
    train.start(entry(BENCH, lift(80, 5), lift(80, 5), lift(80, 5), lift(60, 10)))
    train.set(3).tick.tap()
    train.key_in(train.set(1).weight, "605")
    train.press("Delete digit")
    train.press("More")
    for number, weight in enumerate(["62.5", "62.5", "80", "60"], start=1):
        expect(train.set(number).weight).to_have_value(weight)


def test_add_set_copies_the_last_row_unticked(train):
    train.start(entry(BENCH, lift(80, 5)))
    train.set(1).tick.tap()
    train.press("Add set")
    train.set(2).expect("80", "5")
    expect(train.set(2).tick).not_to_be_checked()


def test_the_same_lift_twice_keeps_two_independent_entries(train, member):
    member.add_workout(entry(BENCH, lift(100, 3)), entry(BENCH, lift(60, 12)))
    train.start(entry(BENCH, {}), entry(BENCH, {}))
    button(train.exercise(1), "Add set").click()
    train.finish("Tick 3 sets")
    workout = train.saved()
    assert (logged(workout, 0), logged(workout, 1)) == ([(100, 3)], [(60, 12), (60, 12)])


def test_each_set_keeps_its_unit_and_the_exercise_remembers_its_own(train, member):
    routine = train.start(entry(CURL, lift(12.5, 10), lift(12.5, 10)))
    train.set(1).tick.tap()
    train.choose("Switch to lb")
    train.key_in(train.set(2).weight, "25")
    train.set(2).tick.tap()
    train.finish()
    sets = train.saved()["exercises"][0]["sets"]
    assert [each["weight"] for each in sets] == [kg(12.5), lb(25)]

    train.open(f"start/{routine['id']}")
    expect(train.set(1).weight).to_have_accessible_name("Weight in lb")
    expect(train.set(1).row).to_contain_text("12.5 kg × 10")


def test_a_member_who_prefers_pounds_gets_them_for_every_exercise(train, member):
    member.set(unit="lb")
    train.open("start")
    train.add_exercises("bench", "squat")
    for position in (0, 1):
        expect(train.set(1, position).weight).to_have_accessible_name("Weight in lb")


def test_fields_follow_the_kind_of_exercise(train):
    kinds = {
        BENCH: ["Weight in kg", "Reps"],
        "push-up": ["Reps"],
        "pull-up-weighted": ["Added weight in kg", "Reps"],
        "pull-up-assisted": ["Assistance in kg", "Reps"],
        "plank": ["Time"],
        "running": ["Distance in km", "Time"],
        "farmers-carry-dumbbell": ["Weight in kg", "Distance in m", "Time"],
    }
    train.start(*(entry(exercise, {}) for exercise in kinds))
    for position, names in enumerate(kinds.values()):
        fields = train.set(1, position).row.get_by_role("textbox")
        assert fields.evaluate_all("all => all.map(field => field.ariaLabel)") == names


def test_a_dumbbell_weight_is_said_to_be_per_hand_and_counted_twice(train, page):
    train.start(entry(CURL, lift(10, 10)))
    expect(train.exercise()).to_contain_text("per hand, counted twice")
    train.set(1).tick.tap()
    expect(page.locator(".session-head")).to_contain_text("200 kg")


def test_warm_ups_are_counted_apart_and_left_out_of_volume_and_records(train, page):
    train.start(entry(BENCH, lift(200, 5), lift(80, 5)))
    train.set(1).options.click()
    train.sheet.get_by_role("button", name="Warm-up").click()
    train.set("Warm-up 1").tick.tap()
    train.set(1).tick.tap()
    expect(train.exercise()).to_contain_text("Warm-ups stay out of volume")
    expect(page.locator(".session-head")).to_contain_text("400 kg")
    expect(train.set("Warm-up 1").options).not_to_have_accessible_name(re.compile("record"))


def test_one_action_builds_a_warm_up_rounded_to_plates(train):
    train.start(entry(BENCH, lift(102.5, 5)))
    train.choose("Add warm-up sets")
    for number, values in enumerate([("20", "10"), ("50", "5"), ("72.5", "3"), ("87.5", "1")], 1):
        train.set(f"Warm-up {number}").expect(*values)

    train.key_in(train.set("Warm-up 2").weight, "60")
    train.choose("Add warm-up sets")
    train.set("Warm-up 2").expect("50", "5")
    train.press("Undo")
    train.set("Warm-up 2").expect("60", "5")


def test_a_lasting_note_comes_back_in_the_next_workout(train):
    routine = train.start(entry(BENCH, lift(80, 5)))
    train.choose("Exercise settings")
    train.sheet.get_by_label("Lasting note").fill("Rack height <b>7</b>")
    train.press("Save")
    train.finish("Tick 1 set")
    train.open(f"start/{routine['id']}")
    expect(train.exercise()).to_contain_text("Rack height <b>7</b>")


def test_the_effort_column_is_turned_on_mid_workout_with_no_server(train, member, server):
    train.start(entry(BENCH, lift(80, 5)))
    server.stop()
    train.press("Settings")
    train.sheet.get_by_label("RPE").check()
    train.press("Save")
    expect(train.set(1).row.get_by_label("RPE")).to_be_visible()
    train.reconnect()
    train.wait_until_sent()
    assert member.call("GET", "/training")["settings"]["effort"] == "rpe"
