/**
 * @import { Child } from "../../common/element.js"
 * @import { Activity, Intensity } from "../../rules/types.js"
 * @import { App } from "../app.js"
 * @import { Video } from "./watching.js"
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} title
 * @property {{ name: string }} [author]
 * @property {string} [pictureId]
 * @property {number} [seconds]
 * @property {string} [reason]
 */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { remembered } from "../../common/patch.js";
import { formatClock } from "../../device/clock.js";
import { iconButton } from "../ui/parts.js";
import { dotted } from "../ui/wording.js";
import { fetchVideo, sessionPlayer, startWith, stopWatching, watch } from "./watching.js";

const { button, details, div, h2, img, li, section, span, strong, summary, ul } = tags;

/** Videos to choose from, and the one that the running session is playing. */
export class Shelf {
  #app;
  /** @type {Map<string, Video | undefined>} Those that have been asked for. */
  #videos = new Map();

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Listing[]} listings @param {Activity} activity @param {Intensity} intensity */
  beforeStart(listings, activity, intensity) {
    const start = (/** @type {string} */ id) =>
      startWith(this.#app, id, activity, intensity).then((route) => location.replace(route));
    return listings.length > 0 && section(
      { class: "card narrow video-shelf", "data-key": "videos" },
      h2("Or start with a video"),
      rows(listings, start),
    );
  }

  /** @param {Listing[]} listings */
  underTimer(listings) {
    const content = this.#content(listings);
    return content && section({ class: "card video-shelf", "data-key": "videos" }, content);
  }

  /** @param {Listing[]} listings */
  folded(listings) {
    const content = this.#content(listings, summary(h2("Videos")));
    const open = Boolean(this.#app.notebook.running?.videoId);
    return content && details({ class: "card video-shelf", "data-key": "videos", open }, content);
  }

  /** @param {Listing[]} listings @param {Child} [title] */
  #content(listings, title) {
    const app = this.#app;
    const id = app.notebook.running?.videoId;
    const video = id && this.#video(id);
    const others = listings.filter((listing) => listing.id !== id);
    if (!video && others.length === 0) return undefined;
    return [
      title,
      video && remembered("watching", [video], () => nowPlaying(app, video)),
      others.length > 0 && [
        !title && h2(video ? "More videos" : "Videos for this activity"),
        rows(others, (chosen) => this.#choose(chosen)),
      ],
    ];
  }

  /** @param {string} id */
  #choose(id) {
    // It may be one that could not be fetched before.
    this.#videos.delete(id);
    watch(this.#app, id);
  }

  /** @param {string} id */
  #video(id) {
    if (!this.#videos.has(id)) {
      this.#videos.set(id, undefined);
      fetchVideo(this.#app, id).then((video) => {
        this.#videos.set(id, video);
        if (video) this.#app.redraw();
        else stopWatching(this.#app, id);
      });
    }
    return this.#videos.get(id);
  }
}

/** @param {App} app @param {Video} video */
function nowPlaying(app, video) {
  return div(
    { class: "watching", "data-key": "watching" },
    sessionPlayer(app, video),
    div(
      { class: "spread" },
      span({ class: "grow" }, strong(video.title), span({ class: "muted" }, video.author.name)),
      iconButton("x-lg", "Close the video", () => stopWatching(app, video.id)),
    ),
  );
}

/** @param {Listing[]} listings @param {(id: string) => unknown} choose */
function rows(listings, choose) {
  const row = (/** @type {Listing} */ { id, title, author, pictureId, seconds, reason }) => {
    const facts = dotted(author?.name, seconds && formatClock(seconds));
    const poster = pictureId && `/api/v1/pictures/${pictureId}?size=small`;
    return button(
      { class: "row", onclick: () => choose(id) },
      span(
        { class: "video-thumb" },
        poster && img({ loading: "lazy", alt: "", src: poster }),
        icon("play-fill"),
      ),
      span(
        { class: "grow" },
        strong(title),
        [facts, reason].map((line) => line && span({ class: "muted" }, line)),
      ),
    );
  };
  return ul({ class: "list" }, listings.map((each) => li({ "data-key": each.id }, row(each))));
}
