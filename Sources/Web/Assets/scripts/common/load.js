import { element } from "./element.js";

/**
 * Adds a script or a style sheet to the page, and waits for it.
 *
 * @param {"script" | "link"} tag
 * @param {Record<string, string>} attributes
 */
export function load(tag, attributes) {
  return new Promise((onload, onerror) => {
    document.head.append(element(tag, { ...attributes, onload, onerror }));
  });
}
