// The requests that wait for a camera.

import { ask } from "../../kit/api.js";

/** @typedef {{username: string, password: string}} Login */

/** A browser opens six connections to a server, and the rest of the page needs some. */
const AT_ONCE = 3;
/** The wall gives up after 50 s, and says so. */
const PATIENCE_MS = 55000;

let running = 0;
/** @type {((turn: void) => void)[][]} */
const [searches, trials] = [[], []];

/**
 * Posts a few at a time.
 * @param {string} path below api/setup
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function askSlowly(path, body, signal) {
  if (running < AT_ONCE) {
    running++;
  } else {
    // A search that was just asked for does not wait behind a long list's trials.
    await new Promise((turn) => (path.endsWith("/try") ? trials : searches).push(turn));
  }
  try {
    signal.throwIfAborted();
    return await ask("POST", `api/setup/${path}`, body, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
  } finally {
    const next = searches.shift() ?? trials.shift();
    if (next) {
      next();
    } else {
      running--;
    }
  }
}

/** @param {unknown} failure */
export const wordsOf = (failure) => (failure instanceof Error ? failure.message : String(failure));
