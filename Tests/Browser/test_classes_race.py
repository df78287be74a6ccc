"""Members and staff who change one class at the same moment, on PostgreSQL, where they overlap."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from support.member import join
from support.server import Server

PLACES = 4


@pytest.fixture
def server(tmp_path, postgres):
    server = Server(tmp_path)
    server.start(KEEPFIT_DATABASE=postgres)
    yield server
    server.stop()


def test_a_freed_place_is_given_once_though_staff_let_people_in_meanwhile(server, member, campus):
    start = datetime.now(UTC).replace(microsecond=0) + timedelta(minutes=30)
    draft = {"title": "Spin", "startsAt": start.isoformat(), "minutes": 45, "capacity": PLACES}
    people = [join(server, campus, f"rider{number}") for number in range(3 * PLACES)]
    booked, first, last = (people[at : at + PLACES] for at in range(0, len(people), PLACES))

    def let_in(spin: str, person) -> None:
        with pytest.raises(AssertionError, match="marks: 409"):
            member.call("POST", f"{spin}/marks", {"userId": person.id, "mark": "present"})

    for _ in range(3):
        spin = "/classes/" + member.call("POST", f"/campuses/{campus['id']}/classes", draft)["id"]
        for person in people:
            person.call("PUT", f"{spin}/booking")
        acts = []
        for leaving, waiting in zip(booked, last, strict=True):
            acts.append(partial(leaving.call, "DELETE", f"{spin}/booking"))
            acts.append(partial(member.call, "POST", f"{spin}/removals", {"userId": leaving.id}))
            acts.append(partial(let_in, spin, waiting))
        with ThreadPoolExecutor(len(acts)) as pool:
            list(pool.map(lambda act: act(), acts))
        roster = member.call("GET", f"{spin}/roster")
        assert {each["user"]["id"] for each in roster["booked"]} == {each.id for each in first}
        assert [each["user"]["id"] for each in roster["waiting"]] == [each.id for each in last]
