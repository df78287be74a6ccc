"""More than the server can take: in one request, or in many."""

import uuid
from collections import Counter

import pytest
from support.faults import (
    Usage,
    add_long_history,
    allow_files,
    expect_training_to_work,
    only_in_full,
    sized,
    workout,
    writer_held,
)
from support.member import PASSWORD, Member
from support.waiting import eventually
from support.wire import answered, ask, begin, connect, head, hears, listen, read, reset

NESTS = [b"[" * 1_900_000, b'{"a":' * 380_000, b'{"exercises":' + b"[" * 600 + b"]" * 600 + b"}"]


def restart(server, files: int, **settings) -> None:
    server.stop()
    server.under = ["prlimit", f"--nofile={files}"]
    server.start(**settings)


def tally(links) -> Counter:
    """The statuses of the replies. Each refusal must say when to come back."""
    replies = [read(link) for link in links]
    for reply in replies:
        if reply.status >= 429:
            reply.expect_retry()
    counts = Counter(reply.status for reply in replies)
    print(f"\n{dict(counts)}")
    return counts


def expect_recovery(member, before: Usage, most_megabytes: int) -> None:
    assert Usage.of(member.server).peak_megabytes < before.megabytes + most_megabytes
    before.expect_again(member.server, spare_megabytes=60)
    expect_training_to_work(member)


def test_oversized_bodies_are_refused_without_being_kept(server, member):
    before, path = Usage.of(server), f"/api/v1/workouts/{uuid.uuid4()}"
    # These are answered though no byte of the body is ever sent.
    for promise in (
        {"Content-Length": 10**12},
        {"Content-Length": 10**7, "Expect": "100-continue"},
    ):
        assert "2 MB" in ask(member, "PUT", path, headers=promise).json["detail"]
    assert ask(member, "PUT", path, bytes(100_000_000)).status == 413
    assert ask(member, "POST", "/api/v1/imports", bytes(51_000_000)).status == 413
    assert ask(member, "GET", "/", headers={"Cookie": "c" * 33_000}).status == 431

    def send_in_chunks(megabytes):
        with connect(server) as link:
            link.sendall(head("PUT", path, member.token, {"Transfer-Encoding": "chunked"}))
            for _ in range(megabytes):
                link.sendall(b"100000\r\n" + bytes(1 << 20) + b"\r\n")
            link.sendall(b"0\r\n\r\n")
            return read(link)

    assert send_in_chunks(100).status == 413
    with pytest.raises(ConnectionError):
        send_in_chunks(10_000)
    assert Usage.of(server).peak_megabytes <= before.peak_megabytes + 10
    expect_recovery(member, before, most_megabytes=100)


def test_deep_and_wide_json_is_refused(server, member):
    before, path = Usage.of(server), f"/api/v1/workouts/{uuid.uuid4()}"
    for nest in NESTS:
        assert ask(member, "PUT", path, nest).status == 400
        assert ask(member, "POST", "/api/v1/imports", b'{"workouts":' + nest).status == 422
    # This is just within the limit on depth.
    assert ask(member, "PUT", path, b'{"exercises":' + b"[" * 500 + b"]" * 500 + b"}").status == 422
    assert ask(member, "PUT", path, b'{"exercises":[' + b"0," * 990_000 + b"0]}").status == 422
    expect_recovery(member, before, most_megabytes=150)


@only_in_full
@pytest.mark.parametrize(
    ("start", "filler", "count", "end"),
    [
        (b'{"workouts":', b"[", 11_000_000, b""),
        (b'{"keepFitArchive":1,"workouts":[', b"0,", 11_999_000, b"0]}"),
        (b'{"keepFitArchive":1,"workouts":[', b"0,", 24_000_000, b"0]}"),
        (b"Date,Workout Name,Exercise Name,Set Order,Weight,Reps\n", b"a\n", 24_000_000, b""),
    ],
    ids=["deep", "wide", "too wide", "long"],
)
def test_a_huge_import_of_nonsense_takes_bounded_memory(server, member, start, filler, count, end):
    before = Usage.of(server)
    assert ask(member, "POST", "/api/v1/imports", start + filler * count + end).status == 422
    expect_recovery(member, before, most_megabytes=700)


@only_in_full
def test_a_crowd_that_comes_and_goes_in_a_moment_leaves_no_memory_taken(server, member):
    allow_files(4_096)
    restart(server, files=4_096)
    before = Usage.of(server)
    assert tally([begin(member, "GET", "/healthz") for _ in range(1_500)]) == {200: 1_500}
    before.expect_again(server)


