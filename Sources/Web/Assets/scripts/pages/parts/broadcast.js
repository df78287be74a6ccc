/** The host's camera on a live session's page: a preview, and the way on and off the air. */

import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { Camera } from "../camera/camera.js";
import { stayConnected } from "../camera/connection.js";
import { Screen } from "../camera/screen.js";

const { button, p } = tags;

/** By now the server has noticed a stream that has stopped. */
const NOTICE_MILLISECONDS = 3500;

/** @type {WeakMap<HTMLElement, Broadcast>} */
const broadcasts = new WeakMap();

/** @param {HTMLElement} element */
export function enhance(element) {
  if (!broadcasts.has(element)) broadcasts.set(element, new Broadcast(element));
  broadcasts.get(element)?.draw();
}

class Broadcast {
  #holder;
  #screen;
  #camera = new Camera(() => this.#turnOff("The camera has stopped. Turn it on to go on."));
  /** @type {AbortController | undefined} There is one for as long as the host means to be on air. */
  #sending;
  #isConnected = false;
  #isOpening = false;
  /** @type {string | void} */
  #obstacle = undefined;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.#holder = holder;
    this.#screen = new Screen(holder, () => this.#turnOff());
    this.#screen.picture.setAttribute("aria-label", "Your camera");
    // Any link on the page, such as Edit, would take the host off the air.
    addEventListener("beforeunload", (event) => this.#sending && event.preventDefault());
  }

  get #address() {
    return `/api/v1/live/${this.#holder.dataset.session}`;
  }

  draw() {
    const { stream, isFront } = this.#camera;
    this.#screen.show(stream);
    this.#screen.picture.classList.toggle("mirrored", isFront);
    const standing = !this.#sending
      ? stream ? "Preview: only you see this" : "Your camera is off"
      : this.#isConnected
      ? "On air"
      : "Connecting…";
    this.#screen.draw([
      p({ class: this.#isConnected ? "camera-tag on-air" : "camera-tag" }, standing),
      this.#obstacle ? p({ class: "camera-obstacle" }, this.#obstacle) : undefined,
    ], [this.#mainButton(), (stream || this.#sending) && this.#cameraButtons()]);
  }

  #mainButton() {
    const look = "button primary";
    if (this.#sending) {
      const onclick = () => this.#pause();
      return button({ class: "button", onclick }, icon("pause-fill"), "Pause");
    }
    if (this.#camera.stream) {
      return button({ class: look, onclick: () => this.#goLive() }, icon("broadcast"), "Go live");
    }
    const onclick = () => this.#open();
    return button({ class: look, onclick }, icon("camera-video"), "Turn on camera");
  }

  #cameraButtons() {
    const { isMuted, isFront, hasAnother } = this.#camera;
    const toggleSound = () => {
      this.#camera.mute(!isMuted);
      this.draw();
    };
    return [
      button(
        { class: isMuted ? "button danger" : "button", onclick: toggleSound },
        isMuted ? [icon("mic-mute-fill"), "Unmute"] : [icon("mic"), "Mute"],
      ),
      hasAnother && button({
        class: "button square",
        "aria-label": isFront ? "Use the back camera" : "Use the front camera",
        onclick: () => this.#open(!isFront),
      }, icon("arrow-repeat")),
    ];
  }

  /** @param {boolean} [isFront] */
  async #open(isFront) {
    if (this.#isOpening) return;
    this.#isOpening = true;
    const obstacle = await this.#camera.open(isFront);
    this.#isOpening = false;
    if (obstacle || !this.#holder.isConnected) return this.#turnOff(obstacle);
    this.#obstacle = undefined;
    this.draw();
  }

  async #goLive() {
    const { signal } = this.#sending = new AbortController();
    this.#obstacle = undefined;
    this.draw();
    const obstacle = await stayConnected({
      address: `${this.#address}/whip`,
      prepare: (peer) => this.#camera.sendThrough(peer),
      report: (isConnected, obstacle) => {
        [this.#isConnected, this.#obstacle] = [isConnected, obstacle];
        this.draw();
      },
      afterClosing: () => this.#findSuccessor(),
    }, signal);
    if (!signal.aborted) this.#pause(obstacle);
  }

  /** Two devices that each came back would push each other off for ever. */
  async #findSuccessor() {
    await new Promise((resolve) => setTimeout(resolve, NOTICE_MILLISECONDS));
    const { state } = await (await fetch(this.#address)).json();
    if (state === "live") return "You went live from another device.";
  }

  /** @param {string | void} obstacle */
  #pause(obstacle) {
    this.#sending?.abort();
    [this.#sending, this.#isConnected, this.#obstacle] = [undefined, false, obstacle];
    this.draw();
  }

  /** @param {string | void} obstacle */
  #turnOff(obstacle) {
    this.#camera.close();
    this.#pause(obstacle);
  }
}
