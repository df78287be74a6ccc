/** @import { Server } from "../device/server.js" */
import { complaintIn } from "../device/server.js";

export const NO_CONNECTION = "Photos and videos need a connection.";

/**
 * The body of the server's reply. Otherwise it throws an error whose message is for the member.
 *
 * @param {Server} server
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function request(server, method, path, body) {
  const reply = await server(method, path, body).catch(({ obstacle }) => {
    throw new Error(obstacle === "unreachable" ? NO_CONNECTION : "Sign in again first.");
  });
  if (!reply.ok) throw new Error(complaintIn(reply));
  return reply.body;
}
