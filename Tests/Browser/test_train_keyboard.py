"""The logger with no pointer, and what it says to a screen reader."""

import pytest
from playwright.sync_api import Locator, Page, expect
from support.member import BENCH, SQUAT, entry, lift
from support.train import Train, button, link, logged

MOST_TABS = 80

# As a screen reader does, it hears an alert that appears, and news in a region that was there.
LISTEN = """
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const parent = target instanceof Element ? target : target.parentElement;
      const news = target instanceof Text ? [target] : [...addedNodes];
      const said = parent?.closest("[aria-live=polite], [role=status]")
        ? news
        : news.flatMap((node) => [...node.querySelectorAll?.("[role=alert]") ?? []]);
      heard.push(...said.map((node) => node.textContent.trim()).filter(Boolean));
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
"""

# The control with the focus can be seen: it has an outline, and no bar covers its middle.
IS_IN_SIGHT = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return getComputedStyle(control).outlineStyle !== "none" &&
    control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


class Keyboard:
    """Fails as soon as a key leaves the focus nowhere."""

    def __init__(self, page: Page):
        self.page = page

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
            expect(self.page.locator("body :focus"), f"{key} lost the focus").to_have_count(1)

    def reach(self, control: Locator) -> None:
        expect(control).to_be_visible()
        is_behind = "node => node.compareDocumentPosition(document.activeElement) & 4"
        key = "Shift+Tab" if control.evaluate(is_behind) else "Tab"
        for _ in range(MOST_TABS):
            if control.evaluate("node => node === document.activeElement"):
                assert control.evaluate(IS_IN_SIGHT), control
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {control}")

    def use(self, control: Locator, key: str = "Enter") -> None:
        self.reach(control)
        self.press(key)


@pytest.fixture
def visitor(new_context):
    laptop = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}
    page = new_context(**laptop).new_page()
    page.add_init_script(LISTEN)
    return page


@pytest.fixture
def keyboard(train):
    train.stop_clock()
    return Keyboard(train.page)


def heard(page: Page) -> list[str]:
    """What has been announced since this was last asked."""
    return page.evaluate("heard.splice(0)")


def add_exercise(train: Train, keyboard: Keyboard, query: str) -> None:
    keyboard.use(button(train.page, "Add exercise"))
    keyboard.reach(train.sheet.get_by_role("searchbox"))
    train.page.keyboard.type(query)
    keyboard.use(train.sheet.get_by_role("listitem").first.get_by_role("button"))
    keyboard.use(button(train.sheet, "Add 1 exercise"))


def test_a_workout_is_logged_from_start_to_finish(train, page, keyboard):
    train.open()
    keyboard.use(page.get_by_role("link", name="Empty workout"))
    add_exercise(train, keyboard, "bench")
    expect(train.set(1).row).to_be_focused()
    keyboard.reach(train.set(1).weight)
    keyboard.press("6", "0", "ArrowUp", "Enter", "8", "Tab", "Space")
    expect(train.set(1).tick).to_be_focused()

    keyboard.use(button(page, "15 seconds more"))
    expect(train.rest).to_have_text("2:15")
    keyboard.use(button(page, "Skip"))
    keyboard.use(button(page, "Add set"))
    keyboard.use(train.set(2).tick, "Space")

    add_exercise(train, keyboard, "squat")
    expect(train.set(1, 1).row).to_be_focused()
    keyboard.use(train.set(1, 1).tick, "Space")
    expect(train.set(1, 1).weight).to_be_focused()
    keyboard.press("9", "0", "Enter", "5", "Escape")
    keyboard.use(train.set(1, 1).tick, "Space")

    keyboard.use(button(train.exercise(1), "Add set"))
    keyboard.use(button(page, "Finish"))
    keyboard.use(button(train.sheet, "Finish anyway"))
    workout = train.saved()
    assert (logged(workout, 0), logged(workout, 1)) == ([(62.5, 8)] * 2, [(90, 5)])
    expect(page.get_by_role("main", name="Workout saved")).to_be_focused()
    keyboard.reach(link(page, "Done"))


