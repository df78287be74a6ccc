/** @import { Child } from "./element.js" */
import { tags } from "./element.js";
import { icon } from "./icon.js";
import { patch } from "./patch.js";

const { button, dialog, div, h2, p } = tags;

/**
 * @template Answer
 * @typedef {{ close: (answer?: Answer) => void, redraw: () => void }} Sheet
 */

/**
 * Opens a modal sheet. Resolves with the answer it is closed with, or undefined when dismissed.
 *
 * @template Answer
 * @param {string} title
 * @param {(sheet: Sheet<Answer>) => Child} content
 * @returns {Promise<Answer | undefined>}
 */
export function sheet(title, content) {
  return new Promise((resolve) => {
    const body = div({ class: "stack" });
    const frame = dialog({
      class: "sheet",
      "aria-label": title,
      onclose: () => close(),
      onclick: (event) => void (event.target === frame && close()),
    }, body);

    /** @param {Answer} [answer] */
    function close(answer) {
      frame.close();
      frame.remove();
      resolve(answer);
    }

    function redraw() {
      const dismiss = button(
        { class: "button quiet square", "aria-label": "Close", onclick: () => close() },
        icon("x-lg"),
      );
      patch(body, [div({ class: "spread" }, h2(title), dismiss), content({ close, redraw })]);
    }

    redraw();
    document.body.appendChild(frame).showModal();
  });
}

/**
 * Asks a question with a button for each answer.
 *
 * @template Answer
 * @param {string} title
 * @param {string} message
 * @param {({ label: string, answer: Answer, look?: "primary" | "danger" } | false)[]} choices
 * @returns {Promise<Answer | undefined>}
 */
export function ask(title, message, choices) {
  return sheet(title, ({ close }) => [
    message && p(message),
    choices.filter((choice) => choice !== false).map(({ label, answer, look = "" }) =>
      button({ class: `button wide ${look}`, onclick: () => close(answer) }, label)
    ),
  ]);
}

/**
 * Asks before something that cannot be undone.
 *
 * @param {string} title
 * @param {string} message
 * @param {string} action The label of the button that goes ahead.
 */
export async function confirm(title, message, action) {
  const answer = await ask(title, message, [
    { label: action, answer: true, look: "danger" },
    { label: "Go back", answer: false },
  ]);
  return answer === true;
}
