"""Schemathesis finds no 5xx, no crash and no reply that breaks the OpenAPI document."""

import os

import pytest
from support.demo import fill_with_demo
from support.fuzzing import Fuzzer
from support.server import Server
from support.sound_inputs import ADMIN, MEMBER

USUAL_EXAMPLES = 3
EXAMPLES = int(os.environ.get("KEEPFIT_TEST_EXAMPLES", USUAL_EXAMPLES))
SEED = int(os.environ.get("KEEPFIT_TEST_SEED", 1))
DATABASE = os.environ.get("KEEPFIT_TEST_POSTGRES")
LEAST_SUCCEEDING = 0.8

# It never ends, so test_api_document.py reads it instead.
STREAM = "GET /api/v1/events"
# These take from the callers what other routes need, so they come last, in this order.
DISRUPTIVE = [
    "PUT /api/v1/users/{id}/block",
    "PUT /api/v1/me/password",
    "DELETE /api/v1/me/tokens/{id}",
    "DELETE /api/v1/sessions/current",
    "PATCH /api/v1/campuses/{id}/members",
    "POST /api/v1/campuses/{id}/removals",
    "DELETE /api/v1/me/campus",
    "PUT /api/v1/me/campus",
    "DELETE /api/v1/campuses/{id}",
    "DELETE /api/v1/server/features/{feature}",
    "PUT /api/v1/accounts/{id}/suspension",
    "PUT /api/v1/accounts/{id}/admin",
    "DELETE /api/v1/accounts/{id}/admin",
    "POST /api/v1/me/deletion",
]


@pytest.fixture
def demo(tmp_path):
    """A server that holds the demo: on SQLite or, under scripts/with-postgres, on PostgreSQL."""
    fill_with_demo(tmp_path, *[f"--database={DATABASE}"] if DATABASE else [])
    server = Server(tmp_path)
    server.start(**{"KEEPFIT_DATABASE": DATABASE} if DATABASE else {})
    yield server
    server.stop()


def turn(operation):
    """Things are made and changed before they are deleted, and a part goes before its whole."""
    if operation.label in DISRUPTIVE:
        return 2, DISRUPTIVE.index(operation.label)
    depth = operation.path.count("/")
    if operation.method == "delete":
        return 1, -depth
    return 0, depth, operation.method == "patch"


def standing(fuzzer):
    """What the callers must keep, or the rest of the run would be answered by 401s and 404s."""
    memberships = [fuzzer.read("/me/campus", caller).json() for caller in (ADMIN, MEMBER)]
    places = [(each.get("campus", {}).get("id"), each.get("role")) for each in memberships]
    return places, fuzzer.read("/server/features").json()


def test_no_request_fails_the_server_or_gets_a_reply_that_breaks_the_document(demo):
    fuzzer = Fuzzer(demo, demo.document(), SEED)
    fuzzer.sign_in()
    at_first = standing(fuzzer)
    operations = sorted((each for each in fuzzer.operations if each.label != STREAM), key=turn)
    reads = [each for each in operations if each.method == "get"]
    writes = [each for each in operations if each.method != "get" and turn(each)[0] == 0]
    endings = [each for each in operations if turn(each)[0] > 0]

    # The first reading finds the demo's ids, and the second reads back what was written.
    for operation in sorted(reads, key=lambda each: "{" in each.path):
        fuzzer.fuzz(operation, 1)
    for operation in writes + reads + endings:
        if operation.label in DISRUPTIVE:
            fuzzer.sign_in()
            assert fuzzer.read("/me").ok, f"The admin is shut out before {operation.label}"
        fuzzer.fuzz(operation, EXAMPLES)
        if EXAMPLES > USUAL_EXAMPLES:
            fuzzer.probe_limits(operation)
        if operation.method != "get" and operation.label not in DISRUPTIVE:
            assert standing(fuzzer) == at_first, f"{operation.label} belongs in DISRUPTIVE"

    assert not fuzzer.faults, "\n".join(f"{name}\n{text}" for name, text in fuzzer.faults.items())
    assert demo.process.poll() is None
    refused = [each.label for each in operations if not fuzzer.has_succeeded(each)]
    print(f"{sum(each.total() for each in fuzzer.statuses.values())} requests")
    print(f"{len(refused)} of {len(operations)} operations never succeeded:", *refused, sep="\n")
    assert len(refused) <= (1 - LEAST_SUCCEEDING) * len(operations)


def test_a_reply_that_breaks_the_document_is_noticed(server, member):
    def reply(media_type="application/json", **schema):
        return {"content": {media_type: {"schema": schema}}}

    untruths = {
        "Undocumented status code": {"201": reply()},
        "Undocumented Content-Type": {"200": reply("text/csv")},
        "Missing required response headers": {
            "200": {"headers": {"ETag": {"required": True, "schema": {}}}}
        },
        "Response violates schema": {"200": reply(required=["kilometres"])},
    }
    document = server.document()
    for fault, responses in untruths.items():
        document["paths"] = {"/api/v1/me/totals": {"get": {"responses": responses}}}
        fuzzer = Fuzzer(server, document, SEED)
        fuzzer.tokens = dict.fromkeys((ADMIN, MEMBER), member.token)
        fuzzer.fuzz(*fuzzer.operations, examples=1)
        assert fault in fuzzer.faults["GET /api/v1/me/totals"]
