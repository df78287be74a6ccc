"""Building routines, keeping them in order, and what they fill a workout with."""

from playwright.sync_api import expect
from support.member import BENCH, SQUAT, entry, kg, lift
from support.train import Train, link


def show(train: Train, title: str) -> None:
    train.page.get_by_role("button", name=title).first.click()


def titles(train: Train) -> list[str]:
    train.wait_until_sent()
    return [routine["title"] for routine in train.member.routines()]


def test_a_routine_holds_ranges_amrap_times_percentages_rest_and_supersets(train, page, member):
    train.open("routines/new")
    page.get_by_label("Name").fill("Upper body")
    train.add_exercises("bench", "plank")
    train.key_in(train.set(1).weight, "75%")
    train.key_in(train.set(1).reps, "8–12")
    train.key_in(train.set(3).reps, "5+")
    train.key_in(train.set(1, 1).time, "1:30")
    train.exercise(0).get_by_label("Rest").select_option(label="2:30")
    train.choose("Superset with next")
    train.press("Save")
    train.wait_until_sent()

    bench, plank = member.routines()[0]["exercises"]
    ranged = {"type": "normal", "percent": 75, "reps": 8, "maxReps": 12}
    amrap = {"type": "normal", "percent": 75, "reps": 5, "amrap": True}
    assert bench["sets"] == [ranged, ranged, amrap]
    assert [each["seconds"] for each in plank["sets"]] == [90, 90, 90]
    assert (bench["restSeconds"], bench["superset"], plank["superset"]) == (150, 0, 0)


def test_a_routine_needs_a_name_and_an_exercise(train, page):
    train.open("routines/new")
    train.press("Save")
    expect(page.get_by_label("Name")).to_be_focused()
    page.get_by_label("Name").fill("Legs")
    train.press("Save")
    expect(train.toast).to_contain_text("Add an exercise")


def test_percentages_are_rounded_to_the_plates_owned(train, member):
    member.set(kgPlates=[{"weight": 20, "pairs": 2}, {"weight": 5, "pairs": 4}])
    train.start(entry(SQUAT, {"percent": 65, "reps": 5}, {"percent": 85, "reps": 5, "amrap": True}))
    train.press("Set a training max to fill the percentages")
    train.sheet.get_by_label("Training max").fill("127,5")
    train.press("Save")
    train.set(1).expect("80", "5")
    train.set(2).expect("110", "5")
    expect(train.set(2).row).to_contain_text("85% · aim 5+")


def test_progression_suggests_the_next_load_with_its_reason(train, page, member):
    routine = member.add_routine(entry(BENCH, *[lift(60, 5, maxReps=8)] * 2, progression=True))
    member.add_workout(entry(BENCH, lift(80, 8), lift(80, 8)), routineId=routine["id"])
    train.open()
    expect(page.get_by_role("region", name="Next up")).to_contain_text("goes to 82.5 kg")
    link(page, "Start workout").tap()
    train.set(2).expect("82.5", "5")
    expect(train.exercise()).to_contain_text("You made all your reps at 80 kg last time.")


def test_a_suggestion_gives_way_to_a_newer_unsent_session(train, member, server):
    member.add_workout(entry(BENCH, lift(80, 8)))
    routine = train.start(entry(BENCH, lift(60, 5, maxReps=8), progression=True))
    server.stop()
    train.key_in(train.set(1).weight, "90")
    train.finish("Tick 1 set")
    train.open(f"start/{routine['id']}")
    train.set(1).expect("90", "5")
    expect(train.exercise()).not_to_contain_text("You made all")


def test_routines_are_duplicated_and_reordered(train, member):
    member.add_routine(entry(BENCH, lift(80, 5)), title="Push")
    member.add_routine(entry(SQUAT, lift(80, 5)), title="Legs")
    train.open()
    show(train, "Push")
    train.press("Duplicate")
    train.press("Reorder routines")
    train.press("Move Push (copy) up")
    assert titles(train) == ["Push", "Push (copy)", "Legs"]


def test_deleting_a_routine_can_be_undone_and_never_touches_history(train, member):
    routine = member.add_routine(entry(BENCH, lift(80, 5)))
    workout = member.add_workout(entry(BENCH, lift(80, 5)), routineId=routine["id"])
    train.stop_clock()
    train.open()
    show(train, "Push day")
    train.press("Delete")
    assert titles(train) == []
    assert member.workouts() == [workout]
    train.press("Undo")
    assert titles(train) == ["Push day"]


def test_a_routine_edited_twice_does_not_conflict_with_itself(train, page, member):
    routine = member.add_routine(entry(BENCH, lift(100, 5)), audience="followers")
    for weight in ("105", "110"):
        train.open(f"routines/{routine['id']}")
        train.key_in(train.set(1).weight, weight)
        train.press("Save")
        expect(link(page, "New routine")).to_be_visible()
    train.wait_until_sent()
    [saved] = member.routines()
    assert (saved["exercises"][0]["sets"][0]["weight"], saved["audience"]) == (kg(110), "followers")


def test_changing_a_training_max_does_not_undo_an_edit_in_progress(train, page, member):
    routine = member.add_routine(entry(BENCH, lift(100, 5)), entry(SQUAT, {"percent": 80}))
    train.open(f"routines/{routine['id']}")
    train.key_in(train.set(1).weight, "110")
    train.press("Set a training max")
    train.sheet.get_by_label("Training max").fill("140")
    train.press("Save")
    page.reload()
    train.set(1).expect("110", "5")
    expect(train.set(1, 1).weight).to_have_value("80%")


def test_a_starter_is_started_at_once_or_copied(train, page):
    train.open()
    expect(page.get_by_role("list", name="Starter routines").get_by_role("link")).to_have_count(6)
    link(page, "Start Park basics").tap()
    train.set(1).tick.tap()
    expect(train.set(1).tick).to_be_checked()
    train.open()
    show(train, "Full body A")
    train.press("Copy to my routines")
    assert titles(train) == ["Full body A"]


def test_workouts_that_recur_with_no_routine_are_offered_as_routines(train, page, member):
    for days_ago, title in enumerate(["Lower", "Once", "Evening Workout", "Evening Workout"], 1):
        member.add_workout(entry(SQUAT, lift(100, 5)), title=title, days_ago=days_ago)
    member.add_workout(entry(BENCH, lift(60, 5)), title="Lower", days_ago=8)
    train.open()
    offers = page.get_by_role("list", name="From your history")
    expect(offers.locator("strong")).to_have_text(["Lower"])

    link(offers, "Make routine: Lower").click()
    train.expect_exercises("Squat")
    train.press("Save")
    expect(link(page, "Start Lower")).to_be_visible()
    expect(offers).to_have_count(0)
    assert titles(train) == ["Lower"]
