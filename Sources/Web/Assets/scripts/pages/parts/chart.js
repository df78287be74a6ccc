/** Draws what `Chart.swift` describes. */

import { element } from "../../common/element.js";
import { load } from "../../common/load.js";
import { chartOptions } from "../chart/options.js";

const dark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<HTMLElement, { source: string, chart: { destroy(): void } }>} */
const drawn = new Map();

// Not awaited here, as WebKit would hand a second importer this module before it had finished.
const loading = load("script", { src: new URL("../../../vendor/chart.js", import.meta.url).href });

dark.addEventListener("change", () => [...drawn.keys()].forEach(draw));

/** @param {HTMLElement} plot */
export async function enhance(plot) {
  await loading;
  for (const [other, { chart }] of drawn) {
    if (other.isConnected) continue;
    chart.destroy();
    drawn.delete(other);
  }
  if (drawn.get(plot)?.source !== plot.dataset.chart) draw(plot);
}

/** @param {HTMLElement} plot */
function draw(plot) {
  const source = plot.dataset.chart ?? "";
  drawn.get(plot)?.chart.destroy();
  // In a shadow root, the canvas is out of reach of a refresh, which would remove it.
  const canvas = element("canvas");
  (plot.shadowRoot ?? plot.attachShadow({ mode: "open" })).replaceChildren(canvas);
  const style = getComputedStyle(plot);
  // Chart.js is a classic script, which leaves its class on the window.
  const Chart = Reflect.get(globalThis, "Chart");
  Chart.defaults.font.family = style.fontFamily;
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  drawn.set(plot, { source, chart: new Chart(canvas, chartOptions(JSON.parse(source), colour)) });
}
