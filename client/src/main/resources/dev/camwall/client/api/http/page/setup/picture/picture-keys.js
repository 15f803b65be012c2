// Between a camera's keys in the file, which may be left to `defaults`, and the values that hold for it.

import { hasHidden, isHidden, isOff, patchFrom, same } from "../config.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {import("./orientation.js").Point} Point */
/** @typedef {Point[] | {style?: string, points: Point[]}} Polygon as the file has it */
/** @typedef {{x: number, y: number, width: number, height: number}} Crop */
/**
 * @typedef {object} PictureKeys
 * @property {Polygon[]} masks
 * @property {Polygon[]} ignore
 * @property {Crop} crop
 * @property {number} rotate
 * @property {boolean} mirror
 * @property {Settings | false} fisheye
 */

export const WHOLE = { x: 0, y: 0, width: 1, height: 1 };
/** @type {PictureKeys} */
const PLAIN = { masks: [], ignore: [], crop: WHOLE, rotate: 0, mirror: false, fisheye: false };
const KEYS = /** @type {(keyof PictureKeys)[]} */ (Object.keys(PLAIN));

/** @param {Settings} entry @param {string} key */
const written = (entry, key) => (key === "ignore" ? entry.activity?.ignore : entry[key]);

/**
 * The keys that a variable sets, in whole or in part. The page is not told their values, and leaves them alone.
 * @param {Settings} camera
 * @param {Settings} defaults
 */
export const lockedKeys = (camera, defaults) =>
  KEYS.filter(
    (key) =>
      hasHidden(written(camera, key) ?? written(defaults, key)) ||
      (key === "ignore" && isHidden(camera.activity ?? defaults.activity)),
  );

/** @param {Settings} camera @param {Settings} defaults */
export const marksActivity = (camera, defaults) => !isOff(camera.activity ?? defaults.activity);

/**
 * @param {Settings} camera
 * @param {Settings} defaults
 * @returns {PictureKeys}
 */
export function keysOf(camera, defaults) {
  const locked = lockedKeys(camera, defaults);
  const { masks, ignore, crop, rotate, mirror, fisheye } = Object.fromEntries(
    KEYS.map((key) => [
      key,
      locked.includes(key) ? PLAIN[key] : (written(camera, key) ?? written(defaults, key) ?? PLAIN[key]),
    ]),
  );
  const [x, y] = [Number(crop.x ?? 0), Number(crop.y ?? 0)];
  const rest = (/** @type {number} */ from) => Number((1 - from).toFixed(6));
  return {
    masks,
    ignore,
    crop: { x, y, width: Number(crop.width ?? rest(x)), height: Number(crop.height ?? rest(y)) },
    rotate: (Number(rotate) + 360) % 360,
    mirror: !isOff(mirror),
    fisheye: isOff(fisheye) ? false : fisheye,
  };
}

/**
 * The merge patch after which these values hold for the camera. A changed one that `defaults` gives anyway is left out.
 * @param {PictureKeys} wanted
 * @param {Settings} camera
 * @param {Settings} defaults
 */
export function patchFor(wanted, camera, defaults) {
  const [present, inherited] = [keysOf(camera, defaults), keysOf({}, defaults)];
  const unknown = lockedKeys({}, defaults);
  const after = { ...camera };
  for (const key of KEYS.filter((each) => !same(wanted[each], present[each]))) {
    const value = same(wanted[key], inherited[key]) && !unknown.includes(key) ? undefined : wanted[key];
    if (key === "ignore") {
      const activity = { ...(typeof camera.activity === "object" ? camera.activity : {}), ignore: value };
      after.activity = same(activity, {}) ? isOff(defaults.activity) || undefined : activity;
    } else {
      after[key] = value;
    }
  }
  return patchFrom(camera, after);
}
