// wall.yaml as the wall last gave it, and saving changes to it.

import { ApiError, ask } from "../kit/api.js";
import { Store } from "../kit/store.js";
import { t } from "../kit/text.js";
import { complain, tell } from "../kit/toast.js";

/** @typedef {Record<string, any>} Settings keys of wall.yaml and their values */
/** @typedef {{hidden: "secret" | "variable" | "file"}} Hidden stands for a value that the page is not told */
/**
 * @typedef {object} Config
 * @property {string} revision
 * @property {string} file its name
 * @property {string | null} read_only why it cannot be saved
 * @property {string | null} broken what `check` says of it, if it does not pass
 * @property {Settings & {cameras: Settings[], users: Settings[]}} settings
 */

/** The sections are shown only once it has a value. */
export const config = new Store(/** @type {Config} */ (/** @type {unknown} */ (undefined)));

/**
 * @param {unknown} value
 * @returns {value is Hidden}
 */
export const isHidden = (value) => typeof value === "object" && value !== null && "hidden" in value;

export async function readConfig() {
  config.set(await ask("GET", "api/config"));
}

/**
 * Changes the file as the page has shown it. If it has changed since, nothing is saved and the page shows the new one.
 * @param {string} method
 * @param {string} path below api/config
 * @param {unknown} [body]
 * @throws {ApiError} whose `problems` belong beside their fields
 */
export async function save(method, path, body) {
  try {
    const reply = await ask(method, `api/config${path}`, body, {
      headers: { "if-match": `"${config.value.revision}"` },
    });
    // It is saved even if this fails, as when admins have given up their own role, and the reply may hold a token.
    await readConfig().catch(() => {});
    if (reply?.warning) {
      complain(reply.warning);
    } else {
      tell(t("setup.saved", { file: config.value.file }));
    }
    return reply;
  } catch (failure) {
    if (failure instanceof ApiError && failure.status === 412) {
      await readConfig();
      throw new ApiError(412, { error: t("setup.changed_meanwhile", { file: config.value.file }) });
    }
    throw failure;
  }
}

/**
 * The JSON Merge Patch that turns one object into the other.
 * @param {Settings} before
 * @param {Settings} after
 */
export function patchFrom(before, after) {
  /** @param {unknown} value */
  const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value) && !isHidden(value);
  /** @type {Settings} */
  const patch = {};
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (JSON.stringify(before[key] ?? null) !== JSON.stringify(after[key] ?? null)) {
      patch[key] = isMap(before[key]) && isMap(after[key]) ? patchFrom(before[key], after[key]) : (after[key] ?? null);
    }
  }
  return patch;
}
