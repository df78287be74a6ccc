"""Profiles, follows, blocks and reports, with two members at once."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.look import LONG, SCREENS, faults_at
from support.member import BENCH, Member, entry, lift

SIDEWAYS = Path(__file__).parents[1] / "Pictures" / "sideways.heic"

# Red, green and blue, near the top and near the bottom.
PIXELS = """async (image) => {
  await image.decode();
  const canvas = new OffscreenCanvas(10, 10).getContext("2d");
  canvas.drawImage(image, 0, 0, 10, 10);
  return [1, 8].map((y) => [...canvas.getImageData(5, y, 1, 1).data].slice(0, 3));
}"""


def confirm(page, answer):
    page.get_by_role("dialog").get_by_role("button", name=answer, exact=True).click()


def colours(image):
    return [("red", "green", "blue")[pixel.index(max(pixel))] for pixel in image.evaluate(PIXELS)]


def add_photo(member, page, caption, file=SIDEWAYS):
    headers = {"Authorization": f"Bearer {member.token}"}
    upload = page.request.post("/api/v1/pictures", data=file.read_bytes(), headers=headers)
    photo = {"pictureId": upload.json()["id"], "caption": caption, "audience": "everyone"}
    return member.call("POST", "/photos", photo)


def test_a_follow_is_seen_live_and_a_block_hides_each_from_the_other(page, member, ben, bens_page):
    member.call("PATCH", "/me/introduction", {"approvesFollowers": True})
    member.add_routine(entry(BENCH, lift(80, 5)), title="For my followers", audience="followers")
    page.goto("/people")
    bens_page.goto("/people")
    bens_page.get_by_label("Find people by name").fill("nobody")
    expect(bens_page.get_by_text("Nobody matches")).to_be_visible()
    bens_page.get_by_label("Find people by name").fill("AD")
    bens_page.get_by_role("link", name="@ada").click()
    bens_page.get_by_role("button", name="Follow Ada").click()
    expect(bens_page.get_by_role("button", name="Requested")).to_be_visible()
    expect(bens_page.get_by_text("For my followers")).to_have_count(0)

    page.get_by_role("button", name="Approve Ben").click()
    expect(bens_page.get_by_role("link", name="1 Follower", exact=True)).to_be_visible()
    bens_page.get_by_text("For my followers").click()
    expect(bens_page.locator(".plan-exercises")).to_contain_text("Bench")
    bens_page.go_back()

    page.get_by_role("link", name="@ben").click()
    page.get_by_role("button", name="Block").click()
    confirm(page, "Block")
    expect(page.get_by_role("heading", name="Blocked people")).to_be_visible()
    expect(bens_page.get_by_role("heading", name="Nothing here")).to_be_visible()
    assert page.request.get(f"/people/{ben.id}").status == 404
    bens_page.goto("/people")
    expect(bens_page.get_by_text("Nobody else is here yet")).to_be_visible()

    page.get_by_role("button", name="Unblock Ben").click()
    expect(bens_page.get_by_role("button", name="Follow Ada")).to_be_visible()


def test_an_iphones_picture_is_shown_upright_and_a_photo_can_be_changed(page, member, bens_page):
    bens_page.goto(f"/people/{member.id}")
    page.goto("/me")
    page.get_by_role("link", name="Your page").click()
    page.get_by_role("link", name="Edit profile").click()
    page.wait_for_function("() => document.querySelector('[type=file]')?.onchange != null")
    page.get_by_label("Choose a picture").set_input_files(SIDEWAYS)
    expect(page.get_by_alt_text("The chosen picture")).to_be_visible()
    page.get_by_label("Bio").fill("Squats <b>daily</b>")
    page.get_by_role("button", name="Save").click()
    expect(bens_page.get_by_text("Squats <b>daily</b>")).to_be_visible()
    assert colours(bens_page.locator(".portrait img")) == ["red", "blue"]

    page.get_by_text("Add a photo").click()
    page.get_by_label("Caption").fill("Meet day")
    page.get_by_role("button", name="Add to my photos").click()
    expect(page.locator("[data-field=pictureId] .error")).not_to_be_empty()
    page.get_by_label("Choose a picture").set_input_files(SIDEWAYS)
    expect(page.get_by_alt_text("The chosen picture")).to_be_visible()
    page.get_by_role("button", name="Add to my photos").click()
    page.get_by_role("link", name="Meet day").click()
    assert colours(page.locator(".whole-photo")) == ["red", "blue"]
    expect(bens_page.get_by_alt_text("Meet day")).to_have_count(0)

    page.get_by_label("Who sees it").select_option(label="Everyone")
    page.get_by_role("button", name="Save").click()
    expect(bens_page.get_by_alt_text("Meet day")).to_be_visible()
    page.get_by_role("button", name="Delete this photo").click()
    confirm(page, "Delete")
    expect(page.get_by_text("Add a photo")).to_be_visible()
    expect(bens_page.get_by_alt_text("Meet day")).to_have_count(0)


def test_a_picture_without_a_colour_profile_keeps_its_colours(page, member, tmp_path):
    for name, header, pixel in [("orange", b"P6", [200, 56, 12]), ("grey", b"P5", [90])]:
        plain, file = tmp_path / f"{name}.ppm", tmp_path / f"{name}.png"
        plain.write_bytes(header + b"\n16 16\n255\n" + bytes(pixel) * 256)
        subprocess.run(["vips", "copy", plain, file], check=True)
        add_photo(member, page, name, file)
    page.goto(f"/people/{member.id}")
    for name, colour in [("orange", [200, 56, 12]), ("grey", [90, 90, 90])]:
        assert page.get_by_alt_text(name).evaluate(PIXELS)[0] == pytest.approx(colour, abs=4)


def test_a_reported_photo_reaches_the_admin_who_removes_it(server, page, bens_page):
    cleo = Member(server, "cleo")
    add_photo(cleo, page, "Buy my pills")
    page.goto("/admin")
    bens_page.goto(f"/people/{cleo.id}")
    bens_page.get_by_role("link", name="Buy my pills").click()
    expect(bens_page.locator(".whole-photo")).to_be_visible()
    bens_page.get_by_role("link", name="Report").click()
    bens_page.get_by_label("Spam or impersonation").check()
    bens_page.get_by_role("button", name="Send report").click()
    expect(bens_page.get_by_role("heading", name="Report sent")).to_be_visible()
    bens_page.goto(f"/people/{cleo.id}")
    expect(bens_page.get_by_alt_text("Buy my pills")).to_be_visible()

    page.get_by_role("link", name="Reports 1 waiting").click()
    expect(page.get_by_role("article")).to_contain_text("Reported by Ben")
    assert colours(page.get_by_alt_text("The reported picture")) == ["red", "blue"]
    page.get_by_role("button", name="Remove").click()
    confirm(page, "Remove")
    expect(page.get_by_text("Nothing to look at")).to_be_visible()
    expect(bens_page.get_by_alt_text("Buy my pills")).to_have_count(0)
    notices = cleo.call("GET", "/notifications")["items"]
    assert [notice["title"] for notice in notices] == ["An admin removed your photo"]


def test_a_removed_routine_says_so_in_train_until_the_admin_lifts_that(
    page, member, ben, bens_page
):
    routine = ben.add_routine(entry(BENCH, lift(80, 5)), audience="campus")["id"]
    member.call("POST", "/reports", {"kind": "routine", "id": routine, "reason": "spam"})
    report = member.call("GET", "/reports")["items"][0]["id"]
    member.call("PUT", f"/reports/{report}/outcome", {"outcome": "removed"})
    bens_page.goto(f"/train#/routines/{routine}")
    bens_page.get_by_text("Notes, level").click()
    expect(bens_page.get_by_text("An admin removed this routine")).to_be_visible()
    expect(bens_page.get_by_label("Who sees this routine")).to_have_count(0)

    page.goto("/reports?state=settled")
    page.get_by_role("button", name="Lift the removal").click()
    confirm(page, "Lift it")
    expect(page.get_by_role("button", name="Lift the removal")).to_have_count(0)
    expect(page.get_by_text("This decision no longer keeps it private.")).to_be_visible()
    bens_page.evaluate("dispatchEvent(new Event('online'))")
    expect(bens_page.get_by_label("Who sees this routine")).to_have_value("private")


def test_the_pages_fit_a_small_phone_and_are_accessible(new_context, member, ben):
    page = new_context(**SCREENS[0]).new_page()
    ben.set(name=LONG, level="beginner")
    ben.call("PATCH", "/me/introduction", {"bio": LONG})
    ben.add_routine(entry(BENCH, lift(80, 5)), title=LONG, audience="everyone")
    ben.add_workout(entry(BENCH, lift(80, 5)), audience="everyone")
    photo = add_photo(ben, page, LONG)
    member.call("PATCH", "/me/introduction", {"approvesFollowers": True})
    ben.call("PUT", f"/users/{member.id}/follow")
    member.call(
        "POST", "/reports", {"kind": "person", "id": ben.id, "reason": "spam", "note": LONG}
    )
    member.sign_in(page.context)
    paths = ["/people", "/people/me/edit", f"/people/{ben.id}", f"/photos/{photo['id']}"]
    assert faults_at(page, [*paths, f"/report?kind=person&id={ben.id}", "/reports"]) == []
