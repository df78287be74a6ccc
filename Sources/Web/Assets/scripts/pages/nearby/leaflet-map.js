/** @import { Position } from "../../places/place.js" */
/** @import { MapListener, PinMap } from "./types.js" */
import { load } from "../../common/load.js";
import { wrapped } from "../../places/position.js";

const ATTRIBUTION =
  '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors';
const NO_TILES = "This server is offline: no street map.";
const TILES_FAILED = "The map’s streets did not load. Its pins and the list still work.";

/**
 * @param {HTMLElement} holder
 * @param {string | undefined} tiles Without these, the pins stand on a plain ground.
 * @param {string} unit
 * @param {MapListener} listener
 * @returns {Promise<PinMap>}
 */
export async function leafletMap(holder, tiles, unit, { onTap, onDrag, onTrouble }) {
  const vendor = new URL("../../../vendor/leaflet", import.meta.url).href;
  await Promise.all([
    load("script", { src: `${vendor}.js` }),
    load("link", { rel: "stylesheet", href: `${vendor}.css` }),
  ]);
  const L = Reflect.get(globalThis, "L");
  // Leaflet's own imitation of taps makes Safari click twice.
  const map = L.map(holder, { tap: false, minZoom: 1, maxZoom: 19 }).setView([25, 0], 1);
  map.attributionControl.setPrefix(false);
  L.control.scale({ maxWidth: 80, metric: unit !== "mi", imperial: unit === "mi" }).addTo(map);
  const pins = L.layerGroup().addTo(map);

  if (tiles) {
    L.tileLayer(tiles, { attribution: ATTRIBUTION, maxZoom: 19 }).addTo(map)
      .on("tileerror", () => onTrouble(TILES_FAILED))
      .on("tileload", () => onTrouble(""));
  } else {
    onTrouble(NO_TILES);
  }

  const positionOf = (/** @type {{ lat: number, lng: number }} */ { lat, lng }) => ({
    latitude: Math.max(-90, Math.min(90, lat)),
    longitude: wrapped(lng),
  });
  /** Leaflet repeats the world sideways, and a pin must be on the copy that is in view. */
  const pointOf = (/** @type {Position} */ { latitude, longitude }, around = map.getCenter().lng) =>
    L.latLng(latitude, wrapped(longitude, around));
  let shown = /** @type {{ marker: any, position: Position }[]} */ ([]);

  map.on("click", (/** @type {any} */ { latlng }) => onTap(positionOf(latlng)));
  map.on("dragend", onDrag).on("keydown", onDrag);
  map.on("moveend", () => {
    for (const { marker, position } of shown) marker.setLatLng(pointOf(position));
  });

  return {
    setPins(list) {
      pins.clearLayers();
      shown = list.map(({ position, element }, index) => {
        const icon = L.divIcon({ html: element, className: "", iconSize: [0, 0] });
        const options = { icon, keyboard: false, zIndexOffset: index * 1000 };
        return { marker: L.marker(pointOf(position), options).addTo(pins), position };
      });
    },
    frame(positions) {
      const points = positions.map((position) => pointOf(position, positions[0].longitude));
      map.fitBounds(points, { padding: [40, 40], maxZoom: 15, animate: false });
    },
    centre: () => positionOf(map.getCenter()),
  };
}
