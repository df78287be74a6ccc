"""Circuits and the activity timer."""

import pytest
from playwright.sync_api import expect
from support.member import entry, kg
from support.train import link

CIRCUIT = {"rounds": 2, "restSeconds": 10, "roundRestSeconds": 60}
STATIONS = [entry("burpee", {"seconds": 30}), entry("plank", {"seconds": 20})]


@pytest.fixture(autouse=True)
def stopped_clock(train):
    train.stop_clock()


def seconds_logged(workout: dict) -> list[list[int]]:
    return [[each["seconds"] for each in entry["sets"]] for entry in workout["exercises"]]


def test_a_circuit_plays_and_logs_itself(train, page):
    train.start(*STATIONS, circuit=CIRCUIT)
    round_one = [("Next: Burpee", 10), ("Burpee", 30), ("Next: Plank", 10), ("Plank", 20)]
    round_two = [("Next: Burpee", 60), *round_one[1:]]
    for heading, seconds in round_one + round_two:
        expect(page.get_by_role("heading", level=2)).to_have_text(heading)
        expect(page.get_by_role("timer")).to_have_text(f"{seconds // 60}:{seconds % 60:02}")
        train.pass_time(seconds)
    workout = train.saved()
    assert seconds_logged(workout) == [[30, 30], [20, 20]]
    assert workout["activity"] == {"id": "circuit_training", "intensity": "moderate"}


def test_a_circuit_pauses_through_a_reload_skips_and_finishes_early(train, page):
    train.start(*STATIONS, circuit=CIRCUIT)
    train.pass_time(22)
    train.press("Pause")
    page.reload()
    train.pass_time(300)
    train.press("Resume")
    expect(page.get_by_role("timer")).to_have_text("0:18")
    train.press("Skip")
    train.finish("Finish and save")
    assert seconds_logged(train.saved()) == [[12]]


def test_a_circuit_counts_in_each_change_with_beeps(train, page, member):
    member.set(sound="on")
    member.add_routine(*STATIONS, circuit=CIRCUIT)
    page.add_init_script("""
        const starts = [];
        window.beeps = new Promise((resolve) => {
          OscillatorNode.prototype.start = function (when) {
            starts.push(Math.round(when - this.context.currentTime));
            if (starts.length === 4) resolve([...starts]);
          };
          OscillatorNode.prototype.stop = () => {};
        });
    """)
    train.open()
    link(page, "Start workout").tap()
    assert page.evaluate("beeps") == [7, 8, 9, 10]


def test_a_circuit_is_built_in_the_routine_editor(train, page, member):
    train.open("routines/new")
    page.get_by_label("Name").fill("Quick sweat")
    train.add_exercises("burpee")
    page.get_by_role("checkbox", name="Circuit").check()
    page.get_by_label("Rounds", exact=True).fill("5")
    train.key_in(train.set(1).time, "40")
    train.press("Save")
    train.wait_until_sent()
    [routine] = member.routines()
    assert (routine["circuit"]["rounds"], seconds_logged(routine)) == (5, [[40]])


def test_the_timer_asks_for_a_weight_and_estimates_calories(train, page, member):
    train.open("timer")
    page.get_by_label("Activity", exact=True).select_option("circuit_training")
    page.get_by_label("Vigorous").check()
    train.press("Start")
    train.sheet.get_by_label("Weight (kg)").fill("65,5")
    train.press("Save")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    train.pass_time(20 * 60)
    train.press("Pause")
    page.reload()
    train.pass_time(600)
    train.press("Resume")
    train.pass_time(20 * 60)
    expect(page.get_by_role("timer")).to_have_text("40:00")
    # 7.5 MET at 65.5 kg for two thirds of an hour.
    expect(page.get_by_text("≈ 328 kcal")).to_be_visible()
    expect(page.get_by_text("gross estimate")).to_be_visible()
    train.finish()
    workout = train.saved()
    assert workout["activity"] == {"id": "circuit_training", "intensity": "vigorous"}
    assert member.call("GET", "/me/weights")["items"][0]["weight"] == kg(65.5)


def test_a_timed_activity_can_be_corrected_afterwards(train, page, member):
    member.weigh(kg(70))
    train.open("timer")
    train.press("Start")
    train.finish()
    link(page, "Edit workout").tap()
    page.get_by_label("Minutes").fill("45")
    page.get_by_label("Light").check()
    train.press("Save")
    expect(page.get_by_role("definition").first).to_have_text("45 min")
    assert train.saved()["activity"]["intensity"] == "light"
