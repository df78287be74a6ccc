/**
 * Has the server push when a rest ends, for a phone that is locked by then. It asks as the rest
 * begins, since a phone gives no time to ask as it locks. Nothing waits for the answer, and nothing
 * goes in the outbox: an alert is of no use later.
 */

/** @import { App } from "./app.js" */
/** @import { WorkoutDraft } from "../device/types.js" */
import { findRow } from "./session/entries.js";

const PATH = "/me/rest-alert";
/** This long before the end, a page that is in view calls the push off, as it will chime itself. */
const HANDOVER_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 5000;

/** @param {App} app */
export function alertAfterRests(app) {
  const { server } = app.sync;
  /** @type {number | undefined} The end of the alert that the server may hold. */
  let asked;
  /** Whether the last request may not have arrived. */
  let isInDoubt = false;
  let isSending = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let nextCheck;

  async function check() {
    if (isSending || globalThis.Notification?.permission !== "granted") return;
    const { running } = app.notebook;
    const workout = running?.kind === "workout" ? running : undefined;
    const endsAt = workout?.rest?.endsAt ?? 0;
    const lead = endsAt - Date.now() - (document.hidden ? 0 : HANDOVER_MILLISECONDS);
    const wanted = lead > 0 ? endsAt : undefined;
    clearTimeout(nextCheck);
    if (wanted) nextCheck = setTimeout(check, lead);
    // An alert whose time has come is on its way, and is left to arrive.
    if (asked && asked <= Date.now()) [asked, isInDoubt] = [undefined, false];
    if (wanted === asked && !isInDoubt) return;

    // One at a time, so that a cancellation cannot overtake what it cancels.
    isSending = true;
    const alert = wanted && workout && { endsAt: new Date(wanted), text: nextUp(app, workout) };
    const sending = alert ? server("PUT", PATH, alert) : server("DELETE", PATH);
    isInDoubt = await sending.then(() => false, () => true);
    asked = isInDoubt ? Math.max(asked ?? 0, wanted ?? 0) : wanted;
    isSending = false;
    clearTimeout(nextCheck);
    if (isInDoubt) nextCheck = setTimeout(check, RETRY_MILLISECONDS);
    else check();
  }

  app.store.addEventListener("change", check);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}

/** @param {App} app @param {WorkoutDraft} workout */
function nextUp({ training }, { entries, nextRow }) {
  const entry = nextRow ? findRow(entries, nextRow)?.entry : undefined;
  return entry && `Next: ${training.exercise(entry.exerciseId).name}`;
}
