/** What must happen on time while something is running, whichever screen is showing. */

/** @import { Running } from "../device/types.js" */
/** @import { App } from "./app.js" */
import { keepAwake } from "../common/wake-lock.js";
import { advance, isComplete } from "./circuit/playing.js";
import { finishRunning } from "./logger/finishing.js";
import { stopWork } from "./session/ticking.js";
import { Alarm } from "./ui/alarm.js";
import { announceRest } from "./ui/rest-news.js";

/** @param {App} app */
export function watchRunning(app) {
  const alarm = new Alarm(() => app.training.settings.sound);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timeout;

  function check() {
    const { running } = app.notebook;
    const due = running && deadline(running);
    clearTimeout(timeout);
    keepAwake(Boolean(running));
    announceRest(running);
    // The screen is drawn first.
    if (running) setTimeout(() => alarm.prepare(), 300);
    alarm.set(due, running?.kind === "circuit");
    if (!running || due === undefined) return;
    if (due > Date.now()) timeout = setTimeout(check, due - Date.now());
    else queueMicrotask(() => moveOn(app, Date.now()));
  }

  app.store.addEventListener("change", check);
  document.addEventListener("visibilitychange", check);
  check();
}

/** When the countdown under way ends. @param {Running} running */
function deadline(running) {
  if (running.kind === "circuit") return running.pausedAt ? undefined : running.phase.endsAt;
  if (running.kind === "timer") return undefined;
  const { work, rest } = running;
  return work?.seconds ? work.startedAt + work.seconds * 1000 : rest?.endsAt;
}

/** @param {App} app @param {number} now */
function moveOn(app, now) {
  const { running } = app.notebook;
  if (!running || (deadline(running) ?? Infinity) > now) return;
  if (running.kind === "circuit" && isComplete(running)) {
    finishRunning(app, running.phase.endsAt);
  } else if (running.kind === "workout" && !running.work?.seconds) {
    // A rest that is over stays on show until the next tick.
    app.redraw();
  } else {
    app.store.change(({ running }) => {
      if (running?.kind === "circuit") advance(running, now);
      if (running?.kind === "workout") stopWork(app.training, running, now);
    });
  }
}
