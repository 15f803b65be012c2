// Requests to the wall. The session's cookie goes with each, so images and links need nothing more.

import { t, translate } from "./text.js";

/** @typedef {{path: (string | number)[], message: string}} Problem what `check` says of one key */

/** The wall's refusal, or with status 0 its silence. The message is for the user. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, problems?: Problem[]}} reply
   */
  constructor(status, { error = t("kit.no_answer"), problems = [] }) {
    super(translate(error));
    this.status = status;
    this.problems = problems;
  }
}

/** It fires `refused` when the wall no longer accepts the session or its role. */
export const access = new EventTarget();

const PATIENCE_MS = 35000;

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a Blob goes as it is, and all else as JSON
 * @param {RequestInit} [options]
 */
export async function send(method, path, body, options = {}) {
  const reply = await fetch(path, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...options,
  }).catch(() => {
    throw new ApiError(0, {});
  });
  if (reply.status === 401 || reply.status === 403) {
    access.dispatchEvent(new Event("refused"));
  }
  if (!reply.ok) {
    // A proxy's error is not JSON.
    throw new ApiError(reply.status, await reply.json().catch(() => ({})));
  }
  return reply;
}

/**
 * Like `send`, and gives the reply's JSON.
 * @param {Parameters<typeof send>} request
 * @returns {Promise<any>}
 */
export async function ask(...request) {
  return (await send(...request)).json();
}

/** @param {string} name */
export const cameraPath = (name) => `api/cameras/${encodeURIComponent(name)}`;

/** @param {number} ms */
export const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
