/**
 * @import { Child } from "../common/element.js"
 * @import { App } from "./app.js"
 *
 * @typedef {object} Screen
 * @property {string} title
 * @property {() => Child} view
 * @property {boolean} [focused] Whether it takes the whole display, without tabs or resume bar.
 * @property {() => string | undefined} [exit] Where to go, once what it shows is no longer there.
 * @property {() => void} [shown]
 *
 * @typedef {Screen | string} Destination A screen, or the route to go to instead.
 * @typedef {(app: App, argument: string) => Destination | Promise<Destination>} Route
 */
import { patch } from "../common/patch.js";
import { toast } from "../common/toast.js";
import { resumeBar } from "../device/resume-bar.js";
import { keepingFocus } from "./ui/focus.js";

/** A screen's code can fail to load where no service worker holds it. @param {unknown} error */
function recover(error) {
  reportError(error);
  toast("That screen could not be loaded.", { label: "Reload", run: () => location.reload() });
  return "#/";
}

/**
 * Shows the screen that the address names, from now on.
 *
 * @param {App} app
 * @param {HTMLElement} main
 * @param {Record<string, Route>} routes By path, where `*` stands for an argument.
 */
export function startRouter(app, main, routes) {
  /** @type {Screen | undefined} */
  let screen;
  let visits = 0;

  app.redraw = () => {
    if (!screen) return;
    const exit = screen.exit?.();
    if (exit) {
      screen = undefined;
      return location.replace(exit);
    }
    const { running } = app.notebook;
    const content = [screen.view(), running && !screen.focused && resumeBar(running)];
    keepingFocus(main, () => patch(main, content));
  };

  /** @returns {Promise<void>} Once a screen is drawn. */
  async function open() {
    const visit = ++visits;
    screen = undefined;
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();

    const [, name = "", argument = ""] = location.hash.split("/");
    const route = routes[`/${name}/${argument}`] ?? routes[`/${name}${argument && "/*"}`];
    const destination = await Promise.resolve(route?.(app, argument) ?? "#/").catch(recover);
    if (visit !== visits) return;
    if (typeof destination === "string") {
      history.replaceState(null, "", destination);
      return open();
    }

    screen = destination;
    document.title = `${screen.title} · KeepFit`;
    // The focus lands here, so this is how a screen reader tells of the new screen.
    main.setAttribute("aria-label", screen.title);
    document.body.classList.toggle("focused", Boolean(screen.focused));
    main.replaceChildren();
    app.redraw();
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
    screen?.shown?.();
  }

  main.tabIndex = -1;
  addEventListener("hashchange", open);
  return open();
}
