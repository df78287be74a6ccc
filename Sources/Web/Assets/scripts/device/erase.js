import { currentMember } from "./member.js";

/** Removes all that this device holds of the current member, whose account has been deleted. */
export function eraseDevice() {
  const memberId = currentMember();
  if (!memberId) return;
  for (const key of Object.keys(localStorage)) {
    if (key.includes(memberId) || key.startsWith("keepfit.upload.")) localStorage.removeItem(key);
  }
  indexedDB.deleteDatabase(`keepfit-${memberId}`);
}
