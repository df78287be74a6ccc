"""Adding, swapping, reordering and removing in the middle of a workout, and what follows."""

from playwright.sync_api import Locator, expect
from support.member import BENCH, CURL, ROW, SQUAT, entry, lift
from support.train import link, logged


def swipe_left(row: Locator, pixels: int) -> None:
    box = row.bounding_box()
    start, y = box["x"] + box["width"] - 90, box["y"] + box["height"] / 2
    touch = row.page.context.new_cdp_session(row.page)
    for step in range(6):
        point = {"x": start - pixels * step / 5, "y": y}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_added_exercise_takes_the_shape_of_last_time(train, member):
    member.add_workout(entry(SQUAT, lift(60, 5, type="warmup"), lift(120, 5)))
    train.open("start")
    train.add_exercises("squat")
    train.set("Warm-up 1").expect("60", "5")
    train.set(1).expect("120", "5")


def test_a_swap_takes_weights_from_the_new_exercise_and_keeps_sets_done(train, member):
    member.add_workout(entry("bench-press-dumbbell", lift(30, 12)))
    train.start(entry(BENCH, lift(80, 8), lift(80, 8)))
    train.set(1).tick.tap()
    train.choose("Swap exercise")
    train.pick("db bench press")
    train.expect_exercises("Bench press (barbell)", "Bench press (dumbbell)")
    train.set(1, 0).expect("80", "8")
    train.set(1, 1).expect("30", "8")


def test_sets_logged_under_the_wrong_exercise_can_be_moved(train, member):
    workout = member.add_workout(entry(BENCH, lift(60, 8)))
    train.open(f"edit/{workout['id']}")
    train.choose("Swap exercise")
    train.pick("squat")
    train.press("Save")
    assert train.saved()["exercises"] == [entry(SQUAT, lift(60, 8, type="normal"))]


def test_exercises_are_reordered_by_button_or_by_dragging(train, page):
    train.start(entry(BENCH, {}), entry(SQUAT, {}), entry(CURL, {}))
    train.choose("Reorder exercises")
    train.press("Move Squat (barbell) up")
    page.wait_for_function("() => window.Sortable")
    handles = train.sheet.locator(".handle")
    handles.last.drag_to(handles.nth(1), target_position={"x": 20, "y": 4}, steps=5)
    train.press("Done")
    train.expect_exercises("Squat", "curl", "Bench")


def test_removing_an_exercise_can_be_undone_with_its_superset(train):
    train.start(entry(BENCH, lift(80, 5), superset=0), entry(ROW, {}, superset=0))
    train.choose("Remove exercise")
    train.expect_exercises("row")
    train.press("Undo")
    train.expect_exercises("Bench", "row")
    expect(train.exercise(1)).to_contain_text("Superset A")


def test_a_set_is_deleted_by_a_long_swipe_or_its_menu_with_undo(train):
    train.start(entry(BENCH, lift(80, 5), lift(70, 6), lift(60, 7)))
    swipe_left(train.set(1).row, 50)
    train.set(1).expect("80", "5")
    swipe_left(train.set(1).row, 200)
    train.set(1).expect("70", "6")
    train.set(1).options.click()
    train.press("Delete set")
    train.set(1).expect("60", "7")
    train.press("Undo")
    train.set(1).expect("70", "6")


def test_going_back_only_minimises_the_workout(train, page, member):
    member.add_routine(entry(BENCH, lift(80, 5)))
    train.open()
    link(page, "Start workout").tap()
    train.set(1).tick.tap()
    page.go_back()
    page.get_by_role("link", name="Resume Push day").tap()
    expect(train.set(1).tick).to_be_checked()


def test_starting_another_workout_never_loses_the_running_one(train, page, member):
    train.start(entry(BENCH, lift(80, 5)))
    train.set(1).tick.tap()
    page.goto("/train#/start")
    train.press("Go back to it")
    expect(train.set(1).tick).to_be_checked()
    page.goto("/train#/start")
    train.press("Finish it and start this")
    expect(page.get_by_text("Ready when you are")).to_be_visible()
    train.wait_until_sent()
    assert [logged(workout) for workout in member.workouts()] == [[(80, 5)]]


def test_a_workout_with_nothing_ticked_is_discarded_only_when_confirmed(train, page, member):
    train.open("start")
    train.press("Finish")
    train.press("Go back")
    train.press("Finish")
    train.press("Discard")
    expect(page.get_by_role("heading", name="Train", exact=True)).to_be_visible()
    assert member.workouts() == []


def test_new_numbers_or_skipped_sets_do_not_offer_to_update_the_routine(train, page):
    train.start(entry(BENCH, lift(80, 5), lift(80, 5)))
    train.key_in(train.set(1).weight, "90")
    train.set(1).tick.tap()
    train.finish("Finish anyway")
    expect(page.get_by_text("routine")).to_have_count(0)


def test_a_changed_structure_offers_to_update_the_routine(train, member):
    train.start(entry(BENCH, lift(80, 8, maxReps=12)))
    train.press("Add set")
    train.finish("Tick 2 sets")
    train.press("Update routine")
    train.wait_until_sent()
    assert [each["maxReps"] for each in member.routines()[0]["exercises"][0]["sets"]] == [12, 12]


def test_an_unplanned_workout_can_be_saved_as_a_routine(train, page, member):
    train.open("start")
    train.add_exercises("bench")
    train.key_in(train.set(1).weight, "60")
    train.key_in(train.set(1).reps, "8")
    train.finish("Tick 1 set")
    link(page, "Save as routine").tap()
    page.get_by_label("Name").fill("Quick push")
    train.press("Save")
    train.wait_until_sent()
    [routine] = member.routines()
    assert (routine["title"], logged(routine)) == ("Quick push", [(60, 8)])
