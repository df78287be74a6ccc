"""What a campus asks at the peak hour, sent at a fixed rate whatever the answers do."""

import collections
import json
import random
import selectors
import socket
import time
import urllib.parse
import uuid
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from benchmarks import training_log
from benchmarks.university import REGULARS, REGULARS_WORKOUTS, in_hall, token

# In each hundred requests. An open page also asks for its device's snapshot and its unread counts.
MIX = {
    "GET /": 8,
    "GET /campus": 6,
    "GET /campus/classes": 2,
    "GET /history": 3,
    "GET /workouts/{own}": 2,
    "GET /records": 1,
    "GET /progress": 1,
    "GET /exercises/squat-barbell": 1,
    "GET /discover": 1,
    "GET /api/v1/training": 8,
    "GET /api/v1/notifications/unread": 20,
    "GET /api/v1/me/unread-messages": 8,
    "GET /api/v1/me": 4,
    "GET /api/v1/campuses/{campus}/facilities": 8,
    "GET /api/v1/classes/{class}": 3,
    "GET /api/v1/workouts": 6,
    "GET /api/v1/feeds/following": 4,
    "GET /api/v1/exercises?q=bench": 7,
    "PUT /api/v1/workouts/{new}": 3,
    "PUT /api/v1/workouts/{shared}/like": 2,
    "PUT /api/v1/facilities/{facility}/check-in": 1,
    "PUT /api/v1/classes/{class}/booking": 1,
}
# What Today and the Campus tab listen for.
KINDS = ["notifications,chat,feed,live,buddies", "notifications,facilities,classes"]


class Sent(NamedTuple):
    route: str
    due: float
    reply: bytearray


class Crowd:
    """The regulars of some halls. Time counts from when a request was due, so stalls show."""

    def __init__(self, url: str, facts: dict[str, Any], halls: int):
        address = urllib.parse.urlsplit(url)
        self.address, self.facts, self.halls = (address.hostname, address.port), facts, halls
        self.chance = random.Random(3)
        self.selector = selectors.DefaultSelector()
        self.idle: list[socket.socket] = []
        self.streams: list[socket.socket] = []
        self.seconds: dict[str, list[float]] = collections.defaultdict(list)
        self.errors: collections.Counter[str] = collections.Counter()
        self.waiting = self.events = 0

    def request(self, route: str) -> bytes:
        pick = self.chance.choice
        member, hall = self.chance.randrange(REGULARS), self.chance.randrange(self.halls)
        target = route.format_map(
            {
                "campus": self.facts["campus"],
                "class": pick(self.facts["classes"]),
                "facility": pick(self.facts["facilities"]),
                "own": in_hall(self.facts["workouts"][member], hall),
                "shared": in_hall(pick(self.facts["workouts"][2::3]), hall),
                "new": uuid.uuid4(),
            }
        )
        body = "{}" if route.startswith("PUT") else ""
        if "{new}" in route:
            start = datetime.now(UTC) - timedelta(hours=1)
            workout = training_log.workout(REGULARS_WORKOUTS, start, self.chance)
            body = json.dumps(
                workout | {"audience": ["private", "followers", "campus"][member % 3]}
            )
        return written(target, token(member, hall), body)

    def open_streams(self, count: int) -> None:
        for number in range(count):
            hall, member = divmod(number % (self.halls * REGULARS), REGULARS)
            stream = socket.create_connection(self.address)
            stream.sendall(
                written(f"GET /api/v1/events?kinds={KINDS[number % 2]}", token(member, hall))
            )
            if not stream.recv(4_096).startswith(b"HTTP/1.1 200"):
                self.errors["a stream was refused"] += 1
            self.selector.register(stream, selectors.EVENT_READ)
            self.streams.append(stream)

    def press(self, rate: int, seconds: int) -> None:
        """Requests are made beforehand, and arrive at random as those of many people do."""
        routes = self.chance.choices(list(MIX), list(MIX.values()), k=rate * seconds)
        requests = [self.request(route) for route in routes]
        due = time.perf_counter()
        for route, request in zip(routes, requests, strict=True):
            due += self.chance.expovariate(rate)
            self.listen(0)
            while (left := due - time.perf_counter()) > 0:
                self.listen(left)
            connection = self.idle.pop() if self.idle else socket.create_connection(self.address)
            connection.sendall(request)
            self.selector.register(connection, selectors.EVENT_READ, Sent(route, due, bytearray()))
            self.waiting += 1
        while self.waiting and time.perf_counter() < due + 60:
            self.listen(1)
        self.errors.update({"no answer": self.waiting} if self.waiting else {})

    def time_one(self, route: str) -> float:
        """The seconds that one request takes, with no other under way."""
        connection = self.idle.pop() if self.idle else socket.create_connection(self.address)
        request, reply, start = self.request(route), bytearray(), time.perf_counter()
        connection.sendall(request)
        while not is_whole(reply):
            reply += connection.recv(1 << 18) or b"HTTP/1.1 000\r\n\r\n"
        self.idle.append(connection)
        self.judge(route, reply)
        return time.perf_counter() - start

    def listen(self, seconds: float) -> None:
        for key, _ in self.selector.select(seconds):
            connection: Any = key.fileobj
            piece = connection.recv(1 << 18)
            if not piece:
                self.errors["a connection was closed"] += 1
                self.selector.unregister(connection)
                self.waiting -= key.data is not None
            elif key.data is None:
                self.events += piece.count(b"event: ")
            else:
                key.data.reply.extend(piece)
                if is_whole(key.data.reply):
                    self.finish(connection, key.data)

    def finish(self, connection: socket.socket, sent: Sent) -> None:
        self.seconds[sent.route].append(time.perf_counter() - sent.due)
        self.judge(sent.route, sent.reply)
        self.selector.unregister(connection)
        self.idle.append(connection)
        self.waiting -= 1

    def judge(self, route: str, reply: bytearray) -> None:
        if reply[9:10] != b"2":
            self.errors[f"{route}: {reply[9:12].decode()}"] += 1

    def close(self) -> None:
        for connection in self.idle + self.streams:
            connection.close()


def written(target: str, secret: str, body: str = "") -> bytes:
    return (
        f"{target} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {secret}\r\n"
        f"Accept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    ).encode()


def is_whole(reply: bytearray) -> bool:
    head, gap, body = reply.partition(b"\r\n\r\n")
    length = head.partition(b"Content-Length: ")[2].partition(b"\r")[0]
    return bool(gap) and len(body) >= int(length or 0)
