/** The chat of a live session. It reads only its messages, as a crowd may be watching. */

import { tags } from "../../common/element.js";
import { patch } from "../../common/patch.js";
import { confirm, sheet } from "../../common/sheet.js";
import { newId } from "../../device/id.js";
import { aloud, memberId, quietly } from "../calls.js";
import { onEvent } from "../events.js";
import { paced } from "../paced.js";

const { a, button, div, form, h2, input, li, p, section, strong, ul } = tags;

/** @typedef {{ id: string, text: string, author: { id: string, name: string } }} Message */

const MOST_SHOWN = 100;

/** @type {HTMLElement} */
let place;
/** @type {Message[] | undefined} Oldest first. */
let messages;
/** What is being sent. It keeps its id until it has arrived, so that it cannot appear twice. */
let sending = { id: newId(), text: "" };

const catchUp = paced(read);

/** @param {HTMLElement} element */
export function enhance(element) {
  // Someone who has been let back in gets a new element, and has missed what happened meanwhile.
  if (place !== element) messages = undefined;
  place = element;
  onEvent("liveChat", catchUp);
  if (messages) draw();
  else catchUp();
}

async function read() {
  const page = await quietly("GET", `/live/${place.dataset.session}/messages?limit=${MOST_SHOWN}`);
  if (page) messages = page.items.reverse();
  draw();
}

function draw() {
  const lines = place.querySelector(".live-lines");
  const isAtEnd = !lines || lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  const isOpen = place.dataset.state !== "ended";
  const none = p({ class: "muted" }, isOpen ? "No messages yet. Say hello." : "Nobody wrote.");
  patch(
    /** @type {Element} */ (place.firstElementChild),
    section(
      { class: "card", "aria-label": "Chat" },
      h2("Chat"),
      div(
        { class: "live-lines", role: "log", tabindex: 0, "aria-label": "Messages" },
        messages?.length ? ul(messages.map(line)) : messages && none,
      ),
      isOpen && composer(),
    ),
  );
  if (isAtEnd) place.querySelector(".live-lines")?.scrollTo(0, 1e6);
}

/** @param {Message} message */
function line(message) {
  const { id, author, text } = message;
  const name = strong({ class: author.id === place.dataset.host && "host" }, author.name);
  return li({ "data-key": id }, button({ onclick: () => offerActions(message) }, name, " ", text));
}

function composer() {
  const attributes = { maxlength: 200, autocomplete: "off", enterkeyhint: "send", required: true };
  return form(
    { class: "live-composer", onsubmit: send },
    input({ name: "text", "aria-label": "Message", placeholder: "Message", ...attributes }),
    button({ class: "button" }, "Send"),
  );
}

/** @param {SubmitEvent} event */
async function send(event) {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (place.querySelector("input"));
  const text = field.value;
  if (text !== sending.text) sending = { id: newId(), text };
  const body = { sessionId: place.dataset.session, text };
  if (!await aloud("PUT", `/live-messages/${sending.id}`, body)) return;
  sending.text = "";
  if (field.value === text) field.value = "";
  await read();
}

/** @param {Message} message */
async function offerActions({ id, author, text }) {
  const mayDelete = [author.id, place.dataset.host].includes(memberId);
  const mayRemove = place.dataset.host === memberId && author.id !== memberId;
  const choice = await sheet(author.name, ({ close }) => [
    p(text),
    a({ class: "button", href: `/people/${author.id}` }, "See profile"),
    author.id !== memberId &&
    a({ class: "button", href: `/report?kind=liveMessage&id=${id}` }, "Report"),
    mayDelete && button({ class: "button danger", onclick: () => close("delete") }, "Delete"),
    mayRemove &&
    button({ class: "button danger", onclick: () => close("remove") }, "Remove from session"),
  ]);
  if (choice === "delete") await aloud("DELETE", `/live-messages/${id}`);
  if (choice === "remove") await remove(author);
  if (choice) await read();
}

/** @param {Message["author"]} viewer */
async function remove({ id, name }) {
  const { session, removal = "" } = place.dataset;
  if (!await confirm(`Remove ${name}?`, removal, "Remove")) return;
  await aloud("POST", `/live/${session}/removals`, { userId: id });
}
