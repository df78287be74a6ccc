"""Export and account deletion know every table, even one that no test has put a row in."""

import sqlite3
from contextlib import closing

import pytest

# The field of the archive, or of its ties, that holds each table's rows.
ARCHIVED = {
    "users": "profile",
    "photos": "photos",
    "videos": "videos",
    "weigh_ins": "weighIns",
    "measurements": "measurements",
    "exercises": "exercises",
    "exercise_settings": "exerciseSettings",
    "exercise_matches": "corrections",
    "messages": "messages",
    "routines": "routines",
    "programmes": "programmes",
    "plans": "plan",
    "buddy_cards": "buddyCard",
    "mentor_offers": "mentorOffer",
    "posts": "writings",
    "comments": "writings",
    "responses": "likes",
    "live_sessions": "liveSessions",
    "live_messages": "liveMessages",
    "meals": "journal",
    "journal_notes": "journal",
    "notice_choices": "notifications",
    "bookings": "classes",
    "workouts": "workouts",
    "memberships": "membership",
    "check_ins": "checkIn",
    "follows": "following",
    "blocks": "blocked",
    "buddies": "buddies",
    "buddy_dismissals": "dismissedBuddies",
    "meet_ups": "meetUps",
    "mentorships": "mentorships",
    "assignments": "assignments",
    "chats": "chats",
    "chat_members": "chats",
    "feed_likes": "feedLikes",
    "reports": "reports",
}
NOT_ARCHIVED = {
    "worked out from what is archived": """
        exercise_sessions top_sets leading_sets workout_cards card_records feed_entries listings
        listing_phrases listing_terms person_terms cohort_tallies favourites exercise_uses""",
    "a way in": """
        tokens invitations account_links identities passkeys push_devices share_links
        class_calendars""",
    "an admin's choice for a campus or the server": "clips removals",
    "a record of something passing": """
        imports imported_workouts extended_workouts jobs notices deleted_writings
        live_viewers live_wishes zoom_runs""",
}
# What a member's row does not take with it.
OUTLASTING = {
    "the server's": """
        migrations founding attempts tickets push_key places surveyed_cells survey_turn backups
        alarms""",
    "a campus's": """
        campuses campus_invitations facilities facility_closures door_reports hourly_counts
        class_series classes booking_rules""",
    "no longer names the member": "audit_log",
    "swept, with its file, once it has no owner": "pictures uploads",
}


def named_in(reasons: dict[str, str]) -> set[str]:
    return {table for tables in reasons.values() for table in tables.split()}


@pytest.fixture
def parents(server) -> dict[str, set[str]]:
    """For each table, those whose rows take its own with them when they are deleted."""
    with closing(sqlite3.connect(server.folder / "data/keepfit.sqlite")) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        keys = """SELECT "table" FROM pragma_foreign_key_list(?) WHERE on_delete = 'CASCADE'"""
        return {name: {key for (key,) in database.execute(keys, [name])} for (name,) in tables}


def test_each_table_goes_with_its_member_or_has_a_reason_to_stay(parents):
    going = {"users"}
    while more := {table for table in parents if parents[table] & going} - going:
        going |= more
    assert set(parents) - going == named_in(OUTLASTING)


def test_each_table_of_a_members_is_archived_or_has_a_reason_not_to_be(parents, server):
    assert set(parents) - named_in(OUTLASTING) == set(ARCHIVED) | named_in(NOT_ARCHIVED)
    schemas = server.document()["components"]["schemas"]
    fields = schemas["Archive"]["properties"] | schemas["ArchiveTies"]["properties"]
    assert set(ARCHIVED.values()) <= set(fields)
