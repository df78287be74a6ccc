"""A broadcast from end to end. test_broadcast.py runs it in a network that has only loopback."""

import json
import os
import shutil
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest
from conftest import PHONE
from playwright.sync_api import Browser, Locator, Page, expect
from support.look import faults_of
from support.media import mediamtx_of, status_of
from support.member import Member
from support.train import button
from support.waiting import eventually

FAKES = ["--use-fake-device-for-media-stream", "--allow-loopback-in-peer-connection"]
# Chromium uses loopback for WebRTC only on pages that may use the camera, a viewer's too.
PERMISSIONS = ["camera", "microphone"]
OFFER = """async () => {
  const peer = new RTCPeerConnection();
  peer.addTransceiver("video");
  return (await peer.createOffer()).sdp;
}"""
MIDDLE_ROW = """(video) => {
  const pen = new OffscreenCanvas(32, 18).getContext("2d");
  pen.drawImage(video, 0, 0, 32, 18);
  return [...pen.getImageData(0, 9, 32, 1).data];
}"""


@pytest.fixture(scope="session")
def launch_options(launch_options):
    return launch_options | {"args": launch_options["args"] + FAKES}


@pytest.fixture
def host_browser(playwright, launch_options):
    """Apart from the viewer's, so that it alone can lose its signal."""
    # The shell has no question about the camera to refuse.
    whole = {"executable_path": shutil.which("chromium"), "channel": "chromium"}
    options = (
        launch_options | whole | {"args": [*launch_options["args"], "--deny-permission-prompts"]}
    )
    with playwright.chromium.launch(**options) as browser:
        yield browser


@contextmanager
def without_signal(browser: Browser):
    """Nothing leaves it, not even a goodbye."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    [network] = [process["id"] for process in processes if "network" in process["type"].lower()]
    os.kill(network, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(network, signal.SIGCONT)


def expect_camera(video: Locator) -> None:
    """New frames are being decoded, and they are the fake camera's, which are mostly green."""
    frames = "(video) => video.getVideoPlaybackQuality().totalVideoFrames"
    eventually(lambda: video.evaluate("(video) => video.videoWidth > 0 && !video.paused"))
    before = video.evaluate(frames)
    eventually(lambda: video.evaluate(frames) > before + 5)
    pixels = video.evaluate(MIDDLE_ROW)
    red, green, blue = (sum(pixels[channel::4]) for channel in range(3))
    assert green > 2 * max(red, blue) + 500


def expect_refusals(server, page: Page, session: str, fan: Member) -> None:
    offer, stranger = page.evaluate(OFFER), Member(server, "stranger")
    own = f"{server.url}/api/v1/live/{session}"
    for door in ("whip", "whep"):
        assert status_of("POST", f"{own}/{door}", offer) == 401
        assert status_of("POST", f"{own}/{door}", offer, stranger.token) == 404
    assert status_of("POST", f"{own}/whip", offer, fan.token) == 403

    settings = json.loads((server.folder / "data/live/mediamtx.yml").read_text())
    direct = f"http://{settings['webrtcAddress']}/keepfit/{session}"
    for door in ("whip", "whep"):
        assert status_of("POST", f"{direct}/{door}?member={fan.id}", offer) == 401
    assert status_of("GET", f"http://{settings['apiAddress']}/v3/paths/list") == 401


def test_a_viewer_watches_through_interruptions_and_then_the_replay(
    server, member, new_context, host_browser
):
    fan = Member(server, "fan")
    fan.call("PUT", f"/users/{member.id}/follow")
    assert mediamtx_of(server) is None
    draft = {"title": "Flow", "category": "yoga", "audience": "followers", "isRecorded": True}
    session = member.call("POST", "/live", draft)["id"]

    host = host_browser.new_page(**PHONE, base_url=server.url, service_workers="block")
    viewer = new_context(permissions=PERMISSIONS).new_page()
    for person, page in ((member, host), (fan, viewer)):
        person.sign_in(page.context)
        page.goto(f"/live/{session}")
    picture, stopped = viewer.locator(".camera video"), viewer.get_by_text("The stream has stopped")

    button(host, "Turn on camera").click()
    expect(host.get_by_text("Allow the camera and microphone")).to_be_visible()
    host.context.grant_permissions(PERMISSIONS)
    button(host, "Turn on camera").click()
    button(host, "Mute").click()
    assert host.evaluate("!document.querySelector('video').srcObject.getAudioTracks()[0].enabled")
    button(host, "Unmute").click()
    assert faults_of(host) == []
    button(host, "Go live").click()
    expect_camera(picture)
    button(viewer, "Turn on sound").click()
    assert picture.evaluate("(video) => !video.muted")
    expect_refusals(server, viewer, session, fan)

    with without_signal(host_browser):
        expect(stopped).to_be_visible()
        button(viewer, "Tell me if it comes back").click()
        expect(viewer.get_by_text("You will be told")).to_be_visible()
    expect(stopped).to_be_hidden()
    expect_camera(picture)
    assert fan.call("GET", "/notifications")["items"][0]["title"] == "Ada is back"

    # MediaMTX ends with KeepFit, however that ends, and both pages find their own way back.
    mediamtx = Path(f"/proc/{mediamtx_of(server)}/exe")
    server.process.kill()
    eventually(lambda: not mediamtx.exists())
    server.stop()
    server.start()
    eventually(lambda: picture.evaluate("(video) => !video.srcObject"))
    expect_camera(picture)

    button(host, "Pause").click()
    expect(stopped).to_be_visible()
    member.call("POST", f"/live/{session}/end")
    expect(host.locator(".camera")).to_have_count(0)
    replay = viewer.locator(".video-player video")
    expect(replay).to_be_visible(timeout=120_000)
    replay.evaluate("(video) => video.play()")
    expect_camera(replay)
    assert list((server.folder / "data/live/recordings").rglob("*.mp4")) == []
