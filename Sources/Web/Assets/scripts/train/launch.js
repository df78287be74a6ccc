/** @import { Reply } from "../device/server.js" */
/** @import { App } from "./app.js" */
import { tags } from "../common/element.js";
import { toast } from "../common/toast.js";
import { currentMember, forgetMember, rememberMember } from "../device/member.js";
import { Blocked, serverFor } from "../device/server.js";
import { Store } from "../device/store.js";
import { Sync } from "../device/sync.js";
import { prepareCalendar } from "./session/calendar.js";
import { emptyState, SIGN_IN } from "./ui/parts.js";

const { button, h1 } = tags;

/** The current member's store, with a snapshot in it. Only a first launch waits for the server. */
export async function openDevice() {
  const asking = serverFor(currentMember())("GET", "/training");
  // It goes unused if there is something to send first, and its failure then means nothing.
  asking.catch(() => {});
  const store = await Store.open(currentMember() ?? await identify(asking));
  const sync = new Sync(store);
  const synced = sync.start(asking);
  if (!store.snapshot) await synced;
  if (!store.snapshot) throw new Blocked(sync.obstacle ?? "unreachable");
  return { store, sync };
}

/** A snapshot says who is signed in. @param {Promise<Reply>} asking @returns {Promise<string>} */
async function identify(asking) {
  prepareCalendar();
  const { ok, body } = await asking;
  if (!ok) throw new Blocked("unreachable");
  rememberMember(body.member.id);
  return body.member.id;
}

/** Starts again as soon as the device is someone else's, or nobody's. @param {App} app */
export function followMember({ store, sync }) {
  const check = () => {
    if (sync.obstacle === "otherMember" && currentMember() === store.memberId) forgetMember();
    if (currentMember() !== store.memberId) location.replace("/train");
  };
  sync.addEventListener("change", check);
  addEventListener("storage", check);
  addEventListener("pageshow", check);
  check();
}

/** The service worker opens Train in place of any page that the server fails to send. */
export function standInForPage() {
  const { pathname, search } = location;
  if (pathname === "/train") return;
  const exercise = pathname.startsWith("/exercises/");
  history.replaceState(null, "", exercise ? `/train#${pathname}` : "/train");
  toast("The server is out of reach. Train works without it.", {
    label: "Retry",
    run: () => location.assign(location.origin + pathname + search),
  });
}

/** What to show, if anything, when Train cannot start. @param {unknown} error */
export function launchFailure(error) {
  const obstacle = error instanceof Blocked ? error.obstacle : reportError(error);
  if (obstacle === "signedOut") return void location.replace(SIGN_IN + location.hash);
  if (obstacle === "otherMember") {
    forgetMember();
    return void location.reload();
  }
  return [
    h1("Train"),
    emptyState(
      "cloud-slash",
      obstacle ? "The server is out of reach" : "Train could not start",
      obstacle
        ? "Sign in once with a signal, and Train will work without one from then on."
        : "Nothing has been deleted. Check that this browser lets KeepFit store data.",
      button({ class: "button primary", onclick: () => location.reload() }, "Try again"),
    ),
  ];
}
