/** @import { Attributes } from "../../common/element.js" */
/** @import { Training } from "../training.js" */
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
