/** @import { Position } from "../../places/place.js" */
/** @import { MapListener, Pin, PinMap } from "./types.js" */
import { load } from "../../common/load.js";
import { wrapped } from "../../places/position.js";

const REFUSED = "Google refused this server’s map key. The list still works.";
/** The least that a framed view reaches to each side, as one point alone would zoom all the way in. */
const MARGIN_DEGREES = 0.003;

/**
 * Pins are an overlay, as Google's own markers are either deprecated or need a map id.
 *
 * @param {HTMLElement} holder
 * @param {string} script
 * @param {MapListener} listener
 * @returns {Promise<PinMap>}
 */
export async function googleMap(holder, script, { onTap, onDrag, onTrouble }) {
  Reflect.set(globalThis, "gm_authFailure", () => onTrouble(REFUSED));
  await new Promise((resolve, reject) => {
    Reflect.set(globalThis, "onGoogleMaps", resolve);
    load("script", { src: `${script}&loading=async&callback=onGoogleMaps` }).catch(reject);
  });
  const library = await Reflect.get(globalThis, "google").maps.importLibrary("maps");
  const map = new library.Map(holder, {
    center: { lat: 25, lng: 0 },
    zoom: 1,
    disableDefaultUI: true,
    zoomControl: true,
    clickableIcons: false,
    colorScheme: "FOLLOW_SYSTEM",
  });

  /** @type {Pin[]} */
  let pins = [];
  const layer = document.createElement("div");
  const overlay = new library.OverlayView();
  library.OverlayView.preventMapHitsFrom(layer);
  overlay.onAdd = () => overlay.getPanes().overlayMouseTarget.append(layer);
  overlay.onRemove = () => layer.remove();
  overlay.draw = () => {
    for (const { position: { latitude: lat, longitude: lng }, element } of pins) {
      const point = overlay.getProjection()?.fromLatLngToDivPixel({ lat, lng });
      if (point) Object.assign(element.style, { left: `${point.x}px`, top: `${point.y}px` });
    }
  };
  overlay.setMap(map);

  /** @param {any} point @returns {Position} */
  const positionOf = (point) => ({ latitude: point.lat(), longitude: wrapped(point.lng()) });
  map.addListener("click", (/** @type {any} */ { latLng }) => onTap(positionOf(latLng)));
  map.addListener("dragend", onDrag);

  return {
    setPins(list) {
      pins = list;
      layer.replaceChildren(...pins.map(({ element }) => element));
      overlay.draw();
    },
    frame(positions) {
      const latitudes = positions.map(({ latitude }) => latitude);
      const longitudes = positions.map(({ longitude }) =>
        wrapped(longitude, positions[0].longitude)
      );
      map.fitBounds({
        south: Math.min(...latitudes) - MARGIN_DEGREES,
        north: Math.max(...latitudes) + MARGIN_DEGREES,
        west: wrapped(Math.min(...longitudes) - MARGIN_DEGREES),
        east: wrapped(Math.max(...longitudes) + MARGIN_DEGREES),
      });
    },
    centre: () => positionOf(map.getCenter()),
  };
}
