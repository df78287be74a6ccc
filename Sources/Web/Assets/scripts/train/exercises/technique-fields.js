/** @import { Exercise } from "../../rules/types.js" */
/** @import { App } from "../app.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { patch } from "../../common/patch.js";
import { NO_CONNECTION } from "../../technique/request.js";
import { chooseVideo } from "../../technique/video-choice.js";
import { audiences, removalNotice } from "../ui/audience.js";
import { choiceInput, field } from "../ui/forms.js";
import { iconButton } from "../ui/parts.js";

const { button, div, img, input, label, p, span } = tags;

const REACH = "Whoever can see a routine or programme of yours that uses this exercise also " +
  "sees its photo and video. Your cues stay private.";

/**
 * The part of the exercise editor that others may see. `changes` holds only what was touched, so
 * that a save does not undo what another device did.
 *
 * @param {App} app
 * @param {Partial<Exercise>} exercise
 */
export function techniqueFields(app, exercise) {
  /** @type {Pick<Exercise, "audience" | "pictureId" | "videoId">} */
  const changes = {};
  const removal = removalNotice(app.training, "exercise", exercise.id);
  if (removal) return { fields: [removal], changes };
  const media = div({ class: "field" });
  let [isSending, trouble] = [false, ""];

  /** @param {typeof changes} more */
  function change(more) {
    Object.assign(changes, more);
    draw();
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function sendPhoto({ target }) {
    const file = target.files?.[0];
    target.value = "";
    if (!file) return;
    [isSending, trouble] = [true, ""];
    draw();
    // The form cannot be saved meanwhile, or it would go without its photo.
    target.setCustomValidity("Wait for the photo to arrive.");
    const headers = { "KeepFit-Member": app.store.memberId };
    const reply = await fetch("/api/v1/pictures", { method: "POST", headers, body: file })
      .then((response) => response.json())
      .catch(() => ({ detail: NO_CONNECTION }));
    target.setCustomValidity("");
    [isSending, trouble] = [false, reply.detail ?? ""];
    change(reply.id ? { pictureId: reply.id } : {});
  }

  async function pickVideo() {
    const typed = new FormData(media.closest("form") ?? undefined);
    const [name, zone] = ["name", "zone"].map((each) => String(typed.get(each)).trim());
    const subject = { name: name.replace(/\s+/g, " "), zones: zone ? [zone] : [] };
    const videoId = await chooseVideo(app.sync.server, subject);
    if (videoId) change({ videoId });
  }

  function draw() {
    const { pictureId, videoId } = { ...exercise, ...changes };
    const photo = label(
      { class: "button grow" },
      pictureId ? img({ src: `/api/v1/pictures/${pictureId}?size=small`, alt: "" }) : icon("image"),
      span(isSending ? "Sending…" : pictureId ? "Change the photo" : "Add a photo"),
      input({ type: "file", accept: "image/*", onchange: sendPhoto }),
    );
    const video = button(
      { type: "button", class: "button grow", onclick: pickVideo },
      icon("play-circle"),
      videoId ? "Change the technique video" : "Add a technique video",
    );
    patch(media, [
      div(
        { class: "beside" },
        photo,
        pictureId && iconButton("trash3", "Remove the photo", () => change({ pictureId: null })),
      ),
      app.training.playsVideos && div(
        { class: "beside" },
        video,
        videoId && iconButton("trash3", "Remove the video", () => change({ videoId: null })),
      ),
      p({ class: "error", role: "alert" }, trouble),
      app.sync.obstacle && p({ class: "hint" }, `${NO_CONNECTION} The rest can be saved now.`),
    ]);
  }

  draw();
  const offered = audiences(app.training, exercise.audience);
  const audience = offered && field(
    "Who can find it",
    choiceInput("audience", exercise.audience ?? "private", offered.options, {
      onchange: ({ target }) => changes.audience = target.value,
    }),
    REACH,
  );
  return { fields: [media, audience], changes };
}
