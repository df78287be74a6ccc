"""Follows the links that one person is shown, and looks over one page of each kind."""

import html
import re
from collections import defaultdict, deque
from collections.abc import Iterable
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Page, Request, Response

from support.look import LONG, axe_findings, overhang
from support.probes import COLOURS, CRUSHED, LENGTHEN, LINKS, MARKUP
from support.routes import pattern_of

PHONE, WIDTHS, HEIGHT = 390, (1280, 820, 390, 320), 800
QUIET_MILLISECONDS = 30
CONTRAST = "color-contrast"
# Ends what a member has typed, unseen, to tell it from the app's own words.
MARK = "\N{WORD JOINER}"


class Walk:
    """Gathers faults, and the patterns that were reached, over any number of people's visits."""

    def __init__(self, avoiding: Iterable[str]):
        self.faults: list[str] = []
        self.reached: set[str | None] = set()
        # With those that led on to another address.
        self.opened: set[str | None] = set()
        self._avoided = set(avoiding)
        self._markup: dict[str | None, set[str]] = defaultdict(set)
        self._colours: set[str] = set()
        self._loading: set[Request] = set()

    def visit(self, page: Page, who: str, *addresses: str) -> list[tuple[str, str]]:
        """Looks over some pages, and gives their links, each with the page that it is on."""
        self._page, self._who = page, who
        page.on("request", self._began)
        page.on("requestfinished", lambda request: self._loading.discard(request))
        page.on("requestfailed", lambda request: self._loading.discard(request))
        page.on("response", self._answered)
        return [link for address in addresses for link in self._open(address, "the start")]

    def follow(self, page: Page, who: str, *starts: str) -> None:
        """Visits some pages, and then the first page of every other pattern that links lead to."""
        waiting = deque(self.visit(page, who, *starts))
        opened, tried, fetched = set(map(pattern_of, starts)), set(), set(starts)
        while waiting:
            address, source = waiting.popleft()
            pattern, parts = pattern_of(address), urlsplit(address)
            # A link is tried once for each kind of page that it is on, and each set of parameters.
            kind = (pattern_of(source), pattern or parts.path, *sorted(parse_qs(parts.query)))
            if kind in tried or address in fetched:
                continue
            tried.add(kind)
            fetched.add(address)
            if pattern and pattern not in opened | self._avoided:
                opened.add(pattern)
                waiting.extend(self._open(address, source))
            elif parts.path != "/train":
                # Another page of a known pattern may still be the only way to a new one.
                reply = page.request.fetch(address, method="GET" if pattern else "HEAD")
                self._check(reply.status, address, source)
                links = map(html.unescape, re.findall(r'<a [^>]*href="(/[^"]*)"', reply.text()))
                known = {None, *opened, *self._avoided}
                waiting.extend((link, address) for link in links if pattern_of(link) not in known)
            elif not pattern:
                self._check(404, address, source)
        page.close()

    def _open(self, address: str, source: str) -> list[tuple[str, str]]:
        page = self._page
        if urlsplit(page.url).path == urlsplit(address).path:
            page.goto("about:blank")
        self._loading.clear()
        self._check(page.goto(address).status, address, source)
        page.locator("h1").first.wait_for(state="attached")
        self._settle()
        self.reached.add(pattern_of(page.url))
        self.opened.add(pattern_of(address))
        links = page.evaluate(LINKS)
        self._check_anchors(links)
        markup, seen = set(page.evaluate(MARKUP)), self._markup[pattern_of(page.url)]
        # The same page for another person is looked over only if it has anything new.
        if not markup <= seen:
            self._resize()
            self._run_axe()
        seen |= markup
        return [(link, address) for link in links]

    def _resize(self) -> None:
        page = self._page
        for width in WIDTHS:
            page.set_viewport_size({"width": width, "height": HEIGHT})
            self._measure(f"{width} px")
            shorten = page.evaluate_handle(LENGTHEN, [MARK, LONG])
            self._measure(f"{width} px with long names")
            shorten.evaluate("undo => undo()")
            if width == WIDTHS[-1] and (word := page.evaluate(CRUSHED)):
                self._note(f"{width} px breaks the word {word!r}")
            if width == PHONE:
                page.evaluate("document.documentElement.style.fontSize = '200%'")
                self._measure(f"{width} px with large text")
                if word := page.evaluate(CRUSHED):
                    self._note(f"large text breaks the word {word!r}")
                page.evaluate("document.documentElement.style.fontSize = ''")

    def _run_axe(self) -> None:
        """Contrast is most of its work, so that is checked only where there are new colours."""
        page = self._page
        for scheme, width in [("dark", WIDTHS[0]), ("light", WIDTHS[-1])]:
            page.set_viewport_size({"width": width, "height": HEIGHT})
            page.emulate_media(color_scheme=scheme)
            if colours := set(page.evaluate(COLOURS)) - self._colours:
                self._colours |= colours
                for finding in axe_findings(page, runOnly=[CONTRAST]):
                    self._note(f"{scheme}: {finding}")
        for finding in axe_findings(page, rules={CONTRAST: {"enabled": False}}):
            self._note(str(finding))

    def _measure(self, state: str) -> None:
        if element := overhang(self._page):
            self._note(f"{element} scrolls sideways at {state}")

    def _check_anchors(self, links: list[str]) -> None:
        here = urlsplit(self._page.url)
        anchors = {to.fragment for to in map(urlsplit, links) if to[2:4] == here[2:4]} - {""}
        if anchors and here.path != "/train":
            missing = "ids => ids.filter((id) => !document.getElementById(id))"
            for anchor in self._page.evaluate(missing, sorted(anchors)):
                self._note(f"#{anchor} leads nowhere")

    def _check(self, status: int, address: str, source: str) -> None:
        if status >= 400:
            self.faults.append(f"{self._who}, {source}: the link to {address} gives {status}")

    def _settle(self) -> None:
        """Waits for the scripts and data that a page loads late."""
        self._page.wait_for_timeout(QUIET_MILLISECONDS)
        while self._loading:
            self._page.wait_for_timeout(QUIET_MILLISECONDS)

    def _began(self, request: Request) -> None:
        if request.resource_type in ("script", "fetch") and "/events" not in request.url:
            self._loading.add(request)

    def _answered(self, response: Response) -> None:
        # A reply whose body the page never reads is never reported as finished.
        if response.request.resource_type == "fetch":
            self._loading.discard(response.request)
        elif response.status >= 400 and response.request.resource_type != "document":
            self._note(f"{response.url} gives {response.status}")

    def _note(self, fault: str) -> None:
        self.faults.append(f"{self._who}, {self._page.url}: {fault}")
