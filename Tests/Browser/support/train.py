"""The Train tab, driven as a member would drive it."""

import re

from playwright.sync_api import Locator, Page, expect

from support.member import Member

KEY_NAMES = {".": "Decimal point", ":": "Colon", "–": "Range", "+": "AMRAP", "%": "% of max"}


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def press(within: Page | Locator, name: str) -> None:
    button(within, name).click()


def link(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("link", name=name, exact=True)


def logged(workout: dict, position: int = 0) -> list[tuple]:
    """The weight and reps of each set of one exercise."""
    sets = workout["exercises"][position]["sets"]
    return [(each.get("weight", {}).get("value"), each.get("reps")) for each in sets]


class SetRow:
    """One row of an exercise's table."""

    def __init__(self, row: Locator):
        self.row = row
        self.weight = row.get_by_role("textbox", name=re.compile("weight|assistance", re.I))
        self.reps = row.get_by_role("textbox", name="Reps", exact=True)
        self.time = row.get_by_role("textbox", name="Time")
        self.tick = row.get_by_role("checkbox", name="Done")
        self.options = row.get_by_role("button", name="options")

    def expect(self, weight: str, reps: str) -> None:
        expect(self.weight).to_have_value(weight)
        expect(self.reps).to_have_value(reps)


class Train:
    def __init__(self, page: Page, member: Member):
        self.page = page
        self.member = member
        self.sheet = page.get_by_role("dialog").last
        self.keypad = page.get_by_role("group", name="Keypad")
        self.rest = page.get_by_role("timer", name="Rest", exact=True)
        self.toast = page.locator(".toast")

    def open(self, route: str = "") -> None:
        self.page.goto(f"/train#/{route}")
        expect(self.page.get_by_role("heading", level=1)).to_be_visible()

    def start(self, *exercises: dict, **details) -> dict:
        """Makes a routine on the server and starts it."""
        routine = self.member.add_routine(*exercises, **details)
        self.open(f"start/{routine['id']}")
        return routine

    def wait_until_installed(self) -> None:
        """Waits for the service worker, after which Train opens with no server."""
        self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")

    def stop_clock(self) -> None:
        """From now on, time passes only by `pass_time`. Call it before opening a page."""
        self.page.clock.install()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def pass_time(self, seconds: float) -> None:
        self.page.clock.fast_forward(round(seconds * 1000))

    def reconnect(self) -> None:
        """Starts the server, and tells the page what a phone would on regaining its signal."""
        self.member.server.start()
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def wait_until_sent(self) -> None:
        self.open("unsent")
        expect(self.page.get_by_role("heading", name="All sent")).to_be_visible()

    def exercise(self, position: int = 0) -> Locator:
        return self.page.get_by_role("article").nth(position)

    def expect_exercises(self, *names: str) -> None:
        expect(self.page.get_by_role("article").get_by_role("heading")).to_contain_text(names)
        expect(self.page.get_by_role("article")).to_have_count(len(names))

    def set(self, name: int | str, exercise: int = 0) -> SetRow:
        """A work set by its number, or another by its name, such as "Warm-up 1"."""
        label = f"Set {name}" if isinstance(name, int) else name
        return SetRow(self.exercise(exercise).get_by_role("group", name=label, exact=True))

    def press(self, name: str) -> None:
        """Presses the one button of that name, in the top sheet if one is open."""
        button(self.page, name).last.click()

    def key_in(self, field: Locator, text: str) -> None:
        """Types with the on-screen keypad."""
        field.click()
        for key in text:
            button(self.keypad, KEY_NAMES.get(key, key)).click()

    def choose(self, item: str, exercise: int = 0) -> None:
        """Chooses from an exercise's menu."""
        button(self.exercise(exercise), "Exercise options").click()
        self.sheet.get_by_role("button", name=item).click()

    def pick(self, query: str) -> None:
        """Takes the best match in the exercise picker."""
        self.sheet.get_by_role("searchbox").fill(query)
        self.sheet.get_by_role("listitem").first.get_by_role("button").click()

    def add_exercises(self, *queries: str) -> None:
        self.press("Add exercise")
        for query in queries:
            self.pick(query)
        self.sheet.get_by_role("button", name=f"Add {len(queries)} exercise").click()

    def finish(self, *answers: str) -> None:
        self.press("Finish")
        for answer in answers:
            self.sheet.get_by_role("button", name=answer).click()
        expect(self.page.get_by_role("heading", name="Workout saved")).to_be_visible()

    def saved(self) -> dict:
        """The newest workout on the server, once the finish screen says that it has arrived."""
        expect(self.page.get_by_text("In your history")).to_be_visible()
        return self.member.workouts()[0]
