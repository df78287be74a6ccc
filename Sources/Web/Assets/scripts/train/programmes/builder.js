/** @import { Programme } from "../../rules/types.js" */
/** @import { ProgrammeDraft, WeekDraft } from "../../device/types.js" */
/** @import { App } from "../app.js" */
import { confirm } from "../../common/sheet.js";
import { toast } from "../../common/toast.js";
import { mayDiscard } from "../editor/stored-drafts.js";
import { programmeFrom } from "./programme-drafts.js";

/** Edits one programme. Every change is kept on the device until it is saved or discarded. */
export class Builder {
  /** @param {App} app @param {string} slot */
  constructor(app, slot) {
    this.app = app;
    this.slot = slot;
  }

  /** @returns {ProgrammeDraft | undefined} Nothing once saved or discarded, here or in another tab. */
  get draft() {
    return this.app.notebook.programmeDrafts[this.slot];
  }

  /** @param {(draft: ProgrammeDraft) => unknown} edit */
  change(edit) {
    this.app.store.change(({ programmeDrafts }) => {
      const draft = programmeDrafts[this.slot];
      if (!draft) return;
      edit(draft);
      draft.touchedAt = Date.now();
    });
  }

  /** @param {WeekDraft} week @param {(week: WeekDraft, weeks: WeekDraft[]) => unknown} edit */
  changeWeek({ key }, edit) {
    this.change(({ weeks }) => {
      const week = weeks.find((each) => each.key === key);
      if (week) edit(week, weeks);
    });
  }

  /** Makes a change that a message offers to take back. @param {string} message @param {() => void} act */
  undoably(message, act) {
    const weeks = structuredClone(this.draft?.weeks ?? []);
    act();
    toast(message, { label: "Undo", run: () => this.change((draft) => draft.weeks = weeks) });
  }

  async save() {
    const { app: { training, sync }, draft } = this;
    if (!draft) return;
    const programme = programmeFrom(training, draft);
    const fault = faultIn(programme);
    if (fault) return toast(fault);
    // An exercise that was made on the way must reach the server first.
    await sync.run();
    const put = (/** @type {object} */ body) =>
      sync.server("PUT", `/programmes/${programme.id}`, body).catch(() => undefined);
    let reply = await put(programme);
    if (reply?.status === 409 && programme.revision > 0) {
      if (!await confirm("Changed elsewhere", "Replace that version with this?", "Replace")) return;
      reply = await put({ ...programme, revision: undefined });
    }
    if (!reply) return toast("Saving needs the server. Your changes stay on this device.");
    if (!reply.ok) return toast(reply.body.detail);
    await this.#leave(`/programmes/${programme.id}`);
  }

  async discard() {
    if (await mayDiscard(this.draft)) await this.#leave("/plan");
  }

  /** @param {string} page */
  async #leave(page) {
    this.isLeaving = true;
    await this.app.store.change(({ programmeDrafts }) => delete programmeDrafts[this.slot]);
    location.replace(page);
  }
}

/** @param {Programme} programme */
function faultIn({ weeks }) {
  for (const [index, { days }] of weeks.entries()) {
    if (days.length === 0) return `Add a day to week ${index + 1}.`;
    const empty = days.find(({ exercises }) => exercises.length === 0);
    if (empty) return `Add an exercise to ${empty.title} in week ${index + 1}.`;
  }
}
