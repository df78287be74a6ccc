/**
 * Turns the server's description of a chart into the options of Chart.js.
 *
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ name: string, style: string, colour: string, points: Point[] }} Series
 * @typedef {{ series: Series[], unit: string, places: number, goal?: number, datePrefix?: string }}
 *   Description
 * @typedef {(name: string) => string} Theme Gives a colour as `#rrggbb`.
 */

import { dateLabel, dateTicks } from "./dates.js";

/** @param {Description} description @param {Theme} colour */
export function chartOptions({ series, unit, places, goal, datePrefix }, colour) {
  const days = series.flatMap(({ points }) => points.map(({ x }) => x));
  const [first, last] = days.length ? [Math.min(...days), Math.max(...days)] : [0, 0];
  const hasBars = series.some(({ style }) => style === "bars");
  const { format } = new Intl.NumberFormat("en-GB", { maximumFractionDigits: places });
  // The outermost bars need half a step of room, and a lone point stands in the middle.
  const halfStep = (last - first) / (new Set(days).size - 1) / 2;
  const margin = first === last ? 1 : hasBars ? halfStep : 0;
  const ticks = dateTicks(first, last, first === last ? 1 : Math.round(2 * margin));
  const labels = { color: colour("muted"), font: { size: 12 } };
  return {
    data: { datasets: series.map((one) => dataset(one, colour, series.length === 1)) },
    plugins: goal === undefined ? [] : [goalLine(goal, colour("good"))],
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 6, right: 8 } },
      interaction: { mode: "nearest", axis: "x", intersect: false },
      scales: {
        x: {
          type: "linear",
          min: first - margin,
          max: last + margin,
          offset: false,
          grid: { display: false, drawBorder: false },
          afterBuildTicks: (/** @type {any} */ axis) => {
            axis.ticks = [...ticks.keys()].map((value) => ({ value }));
          },
          ticks: { ...labels, maxRotation: 0, callback: ticks.get.bind(ticks) },
        },
        y: {
          beginAtZero: hasBars,
          suggestedMin: goal,
          suggestedMax: goal,
          grid: { color: colour("line"), drawBorder: false, drawTicks: false },
          ticks: { ...labels, maxTicksLimit: 5, padding: 6, precision: places, callback: format },
        },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          backgroundColor: colour("text"),
          titleColor: colour("page"),
          bodyColor: colour("page"),
          titleFont: { weight: "normal" },
          bodyFont: { weight: "bold", size: 14 },
          displayColors: false,
          padding: 10,
          caretPadding: 10,
          cornerRadius: 10,
          callbacks: {
            title: (/** @type {{ raw: Point }[]} */ [{ raw }]) =>
              `${datePrefix ?? ""} ${dateLabel(raw.x)}`.trim(),
            label: (/** @type {{ raw: Point, datasetIndex: number }} */ { raw, datasetIndex }) => {
              const name = series.length > 1 ? `${series[datasetIndex].name}: ` : "";
              return `${name}${format(raw.y)} ${unit}`.trim();
            },
          },
        },
      },
    },
  };
}

/** @param {Series} series @param {Theme} theme @param {boolean} isAlone */
function dataset({ style, colour, points }, theme, isAlone) {
  const ink = theme(colour);
  if (style === "bars") {
    return {
      type: "bar",
      data: points,
      backgroundColor: ink,
      hoverBackgroundColor: theme("text"),
      borderRadius: 4,
      maxBarThickness: 28,
    };
  }
  const isLine = style === "line";
  return {
    type: "line",
    data: points,
    clip: false,
    showLine: isLine,
    fill: isLine && isAlone && "start",
    borderColor: ink,
    borderWidth: 2.5,
    borderJoinStyle: "round",
    backgroundColor: `${ink}1a`,
    pointBackgroundColor: isLine ? ink : `${ink}99`,
    pointBorderWidth: 0,
    pointRadius: isLine ? points.map((_, index) => (index === points.length - 1 ? 5 : 0)) : 2.5,
    pointHoverRadius: 6,
  };
}

/** A plugin and not a series, so that a touch never picks it. @param {number} goal @param {string} ink */
function goalLine(goal, ink) {
  return {
    id: "goal",
    beforeDatasetsDraw(/** @type {any} */ { ctx, chartArea, scales }) {
      const y = scales.y.getPixelForValue(goal);
      ctx.save();
      Object.assign(ctx, { strokeStyle: ink, lineWidth: 2 });
      ctx.setLineDash([6, 5]);
      ctx.stroke(new Path2D(`M${chartArea.left} ${y}H${chartArea.right}`));
      ctx.restore();
    },
  };
}
