/** @import { Running } from "../../device/types.js" */
import { tags } from "../../common/element.js";
import { secondsUntil } from "../../device/clock.js";
import { counted } from "./wording.js";

const region = tags.div({ class: "visually-hidden", "aria-live": "polite" });
document.body.prepend(region);
/** @type {number | undefined} */
let announced;

/**
 * Tells a screen reader when a rest starts or changes. Its clock would never stop talking.
 *
 * @param {Running | undefined} running
 */
export function announceRest(running) {
  const endsAt = running?.kind === "workout" ? running.rest?.endsAt : undefined;
  if (endsAt === announced) return;
  announced = endsAt;
  const left = Math.max(0, secondsUntil(endsAt ?? 0, Date.now()));
  const [minutes, seconds] = [Math.floor(left / 60), left % 60];
  const words = [minutes && counted(minutes, "minute"), seconds && counted(seconds, "second")];
  region.replaceChildren(left > 0 ? `Resting for ${words.filter(Boolean).join(" ")}` : "");
}
