// Who is using the page.

import { access, ask, pause } from "../kit/api.js";
import { Store } from "../kit/store.js";

/** @typedef {"viewer" | "operator" | "admin"} Role */
/** @typedef {{name: string, role: Role | null}} Session */

const ROLES = ["viewer", "operator", "admin"];
const RETRY_MS = 1000;

/** Undefined until the wall has answered. */
export const session = new Store(/** @type {Session | undefined} */ (undefined));

/** @param {Role} needed */
export const may = (needed) => ROLES.indexOf(session.value?.role ?? "") >= ROLES.indexOf(needed);

export async function readSession() {
  for (;;) {
    try {
      return session.set(await ask("GET", "api/session"));
    } catch {
      await pause(RETRY_MS);
    }
  }
}

access.addEventListener("refused", readSession);
