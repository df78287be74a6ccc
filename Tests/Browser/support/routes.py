"""The address patterns of all pages and of Train's screens, read from where they are declared."""

import re
from functools import cache
from urllib.parse import urlsplit

from support.server import ROOT

WEB = ROOT / "Sources/Web"
DECLARATION = re.compile(r'^ +(?:pages\.)?(show\w*|add)\(\s*("[^"\n]*"|[^,)\n]*)', re.M)
# What the declarations that do not spell out an address come to. An unknown one is an error.
COMPUTED = {
    "pattern": [],
    "emailVerifiedPath": ["/verify-email/done"],
    r'"/\(purpose.rawValue)"': [],
    "for: .reset": ["/reset-password"],
    "for: .verification": ["/verify-email"],
    "path": ["/feed", "/feed/builder"],
    r'"/me/\(shelf)"': ["/me/made", "/me/saved"],
    r'"/people/{id}/\(title.lowercased())"': [],
    "kind.plural.sentence": [
        f"/people/{{id}}/{kind}" for kind in ("routines", "programmes", "videos", "exercises")
    ],
    "DiscoverView.forYou.path": ["/discover"],
    "DiscoverView.videos.path": ["/discover/videos"],
    "DiscoverView.people.path": ["/discover/people"],
    "DiscoverView.live.path": ["/discover/live"],
    "APIReference.path": ["/api-docs"],
    r'"\(APIReference.path)/{feature}"': ["/api-docs/{feature}"],
}


def declared_pages() -> set[str]:
    patterns = set()
    for file in WEB.rglob("*.swift"):
        _, _, declarations = file.read_text().partition("extension Pages {")
        for function, address in DECLARATION.findall(declarations):
            if address in COMPUTED:
                patterns.update(COMPUTED[address])
            elif function == "showPart":
                patterns.add("/people/{id}/" + address.strip('"').lower())
            else:
                assert re.fullmatch(r'"/[^\\]*"', address), f"Add {address} of {file} to COMPUTED."
                patterns.add(address.strip('"'))
    return patterns


def declared_screens() -> set[str]:
    routes = re.findall(r'^  "(/.*?)":', (WEB / "Assets/scripts/train/routes.js").read_text(), re.M)
    return {"/train#" + route.replace("*", "{id}") for route in routes}


PATTERNS = (declared_pages() - {"/train"}) | declared_screens()
# As on the server, a literal segment wins over a `{name}`.
SHAPES = [
    (pattern, re.compile(re.sub(r"\{\w+\}", "[^/#]+", pattern)))
    for pattern in sorted(PATTERNS, key=lambda pattern: pattern.replace("{", "~"))
]


@cache
def pattern_of(address: str) -> str | None:
    parts = urlsplit(address)
    path = f"/train#{parts.fragment or '/'}" if parts.path == "/train" else parts.path
    return next((pattern for pattern, shape in SHAPES if shape.fullmatch(path)), None)
