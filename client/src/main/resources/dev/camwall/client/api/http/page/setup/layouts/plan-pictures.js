// Floor plans, to and from the wall.

import { ask, send } from "../../kit/api.js";
import { t } from "../../kit/text.js";
import { isHidden } from "../config.js";
import { storedName } from "./named-list.js";

/** @typedef {{url: string, aspect: number}} Picture */

const MAX_MIB = 16;
const UPLOAD_MS = 600000;

/**
 * @param {File} file
 * @returns {Promise<string>} a floor's `plan`
 */
export async function uploadPlan(file) {
  if (file.size > MAX_MIB * 2 ** 20) {
    throw new Error(t("layouts.map.too_large", { most: MAX_MIB }));
  }
  return (await ask("POST", "api/config/plans", file, { signal: AbortSignal.timeout(UPLOAD_MS) })).plan;
}

/**
 * A file that was named by hand is known only by its floor's saved name.
 * @param {import("../config.js").Settings} floor
 */
export const planPath = (floor) =>
  isHidden(floor.plan)
    ? `api/config/floors/${encodeURIComponent(storedName(floor))}/plan`
    : `api/config/plans/${encodeURIComponent(floor.plan)}`;

/**
 * @param {string} path
 * @returns {Promise<Picture | undefined>} undefined for a 3D model. The caller revokes the URL.
 */
export async function readPlan(path) {
  const reply = await send("GET", path, undefined, { signal: AbortSignal.timeout(UPLOAD_MS) });
  if (reply.status === 204) {
    return undefined;
  }
  const image = Object.assign(new Image(), { src: URL.createObjectURL(await reply.blob()) });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve({ url: image.src, aspect: image.naturalWidth / image.naturalHeight });
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      reject(new Error(t("layouts.map.unreadable")));
    };
  });
}
