/** @import { Server } from "scripts/device/server.js" */
/** @import { Notebook } from "scripts/device/types.js" */
import assert from "node:assert/strict";
import { deliver } from "scripts/device/delivery.js";
import { findParcel, inSendingOrder, post, settle, unsent } from "scripts/device/outbox.js";
import { Blocked } from "scripts/device/server.js";
import { emptyNotebook } from "scripts/device/store.js";
import { seededRandom, workoutOn } from "./fixtures.js";

const WORKOUT = /** @type {const} */ ({ kind: "workout", id: "one", stamp: "", body: {} });

function storeInMemory() {
  const notebook = emptyNotebook();
  const change = (/** @type {(notebook: Notebook) => unknown} */ edit) => {
    edit(notebook);
    return Promise.resolve();
  };
  return { notebook, change };
}

/** One workout, saved by the API's rules for revisions. */
class Shelf {
  /** @type {{ title: string, revision: number } | undefined} */
  stored;

  /** @type {Server} */
  server = (method, _, /** @type {any} */ body) => {
    const isSame = method === "GET" || body.title === this.stored?.title;
    const ok = isSame || body.revision === this.stored?.revision;
    if (ok && !isSame) this.stored = { title: body.title, revision: (body.revision ?? 0) + 1 };
    return Promise.resolve({ ok, status: ok ? 200 : 409, body: this.stored });
  };
}

/** Edits the device's latest version. @param {Notebook} notebook @param {string} title */
function rename(notebook, title) {
  post(notebook, "workout", "one", { ...findParcel(notebook, WORKOUT)?.body, title });
}

Deno.test("the last edit arrives without a conflict, whichever messages are lost", async () => {
  for (let seed = 1; seed <= 500; seed++) {
    const [random, store, shelf] = [seededRandom(seed), storeInMemory(), new Shelf()];
    let edits = 0;
    const edit = () => rename(store.notebook, `Edit ${++edits}`);
    /** @type {Server} */
    const unreliable = async (...request) => {
      if (random() < 0.3) throw new Blocked("unreachable");
      const reply = await shelf.server(...request);
      if (random() < 0.2) edit();
      if (random() < 0.4) throw new Blocked("unreachable");
      return reply;
    };

    edit();
    for (let attempt = 0; attempt < 12; attempt++) {
      if (random() < 0.5) edit();
      await deliver(store, unreliable, WORKOUT).catch((error) => assert(error instanceof Blocked));
    }
    await deliver(store, shelf.server, WORKOUT);
    assert.equal(shelf.stored?.title, `Edit ${edits}`, `seed ${seed}`);
    assert.deepEqual(unsent(store.notebook), [], `seed ${seed}`);
  }
});

Deno.test("another device's edit is never overwritten, even after a lost reply", async () => {
  const [store, shelf] = [storeInMemory(), new Shelf()];
  rename(store.notebook, "First");
  const deaf = /** @type {Server} */ (async (...request) => {
    await shelf.server(...request);
    throw new Blocked("unreachable");
  });
  await assert.rejects(deliver(store, deaf, WORKOUT));
  shelf.stored = { title: "Theirs", revision: 2 };
  rename(store.notebook, "Mine");
  await deliver(store, shelf.server, WORKOUT);
  const [{ body, conflict }] = unsent(store.notebook);
  assert.deepEqual([body.title, conflict?.theirs?.title], ["Mine", "Theirs"]);
});

Deno.test("keeping both makes the same copy when it is replayed on another tab's notebook", () => {
  const conflict = { theirs: { ...workoutOn("2025-03-01"), revision: 2 } };
  const outbox = [{ ...WORKOUT, body: { id: "one", title: "Mine", revision: 1 }, conflict }];
  for (const tab of ["this", "other"]) {
    const notebook = { ...emptyNotebook(), outbox: structuredClone(outbox) };
    settle(notebook, WORKOUT, "both", "copy");
    const sent = notebook.outbox.map(({ id, body }) => [id, body.id, body.title, body.revision]);
    assert.deepEqual(sent, [["copy", "copy", "Mine", undefined]], tab);
  }
});

Deno.test("a server fault leaves a parcel waiting, not refused", async () => {
  const store = storeInMemory();
  rename(store.notebook, "Push");
  await deliver(store, () => Promise.resolve({ ok: false, status: 500, body: {} }), WORKOUT);
  assert.deepEqual(unsent(store.notebook).map(({ refusal }) => refusal), [undefined]);
});

Deno.test("things are sent before what uses them, and deleted after", () => {
  const notebook = emptyNotebook();
  const order = /** @type {const} */ (["exercise", "routine", "workout", "exerciseDeletion"]);
  for (const kind of order.toReversed()) post(notebook, kind, "one", {});
  assert.deepEqual(inSendingOrder(notebook.outbox).map(({ kind }) => kind), order);
});

Deno.test("undoing a deletion takes its place, and changes of settings add up", () => {
  const notebook = emptyNotebook();
  post(notebook, "routineDeletion", "one");
  post(notebook, "routineRestoration", "one", {});
  post(notebook, "settings", "", { effort: "rpe" });
  post(notebook, "settings", "", { sound: "off" });
  assert.deepEqual(notebook.outbox.map(({ kind, body }) => [kind, body]), [
    ["routineRestoration", {}],
    ["settings", { effort: "rpe", sound: "off" }],
  ]);
});
