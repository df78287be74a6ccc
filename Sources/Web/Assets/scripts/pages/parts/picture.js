/** Uploads a picture as soon as it is chosen, and leaves its id in the form. */

import { sendFile } from "../send-file.js";

/** @param {HTMLElement} element */
export function enhance(element) {
  const [id, chooser] = element.querySelectorAll("input");
  const preview = /** @type {HTMLImageElement} */ (element.querySelector("img"));
  const label = /** @type {HTMLElement} */ (element.querySelector("label span"));
  const remove = /** @type {HTMLButtonElement} */ (element.querySelector("button"));
  const error = /** @type {HTMLElement} */ (element.closest(".field")?.querySelector(".error"));

  function show(picture = id.value) {
    preview.hidden = remove.hidden = !picture;
    if (picture) preview.src = `/api/v1/pictures/${picture}?size=small`;
    label.textContent = picture ? "Change" : "Choose a picture";
  }

  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    chooser.value = "";
    const limit = Number(element.dataset.limit);
    error.textContent = file.size > limit ? `A picture can hold ${limit / 1e6} MB at most.` : "";
    if (file.size > limit) return;
    // The form cannot be sent meanwhile, or it would go without its picture.
    chooser.setCustomValidity("Wait for the picture to arrive.");
    const { ok, body } = await sendFile("/pictures", file, {}, (share) => {
      label.textContent = `Sending ${Math.round(share * 100)}%`;
    });
    chooser.setCustomValidity("");
    if (ok) id.value = body.id;
    else error.textContent = body.detail;
    show();
  };
  remove.onclick = () => show(id.value = "");
  if (id.form) id.form.onreset = () => show(id.defaultValue);
  show();
}
