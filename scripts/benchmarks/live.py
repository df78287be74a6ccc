"""Times a live picture from glass to glass, and news of a session to a large audience."""

import os
import selectors
import socket
import statistics
import subprocess
import sys
import time

from playwright.sync_api import Browser, Page
from product import ROOT, Client, Running, chromium, serving

MOST_SECONDS = 1
FRAMES = 200
LISTENERS = 1_000
STREAMS_OF_ONE_MEMBER = 20
NO_NAMESPACE = 77

# A camera that films a clock: the low 24 bits of the time, in milliseconds, as stripes.
CLOCK_CAMERA = """
const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
const pen = canvas.getContext("2d");
const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async () => {
  setInterval(() => {
    const now = Date.now();
    for (let bit = 0; bit < 24; bit++) {
      pen.fillStyle = now >> bit & 1 ? "white" : "black";
      pen.fillRect(bit * canvas.width / 24, 0, canvas.width, canvas.height);
    }
  }, 33);
  const sound = (await getUserMedia({ audio: true })).getTracks();
  return new MediaStream([...canvas.captureStream().getTracks(), ...sound]);
};
"""

# For each frame, the time at which it is displayed less the time that it shows.
READ_CLOCK = """async (video, count) => {
  const pen = new OffscreenCanvas(24 * 9, 1).getContext("2d", { willReadFrequently: true });
  const delays = [];
  while (delays.length < count) {
    const frame = await new Promise((give) => video.requestVideoFrameCallback((_, f) => give(f)));
    const shownAt = Date.now() + Math.max(0, frame.expectedDisplayTime - performance.now());
    pen.drawImage(video, 0, 0, 24 * 9, 1);
    const { data } = pen.getImageData(0, 0, 24 * 9, 1);
    let filmedAt = 0;
    for (let bit = 0; bit < 24; bit++) filmedAt |= (data[(bit * 9 + 4) * 4] > 127) << bit;
    delays.push((shownAt - filmedAt) % 2 ** 24);
  }
  return delays;
}"""


def start_session(client: Client, token: str, **details: str) -> str:
    draft = {"title": "Bench", "category": "yoga", "audience": "everyone", **details}
    return str(client.call("POST", "live", token, draft)["id"])


def open_page(browser: Browser, server: Running, token: str) -> Page:
    # Chromium uses loopback for WebRTC only on pages that may use the camera.
    context = browser.new_context(
        base_url=server.url, service_workers="block", permissions=["camera", "microphone"]
    )
    context.add_cookies([{"name": "keepfit", "value": token, "url": server.url}])
    return context.new_page()


def time_picture() -> bool:
    """From the host's camera to a viewer's display, through the app's own pages."""
    fakes = ["--use-fake-device-for-media-stream", "--allow-loopback-in-peer-connection"]
    with serving("serve") as server, chromium(*fakes) as browser:
        client = Client(server.url)
        token = client.register("host").token
        path = f"/live/{start_session(client, token)}"
        host = open_page(browser, server, token)
        host.add_init_script(CLOCK_CAMERA)
        host.goto(path)
        host.get_by_role("button", name="Turn on camera").click()
        host.get_by_role("button", name="Go live").click()
        viewer = open_page(browser, server, client.register("viewer").token)
        viewer.goto(path)
        viewer.get_by_role("button", name="Turn on sound").click()
        delays: list[float] = viewer.locator(".camera video").evaluate(READ_CLOCK, FRAMES)
    slow = statistics.quantiles(delays, n=20)[-1]
    print(
        f"\nLive video, glass to glass over {FRAMES} frames: "
        f"median {statistics.median(delays):.0f} ms, 95th percentile {slow:.0f} ms"
    )
    return slow < MOST_SECONDS * 1_000


def listen(server: Running, token: str) -> socket.socket:
    host, port = server.url.removeprefix("http://").split(":")
    stream = socket.create_connection((host, int(port)))
    request = f"GET /api/v1/events HTTP/1.1\r\nHost: {host}\r\nAuthorization: Bearer {token}"
    stream.sendall(f"{request}\r\n\r\n".encode())
    assert stream.recv(4_096).startswith(b"HTTP/1.1 200")
    return stream


def await_event(streams: list[socket.socket]) -> None:
    with selectors.DefaultSelector() as waiting:
        for stream in streams:
            waiting.register(stream, selectors.EVENT_READ, bytearray())
        while waiting.get_map():
            ready = waiting.select(10)
            assert ready, f"{len(waiting.get_map())} listeners heard nothing"
            for key, _ in ready:
                key.data.extend(os.read(key.fd, 4_096))
                if b"event: live\n" in key.data:
                    waiting.unregister(key.fd)


def time_news() -> bool:
    """From the host's request until the last listener has its event."""
    with serving("serve") as server:
        client = Client(server.url)
        host = client.register("host").token
        session = start_session(client, host, link="https://meet.example.org/room")
        fans = range(LISTENERS // STREAMS_OF_ONE_MEMBER)
        tokens = [client.register(f"fan{number}").token for number in fans]
        streams = [listen(server, token) for token in tokens * STREAMS_OF_ONE_MEMBER]
        seconds = []
        for action in ["pause", "resume"] * 5:
            start = time.perf_counter()
            client.call("POST", f"live/{session}/{action}", host)
            await_event(streams)
            seconds.append(time.perf_counter() - start)
        for stream in streams:
            stream.close()
    print(
        f"A change of state reaches {len(streams):,} listeners: "
        f"median {statistics.median(seconds) * 1_000:.0f} ms, worst {max(seconds) * 1_000:.0f} ms"
    )
    return max(seconds) < MOST_SECONDS


def time_live() -> list[str]:
    isolated = [str(ROOT / "scripts/loopback-only"), sys.executable, "-m", __name__]
    status = subprocess.run(isolated, cwd=ROOT / "scripts").returncode
    if status == NO_NAMESPACE:
        print("SKIPPED: the delay of live video needs a network namespace")
    missed = [] if status in (0, NO_NAMESPACE) else ["the delay of live video"]
    return missed + ([] if time_news() else ["live states"])


# The picture is timed in a process of its own, which has a network of its own.
if __name__ == "__main__":
    sys.exit(0 if time_picture() else 1)
