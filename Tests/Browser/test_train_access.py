"""Small screens, large text, axe and slow connections."""

import gzip

import pytest
from playwright.sync_api import expect
from support.look import axe_findings
from support.member import BENCH, CURL, ROW, entry, kg, lift
from support.train import Train

BUDGET_BYTES = 100_000


def start_busy_workout(train: Train) -> None:
    """A workout with everything that a row or a card can show."""
    train.member.set(effort="rpe")
    train.member.weigh(kg(80))
    train.member.add_workout(entry(BENCH, lift(102.5, 12)), entry(CURL, lift(12, 10)))
    sets = [lift(60, 5, type="warmup"), lift(112.5, 8, maxReps=12), lift(90, 8, type="drop")]
    train.start(
        entry(BENCH, *sets, superset=0),
        entry(ROW, lift(60, 8, type="failure"), superset=0),
        entry("plank-weighted", {"seconds": 60}),
        entry("farmers-carry-dumbbell", {}),
    )
    for name in ("Warm-up 1", 1, "Drop set 1"):
        train.set(name).tick.click()
    train.set(1, 1).tick.click()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(train, page, member, scheme):
    page.emulate_media(color_scheme=scheme)
    circuit = {"rounds": 2, "restSeconds": 10, "roundRestSeconds": 30}
    routine = member.add_routine(entry("burpee", {"seconds": 30}), circuit=circuit)
    start_busy_workout(train)
    train.set(1).weight.tap()
    assert axe_findings(page) == []
    for opener in ("Plates", "Add exercise"):
        train.press(opener)
        assert axe_findings(page) == []
        train.press("Close")
    train.finish("Finish anyway")
    assert axe_findings(page) == []
    screens = ["", "exercises", f"exercises/{BENCH}", "past", "timer", f"routines/{routine['id']}"]
    for route in [*screens, f"start/{routine['id']}"]:
        page.goto("about:blank")
        train.open(route)
        assert axe_findings(page) == []


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_the_logger_fits_320_pixels_with_44_pixel_targets(train, page, text_size):
    page.set_viewport_size({"width": 320, "height": 640})
    start_busy_workout(train)
    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    train.set(1).reps.tap()
    faults = (
        page.locator("main")
        .locator("a, button, input")
        .evaluate_all("""controls =>
        controls.filter((control) => {
          const { width, height, left, right } = control.getBoundingClientRect();
          const clipped = control.matches("input") && control.scrollWidth > control.clientWidth;
          return width < 43.9 || height < 43.9 || left < 0 || right > 320 || clipped;
        }).map((control) => control.outerHTML)
    """)
    )
    assert faults == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_no_screen_scrolls_sideways_with_large_text_and_long_names(train, page):
    page.set_viewport_size({"width": 320, "height": 640})
    title = "Donaudampfschifffahrtsgesellschaftskapitänstraining"
    routine = train.start(entry("chest-supported-t-bar-row-machine", lift(112.5, 12)), title=title)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    train.press("Add set")
    train.finish("Tick 2 sets")
    screens = {
        "done": "Workout saved",
        "": "Train",
        "exercises": "Exercises",
        "exercises/chest-supported-t-bar-row-machine": "T-bar row",
        f"routines/{routine['id']}": "Edit routine",
        "past": "past workout",
    }
    for route, heading in screens.items():
        train.open(route)
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, route


def test_done_is_shown_by_shape_as_well_as_colour(train):
    train.start(entry(BENCH, lift(80, 5), lift(80, 5)))
    train.set(1).tick.tap()
    done, open_ = (train.set(number).tick.locator("use").get_attribute("href") for number in (1, 2))
    assert done != open_


def test_train_loads_at_most_100_kb_of_script_and_style(train):
    loaded = []
    train.page.on("response", lambda response: loaded.append(response))
    train.start(entry(BENCH, lift(80, 5)))
    train.add_exercises("squat")
    train.set(1).tick.tap()
    train.finish("Finish anyway")
    code = [response.body() for response in loaded if response.url.endswith((".js", ".css"))]
    assert 0 < sum(len(gzip.compress(body)) for body in code) <= BUDGET_BYTES
