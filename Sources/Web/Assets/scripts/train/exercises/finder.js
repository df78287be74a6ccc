/** @import { Child } from "../../common/element.js" */
/** @import { Exercise } from "../../rules/types.js" */
/** @import { App } from "../app.js" */
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { searchExercises } from "../../rules/exercise-search.js";
import { choiceInput } from "../ui/forms.js";
import { emptyState } from "../ui/parts.js";
import { counted, dotted, inWords } from "../ui/wording.js";
import { EQUIPMENT, ZONES } from "./traits.js";

const { button, div, input, label, li, span, strong, ul } = tags;

const PAGE = 40;
/** What the same main muscles add to a rank, to which habit adds up to 2. */
const KINSHIP = 6;

/** A search box, filters and the exercises they find. */
export class Finder {
  query = "";
  zone = "";
  equipment = "";
  /** @type {Exercise["status"] | ""} Without one, all that are offered. */
  status = "";
  #shown = PAGE;
  #app;
  #like;

  /** @param {App} app @param {Exercise} [like] One whose kin should come first. */
  constructor(app, like) {
    this.#app = app;
    this.#like = like;
  }

  /**
   * @param {() => void} redraw
   * @param {(exercise: Exercise) => Child} row
   * @param {Child} [filters] More of them.
   */
  view(redraw, row, filters) {
    const found = this.#find();
    /** @param {"query" | "zone" | "equipment"} name */
    const setter = (name) => (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      this[name] = target.value;
      this.#shown = PAGE;
      redraw();
    };
    /** @param {"zone" | "equipment"} name @param {string} text @param {string[]} values */
    const filter = (name, text, values) =>
      choiceInput(name, this[name], [["", text], ...values.map(option)], {
        class: this[name] ? "filter chosen" : "filter",
        "aria-label": text,
        onchange: setter(name),
      });
    const showMore = () => {
      this.#shown += 3 * PAGE;
      redraw();
    };

    const box = { type: "search", placeholder: "Search exercises", autocomplete: "off" };
    return [
      label(
        { class: "search" },
        icon("search"),
        input({
          ...box,
          "aria-label": box.placeholder,
          value: this.query,
          oninput: setter("query"),
        }),
      ),
      div(
        { class: "filters" },
        filter("zone", "Body zone", ZONES),
        filter("equipment", "Equipment", EQUIPMENT),
        filters,
      ),
      span(
        { class: "visually-hidden", "aria-live": "polite" },
        `${counted(found.length, "exercise")} found`,
      ),
      div(
        { class: "stack found", "data-key": `found ${this.query}` },
        found.length === 0
          ? emptyState("search", "Nothing found", "Try fewer words or filters, or add your own.")
          : ul(
            { class: "card list", "aria-label": "Exercises" },
            found.slice(0, this.#shown).map((each) => li({ "data-key": each.id }, row(each))),
          ),
        found.length > this.#shown && button({ class: "button", onclick: showMore }, "Show more"),
      ),
    ];
  }

  #find() {
    const { exercises, catalogue, known } = this.#app.training;
    const statuses = this.status ? [this.status] : ["builtIn", "own"];
    const offered = exercises.filter(({ status, zones, equipment }) =>
      statuses.includes(status) && (!this.zone || zones.includes(this.zone)) &&
      (!this.equipment || equipment === this.equipment)
    );
    const found = searchExercises(this.query, offered, catalogue.shorthand);
    if (this.query.trim()) return found;

    // With nothing typed, what the member does is the likeliest, and most of all lately.
    const [done, lately] = [known.workouts, known.workouts.slice(0, 10)]
      .map((workouts) => new Set(workouts.flatMap((each) => each.exercises.map(idOf))));
    const rank = (/** @type {Exercise} */ { id, muscles }) =>
      KINSHIP * overlap(muscles, this.#like?.muscles ?? []) +
      Number(done.has(id)) + Number(lately.has(id));
    return found.filter(({ id }) => id !== this.#like?.id).sort((first, second) =>
      rank(second) - rank(first)
    );
  }
}

/** An exercise's name over what it works. @param {Exercise} exercise */
export function exerciseSummary({ name, muscles, zones, equipment, status }) {
  const works = (muscles.length > 0 ? muscles : zones).map(inWords).join(", ");
  const details = dotted(works, equipment !== "none" && inWords(equipment));
  return [
    span({ class: "grow" }, strong(name), span({ class: "muted" }, details)),
    status !== "builtIn" && span({ class: "badge" }, status === "own" ? "Yours" : "Archived"),
  ];
}

/** @param {string} value @returns {[string, string]} */
export function option(value) {
  return [value, inWords(value)];
}

/** The share of two lists that is in both. @param {string[]} first @param {string[]} second */
function overlap(first, second) {
  const shared = first.filter((each) => second.includes(each)).length;
  return shared && shared / (first.length + second.length - shared);
}

/** @param {{ exerciseId: string }} entry */
function idOf({ exerciseId }) {
  return exerciseId;
}