def test_writes_that_pile_up_are_refused_and_leave_room_for_reads(server, member):
    allow_files(4_096)
    restart(server, files=4_096)
    before = Usage.of(server)
    with writer_held(server):
        path = "/api/v1/me/weights/2020-01-01"
        links = [begin(member, "PUT", path, {"value": 80, "unit": "kg"}) for _ in range(2_200)]
        eventually(lambda: len(answered(links)) == 200)
        assert member.workouts() == []
    assert tally(links) == {200: 2_000, 503: 200}
    expect_recovery(member, before, most_megabytes=250)


def test_unfinished_bodies_fill_a_bounded_space_that_leaves_room_for_a_save(server, member):
    before, links = Usage.of(server), []

    def hold(megabytes):
        promise = {"Content-Length": 50_000_000}
        links.append(begin(member, "POST", "/api/v1/imports", bytes(megabytes << 20), promise))

    def probe():
        return ask(member, "POST", "/api/v1/sessions", bytes(1_900_000))

    for _ in range(10):
        hold(25)
    while (reply := probe()).status == 400 and len(links) < 50:
        hold(1)
    reply.expect_retry()
    expect_training_to_work(member)
    for link in links:
        reset(link)
    eventually(lambda: probe().status == 400)
    expect_recovery(member, before, most_megabytes=400)


def await_body(member):
    link = begin(
        member, "PUT", "/api/v1/me", headers={"Content-Length": 9, "Expect": "100-continue"}
    )
    assert hears(link, b"100 Continue")
    return link


@pytest.mark.parametrize("occupy", [await_body, pytest.param(listen, marks=only_in_full)])
def test_past_the_limit_on_connections_newcomers_are_told_to_come_back(server, member, occupy):
    members = [member] + [Member(server, f"lifter{number}") for number in range(3)]
    # That leaves room for 70 connections.
    restart(server, files=326)
    before = Usage.of(server)
    links = [occupy(members[number % 4]) for number in range(70)]
    assert tally([begin(member, "GET", "/api/v1/events") for _ in range(300)]) == {503: 300}
    for link in links:
        reset(link)
    eventually(lambda: ask(member, "GET", "/healthz").status == 200, seconds=90)
    expect_recovery(member, before, most_megabytes=100)


def test_idle_connections_give_way_when_places_are_short(server, member):
    restart(server, files=326, KEEPFIT_CLIENT_TIMEOUT="3600")
    idlers = [connect(server) for _ in range(130)]
    eventually(lambda: ask(member, "GET", "/healthz").status == 200)
    assert len(answered(idlers)) > 60
    expect_training_to_work(member)


@only_in_full
def test_a_flood_of_reads(server, member):
    allow_files(8_192)
    restart(server, files=8_192)
    add_long_history(member, 5)
    before = Usage.of(server)
    links = [connect(server) for _ in range(6_000)]
    with server.frozen():
        for link in links:
            link.sendall(head("GET", "/api/v1/workouts", member.token))
    assert tally(links).keys() == {200, 503}
    expect_recovery(member, before, most_megabytes=800)


@only_in_full
def test_a_flood_of_saves_by_one_member(server, member):
    restart(server, files=1_024, KEEPFIT_RATE_LIMITS="on")
    before, counts = Usage.of(server), Counter()

    def is_refused():
        paths = (f"/api/v1/workouts/{uuid.uuid4()}" for _ in range(500))
        counts.update(tally([begin(member, "PUT", path, workout()) for path in paths]))
        return counts[429]

    eventually(is_refused, seconds=180)
    assert member.call("GET", "/me/totals")["workouts"] == counts[201]
    expect_recovery(Member(server, "ben"), before, most_megabytes=200)


@only_in_full
def test_a_flood_of_sign_ins(server, member):
    before, login = Usage.of(server), {"login": "ada", "password": PASSWORD}
    member.token = None
    links = [begin(member, "POST", "/api/v1/sessions", login) for _ in range(1_500)]
    assert ask(member, "GET", "/sign-in").status == 200
    assert tally(links).keys() == {201, 503}
    # So many new devices have signed the first one out.
    member.token = member.call("POST", "/sessions", login)["token"]
    expect_recovery(member, before, most_megabytes=250)


def test_a_flood_of_streams_by_one_member_keeps_twenty(server, member):
    before, links = Usage.of(server), []
    for _ in range(sized(100, 10_000)):
        links.append(listen(member))
        if len(links) > 20:
            with links.pop(0) as oldest:
                assert not hears(oldest, b"event:")
    member.renew_session()
    for link in links:
        link.close()
    expect_recovery(member, before, most_megabytes=150)
