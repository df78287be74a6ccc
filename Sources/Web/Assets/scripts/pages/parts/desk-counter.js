/** The front desk's two buttons. Unlike a form, they take every tap, however fast, in order. */

import { toast } from "../../common/toast.js";
import { server } from "../calls.js";

let sending = Promise.resolve();

/** @param {HTMLElement} counter */
export function enhance(counter) {
  for (const button of counter.querySelectorAll("button")) {
    button.onclick = () => sending = sending.then(() => step(counter, Number(button.value)));
  }
}

/** @param {HTMLElement} counter @param {number} change */
async function step(counter, change) {
  const reply = await server("POST", `/facilities/${counter.dataset.facility}/count`, { change })
    .catch(() => undefined);
  if (reply?.ok) counter.querySelector("output")?.replaceChildren(String(reply.body.count));
  else toast(reply?.body.detail ?? "That tap may not have been counted. Reload the page to check.");
}
