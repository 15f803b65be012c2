// The file's points are fractions of the picture as the camera sends it. The editor shows it turned, then mirrored.

/** @typedef {[number, number]} Point */
/** @typedef {{rotate: number, mirror: boolean}} Orientation */

/**
 * @param {Point} point
 * @param {number} degrees clockwise
 * @returns {Point}
 */
const turned = ([x, y], degrees) => (degrees % 360 === 0 ? [x, y] : turned([1 - y, x], degrees - 90));

/**
 * @param {Point} point of the camera's picture
 * @param {Orientation} orientation
 * @returns {Point}
 */
export function toShown(point, { rotate, mirror }) {
  const [x, y] = turned(point, rotate);
  return [mirror ? 1 - x : x, y];
}

/**
 * @param {Point} point of the picture as it is shown
 * @param {Orientation} orientation
 */
export const toSource = ([x, y], { rotate, mirror }) => turned([mirror ? 1 - x : x, y], 360 - rotate);

/**
 * The same for a movement.
 * @param {Point} step
 * @param {Orientation} orientation
 * @returns {Point}
 */
export function stepInSource(step, orientation) {
  const [from, to] = [toSource([0, 0], orientation), toSource(step, orientation)];
  return [to[0] - from[0], to[1] - from[1]];
}

/**
 * The `rotate` that turns what is shown by so many degrees clockwise. A mirror reverses the sense.
 * @param {Orientation} orientation
 * @param {90 | -90} degrees
 */
export const rotatedBy = ({ rotate, mirror }, degrees) => (360 + rotate + (mirror ? -degrees : degrees)) % 360;

/**
 * Within limits, and to the three decimals that go into the file.
 * @param {number} value
 */
export const within = (value, least = 0, most = 1) => Math.round(Math.min(most, Math.max(least, value)) * 1000) / 1000;
