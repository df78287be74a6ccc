/**
 * Runs Train from the two files that the server makes of its modules. The server puts `MODULES`
 * before this file. Each module runs once, when it is first imported, so imports may form no circle.
 *
 * @typedef {(loader: { use: typeof use, later: typeof later }) => object} Module
 */

/** @type {Record<string, Module>} */
// @ts-expect-error: declared by the line that the server adds.
const modules = MODULES;
/** @type {Record<string, object>} */
const exported = {};

/** @param {string} name @returns {object} */
function use(name) {
  return exported[name] ??= modules[name]({ use, later });
}

/** @param {string} name @returns {Promise<object>} */
async function later(name) {
  const rest = new URL("rest.js", import.meta.url).href;
  if (!modules[name]) Object.assign(modules, (await import(rest)).default);
  return use(name);
}

await use("scripts/train/main.js");
