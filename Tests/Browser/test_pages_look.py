"""Pages in states that the demo does not have fit their screen and are accessible."""

import pytest
from support.look import LONG, SCREENS, faults_at
from support.member import BENCH, CURL, entry, kg, lift, page_of


@pytest.mark.parametrize("screen", SCREENS)
def test_no_page_scrolls_sideways_or_has_a_serious_accessibility_fault(new_context, member, screen):
    member.set(name=LONG)
    member.weigh(kg(80))
    member.add_routine(entry(BENCH, lift(80, 5)), title=LONG)
    member.call("POST", "/me/tokens", {"name": LONG})
    member.call("POST", "/invitations", {"label": LONG})
    sets = [lift(40, 10, type="warmup"), lift(102.5, 8, rpe=8.5)]
    workout = member.add_workout(
        entry(BENCH, *sets, superset=0, note=LONG),
        entry(CURL, lift(12, 10), superset=0),
        title=LONG,
        notes=LONG,
        days_ago=0.1,
    )
    member.call("DELETE", f"/workouts/{member.add_workout(title=LONG)['id']}")
    paths = [
        *["/", "/security", "/invitations"],
        *["/history", "/history/deleted"],
        *[f"/workouts/{workout['id']}", f"/exercises/{BENCH}", "/nowhere"],
        "/calculators?weight=100&reps=5",
        "/calculators/points?total=500&bodyweight=80",
        "/calculators/plates?weight=400",
    ]
    assert faults_at(page_of(member, new_context, **screen), paths) == []
