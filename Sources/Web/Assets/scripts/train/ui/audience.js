/** @import { Attributes } from "../../common/element.js" */
/** @import { Training } from "../training.js" */
import { tags } from "../../common/element.js";
import { choiceInput, field } from "./forms.js";

/**
 * The audiences on offer, and what "Followers" comes to. There are none for a member who keeps only
 * a lifting log, or where community is switched off.
 *
 * @param {Training} training
 * @param {string} [chosen] Of two audiences that are the same, this one stays.
 * @returns {{ options: [value: string, label: string][], warning: string } | undefined}
 */
export function audiences({ known: { sharing }, settings }, chosen) {
  if (!sharing || settings.logOnly) return undefined;
  /** @type {[value: string, label: string][]} */
  const wider = sharing.serverHasCampus
    ? [["campus", sharing.hasCampus ? "My campus" : "The community"], ["everyone", "Everyone"]]
    : [[chosen === "campus" ? "campus" : "everyone", "Everyone"]];
  return {
    options: [["private", "Only me"], ["followers", "Followers"], ...wider],
    warning: sharing.approvesFollowers
      ? "You approve each new follower."
      : "Anyone can become your follower, unless you turn on approval in your profile.",
  };
}

/**
 * @param {Training} training
 * @param {string} text
 * @param {string} chosen
 * @param {Attributes} attributes
 */
export function audienceField(training, text, chosen, attributes) {
  const offered = audiences(training, chosen);
  return offered && field(
    text,
    choiceInput("audience", chosen, offered.options, attributes),
    chosen === "followers" ? offered.warning : undefined,
  );
}

/**
 * Stands in for the choice of who sees something, if an admin has removed it.
 *
 * @param {Training} training
 * @param {"workout" | "routine" | "exercise"} kind
 * @param {string | undefined} id
 */
export function removalNotice({ known: { sharing } }, kind, id) {
  if (!sharing?.keptPrivate.some((thing) => thing.kind === kind && thing.id === id)) return;
  const shown = kind === "exercise" ? "share it or give it a photo or video" : "share it";
  return tags.p(
    { class: "notice" },
    `An admin removed this ${kind} after a report. `,
    `You can use and edit it, but not ${shown}, unless they lift that.`,
  );
}
