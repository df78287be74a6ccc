"""What is wrong with how pages look."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page

LONG = "Donaudampfschifffahrtsgesellschaftskapitänstraining"
SCREENS = [
    {"viewport": {"width": 320, "height": 700}, "color_scheme": "light"},
    {"viewport": {"width": 1280, "height": 700}, "color_scheme": "dark"},
]

# Names what sticks out. Charts and maps get a few frames in which to fit themselves.
OVERHANG = """async (width) => {
  const fits = () => document.documentElement.scrollWidth <= width;
  for (let frame = 0; frame < 10 && !fits(); frame++) await new Promise(requestAnimationFrame);
  if (fits()) return null;
  const isClipped = (node) => node !== document.body &&
    (getComputedStyle(node).overflowX !== "visible" || isClipped(node.parentElement));
  const end = (node) => node.getBoundingClientRect().left + Math.max(
    node.getBoundingClientRect().width, isClipped(node) ? 0 : node.scrollWidth);
  const over = [...document.querySelectorAll("main *")]
    .filter((node) => end(node) > width && !isClipped(node.parentElement));
  const leaf = over.find((node) => !over.some((other) => other !== node && node.contains(other)));
  const name = (node) => [node.localName, ...node.classList].join(".");
  return leaf ? [leaf.parentElement.parentElement, leaf.parentElement, leaf].map(name).join(" > ")
    : "body";
}"""

SERIOUS = """async (options) => {
  const isSerious = ({ impact }) => impact === "serious" || impact === "critical";
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations.filter(isSerious).map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def overhang(page: Page) -> str | None:
    """The element that makes the page scroll sideways, if it does."""
    return page.evaluate(OVERHANG, page.viewport_size["width"])


def axe_findings(page: Page, **options) -> list[tuple]:
    """The serious and critical ones, by axe's usual rules unless its options say otherwise."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return [tuple(finding) for finding in page.evaluate(SERIOUS, options)]


def faults_of(page: Page) -> list[tuple]:
    """Sideways scrolling and serious accessibility faults on the page as it stands."""
    wide = overhang(page)
    faults = [("scrolls sideways", wide)] * bool(wide) + axe_findings(page)
    return [(page.url, *fault) for fault in faults]


def faults_at(page: Page, paths: list[str]) -> list[tuple]:
    faults = []
    for path in paths:
        page.goto(path)
        faults += faults_of(page)
    return faults
