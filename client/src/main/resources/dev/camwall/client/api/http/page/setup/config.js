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
 * @property {string[]} automatic_layouts those that the wall makes if there are no `layouts`, or with `auto_layouts`
 * @property {Settings & {cameras: Settings[], users: Settings[]}} settings
 */

/** The sections are shown only once it has a value. */
export const config = new Store(/** @type {Config} */ (/** @type {unknown} */ (undefined)));

/**
 * @param {unknown} value
 * @returns {value is Hidden}
 */
export const isHidden = (value) => typeof value === "object" && value !== null && "hidden" in value;

/**
 * @param {unknown} value
 * @returns {boolean}
 */
export const hasHidden = (value) =>
  isHidden(value) || (typeof value === "object" && value !== null && Object.values(value).some(hasHidden));

/** @param {unknown} value the file has several words for it, in any case */
export const isOff = (value) => /^(false|no|off)$/i.test(String(value));

export async function readConfig() {
  const read = await ask("GET", "api/config");
  // A file with a mistake gives no settings, and a form that is open must not take that for an empty file.
  config.set(read.broken && config.value ? { ...read, settings: config.value.settings } : read);
}

/**
 * Changes the file as the page has shown it. If it has changed since, nothing is saved and the page shows the new one.
 * @param {string} method
 * @param {string} path below api/config
 * @param {unknown} [body]
 * @param {string} [revision] the one that the change was made to, if the page may have read another since
 * @throws {ApiError} whose `problems` belong beside their fields
 */
export async function save(method, path, body, revision = config.value.revision) {
  try {
    const reply = await ask(method, `api/config${path}`, body, {
      headers: { "if-match": `"${revision}"` },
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
      const { file, broken } = config.value;
      throw new ApiError(412, {
        error: t(broken ? "setup.broken" : "setup.changed_meanwhile", { file, why: broken ?? "" }),
      });
    }
    throw failure;
  }
}

/** @param {unknown} value */
const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value) && !isHidden(value);

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/**
 * The keys at which saving a draft would undo what was saved elsewhere.
 * @param {any} before the file's value when the draft was begun
 * @param {any} now
 * @param {any} draft
 * @param {string[]} [path]
 * @returns {string[][]}
 */
export function undoneBy(before, now, draft, path = []) {
  if (same(before, now) || same(now, draft)) {
    return [];
  }
  if (isMap(now) && isMap(draft)) {
    const keys = Object.keys({ ...before, ...now });
    return keys.flatMap((key) => undoneBy(before?.[key], now[key], draft[key], [...path, key]));
  }
  if (Array.isArray(now) && Array.isArray(draft)) {
    const [old, theirs, ours] = [[before ?? []].flat(), now, draft].map(
      (items) => new Set(items.map((item) => JSON.stringify(item))),
    );
    const undoes = (/** @type {string} */ item) =>
      old.has(item) !== theirs.has(item) && old.has(item) === ours.has(item);
    return [...old, ...theirs].some(undoes) ? [path] : [];
  }
  return [path];
}

/**
 * The JSON Merge Patch that turns one object into the other.
 * @param {Settings} before
 * @param {Settings} after
 */
export function patchFrom(before, after) {
  /** @type {Settings} */
  const patch = {};
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (!same(before[key], after[key])) {
      patch[key] = isMap(before[key]) && isMap(after[key]) ? patchFrom(before[key], after[key]) : (after[key] ?? null);
    }
  }
  return patch;
}
