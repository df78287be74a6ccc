/** @import { Programme } from "../../rules/types.js" */
/** @import { ProgrammeDraft } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @import { Destination } from "../router.js" */
import { parseDecimal } from "../../common/decimal.js";
import { tags } from "../../common/element.js";
import { icon } from "../../common/icon.js";
import { toast } from "../../common/toast.js";
import { newId } from "../../device/id.js";
import { openDraft } from "../editor/stored-drafts.js";
import { sessionHead, warnings } from "../logger/session-head.js";
import { decimalInput, field, nameInput, notesInput } from "../ui/forms.js";
import { titleOfCopy } from "../ui/wording.js";
import { Builder } from "./builder.js";
import {
  blankProgramme,
  copyOfWeek,
  incrementsOf,
  MOST_WEEKS,
  programmeDraftOf,
} from "./programme-drafts.js";
import { weekCard } from "./week-card.js";

const { button, details, div, form, h2, p, summary } = tags;

const OWN_VALUE = { "data-own-value": true };

/**
 * @param {App} app
 * @param {string} slot A programme's id, "copy-" and an id, or "new".
 * @returns {Promise<Destination>}
 */
export async function editProgramme(app, slot) {
  const builder = new Builder(app, slot);
  if (!builder.draft?.touchedAt) {
    const programme = slot === "new" ? blankProgramme() : await fetchProgramme(app, slot);
    if (!programme) {
      toast("That programme could not be fetched.");
      return "#/";
    }
    openDraft(app, "programmeDrafts", slot, programmeDraftOf(app.training, programme));
  }
  const title = builder.draft?.revision ? "Edit programme" : "New programme";
  const save = () => {
    const forms = [...document.querySelectorAll("form")];
    if (forms.every((each) => each.reportValidity())) builder.save();
  };
  const view = (/** @type {ProgrammeDraft} */ draft) =>
    div(
      { class: "stack" },
      sessionHead(title, undefined, { label: "Save", run: save }),
      warnings(app),
      detailsCard(builder, draft),
      draft.weeks.map((week, index) => weekCard(builder, week, index)),
      addWeekButton(builder, draft),
      incrementsCard(builder, draft),
      button({
        class: "button quiet danger",
        "data-key": "cancel",
        onclick: () => builder.discard(),
      }, "Cancel"),
    );
  return {
    title,
    focused: true,
    exit: () => builder.draft || builder.isLeaving ? undefined : "#/",
    view: () => builder.draft && view(builder.draft),
  };
}

/** A built-in programme is always copied. @param {App} app @param {string} slot */
async function fetchProgramme({ sync }, slot) {
  const id = slot.replace("copy-", "");
  const reply = await sync.server("GET", `/programmes/${id}`).catch(() => undefined);
  if (!reply?.ok) return undefined;
  // A copy that was just made may name exercises that came with it.
  await sync.settled;
  /** @type {Programme} */
  const programme = reply.body;
  if (id === slot && programme.revision > 0) return programme;
  const title = titleOfCopy(programme.title);
  const copiedFrom = programme.revision > 0 ? programme.copiedFrom : id;
  return { ...programme, id: newId(), revision: 0, title, copiedFrom };
}

/** @param {Builder} builder @param {ProgrammeDraft} draft */
function detailsCard(builder, { title, notes }) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target: { name, value } }) =>
    builder.change((draft) => Reflect.set(draft, name, value));
  return form(
    { class: "card", onsubmit: (event) => event.preventDefault(), oninput },
    field("Name", nameInput("title", title, { placeholder: "Spring block", ...OWN_VALUE })),
    details(summary("Notes"), field("Notes", notesInput("notes", notes, OWN_VALUE))),
  );
}

/** A new week starts as a copy of the last. @param {Builder} builder @param {ProgrammeDraft} draft */
function addWeekButton(builder, { weeks }) {
  const onclick = () => {
    const week = copyOfWeek(builder.app.training, weeks[weeks.length - 1]);
    builder.change(({ weeks }) => weeks.push(structuredClone(week)));
  };
  const disabled = weeks.length >= MOST_WEEKS;
  return button({ class: "button wide accented", disabled, onclick }, icon("plus-lg"), "Add week");
}

/** @param {Builder} builder @param {ProgrammeDraft} draft */
function incrementsCard(builder, draft) {
  const { training } = builder.app;
  const increments = incrementsOf(training, draft);
  const onchange = (
    /** @type {{ target: HTMLInputElement }} */ { target: { name, value, validity } },
  ) =>
    validity.valid && builder.change((draft) => {
      draft.increments = incrementsOf(training, draft);
      const weight = draft.increments.find(({ exerciseId }) => exerciseId === name)?.weight;
      if (weight) weight.value = parseDecimal(value) ?? 0;
    });
  return increments.length > 0 && form(
    {
      class: "card",
      "data-key": "increments",
      onsubmit: (event) => event.preventDefault(),
      onchange,
    },
    div(
      h2("Added each cycle"),
      p(
        { class: "muted" },
        "After the last week, each training max goes up and week 1 comes again.",
      ),
    ),
    increments.map(({ exerciseId, weight: { value, unit } }) =>
      div(
        { "data-key": exerciseId },
        field(
          `${training.exercise(exerciseId).name}, ${unit}`,
          decimalInput(exerciseId, value, { min: 0, max: 100, ...OWN_VALUE }),
        ),
      )
    ),
  );
}
