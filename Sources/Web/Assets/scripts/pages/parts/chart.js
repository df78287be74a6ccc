/** Draws what `Chart.swift` describes. */

import { element } from "../../common/element.js";
import { chartOptions } from "../chart/options.js";

const dark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<HTMLElement, { source: string, chart: { destroy(): void } }>} */
const drawn = new Map();

/** @type {any} Chart.js is a classic script, which leaves its class on the window. */
let Chart;
// Not awaited here, as WebKit would hand a second importer this module before it had finished.
const loading = new Promise((resolve, reject) => {
  const src = new URL("../../../vendor/chart.js", import.meta.url).href;
  const onload = () => resolve(Reflect.get(globalThis, "Chart"));
  document.head.append(element("script", { src, onload, onerror: reject }));
});

dark.addEventListener("change", () => [...drawn.keys()].forEach(draw));

/** @param {HTMLElement} plot */
export async function enhance(plot) {
  Chart = await loading;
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
  Chart.defaults.font.family = style.fontFamily;
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  drawn.set(plot, { source, chart: new Chart(canvas, chartOptions(JSON.parse(source), colour)) });
}
