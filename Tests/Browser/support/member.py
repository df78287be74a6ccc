"""A member's account, used through the API as another of their devices would."""

import json
import urllib.error
import urllib.request
import uuid
from datetime import UTC, datetime, timedelta

from playwright.sync_api import BrowserContext, Page

from support.server import Server

PASSWORD = "correct horse battery"

BENCH = "bench-press-barbell"
SQUAT = "squat-barbell"
ROW = "bent-over-row-barbell"
CURL = "biceps-curl-dumbbell"


def kg(value: float) -> dict:
    return {"value": value, "unit": "kg"}


def lb(value: float) -> dict:
    return {"value": value, "unit": "lb"}


def lift(kilograms: float, reps: int, **more) -> dict:
    """A set, logged or planned."""
    return {"weight": kg(kilograms), "reps": reps, **more}


def entry(exercise_id: str, *sets: dict, **more) -> dict:
    """An exercise of a workout or routine."""
    return {"exerciseId": exercise_id, "sets": list(sets), **more}


class Member:
    """Registers when it is made."""

    def __init__(self, server: Server, username: str = "ada", **more):
        self.server = server
        self.username = username
        self.token = None
        account = {
            "name": username.title(),
            "username": username,
            "email": f"{username}@example.org",
            "password": PASSWORD,
            "timeZone": "Europe/London",
        }
        session = self.call("POST", "/accounts", account | more)
        self.token, self.id = session["token"], session["user"]["id"]

    def call(self, method: str, path: str, body: dict | None = None):
        """Calls the API, and fails unless it succeeds."""
        request = urllib.request.Request(f"{self.server.url}/api/v1{path}", method=method)
        if body is not None:
            request.data = json.dumps(body).encode()
            request.add_header("Content-Type", "application/json")
        if self.token:
            request.add_header("Authorization", f"Bearer {self.token}")
        try:
            with urllib.request.urlopen(request, timeout=30) as reply:
                return json.loads(reply.read() or "null")
        except urllib.error.HTTPError as error:
            raise AssertionError(f"{method} {path}: {error.code} {error.read()}") from None

    def sign_in(self, context: BrowserContext, url: str | None = None) -> None:
        """Gives a browser this member's cookie."""
        context.add_cookies(
            [{"name": "keepfit", "value": self.token, "url": url or self.server.url}]
        )

    def renew_session(self) -> None:
        """Revokes the token that browsers were given, and takes another."""
        self.call("DELETE", "/sessions/current")
        self.token = None
        login = {"login": self.username, "password": PASSWORD}
        self.token = self.call("POST", "/sessions", login)["token"]

    def set(self, **settings) -> None:
        self.call("PATCH", "/me", settings)

    def weigh(self, weight: dict, date: str = "2020-01-01") -> None:
        self.call("PUT", f"/me/weights/{date}", weight)

    def add_routine(self, *exercises: dict, title: str = "Push day", **more) -> dict:
        routine = {"title": title, "place": "gym", "level": "beginner", "exercises": exercises}
        return self.call("PUT", f"/routines/{uuid.uuid4()}", routine | more)

    def add_workout(self, *exercises: dict, days_ago: float = 3, **more) -> dict:
        start = datetime.now(UTC).replace(microsecond=0) - timedelta(days=days_ago)
        workout = {
            "title": "Earlier",
            "startedAt": start.isoformat(),
            "endedAt": (start + timedelta(hours=1)).isoformat(),
            "exercises": exercises,
        }
        return self.call("PUT", f"/workouts/{uuid.uuid4()}", workout | more)

    def workouts(self) -> list[dict]:
        """Newest first."""
        return self.call("GET", "/workouts?limit=100")["items"]

    def routines(self) -> list[dict]:
        return self.call("GET", "/me/routines")["items"]


class Returning(Member):
    """A member who has an account already."""

    def __init__(self, server: Server, username: str = "ada", password: str = PASSWORD):
        self.server, self.username, self.token = server, username, None
        session = self.call("POST", "/sessions", {"login": username, "password": password})
        self.token, self.id = session["token"], session["user"]["id"]


def page_of(person: Member, new_context, **options) -> Page:
    """A blank page in a browser of its own, where they are signed in."""
    context = new_context(**options)
    person.sign_in(context)
    return context.new_page()


def join(server: Server, campus: dict, username: str) -> Member:
    """A new member of a campus."""
    person = Member(server, username)
    person.call("PUT", "/me/campus", {"joinCode": campus["joinCode"]})
    return person


def befriend(one: Member, other: Member) -> None:
    for tie in ("follow", "buddy"):
        one.call("PUT", f"/users/{other.id}/{tie}")
        other.call("PUT", f"/users/{one.id}/{tie}")
