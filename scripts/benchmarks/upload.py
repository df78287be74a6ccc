"""Weighs a large upload in memory. Under scripts/with-s3, it goes to S3."""

import http.client
import os
import time
from collections.abc import Iterator

from product import Client, serving

from benchmarks.process import forget_peak, megabytes, peak_megabytes

MEGABYTES = 1_000
MOST_ADDED_MEGABYTES = 50


def noise() -> Iterator[bytes]:
    megabyte = os.urandom(1_000_000)
    for _ in range(MEGABYTES):
        yield megabyte


def weigh_upload() -> list[str]:
    """Sends a file in one request, as fast as it is taken."""
    size = str(MEGABYTES * 1_000_000)
    bucket = os.environ.get("KEEPFIT_TEST_S3", "")
    with serving("serve", bucket=bucket) as server:
        token = Client(server.url).register("filmer").token
        tus = {"Authorization": f"Bearer {token}", "Tus-Resumable": "1.0.0"}
        link = http.client.HTTPConnection(server.url.removeprefix("http://"))
        link.request("POST", "/api/v1/uploads", headers={**tus, "Upload-Length": size})
        with link.getresponse() as made:
            path = made.headers["Location"]
        forget_peak(server.pid)
        before, start = megabytes(server.pid), time.perf_counter()
        body = {"Content-Type": "application/offset+octet-stream", "Content-Length": size}
        link.request("PATCH", path, noise(), {**tus, **body, "Upload-Offset": "0"})
        assert link.getresponse().headers["Upload-Offset"] == size
        seconds, added = time.perf_counter() - start, peak_megabytes(server.pid) - before
        link.close()
    print(
        f"\nAn upload of {MEGABYTES:,} MB to {'S3' if bucket else 'a folder'} took {seconds:.1f} s"
        f" and added {added:.1f} MB of memory"
    )
    return [] if added < MOST_ADDED_MEGABYTES else ["upload memory"]
