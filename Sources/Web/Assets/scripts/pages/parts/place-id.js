/** Fills in a facility's Google place id. Google's terms let nothing else of a match be kept. */

/** @typedef {{ id: string, name: string, address: string | null, credits: string[] }} Match */
import { tags } from "../../common/element.js";
import { sheet } from "../../common/sheet.js";
import { toast } from "../../common/toast.js";
import { credits } from "../../places/place.js";
import { call } from "../calls.js";
import { markFields } from "../fields.js";

const { button, li, p, span, strong, ul } = tags;

/** @param {HTMLButtonElement} finder */
export function enhance(finder) {
  finder.onclick = async () => {
    const form = /** @type {HTMLFormElement} */ (finder.form);
    const field = (
      /** @type {string} */ name,
    ) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    finder.disabled = true;
    const facility = { name: field("name").value, postalCode: field("postalCode").value };
    const { body } = await call("POST", finder.dataset.matches ?? "", facility);
    finder.disabled = false;
    if (markFields(form, body.errors ?? [])) return;
    if (!body.items) return toast(body.detail);
    const id = await choose(body.items);
    if (id) Object.assign(field("googlePlaceId"), { value: id }).focus();
  };
}

/** @param {Match[]} matches @returns {Promise<string | undefined>} */
function choose(matches) {
  return sheet("Which place is it?", ({ close }) => {
    const row = (/** @type {Match} */ { id, name, address }) =>
      li(button(
        { class: "row", onclick: () => close(id) },
        span({ class: "grow" }, strong(name), span({ class: "muted" }, address)),
      ));
    return [
      matches.length > 0
        ? ul({ class: "list" }, matches.map(row))
        : p("Google knows no place by that name and postal code. Try the building’s name."),
      credits(matches.map((match) => ({ ...match, source: "google" }))),
    ];
  });
}
