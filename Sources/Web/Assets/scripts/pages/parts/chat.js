/** An open chat: what arrives, what is written, and how far it has been read. */

import { tags } from "../../common/element.js";
import { patch } from "../../common/patch.js";
import { server } from "../calls.js";
import { Outbox } from "../chat/outbox.js";
import { pendingBubble } from "../chat/pending.js";
import { chooseRoutine, offerOptions } from "../chat/sheets.js";
import { find, messagesOf, numberOf, Transcript } from "../chat/transcript.js";
import { onEvent } from "../events.js";

const root = find(document, ".chat");
const scroller = find(root, ".chat-scroller");
const chatId = root.dataset.chat ?? "";
const transcript = new Transcript(root, (arrived) => {
  announce(arrived);
  drawPending();
  markRead();
});
const outbox = new Outbox({ onChange: drawPending, onSent: () => transcript.catchUp() });

let isStarted = false;

export function enhance() {
  if (isStarted) return;
  isStarted = true;
  for (const kind of ["chat", "standing", "buddies", "mentoring"]) onEvent(kind, catchUp);
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    sendText();
  });
  root.addEventListener("keydown", sendOnEnter);
  root.addEventListener("click", followClick);
  // The field keeps the focus, so that a phone's keyboard stays up.
  root.addEventListener("mousedown", (event) => {
    if (within(event, ".chat-composer .primary")) event.preventDefault();
  });
  scroller.addEventListener("scroll", markRead, { passive: true });
  new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting && transcript.loadEarlier(),
    { root: scroller, rootMargin: "300px" },
  ).observe(find(root, ".chat-start"));
  if (hasKeyboard()) field()?.focus();
  drawPending();
  markRead();
  outbox.deliver();
}

const catchUp = () => transcript.catchUp();
const field = () => root.querySelector("textarea");
const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
const within = ({ target }, selector) => /** @type {Element} */ (target).closest(selector);

/** On a touch screen, and with Shift, Enter starts a new line. @param {KeyboardEvent} event */
function sendOnEnter(event) {
  if (event.target !== field() || event.key !== "Enter") return;
  if (event.shiftKey || event.isComposing || !hasKeyboard()) return;
  event.preventDefault();
  sendText();
}

function sendText() {
  const written = field();
  const text = written?.value.trim();
  if (!written || !text) return;
  outbox.add({ chatId, text }, text);
  written.value = "";
  transcript.goToEnd();
}

/** @param {MouseEvent} event */
async function followClick(event) {
  const message = within(event, "[data-number]");
  const isTap = !hasKeyboard() && within(event, ".bubble") && !within(event, "a");
  if (message && (isTap || within(event, "button"))) {
    const longest = field()?.maxLength ?? 0;
    await offerOptions(message, { isReadOnly: "readOnly" in root.dataset, longest });
    catchUp();
  } else if (within(event, "[data-choose-routine]")) {
    const routine = await chooseRoutine();
    if (routine) outbox.add({ chatId, routineId: routine.id }, `Routine: ${routine.title}`);
    if (routine) transcript.goToEnd();
  } else if (within(event, ".chat-start [href*=cursor]")) {
    event.preventDefault();
    transcript.loadEarlier();
  } else if (within(event, ".chat-news button")) {
    transcript.goToEnd();
  }
}

/** One whose reply was lost may be among the sent already. */
function drawPending() {
  const sent = new Set(messagesOf(root).map((message) => message.dataset.key));
  const waiting = outbox.pending.filter(({ id, draft }) =>
    draft.chatId === chatId && !sent.has(id)
  );
  patch(find(root, "[data-pending]"), waiting.map((message) => pendingBubble(message, outbox)));
}

/** The list itself is no live region, or loading history would read it all out. @param {HTMLElement[]} arrived */
function announce(arrived) {
  const lines = arrived.filter((message) => !message.matches(".own")).map((message) =>
    [...message.querySelectorAll("[data-spoken]")].map((part) => part.textContent).join(" ")
  );
  if (lines.length) find(root, "[role=log]").replaceChildren(...lines.map((line) => tags.p(line)));
}

/** Messages count as read once the end of the chat is in view. Until then, a button leads there. */
function markRead() {
  const hasUnread = root.dataset.unread !== "0";
  find(root, ".chat-news button").hidden = !hasUnread || transcript.isAtEnd;
  if (!hasUnread || !transcript.isAtEnd || document.hidden) return;
  root.dataset.unread = "0";
  // If this fails, the next reading of the chat says that they are still unread.
  server("PUT", `/chats/${chatId}/read`, { number: numberOf(messagesOf(root).at(-1)) })
    .catch(() => {});
}
