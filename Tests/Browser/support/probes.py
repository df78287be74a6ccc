"""Scripts that the walk runs in a page."""

LINKS = """() => [...document.querySelectorAll("a[href], form[method=get][action]")]
  .map((node) => new URL(node.getAttribute("href") ?? node.getAttribute("action"), location))
  .filter((url) => url.origin === location.origin && url.protocol !== "blob:")
  .map((url) => url.pathname + url.search + url.hash)"""

# Each kind of element within each kind of parent. Pages with the same are laid out alike.
MARKUP = """() => {
  const kind = (node) => [node.localName, ...node.classList].join(".");
  const nodes = [...document.querySelectorAll("body *")];
  return [...new Set(nodes.map((node) => `${kind(node.parentElement)} > ${kind(node)}`))];
}"""

# All that the contrast of each visible text depends on.
COLOURS = """() => {
  const ground = (node) => {
    if (!node) return "";
    const { backgroundColor, opacity } = getComputedStyle(node);
    const isPlain = backgroundColor === "rgba(0, 0, 0, 0)" && opacity === "1";
    return (isPlain ? "" : `${backgroundColor} ${opacity} `) + ground(node.parentElement);
  };
  const hasText = (node) => node.matches("input, select, textarea") ||
    [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
  return [...new Set([...document.querySelectorAll("body *")]
    .filter((node) => hasText(node) && node.checkVisibility() && !node.matches(":disabled"))
    .map((node) => {
      const { color, fontSize } = getComputedStyle(node);
      return [color, parseFloat(fontSize) > 18, ground(node)].join();
    }))];
}"""

# A short word or a number that has been broken across lines, for want of room.
CRUSHED = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const isBroken = () => new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  for (let node; node = texts.nextNode();) {
    range.selectNodeContents(node);
    if (!isBroken() || node.parentElement.closest("pre, .visually-hidden")) continue;
    for (const word of node.data.matchAll(/(?<!\\S)[(\\w,)]{2,12}\\u2060?(?!\\S)/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (isBroken()) return word[0];
    }
  }
}"""

# Puts a long word after each name, username and address. Gives a function that undoes it.
LENGTHEN = """([mark, long]) => {
  const [texts, changed] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
  for (let node; node = texts.nextNode();) {
    const longer = node.data.replaceAll(mark, long)
      .replace(/(?<=@)demo\\S*|demo\\S*(?=@)/g, long.slice(0, 30));
    if (longer !== node.data) changed.push([node, node.data]), node.data = longer;
  }
  return () => changed.forEach(([node, text]) => node.data = text);
}"""
