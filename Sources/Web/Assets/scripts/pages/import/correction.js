/** @import { Brief, Match } from "./types.js" */
import { tags } from "../../common/element.js";
import { sheet } from "../../common/sheet.js";
import { aloud, quietly } from "../calls.js";

const { button, input, li, p, ul } = tags;

/**
 * Asks which exercise a name in the file means, and tells the server.
 *
 * @param {Match} match
 * @returns {Promise<boolean>} Whether anything changed.
 */
export async function chooseExercise({ name }) {
  let query = name;
  let found = await search(query);

  /** @type {{ exerciseId?: string } | undefined} */
  const choice = await sheet(`What is “${name}”?`, ({ close, redraw }) => {
    const oninput = async (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const typed = query = target.value;
      const results = await search(typed);
      if (typed !== query) return;
      found = results;
      redraw();
    };
    const rows = found.map(({ id, name }) =>
      li(button({ class: "row", onclick: () => close({ exerciseId: id }) }, name))
    );
    return [
      input({ type: "search", "aria-label": "Search exercises", value: query, oninput }),
      rows.length > 0
        ? ul({ class: "list" }, rows)
        : p({ class: "muted" }, "Nothing found. Try fewer words."),
      button({ class: "button wide", onclick: () => close({}) }, "Keep it as my own exercise"),
    ];
  });
  return Boolean(choice && await aloud("PUT", "/me/exercise-matches", { name, ...choice }));
}

/** @param {string} query @returns {Promise<Brief[]>} */
async function search(query) {
  const page = await quietly("GET", `/exercises?limit=7&q=${encodeURIComponent(query)}`);
  return page?.items ?? [];
}
