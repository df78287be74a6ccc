/** Turns pushes on for this device, or says why it cannot. `PushCard.swift` has the wording. */

import { toast } from "../../common/toast.js";
import { Blocked, complaintIn } from "../../device/server.js";
import { server } from "../calls.js";
import { refresh } from "../refresh.js";

/** @param {HTMLElement} offer */
export function enhance(offer) {
  const state = browserState();
  for (const part of offer.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-when") !== state);
  }
  const button = /** @type {HTMLButtonElement} */ (offer.querySelector("button"));
  button.onclick = async () => {
    button.disabled = true;
    const message = await turnOn(offer.dataset.serverKey ?? "").catch(explain);
    button.disabled = false;
    await refresh();
    toast(message);
  };
}

function browserState() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && navigator.serviceWorker)) {
    // Only iOS has this property, which is false in a browser's tab.
    return Reflect.get(navigator, "standalone") === false ? "uninstalled" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : "ready";
}

/** @param {string} applicationServerKey @returns {Promise<string>} What to tell the member. */
async function turnOn(applicationServerKey) {
  // Safari asks only while the tap is fresh, so this comes before any other wait.
  if (await Notification.requestPermission() !== "granted") return "Pushes need your permission.";
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be another member's, or one that its service has dropped.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const reply = await server("PUT", "/me/push", subscription);
  return reply.ok ? "Pushes are on" : complaintIn(reply);
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Blocked)) return "This browser could not reach its push service.";
  return error.obstacle === "unreachable" ? "The server cannot be reached." : "Sign in again.";
}
