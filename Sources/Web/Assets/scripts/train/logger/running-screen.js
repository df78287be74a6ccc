/** @import { Child } from "../../common/element.js" */
/** @import { Notebook, Running } from "../../device/types.js" */
/** @import { App } from "../app.js" */
/** @import { Screen } from "../router.js" */
import { tags } from "../../common/element.js";
import { afterwards } from "./finishing.js";

/**
 * A screen that follows one circuit or timer until it ends.
 *
 * @template {Running} Session
 * @param {App} app
 * @param {Session} started
 * @param {(session: Session, change: (edit: (session: Session, now: number) => void) => void)
 *   => Child} view
 * @returns {Screen}
 */
export function runningScreen(app, started, view) {
  const { id, title } = started;
  const locate = (/** @type {Notebook} */ { running }) =>
    running?.id === id ? /** @type {Session} */ (running) : undefined;
  /** @param {(session: Session, now: number) => void} edit */
  const change = (edit, now = Date.now()) =>
    app.store.change((notebook) => {
      const session = locate(notebook);
      if (session) edit(session, now);
    });

  return {
    title,
    focused: true,
    view: () => tags.div({ class: "stack" }, view(locate(app.notebook) ?? started, change)),
    exit: () => locate(app.notebook) ? undefined : afterwards(app, id),
  };
}
