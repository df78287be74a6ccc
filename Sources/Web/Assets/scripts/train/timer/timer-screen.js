/** @import { Intensity } from "../../rules/types.js" */
/** @import { RunningTimer } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @import { Destination, Screen } from "../router.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { liveText } from "../../common/live.js";
import { activeSeconds, formatClock, isForgotten, pause, resume } from "../../device/clock.js";
import { discardRunning, finishRunning } from "../logger/finishing.js";
import { runningScreen } from "../logger/running-screen.js";
import { sessionHead, warnings } from "../logger/session-head.js";
import { begin } from "../logger/starting.js";
import { newSession } from "../session/drafts.js";
import { calories } from "../session/figures.js";
import { askBodyWeight } from "../ui/body-weight.js";
import { field, INTENSITIES, segmented } from "../ui/forms.js";
import { notice, pageHead } from "../ui/parts.js";
import { inWords } from "../ui/wording.js";
import { videoOffer } from "../videos/offer.js";
import { activityOptions } from "./activity-options.js";

const { button, div, form, p, section, select } = tags;

/**
 * Chooses what to time, starting from the last choice.
 *
 * @param {App} app
 * @returns {Destination}
 */
export function activityScreen(app) {
  const { known, catalogue: { activities } } = app.training;
  if (app.notebook.running?.kind === "timer") return "#/workout";
  const last = known.workouts.find(({ activity, exercises }) => activity && exercises.length === 0);
  /** @type {{ id: string, intensity: Intensity }} */
  const chosen = { id: "walking", intensity: "moderate", ...last?.activity };
  const activity = () => activities.find(({ id }) => id === chosen.id) ?? activities[0];
  const videos = videoOffer(app);

  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    Object.assign(chosen, { [target.name]: target.value });
    app.redraw();
  };
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (app.training.known.bodyWeights.length === 0) await askBodyWeight(app);
    const { id, name } = activity();
    const timed = { id, intensity: chosen.intensity };
    location.replace(
      await begin(app, () => ({ ...newSession(name), kind: "timer", activity: timed })),
    );
  };

  return {
    title: "Activity timer",
    view: () => [
      pageHead("Activity timer"),
      form(
        { class: "card narrow", onchange, onsubmit },
        field(
          "Activity",
          select({ name: "id", value: activity().id }, activityOptions(activities)),
        ),
        segmented("Intensity", "intensity", chosen.intensity, INTENSITIES),
        p({ class: "muted" }, activity()[chosen.intensity].meaning),
        button({ class: "button primary" }, icon("play-fill"), "Start"),
      ),
      videos(activity().id, (shelf, some) => shelf.beforeStart(some, activity(), chosen.intensity)),
    ],
  };
}

/** @param {App} app @param {RunningTimer} started @returns {Screen} */
export function timerScreen(app, started) {
  const videos = videoOffer(app);
  return runningScreen(app, started, (timer, change) => {
    const { title, activity, pausedAt } = timer;
    const finish = { label: "Finish", run: () => finishRunning(app, Date.now()) };
    const seconds = (/** @type {number} */ now) => activeSeconds(timer, now);
    const toggle = () => {
      change(pausedAt ? resume : pause);
      keepVideoInStep(Boolean(pausedAt));
    };
    return [
      sessionHead(title, inWords(activity.intensity), finish),
      warnings(app),
      isForgotten(timer) &&
      notice("clock-history", "Did you forget to finish? You can correct the time afterwards."),
      section(
        { class: pausedAt ? "card dial paused" : "card dial" },
        p({ class: "stage" }, pausedAt ? "Paused" : "Time"),
        liveText((now) => formatClock(seconds(now)), { class: "clock", role: "timer" }),
        app.training.known.bodyWeights.length > 0
          ? [
            liveText((now) => `≈ ${calories(app.training, timer, seconds(now)) ?? 0} kcal`, {
              class: "energy",
            }),
            p({ class: "muted" }, "A gross estimate from the activity and your body weight."),
          ]
          : button(
            { class: "button", onclick: () => askBodyWeight(app) },
            "Add your weight to see calories",
          ),
      ),
      div(
        { class: "actions even large" },
        button(
          { class: "button", onclick: toggle },
          pausedAt ? [icon("play-fill"), "Resume"] : [icon("pause-fill"), "Pause"],
        ),
      ),
      videos(activity.id, (shelf, some) => shelf.underTimer(some)),
      button(
        { class: "button quiet danger", onclick: () => discardRunning(app, timer) },
        "Discard",
      ),
    ];
  });
}

/** A video that is part-way through pauses and resumes with the timer. @param {boolean} isRunning */
function keepVideoInStep(isRunning) {
  const video = document.querySelector("video");
  if (!isRunning) video?.pause();
  else if (video?.currentTime && !video.ended) video.play().catch(() => {});
}
