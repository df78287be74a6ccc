/** @import { Place, Position } from "../../places/place.js" */
/** @import { PinMap } from "./types.js" */
import { tags } from "../../common/element.js";
import { patch } from "../../common/patch.js";
import { mark, showPlace } from "../../places/place.js";
import { droppedPin, isAllowed, keepPin, locate, typedPosition } from "../../places/position.js";
import { quietly } from "../calls.js";
import { googleMap } from "./google-map.js";
import { leafletMap } from "./leaflet-map.js";
import { results } from "./results.js";
import { Search } from "./search.js";

const { div } = tags;

const TYPING_MILLISECONDS = 250;
const PLACES_FRAMED = 8;

/** Ties the form, the map and the list of `NearbyScreen.swift` to one search. */
export class NearbyPage {
  /** @type {{ position: Position, name: string } | undefined} */
  #origin;
  /** @type {PinMap | undefined} */
  #map;
  #troubles = { position: "", map: "" };
  /** Whether the map moves to show what is found. It stops once the member has moved it. */
  #follows = true;
  #typing = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    const part = (
      /** @type {string} */ selector,
    ) => /** @type {HTMLElement} */ (root.querySelector(selector));
    const { unit = "km", tiles, google } = root.dataset;
    this.unit = unit;
    this.form = /** @type {HTMLFormElement} */ (part("form"));
    this.list = part("[data-results]");
    this.searchHere = part("[data-search-here]");
    this.search = new Search(Boolean(google), () => this.#showPlaces());

    this.form.kind.value = new URLSearchParams(location.search).get("kind") ?? "";
    this.form.onsubmit = (event) => (event.preventDefault(), this.#submit());
    this.form.oninput = ({ target }) => {
      clearTimeout(this.#typing);
      if (target !== this.form.q || !this.form.q.value) this.#submit();
      else if (!google) this.#typing = setTimeout(() => this.#find(true), TYPING_MILLISECONDS);
    };
    part("[data-locate]").onclick = () => this.#locate();
    this.searchHere.onclick = () => this.#map && this.#dropPin(this.#map.centre(), false);
    this.#openMap(part(".map"), tiles, google);
    this.#begin();
  }

  /** Starts from the best place that is known without a prompt. */
  async #begin() {
    const pin = droppedPin();
    if (pin) return this.#dropPin(pin, true);
    if (await isAllowed()) await this.#locate();
    if (this.#origin) return;
    const start = await quietly("GET", "/places/start");
    if (this.#origin || !start?.position) return this.#showList();
    this.#moveTo(start.position, start.isCampus ? "your campus" : "the pin", true);
  }

  /** @param {HTMLElement} holder @param {string} [tiles] @param {string} [google] */
  async #openMap(holder, tiles, google) {
    const listener = {
      onTap: (/** @type {Position} */ position) => this.#dropPin(position, !this.#origin),
      onDrag: () => this.#follows = this.searchHere.hidden = false,
      onTrouble: (/** @type {string} */ reason) => this.#report("map", reason),
    };
    try {
      this.#map = await (google
        ? googleMap(holder, google, listener)
        : leafletMap(holder, tiles, this.unit, listener));
      this.#showPlaces();
    } catch {
      holder.hidden = true;
      this.#report("map", "The map did not load. The list still works.");
    }
  }

  async #locate() {
    const before = this.#origin;
    this.#report("position", "Finding your position…");
    try {
      const position = await locate();
      // A pin that was dropped during a slow fix is the later wish.
      if (this.#origin !== before && droppedPin()) return;
      keepPin();
      this.#moveTo(position, "you", true);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#report("position", `${message} Tap the map to drop a pin instead.`);
    }
  }

  #submit() {
    const typed = typedPosition(this.form.q.value);
    if (!typed) return this.#find(true);
    this.form.q.value = "";
    this.#dropPin(typed, true);
  }

  /** @param {Position} position @param {boolean} follows */
  #dropPin(position, follows) {
    keepPin(position);
    this.#moveTo(position, "your pin", follows);
  }

  /** @param {Position} position @param {string} name @param {boolean} follows */
  #moveTo(position, name, follows) {
    this.#origin = { position, name };
    this.#troubles.position = "";
    this.searchHere.hidden = true;
    this.#find(follows);
  }

  /** @param {boolean} follows */
  #find(follows) {
    clearTimeout(this.#typing);
    if (!this.#origin) return;
    const { kind, q } = this.form;
    this.#follows = follows;
    this.search.run({
      position: this.#origin.position,
      kinds: kind.value ? [kind.value] : [],
      q: q.value,
    });
  }

  /** @param {"position" | "map"} about @param {string} trouble */
  #report(about, trouble) {
    this.#troubles[about] = trouble;
    this.#showList();
  }

  #showList() {
    const { search, unit } = this;
    const [origin, troubles] = [this.#origin?.name, Object.values(this.#troubles)];
    const choose = (/** @type {Place} */ place) => showPlace(place, unit);
    patch(this.list, results(search, { origin, troubles, unit, choose }));
  }

  /** The pins repeat the list, so they are left out of the way of keyboards and screen readers. */
  #showPlaces() {
    this.#showList();
    if (!this.#origin) return;
    const [{ places }, { position }] = [this.search, this.#origin];
    const pins = places.toReversed().map((place) => {
      const onclick = () => showPlace(place, this.unit);
      const attributes = { class: "pin", title: place.name, "aria-hidden": true, onclick };
      return { position: place.position, element: div(attributes, mark(place.kind)) };
    });
    if (this.#follows) {
      this.#map?.frame([position, ...places.slice(0, PLACES_FRAMED).map((one) => one.position)]);
    }
    this.#map?.setPins([{ position, element: div({ class: "pin origin" }) }, ...pins]);
  }
}
