// Who is using the page.

import { access, ask, pause } from "../kit/api.js";
import { closeDialogs } from "../kit/dialog.js";
import { Store } from "../kit/store.js";

/** @typedef {"viewer" | "operator" | "admin"} Role */
/**
 * @typedef {object} Session
 * @property {string} name empty for `http.token`, and on a wall that asks for no sign-in
 * @property {Role | null} role
 * @property {"password" | "token" | "link" | null} way null if there is nothing to sign out of
 * @property {boolean} passwords whether any user has one
 * @property {boolean} tokens likewise
 * @property {boolean} secure whether the wall takes a password over this connection
 */

/** @type {Role[]} */
export const ROLES = ["viewer", "operator", "admin"];
const RETRY_MS = 1000;
/** Each reading keeps the session from expiring, and shows a change of role. */
const READ_EVERY_MS = 5000;

/** Undefined until the wall has answered. */
export const session = new Store(/** @type {Session | undefined} */ (undefined));
/** Why the sign-in is shown, where the user did not ask for it. */
export const shutOut = new Store(/** @type {"" | "ended" | "link"} */ (""));

/** @param {Role} needed */
export const may = (needed) => !!session.value?.role && ROLES.indexOf(session.value.role) >= ROLES.indexOf(needed);

/** It rises with each change of the cookie, so that an older reading cannot undo one. */
let changes = 0;
let changing = false;

/** @param {Session} state */
function show(state) {
  // Behind a proxy, only the browser knows whether its own connection is private.
  const next = { ...state, secure: state.secure && isSecureContext };
  if (JSON.stringify(next) !== JSON.stringify(session.value)) {
    const before = session.value?.role;
    session.set(next);
    // A dialog outlives its page, and would go on showing what this user may no longer see.
    if (before && !may(before)) {
      closeDialogs();
    }
  }
}

async function refresh() {
  const asked = changes;
  /** @type {Session} */
  const state = await ask("GET", "api/session");
  if (asked === changes && !changing) {
    if (session.value?.role && !state.role) {
      shutOut.set("ended");
    }
    show(state);
  }
}

/**
 * Runs a request that may replace the cookie.
 * @template T
 * @param {() => Promise<T>} request
 */
export async function changingSession(request) {
  changing = true;
  try {
    return await request();
  } finally {
    changing = false;
    changes++;
  }
}

/** @param {{name: string, password: string} | {token: string} | {link: string}} proof */
export async function signIn(proof) {
  show(await changingSession(() => ask("POST", "api/session", proof)));
  shutOut.set("");
}

export async function signOut() {
  show(await changingSession(() => ask("DELETE", "api/session")));
}

/** The link of `camwall setup` has its secret in the fragment, which no log or proxy sees. */
async function followLink() {
  const link = /^#link=(.*)/.exec(location.hash)?.[1];
  if (link !== undefined) {
    history.replaceState(null, "", location.pathname);
    await signIn({ link }).catch(() => shutOut.set("link"));
  }
}

export async function readSession() {
  await followLink();
  for (;;) {
    try {
      return await refresh();
    } catch {
      await pause(RETRY_MS);
    }
  }
}

let refreshing = false;

/** The pages themselves say when the wall does not answer. */
async function refreshQuietly() {
  if (!refreshing) {
    refreshing = true;
    await refresh().catch(() => {});
    refreshing = false;
  }
}

setInterval(refreshQuietly, READ_EVERY_MS);
access.addEventListener("refused", refreshQuietly);
addEventListener("hashchange", followLink);
