/** Choosing a technique video, for a member's own exercise and for an admin's clip. */

/** @import { Server } from "../device/server.js" */
import { tags } from "../common/element.js";
import { icon } from "../common/icon.js";
import { sheet } from "../common/sheet.js";
import { upload } from "../common/upload.js";
import { newId } from "../device/id.js";
import { request } from "./request.js";

const { button, div, form, h3, input, label, p, span } = tags;

/**
 * Resolves with the id of one of the member's videos. A new one is private, so that it is seen only
 * through the exercise.
 *
 * @param {Server} server
 * @param {{ name: string, zones?: string[] }} exercise
 * @returns {Promise<string | undefined>}
 */
export async function chooseVideo(server, { name, zones }) {
  const dismissal = new AbortController();
  /** @type {{ id: string, title: string }[]} */
  const own = [];
  /** @type {string | undefined} Where the list goes on. */
  let cursor;
  let [isListed, status, trouble] = [false, "", ""];

  /** @type {string | undefined} */
  const chosen = await sheet("Technique video", ({ close, redraw }) => {
    /** @param {() => Promise<unknown>} work */
    const attempt = (work) => work().catch((error) => trouble = error.message).finally(redraw);
    const say = (/** @type {string} */ words) => {
      [status, trouble] = [words, ""];
      redraw();
    };

    /** @param {() => Promise<object>} source */
    const add = (source) =>
      attempt(async () => {
        try {
          const details = { title: name || "Technique", category: "weight_training", zones };
          const draft = { ...details, ...await source() };
          close((await request(server, "PUT", `/videos/${newId()}`, draft)).id);
        } finally {
          status = "";
        }
      });

    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const file = target.files?.[0];
      target.value = "";
      if (!file) return;
      say("Sending…");
      add(async () => ({
        uploadId: await upload(file, {
          onProgress: (share) => say(`Sending ${Math.round(share * 100)}%`),
          onInterrupted: () => say("Waiting for a connection…"),
          signal: dismissal.signal,
        }),
      }));
    };

    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const youTube = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("youTube");
      say("Saving…");
      add(() => Promise.resolve({ youTube }));
    };

    const listMore = () =>
      attempt(async () => {
        const query = new URLSearchParams({ kind: "video", ...cursor && { cursor } });
        cursor = undefined;
        const page = await request(server, "GET", `/me/listings?${query}`);
        own.push(...page.items);
        cursor = page.next;
      });
    if (!isListed) listMore();
    isListed = true;

    const disabled = status !== "";
    return [
      label(
        { class: "button primary wide" },
        icon("upload"),
        span({ role: "status" }, status || "Upload a video"),
        input({ type: "file", accept: "video/*", disabled, onchange }),
      ),
      form(
        { class: "field", onsubmit },
        label({ for: "technique-link" }, "Or paste a YouTube link"),
        div(
          { class: "beside" },
          input({ id: "technique-link", name: "youTube", inputmode: "url", required: true }),
          button({ class: "button", disabled }, "Use link"),
        ),
      ),
      p({ class: "error", role: "alert" }, trouble),
      own.length > 0 && [
        h3("Or use one of your videos"),
        own.map(({ id, title }) =>
          button(
            { class: "row", disabled, onclick: () => close(id) },
            icon("play-circle"),
            span({ class: "grow" }, title),
          )
        ),
      ],
      cursor && button({ class: "button", onclick: listMore }, "More"),
    ];
  });
  if (!chosen) dismissal.abort();
  return chosen;
}
