/** How a page's scripts call the API. */

/** @import { Reply } from "../device/server.js" */
import { toast } from "../common/toast.js";
import { complaintIn, serverFor } from "../device/server.js";

const UNREACHABLE = "The server cannot be reached. Try again.";

/** Whom the page was made for. It may have been left open while someone else signed in. */
export const memberId = document.querySelector('meta[name="member"]')?.getAttribute("content") ??
  "";

/** For calls that a script makes by itself, and that give up on a server that is slow. */
export const server = serverFor(memberId);

/**
 * For what the member asked for, however long it takes. With no answer, the status is 0.
 *
 * @param {string} method
 * @param {string} path Below /api/v1, which may be written out.
 * @param {unknown} [body]
 * @returns {Promise<Reply>}
 */
export async function call(method, path, body) {
  const headers = {
    "Content-Type": "application/json",
    ...(memberId && { "KeepFit-Member": memberId }),
  };
  try {
    const response = await fetch(apiAddress(path), { method, headers, body: JSON.stringify(body) });
    const { ok, status } = response;
    return { ok, status, body: status === 204 ? {} : await response.json() };
  } catch {
    return { ok: false, status: 0, body: { detail: UNREACHABLE } };
  }
}

/** @param {string} path */
export function apiAddress(path) {
  return path.startsWith("/api/") ? path : `/api/v1${path}`;
}

/**
 * The body of the answer, or nothing if it was refused or did not come.
 *
 * @param {string} method
 * @param {string} path Below /api/v1.
 */
export async function quietly(method, path) {
  const reply = await server(method, path).catch(() => undefined);
  return reply?.ok ? reply.body : undefined;
}

/**
 * The same for something that the member asked for, who is told if it fails.
 *
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function aloud(method, path, body) {
  const reply = await call(method, path, body);
  return reply.ok ? reply.body : void toast(complaintIn(reply));
}
