/** The questions that a chat asks. */

import { tags } from "../../common/element.js";
import { ask, confirm, sheet } from "../../common/sheet.js";
import { toast } from "../../common/toast.js";
import { complaintIn } from "../../device/server.js";
import { aloud, call } from "../calls.js";

const { a, button, form, li, p, textarea, ul } = tags;

/**
 * Offers what can be done with a message, and does it.
 *
 * @param {HTMLElement} message
 * @param {{ isReadOnly: boolean, longest: number }} chat
 */
export async function offerOptions(message, { isReadOnly, longest }) {
  const path = `/messages/${message.dataset.key}`;
  const text = message.querySelector(".bubble > p")?.textContent ?? "";
  const report = message.querySelector("[data-report] a")?.getAttribute("href");
  const choice = await ask("Message", "", [
    Boolean(text && navigator.clipboard) && { label: "Copy", answer: "copy" },
    !report && !isReadOnly && { label: text ? "Edit" : "Add text", answer: "edit" },
    { label: report ? "Report" : "Delete", answer: "last", look: "danger" },
  ]);
  if (choice === "copy") {
    toast(await navigator.clipboard.writeText(text).then(() => "Copied", () => "Could not copy"));
  } else if (choice === "edit") {
    await edit(path, text, longest);
  } else if (choice && report) {
    location.assign(report);
  } else if (choice && await confirm("Delete this message?", "It goes for everyone.", "Delete")) {
    if (await aloud("DELETE", path)) toast("Deleted");
  }
}

/** @returns {Promise<{ id: string, title: string } | undefined>} */
export async function chooseRoutine() {
  const page = await aloud("GET", "/me/routines?limit=1000");
  if (!page) return undefined;
  /** @type {{ id: string, title: string }[]} */
  const routines = page.items;
  return sheet(
    "Send a routine",
    ({ close }) =>
      routines.length === 0
        ? [
          p("You have no routines yet."),
          a({ class: "button", href: "/train" }, "Make one in Train"),
        ]
        : [
          p({ class: "muted" }, "It is sent as it stands, with its weights and notes."),
          ul(
            { class: "list" },
            routines.map((one) =>
              li(button({ class: "row", onclick: () => close(one) }, one.title))
            ),
          ),
        ],
  );
}

/** @param {string} path @param {string} text @param {number} longest */
function edit(path, text, longest) {
  const field = textarea(
    { "aria-label": "Text", rows: 4, maxlength: longest, required: true, autofocus: true },
    text,
  );
  const error = p({ class: "error", role: "alert" });
  return sheet("Edit message", ({ close }) => {
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const reply = await call("PATCH", path, { text: field.value });
      if (reply.ok) close();
      else error.textContent = complaintIn(reply);
    };
    return form({ onsubmit }, field, error, button({ class: "button primary wide" }, "Save"));
  });
}
