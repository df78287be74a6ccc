/** @import { Workout } from "../../rules/types.js" */
/** @import { App } from "../app.js" */
import { tags } from "../../common/element.js";
import { post, unsent } from "../../device/outbox.js";
import { audienceField, audiences, removalNotice } from "../ui/audience.js";

const { button, div, h2, p, section } = tags;

/**
 * Asks once who should see workouts. After that, it offers to change who sees this one.
 *
 * @param {App} app
 * @param {Workout} finished
 */
export function sharingCard(app, finished) {
  const { training, training: { settings } } = app;
  const offered = audiences(training);
  if (!offered) return undefined;
  const removal = removalNotice(training, "workout", finished.id);
  if (removal) return removal;
  const card = { class: "card", "data-key": "sharing" };

  if (settings.hasChosenAudience) {
    const chosen = latest(app, finished).audience ?? settings.audience;
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      share(app, finished, target.value);
    return section(card, audienceField(training, "Who sees this workout", chosen, { onchange }));
  }
  const { sharing } = training.known;
  const offersCommunity = sharing?.serverHasCampus && !sharing.hasCampus;
  const answers = offered.options.map(([audience, text]) =>
    button({ class: "button", onclick: () => answer(app, finished, audience) }, text)
  );
  return section(
    card,
    h2("Who should see your workouts?"),
    div({ class: answers.length === 3 ? "fields thirds" : "fields" }, answers),
    p(
      { class: "hint" },
      `${offered.warning} `,
      offersCommunity && "The community is everyone who is in no campus. ",
      "Body weight and calories are never shown. ",
      "This is for this workout and later ones, and you can change each.",
    ),
  );
}

/** @param {App} app @param {Workout} finished @param {string} audience */
function answer(app, finished, audience) {
  const before = app.training.settings.audience;
  app.store.change((notebook) => {
    // Settings are sent first, and the answer must not reach back to workouts that still wait.
    for (const { kind, id, body, conflict, unconfirmed } of unsent(notebook)) {
      // What got no reply is sent again as it was, ahead of any later version.
      if (kind === "workout" && unconfirmed) unconfirmed.audience ??= before;
      if (kind !== "workout" || id === finished.id || body.audience || conflict) continue;
      post(notebook, kind, id, { ...body, audience: before });
    }
    post(notebook, "settings", "", { audience, hasChosenAudience: true });
  });
  share(app, finished, audience);
}

/** @param {App} app @param {Workout} finished @param {string} audience */
function share(app, finished, audience) {
  const workout = { ...latest(app, finished), audience };
  app.changeAndSend((notebook) => {
    post(notebook, "workout", workout.id, workout);
    if (notebook.finished?.workout.id === workout.id) notebook.finished.workout.audience = audience;
  });
}

/**
 * The workout as it now stands. The snapshot lacks one from long ago.
 *
 * @param {App} app
 * @param {Workout} finished
 */
function latest({ training }, finished) {
  return training.known.workouts.find(({ id }) => id === finished.id) ?? finished;
}
