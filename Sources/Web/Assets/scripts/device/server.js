/**
 * @typedef {"unreachable" | "signedOut" | "otherMember"} Obstacle
 * @typedef {{ ok: boolean, status: number, body: any }} Reply
 * @typedef {(method: string, path: string, body?: unknown) => Promise<Reply>} Server
 */

const PATIENCE_MILLISECONDS = 15_000;
const TRY_LATER = [408, 429, 502, 503, 504];

/** Thrown when no request can succeed for now, whatever it holds. */
export class Blocked extends Error {
  /** @param {Obstacle} obstacle */
  constructor(obstacle) {
    super(obstacle);
    this.obstacle = obstacle;
  }
}

/**
 * The API, as one member. The server refuses the calls if its cookie is someone else's.
 *
 * @param {string} [memberId] Left out only to ask who is signed in.
 * @returns {Server}
 */
export function serverFor(memberId) {
  return async (method, path, body) => {
    const headers = new Headers();
    if (memberId) headers.set("KeepFit-Member", memberId);
    if (body !== undefined) headers.set("Content-Type", "application/json");
    const reply = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    }).then(read).catch(() => undefined);

    if (!reply || TRY_LATER.includes(reply.status)) throw new Blocked("unreachable");
    if (reply.status === 401) throw new Blocked("signedOut");
    if (reply.body?.type === "urn:keepfit:other-member") throw new Blocked("otherMember");
    return reply;
  };
}

/** What a refusal says: its first field's message, if it has one. @param {Reply} reply */
export function complaintIn({ body }) {
  return String(body.errors?.[0].message ?? body.detail);
}

/**
 * Throws on anything but JSON, so a gym's Wi-Fi sign-in page never passes for the server.
 *
 * @param {Response} response
 */
async function read(response) {
  const { ok, status } = response;
  return { ok, status, body: status === 204 ? undefined : await response.json() };
}
