"""A server as its operator sees it: the log, the metrics, and the database behind them."""

import http.client
import json
from contextlib import closing

from prometheus_client.parser import text_string_to_metric_families

from support.waiting import eventually

TOKEN = "a-token-for-prometheus"


def ask(server, method, path, body=None, token=None, headers=None):
    """The reply, whatever its status, with its body as `text`."""
    headers = {"Content-Type": "application/json", **(headers or {})}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as link:
        link.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
        reply = link.getresponse()
        reply.text = reply.read().decode()
        return reply


def entries(server, **fields):
    """The log's entries that have these fields. The rest of its file is standard output."""
    lines = server.log.read_text().split("\n")[:-1]
    found = [json.loads(line) for line in lines if line.startswith("{")]
    return [entry for entry in found if fields.items() <= entry.items()]


def logged(server, **fields):
    """Waits for an entry."""
    return eventually(lambda: entries(server, **fields))[0]


class Scrape:
    """The metrics, as Prometheus's own parser reads them."""

    def __init__(self, server):
        reply = ask(server, "GET", "/metrics", token=TOKEN)
        assert reply.status == 200
        assert reply.headers["Content-Type"].startswith("text/plain; version=0.0.4")
        families = list(text_string_to_metric_families(reply.text))
        assert all(family.documentation and family.type != "unknown" for family in families)
        self.text = reply.text
        self.samples = [sample for family in families for sample in family.samples]

    def __call__(self, name, **labels):
        """The value of the one such sample, or None."""
        values = [s.value for s in self.samples if (s.name, s.labels) == (name, labels)]
        assert len(values) <= 1
        return values[0] if values else None
