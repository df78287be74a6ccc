/** Edits to the outbox, which holds the latest version of each thing the member has changed. */

/** @import { Notebook, Parcel, ParcelKind } from "./types.js" */
import { newId } from "./id.js";

/**
 * The request for each kind, in the order of sending: a thing comes before whatever uses it.
 *
 * @type {Record<ParcelKind, [method: string, path: string]>}
 */
export const REQUESTS = {
  settings: ["PATCH", "/me"],
  bodyWeight: ["PUT", "/me/weights/{id}"],
  exercise: ["PUT", "/exercises/{id}"],
  exerciseSettings: ["PUT", "/exercises/{id}/settings"],
  routineRestoration: ["POST", "/routines/{id}/restore"],
  routine: ["PUT", "/routines/{id}"],
  workout: ["PUT", "/workouts/{id}"],
  skip: ["PUT", "/me/runs/{id}/skip"],
  routineDeletion: ["DELETE", "/routines/{id}"],
  exerciseDeletion: ["DELETE", "/exercises/{id}"],
  routineOrder: ["PUT", "/me/routine-order"],
};

/** @type {Partial<Record<ParcelKind, ParcelKind>>} */
const CANCELS = { routineDeletion: "routineRestoration", routineRestoration: "routineDeletion" };

/** @param {Parcel[]} outbox */
export function inSendingOrder(outbox) {
  return Object.keys(REQUESTS).flatMap((kind) => outbox.filter((parcel) => parcel.kind === kind));
}

/** @param {Notebook} notebook */
export function unsent(notebook) {
  return notebook.outbox.filter((parcel) => !parcel.delivered);
}

/** Whether only the member can get this parcel through. @param {Parcel} parcel */
export function needsAttention(parcel) {
  return Boolean(parcel.conflict || parcel.refusal);
}

/** @param {Notebook} notebook @param {{ kind?: ParcelKind, id: string }} address */
export function findParcel(notebook, { kind, id }) {
  return notebook.outbox.find((parcel) => parcel.kind === kind && parcel.id === id);
}

/**
 * Adds a change, in place of any earlier one to the same thing.
 *
 * @param {Notebook} notebook
 * @param {ParcelKind} kind
 * @param {string} id
 * @param {object} [content]
 */
export function post(notebook, kind, id, content) {
  const earlier = findParcel(notebook, { kind, id });
  const waiting = earlier?.delivered ? undefined : earlier;
  // What these leave out stays as it is, so their changes add up.
  const addsUp = kind === "settings" || kind === "exercise";
  const body = structuredClone(addsUp ? { ...waiting?.body, ...content } : content);
  remove(notebook, { kind: CANCELS[kind], id });
  const parcel = { kind, id, stamp: newId(), body, unconfirmed: waiting?.unconfirmed };
  if (earlier) notebook.outbox[notebook.outbox.indexOf(earlier)] = parcel;
  else notebook.outbox.push(parcel);
}

/**
 * Gives up on a change, at the member's wish.
 *
 * @param {Notebook} notebook
 * @param {Parcel} address
 */
export function withdraw(notebook, address) {
  remove(notebook, address);
  if (notebook.finished?.workout.id === address.id) delete notebook.finished;
}

/** @param {Notebook} notebook @param {{ kind?: ParcelKind, id: string }} address */
function remove(notebook, address) {
  const parcel = findParcel(notebook, address);
  notebook.outbox = notebook.outbox.filter((other) => other !== parcel);
}

/**
 * Moves everything that was built on one revision to the revision this device's own write made
 * of it, so that a member never conflicts with themselves.
 *
 * @param {Notebook} notebook
 * @param {Parcel} address
 * @param {number | undefined} from
 * @param {number} to
 */
export function rebase(notebook, address, from, to) {
  const drafts = address.kind === "workout" ? notebook.workoutDrafts : notebook.routineDrafts;
  const parcel = findParcel(notebook, address);
  delete parcel?.unconfirmed;
  const finished = notebook.finished?.workout.id === address.id && notebook.finished.workout;
  for (const version of [parcel?.body, drafts[address.id], finished]) {
    if (version && version.revision === from) version.revision = to;
  }
}

/**
 * Settles a conflict as the member chose.
 *
 * @param {Notebook} notebook
 * @param {Parcel} address
 * @param {"mine" | "theirs" | "both"} choice
 * @param {string} copyId For a copy, if one is made. An edit that is run again must make the same.
 */
export function settle(notebook, address, choice, copyId) {
  const { kind, id, body, conflict } = findParcel(notebook, address) ?? {};
  if (!kind || !id || !conflict) return;
  withdraw(notebook, address);
  if (choice === "theirs") return;
  if (choice === "mine" && conflict.theirs) {
    return post(notebook, kind, id, { ...body, revision: conflict.theirs.revision });
  }
  const copy = { ...body, id: copyId, revision: kind === "routine" ? 0 : undefined };
  post(notebook, kind, copy.id, copy);
}