def test_the_focus_moves_to_the_next_set_when_a_timer_goes_from_under_it(train, page, keyboard):
    train.start(entry("plank", *[{"seconds": 45}] * 3))
    keyboard.use(button(train.set(1).row, "Start timer"))
    train.pass_time(45)
    expect(train.set(1).tick).to_be_checked()
    expect(train.set(1).row).to_be_focused()

    keyboard.reach(button(page, "15 seconds more"))
    train.pass_time(120)
    expect(train.set(2).row).to_be_focused()
    keyboard.use(button(page, "Close"))
    keyboard.use(button(train.set(2).row, "Start timer"))
    keyboard.use(button(page, "Stop"))
    expect(train.set(3).row).to_be_focused()


def test_the_focus_stays_near_what_is_closed_or_deleted(train, page, keyboard):
    train.start(entry(BENCH, lift(80, 5)), entry(SQUAT, lift(100, 5), lift(90, 5)))
    keyboard.use(train.set(1).options)
    keyboard.press("Escape")
    expect(train.set(1).options).to_be_focused()

    keyboard.use(button(train.exercise(), "Exercise options"))
    keyboard.use(train.sheet.get_by_role("button", name="Remove exercise"))
    train.expect_exercises("Squat")
    keyboard.use(train.set(2).options)
    keyboard.use(button(train.sheet, "Delete set"))
    expect(train.exercise()).to_be_focused()
    keyboard.reach(button(train.toast, "Undo"))
    train.pass_time(60)
    keyboard.press("Enter")
    train.set(2).expect("90", "5")
    expect(train.exercise()).to_be_focused()

    keyboard.reach(train.set(2).reps)
    keyboard.use(button(train.keypad, "Close keypad"))
    expect(train.set(2).row).to_be_focused()


def test_each_part_of_a_set_has_a_name_and_a_state(train, page, member, keyboard):
    member.add_workout(entry(BENCH, lift(80, 5)))
    train.start(entry(BENCH, lift(85, 5), lift(85, 5)))
    expect(page.get_by_role("main", name="Push day")).to_be_focused()
    keyboard.use(train.set(1).tick, "Space")
    expect(page.get_by_role("main")).to_match_aria_snapshot("""
      - main "Push day":
        - link "Minimise"
        - heading "Push day" [level=1]
        - button /^Pause/
        - button "Finish"
        - article "Bench press (barbell)":
          - group "Set 1":
            - 'button /^Set 1 options, record: heaviest.*/'
            - text: Last time 80 × 5
            - textbox "Weight in kg": "85"
            - textbox "Reps": "5"
            - checkbox "Done" [checked]
          - group "Set 2":
            - checkbox "Done" [checked=false]
        - region "Controls":
          - button "15 seconds less"
          - timer "Rest": "2:00"
          - button "15 seconds more"
          - button "Skip"
    """)


def test_rests_records_and_searches_are_announced_and_the_clocks_are_not(
    train, page, member, keyboard
):
    member.add_workout(entry(BENCH, lift(80, 5)))
    train.start(entry(BENCH, lift(80, 5), lift(80, 6)))
    keyboard.use(train.set(1).tick, "Space")
    assert heard(page) == ["Resting for 2 minutes"]
    train.pass_time(30)
    keyboard.use(button(page, "15 seconds more"))
    assert heard(page) == ["Resting for 1 minute 45 seconds"]
    train.pass_time(105)
    expect(page.get_by_role("alert")).to_be_visible()
    assert heard(page) == ["Rest over"]

    keyboard.use(train.set(2).tick, "Space")
    rest, record = heard(page)
    assert (rest, record.partition(":")[0]) == ("Resting for 2 minutes", "New record")

    keyboard.use(button(page, "Add exercise"))
    keyboard.reach(train.sheet.get_by_role("searchbox"))
    page.keyboard.insert_text("zzzzzz")
    assert heard(page) == ["0 exercises found"]
