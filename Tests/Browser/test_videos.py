"""Adding a video, playing it, and training along with it."""

import re
from datetime import datetime

from playwright.sync_api import expect
from support.look import LONG, faults_at, faults_of
from support.member import BENCH, Member, entry, lift
from support.train import button, link
from support.videos import add_video, make_clip, wait_until_played

UPLOAD = "**/api/v1/uploads/*"


def test_an_upload_survives_a_lost_signal_and_a_reload_and_then_plays(page, member, tmp_path):
    clip = make_clip(tmp_path / "flow.mp4", seconds=20)
    # An MP4 may end in a box of padding, which makes this one two parts long.
    with clip.open("ab") as file:
        file.write((9_000_000).to_bytes(4, "big") + b"free" + bytes(9_000_000 - 8))
    offsets, warnings = [], []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))

    def note(request):
        if request.method == "PATCH":
            offsets.append(int(request.headers["upload-offset"]))

    def lose_second_part(route):
        if route.request.headers.get("upload-offset", "0") == "0":
            return route.continue_()
        route.abort()

    page.on("request", note)
    page.route(UPLOAD, lose_second_part)
    page.goto("/videos/new")
    page.get_by_label("Title").fill("Too soon")
    page.get_by_label("Category").select_option("yoga")
    button(page, "Add video").tap()
    expect(page.get_by_text("Choose a video first.")).to_be_visible()
    page.get_by_label("Choose a video").set_input_files(clip)
    expect(page.get_by_text("Connection lost. Trying again…")).to_be_visible()

    page.reload()
    assert warnings == ["beforeunload"]
    page.get_by_label("Title").fill("Evening flow")
    page.get_by_label("Category").select_option("yoga")
    page.get_by_label("Core").check()
    page.get_by_label("Tags").fill("Evening, no mat")
    page.get_by_label("Choose a video").set_input_files(clip)
    button(page, "Add video").tap()
    expect(page.get_by_text("added as soon as it has arrived")).to_be_visible()
    assert faults_of(page) == []
    page.unroute(UPLOAD)
    page.evaluate("dispatchEvent(new Event('online'))")

    video = page.locator("video")
    expect(video).to_be_visible(timeout=60_000)
    assert (offsets.count(0), set(offsets), len(warnings)) == (1, {0, 8_000_000}, 1)
    expect(link(page, "#no-mat")).to_have_attribute("href", "/discover/videos?tag=no-mat")
    expect(page.get_by_text("0:20 · Core")).to_be_visible()
    video.evaluate("video => video.play()")
    wait_until_played(page, 0.2)
    video.evaluate("video => video.currentTime = 17")
    heart = page.get_by_role("button", name="Like Evening flow")
    heart.tap()
    expect(heart).to_have_attribute("aria-pressed", "true")
    assert video.evaluate("video => video.currentTime") >= 17
    assert video.evaluate("video => video.played.length") == 2

    path = page.url
    link(page, "Edit").tap()
    page.wait_for_url("**/edit")
    page.get_by_label("Title").fill(LONG)
    button(page, "Save").tap()
    expect(page.get_by_role("heading", name=LONG)).to_be_visible()
    expect(link(page, "#evening")).to_be_visible()
    assert faults_at(page, ["/me/videos", path]) == []
    button(page, "Delete").tap()
    button(page.get_by_role("dialog"), "Delete").tap()
    expect(page.get_by_text("No videos yet")).to_be_visible()


def test_videos_play_under_a_running_timer_and_in_the_logger(server, train, page, tmp_path):
    cleo, clip = Member(server, "cleo"), make_clip(tmp_path / "clip.mp4")
    flow = add_video(cleo, clip, "Morning flow", "yoga")
    add_video(cleo, make_clip(tmp_path / "long.mp4", seconds=60), "Bench set-up", "weight_training")
    routine = train.member.add_routine(entry(BENCH, lift(80, 5), lift(80, 5)))
    video = page.locator("video")

    train.open("timer")
    page.get_by_label("Activity", exact=True).select_option("yoga")
    expect(page.get_by_role("button", name="Bench set-up")).to_have_count(0)
    with page.expect_response(f"**/videos/{flow}/completion") as completion:
        page.get_by_role("button", name="Morning flow").tap()
        wait_until_played(page, 0.2)
        train.press("Pause")
        expect(video).to_have_js_property("paused", True)
        assert faults_of(page) == []
        video.evaluate("video => video.play()")
        expect(button(page, "Pause")).to_be_visible()
    assert completion.value.ok
    expect(video).to_have_js_property("ended", True)
    expect(page.get_by_role("timer")).to_be_in_viewport()
    train.finish()
    workout = train.saved()
    start, end = (datetime.fromisoformat(workout[name]) for name in ("startedAt", "endedAt"))
    assert workout["activity"]["id"] == "yoga"
    assert (end - start).total_seconds() - workout.get("pausedSeconds", 0) >= 3

    train.open(f"start/{routine['id']}")
    page.get_by_text("Videos", exact=True).tap()
    page.get_by_role("button", name="Bench set-up").tap()
    wait_until_played(page, 0.2)
    playing = video.element_handle()
    train.set(1).tick.tap()
    expect(train.rest).to_be_visible()
    assert playing.evaluate("video => video.isConnected && !video.paused")

    page.goto(f"/videos/{flow}")
    link(page, "Start with timer").tap()
    button(train.sheet, "Finish it and start this").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Yoga")
    expect(page.get_by_role("timer")).not_to_have_text("0:00")
    expect(video).to_have_attribute("aria-label", "Morning flow")


def test_youtube_is_contacted_only_after_a_tap_and_never_in_offline_mode(server, page):
    contacts = []

    def stand_in(route):
        contacts.append((route.request.url, route.request.headers["referer"]))
        route.fulfill(content_type="text/html", body="<p>A player</p>")

    page.route(re.compile(r"^https://"), stand_in)
    page.goto("/videos/new")
    link(page, "From YouTube").tap()
    page.wait_for_url("**?from=youtube")
    page.get_by_label("YouTube link").fill("https://example.org/watch?v=abcdefghijk")
    page.get_by_label("Title").fill("Hill sprints")
    page.get_by_label("Category").select_option("running")
    button(page, "Add video").tap()
    expect(page.get_by_text("Paste the address of one YouTube video.")).to_be_visible()
    page.get_by_label("YouTube link").fill("youtu.be/abcdefghijk?t=1m30s")
    button(page, "Add video").tap()
    expect(link(page, "Watch on YouTube")).to_have_attribute(
        "href", "https://www.youtube.com/watch?v=abcdefghijk&t=90"
    )

    server.stop()
    server.start(KEEPFIT_OFFLINE="off")
    page.reload()
    play = page.get_by_role("button", name="Play from YouTube")
    expect(play).to_be_visible()
    assert contacts == []
    play.tap()
    expect(page.frame_locator("iframe").get_by_text("A player")).to_be_visible()
    link(page, "Start with timer").tap()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.frame_locator("iframe").get_by_text("A player")).to_be_visible()
    player = "https://www.youtube-nocookie.com/embed/abcdefghijk?start=90&autoplay=1&playsinline=1"
    assert contacts == [(player, f"{server.url}/")] * 2
