// What the wall is doing, from its stream of events. Importing this follows the stream while somebody is signed in.

import { html } from "lit-html";
import { may, session } from "../people/session.js";
import { ApiError, pause, send } from "./api.js";
import { Store } from "./store.js";
import { hasText, t } from "./text.js";

/**
 * @typedef {{name: string, group: string | null, state: string, identical_picture: boolean, unstable: boolean,
 *   active: boolean | null, tampered: string | null, error: string | null}} Camera
 * @typedef {{screen: number, connected: boolean, layout: string, camera: string | null,
 *   tour: "running" | "held" | "paused" | null, tiles: (string | null)[], past: boolean}} Screen
 * @typedef {{id: number, camera: string, text: string, priority: number, count: number, raised: string}} Alarm
 * @typedef {{camera: string, until: string, text: string | null, priority: number}} Snooze
 * @typedef {{camera: string, turns: boolean, zooms: boolean, presets: string[], error: string | null}} Ptz
 * @typedef {"connecting" | "connected" | "stopped" | "lost"} Link only while it is `connected` is the rest true now
 */

// The wall sends something every 0.8 s. After this long without, nothing on the page may say "live".
const DOUBT_MS = 2500;
const SILENCE_MS = 6000;
const RETRY_MS = 1000;
const DOWN = ["stale", "offline", "unauthorized", "frozen", "unstable"];

/** Apart from `link` and `why`, each field is the latest event of its name. */
export const wall = new Store({
  link: /** @type {Link} */ ("connecting"),
  /** The wall's reason, if it has refused the stream. */
  why: "",
  health: { ok: true, troubles: /** @type {string[]} */ ([]) },
  layouts: /** @type {string[]} */ ([]),
  screens: /** @type {Screen[]} */ ([]),
  cameras: /** @type {Camera[]} */ ([]),
  ptz: /** @type {Ptz[]} */ ([]),
  alarms: {
    chime: true,
    open: /** @type {Alarm[]} */ ([]),
    snoozed: /** @type {Snooze[]} */ ([]),
    missed: 0,
    last_missed: 0,
  },
  history: { revision: -1 },
});

const UNKNOWN = wall.value;

export const isConnected = () => wall.value.link === "connected";

/**
 * Its `state`, or `frozen` or `unstable`; and `unknown` while the wall is silent.
 * @param {Camera} camera
 */
export function stateOf({ state, identical_picture, unstable }) {
  if (!isConnected()) {
    return "unknown";
  }
  return DOWN.includes(state) ? state : identical_picture ? "frozen" : unstable ? "unstable" : state;
}

/** @param {Camera} camera */
export const isDown = (camera) => DOWN.includes(stateOf(camera));

/** @param {string} state */
export const stateWords = (state) => (hasText(`viewer.state.${state}`) ? t(`viewer.state.${state}`) : state);

/** @param {Camera} camera */
export function stateTag(camera) {
  const state = stateOf(camera);
  return html`<span class="tag ${isDown(camera) ? "bad" : state === "live" ? "good" : ""}">${stateWords(state)}</span>`;
}

/** @param {string} why */
function lose(why = "") {
  if (wall.value.link !== "lost" || wall.value.why !== why) {
    wall.set({ ...wall.value, link: "lost", why });
  }
}

/** @param {AbortController} stop */
async function listen(stop) {
  let silence = setTimeout(() => stop.abort(), SILENCE_MS);
  let doubt = 0;
  try {
    const reply = await send("GET", "api/events", undefined, { signal: stop.signal });
    const reader = /** @type {ReadableStream} */ (reply.body).pipeThrough(new TextDecoderStream()).getReader();
    /** @type {Record<string, string>} */
    const last = {};
    let next = wall.value;
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      clearTimeout(doubt);
      silence = setTimeout(() => stop.abort(), SILENCE_MS);
      doubt = setTimeout(lose, DOUBT_MS);
      const messages = (rest + chunk.value).split("\n\n");
      rest = messages.pop() ?? "";
      for (const message of messages) {
        const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(message) ?? [];
        if (name && data !== last[name]) {
          last[name] = data;
          next = { ...next, [name]: JSON.parse(data) };
        }
      }
      // `history` is the last of a stream's first round. Before it, some subjects are still those of the old stream.
      const link = next.health.ok ? "connected" : "stopped";
      if (last.history && (next !== wall.value || link !== next.link)) {
        next = { ...next, link, why: "" };
        wall.set(next);
      }
    }
  } finally {
    clearTimeout(silence);
    clearTimeout(doubt);
  }
}

async function follow() {
  for (;;) {
    while (!may("viewer")) {
      wall.set(UNKNOWN);
      await new Promise((changed) => session.addEventListener("change", changed, { once: true }));
    }
    const stop = new AbortController();
    const signedOut = () => may("viewer") || stop.abort();
    session.addEventListener("change", signedOut, { signal: stop.signal });
    const failure = await listen(stop).catch((reason) => reason);
    stop.abort();
    if (may("viewer")) {
      lose(failure instanceof ApiError && failure.status ? failure.message : "");
      await pause(RETRY_MS);
    }
  }
}

follow();
