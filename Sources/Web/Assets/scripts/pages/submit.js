/** Sends a form to the API and acts on the answer. `Form.swift` writes the attributes read here. */

import { tags } from "../common/element.js";
import { confirm, sheet } from "../common/sheet.js";
import { toast } from "../common/toast.js";
import { eraseDevice } from "../device/erase.js";
import { detachDevice, syncDevice, unsentCount } from "../device/page.js";
import { call } from "./calls.js";
import { markFields, readFields } from "./fields.js";
import { leaveFor, refresh } from "./refresh.js";

const { button, input, p } = tags;

const UNREACHABLE = "The server cannot be reached. What you typed is still here: try again.";
const LOOPBACK_LINK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/;
const ONLY_HERE = "This link opens only on this computer. For it to work on another device, give " +
  "the server a public address and set KEEPFIT_URL to it.";

/** @type {WeakSet<HTMLFormElement>} */
const sending = new WeakSet();

/** @param {HTMLFormElement} form */
export async function submit(form) {
  if (sending.has(form)) return;
  sending.add(form);
  try {
    if (isSignOut(form) && !await mayLeaveUnsent()) return;
    const { question, consequence = "", answer = "" } = form.dataset;
    if (question && !await confirm(question, consequence, answer)) return;
    let reply = await send(form);
    if (dropsHiddenZone(form, reply.body)) reply = await send(form);
    const isAgreed = reply.ok || (isSignOut(form) && reply.status === 401);
    complain(form, isAgreed ? undefined : reply.body);
    if (isAgreed) await carryOn(form, reply.body);
  } finally {
    sending.delete(form);
  }
}

/** @param {HTMLFormElement} form */
async function send(form) {
  const { method = "", path = "" } = form.dataset;
  const values = readFields(form);
  const reply = await call(method, filled(path, values), method === "DELETE" ? undefined : values);
  return reply.status === 0 ? { ...reply, body: { detail: UNREACHABLE } } : reply;
}

/** @param {string} path @param {Record<string, unknown>} values */
function filled(path, values) {
  return path.replace(/{(\w+)}/, (_, name) => encodeURIComponent(String(values[name])));
}

/**
 * @param {HTMLFormElement} form
 * @param {{ detail: string, errors?: import("./fields.js").FieldError[] } | undefined} problem
 */
function complain(form, problem) {
  const message = markFields(form, problem?.errors ?? []) ? "" : problem?.detail ?? "";
  const place = form.querySelector("[data-form-error]");
  if (place) place.textContent = message;
  else if (message) toast(message);
}

/** @param {HTMLFormElement} form @param {Record<string, string>} reply */
async function carryOn(form, reply) {
  const { go, follow, reveal, title = "", message = "" } = form.dataset;
  if (form.closest("[data-erases-device]")) eraseDevice();
  if ("changesMember" in form.dataset || form.closest(".providers")) detachDevice();
  if (form.querySelector("[data-syncs-device]")) syncDevice();
  if (follow) return leaveFor(reply[follow]);
  // A part of the address that only the browser sees, such as a Train screen, survives signing in.
  if (go) return leaveFor(filled(go, reply) + location.hash);
  await refresh();
  form.reset();
  form.closest("details")?.removeAttribute("open");
  if (reveal) showOnce(title, message, reply[reveal]);
  else if (message) toast(message);
}

/** @param {string} title @param {string} advice @param {string} secret */
function showOnce(title, advice, secret) {
  const text = input({ readonly: true, value: secret, "aria-label": title });
  const copy = button({ class: "button primary wide" }, "Copy");
  copy.onclick = async () => {
    text.select();
    // There is no clipboard over plain HTTP.
    const isCopied = await navigator.clipboard?.writeText(secret).then(() => true, () => false);
    copy.textContent = isCopied ? "Copied" : "Selected: copy it from the field";
  };
  const warning = LOOPBACK_LINK.test(secret) && p({ class: "notice" }, ONLY_HERE);
  sheet(title, () => [p(advice), text, warning, copy]);
}

/**
 * A time zone that is newer than the server knows must not stop someone from joining.
 *
 * @param {HTMLFormElement} form
 * @param {{ errors?: import("./fields.js").FieldError[] }} reply
 */
function dropsHiddenZone(form, { errors }) {
  const zone = errors?.[0].field === "timeZone" && form.querySelector("input[name=timeZone]");
  if (zone) zone.remove();
  return Boolean(zone);
}

/** @param {HTMLFormElement} form */
function isSignOut({ dataset }) {
  return "changesMember" in dataset && dataset.method === "DELETE";
}

async function mayLeaveUnsent() {
  return await unsentCount() === 0 || confirm(
    "Some changes are not sent yet",
    "They stay on this device, and are sent when you next sign in here.",
    "Sign out anyway",
  );
}
