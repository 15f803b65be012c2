// A floor's cameras, in the map's terms: metres from the plan's bottom left corner, x to the right and y up.

import { config, hasHidden } from "../config.js";
import { listOf, shown } from "./named-list.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, bottom: number, width: number, height: number}} Area */

export const USUAL_WIDTH = 50;
export const USUAL_HEIGHT = 2.5;
const ROUND_FROM_TILT = 80;
const SHORTEST_RANGE = 0.1;

/** @param {number} metres */
const toCentimetres = (metres) => Math.round(metres * 100) / 100;

/** @type {(value: unknown, usual: number) => number} */
export const numberOr = (value, usual) => (value !== "" && Number.isFinite(Number(value)) ? Number(value) : usual);

/**
 * A camera's lens, which it may have from `defaults`.
 * @param {unknown} camera its name
 * @returns {Settings | undefined}
 */
export function fisheyeOf(camera) {
  const { cameras, defaults } = config.value.settings;
  const lens = cameras.find(({ name }) => name === shown(camera))?.fisheye ?? defaults?.fisheye;
  return typeof lens === "object" ? lens : undefined;
}

/**
 * What the wall takes for the keys that are left out.
 * @param {Settings} post
 */
export function usualFor(post) {
  const fisheye = fisheyeOf(post.camera);
  if (!fisheye) {
    return { heading: 0, tilt: 20, fov: 70, range: 10 };
  }
  const onWall = shown(fisheye.mount).toLowerCase() === "wall";
  return { heading: 0, tilt: 0, fov: onWall ? numberOr(fisheye.fov, 180) : 360, range: 6 };
}

/**
 * Undefined if a variable, or a number that is being typed, hides the place.
 * @param {Settings} post
 * @returns {Point | undefined}
 */
export function pointOf(post) {
  const [x, y] = [0, 1].map((axis) => numberOr(post.at?.[axis], Number.NaN));
  return Number.isNaN(x + y) || hasHidden(post.camera) ? undefined : { x, y };
}

/** @param {Settings} post */
export function fanOf(post) {
  const usual = usualFor(post);
  return {
    heading: numberOr(post.heading, usual.heading),
    fov: numberOr(post.tilt, usual.tilt) >= ROUND_FROM_TILT ? 360 : numberOr(post.fov, usual.fov),
    range: numberOr(post.range, usual.range),
  };
}

/** @type {(from: Point, heading: number, metres: number) => Point} */
export const ahead = ({ x, y }, heading, metres) => ({
  x: x + metres * Math.sin((heading * Math.PI) / 180),
  y: y + metres * Math.cos((heading * Math.PI) / 180),
});

/** @type {(post: Settings, to: Point) => Settings} its height stays */
export const standing = (post, { x, y }) => ({
  ...post,
  at: [toCentimetres(x), toCentimetres(y), ...listOf(post.at).slice(2)],
});

/** @type {(post: Settings, heading: number) => Settings} */
export const turned = (post, heading) =>
  hasHidden(post.heading) ? post : { ...post, heading: ((Math.round(heading) % 360) + 360) % 360 };

/** @type {(post: Settings, from: Point, tip: Point) => Settings} */
export function aimed(post, from, tip) {
  const [right, up] = [tip.x - from.x, tip.y - from.y];
  const range = Math.max(SHORTEST_RANGE, Math.round(Math.hypot(right, up) * 10) / 10);
  return { ...turned(post, (Math.atan2(right, up) * 180) / Math.PI), range };
}

/**
 * The floor with another `width`, and its cameras and their fans on the same spots of the picture.
 * @param {Settings} floor
 * @param {unknown} width
 * @returns {Settings}
 */
export function rescaled(floor, width) {
  const factor = numberOr(width ?? USUAL_WIDTH, 0) / numberOr(floor.width ?? USUAL_WIDTH, 0);
  if (!floor.cameras || factor === 1 || !(factor > 0 && Number.isFinite(factor))) {
    return { ...floor, width };
  }
  const cameras = listOf(floor.cameras).map((post) => {
    const point = pointOf(post);
    const range =
      typeof post.range === "number" ? Math.max(SHORTEST_RANGE, toCentimetres(post.range * factor)) : post.range;
    return point ? { ...standing(post, { x: point.x * factor, y: point.y * factor }), range } : post;
  });
  return { ...floor, width, cameras };
}

/**
 * What is shown: the plan, or without one whole tens of metres, and every camera.
 * @param {Area | undefined} plan
 * @param {Settings[]} posts
 * @returns {Area}
 */
export function areaAround(plan, posts) {
  const points = posts.flatMap((post) => pointOf(post) ?? []);
  /** @type {(values: number[], size: number | undefined) => number[]} */
  const span = (values, size) =>
    size === undefined
      ? [Math.floor(Math.min(0, ...values) / 10 - 1) * 10, Math.ceil(Math.max(20, ...values) / 10 + 1) * 10]
      : [Math.min(0, ...values), Math.max(size, ...values)];
  const [left, right] = span(
    points.map(({ x }) => x),
    plan?.width,
  );
  const [bottom, top] = span(
    points.map(({ y }) => y),
    plan?.height,
  );
  return { left, bottom, width: right - left, height: top - bottom };
}
