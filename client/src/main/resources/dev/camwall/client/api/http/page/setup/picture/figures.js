// What can be dragged on the picture: polygons, the crop and a fisheye's circle. All is in the file's coordinates.

import { t } from "../../kit/text.js";
import { within } from "./orientation.js";

/** @typedef {import("./orientation.js").Point} Point */
/** @typedef {import("./picture-keys.js").Polygon} Polygon */
/** @typedef {import("./picture-keys.js").Crop} Crop */
/** @typedef {Partial<import("./picture-keys.js").PictureKeys>} Change */
/**
 * @typedef {object} Handle
 * @property {Point} at
 * @property {string} label
 * @property {(step: Point) => Change} moved
 * @property {number} [corner] its place in a polygon
 */
/**
 * @typedef {object} Figure
 * @property {Point[]} outline
 * @property {Handle} whole moves all of it
 * @property {Handle[]} handles
 * @property {Handle[]} [edges] each adds a corner
 */

// The limits are those of `check`.
export const MOST_POLYGONS = 32;
export const MOST_CORNERS = 64;
const RADIUS = { least: 0.1, most: 2 };
const SMALLEST_CROP = 0.05;
const THINNEST_RECTANGLE = 0.005;
const CIRCLE_POINTS = 96;

/** @param {Polygon} polygon @returns {Point[]} */
export const cornersOf = (polygon) =>
  (Array.isArray(polygon) ? polygon : polygon.points).map(([x, y]) => [Number(x), Number(y)]);

/** @param {Polygon} polygon @param {Point[]} points @returns {Polygon} */
export const withCorners = (polygon, points) => (Array.isArray(polygon) ? points : { ...polygon, points });

/** @param {Point} point @param {Point} step @returns {Point} */
const moved = ([x, y], [right, down]) => [within(x + right), within(y + down)];

/** @param {Point[]} points @returns {Point} */
const middleOf = (points) => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/**
 * The upright box between two corners, kept inside the picture.
 * @param {Point} fixed
 * @param {Point} opposite
 * @param {number} least its sides are no shorter
 * @returns {Crop}
 */
function boxBetween(fixed, opposite, least) {
  const [[x, width], [y, height]] = fixed.map((from, axis) => {
    const to = within(opposite[axis]);
    const length = within(Math.abs(to - within(from)), least);
    return [within(to < from ? within(from) - length : from, 0, 1 - length), length];
  });
  return { x, y, width, height };
}

/** @param {Crop} box @returns {Point[]} */
export const outlineOf = ({ x, y, width, height }) =>
  [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].map(([right, down]) => moved([x, y], [right, down]));

/** @param {Point} from @param {Point} to */
export const rectangle = (from, to) => outlineOf(boxBetween(from, to, THINNEST_RECTANGLE));

/** @param {Point} from @param {Point} to */
export const cropBetween = (from, to) => boxBetween(from, to, SMALLEST_CROP);

/**
 * As far as they all stay in the picture, so that they keep their shape.
 * @param {Point[]} points
 * @param {Point} step
 */
function shifted(points, step) {
  const [right, down] = step.map((wish, axis) => {
    const places = points.map((point) => point[axis]);
    return within(wish, -Math.min(...places), 1 - Math.max(...places));
  });
  return points.map((point) => moved(point, [right, down]));
}

/**
 * With one more corner, halfway from this one to the next.
 * @param {Point[]} corners
 * @param {number} index
 * @param {Point} [step]
 */
export const split = (corners, index, step = [0, 0]) =>
  corners.toSpliced(index + 1, 0, moved(middleOf([corners[index], corners[(index + 1) % corners.length]]), step));

/**
 * @param {"masks" | "ignore"} key
 * @param {Polygon[]} polygons
 * @returns {Figure[]}
 */
export function polygonFigures(key, polygons) {
  return polygons.map((polygon, index) => {
    const corners = cornersOf(polygon);
    const name = t(`picture.${key}.name`, { n: index + 1 });
    const change = (/** @type {Point[]} */ points) => ({ [key]: polygons.with(index, withCorners(polygon, points)) });
    return {
      outline: corners,
      whole: { at: middleOf(corners), label: name, moved: (step) => change(shifted(corners, step)) },
      handles: corners.map((at, corner) => ({
        at,
        corner,
        label: t("picture.corner", { name, n: corner + 1 }),
        moved: (step) => change(corners.with(corner, moved(at, step))),
      })),
      edges: (corners.length < MOST_CORNERS ? corners : []).map((_, corner) => ({
        at: split(corners, corner)[corner + 1],
        corner: corner + 1,
        label: t("picture.add_corner"),
        moved: (step) => change(split(corners, corner, step)),
      })),
    };
  });
}

/** @param {Crop} crop @returns {Figure} */
export function cropFigure(crop) {
  const corners = outlineOf(crop);
  const name = t("picture.crop");
  return {
    outline: corners,
    whole: {
      at: middleOf(corners),
      label: name,
      moved(step) {
        const [[x, y]] = shifted(corners, step);
        return { crop: { ...crop, x, y } };
      },
    },
    handles: corners.map((at, corner) => ({
      at,
      label: t("picture.corner", { name, n: corner + 1 }),
      moved: (step) => ({ crop: cropBetween(corners[(corner + 2) % 4], moved(at, step)) }),
    })),
  };
}

/**
 * @param {import("../config.js").Settings} fisheye
 * @param {number} aspect of the picture as it is sent, since the radius is in fractions of its height
 * @returns {Figure}
 */
export function circleFigure(fisheye, aspect) {
  const [center] = cornersOf([fisheye.center ?? [0.5, 0.5]]);
  const radius = Number(fisheye.radius ?? 0.5);
  /** @param {number} angle @returns {Point} */
  const onRim = (angle) => [center[0] + (radius * Math.cos(angle)) / aspect, center[1] + radius * Math.sin(angle)];
  return {
    outline: Array.from({ length: CIRCLE_POINTS }, (_, index) => onRim((2 * Math.PI * index) / CIRCLE_POINTS)),
    whole: {
      at: center,
      label: t("picture.fisheye.center"),
      moved: (step) => ({ fisheye: { ...fisheye, center: moved(center, step) } }),
    },
    // The circle may run past the picture, and a handle then waits at the edge.
    handles: [0, 0.5, 1, 1.5].map((halfTurns, index) => ({
      at: moved(onRim(halfTurns * Math.PI), [0, 0]),
      label: t("picture.fisheye.rim", { n: index + 1 }),
      moved([right, down]) {
        const outward = right * aspect * Math.cos(halfTurns * Math.PI) + down * Math.sin(halfTurns * Math.PI);
        return { fisheye: { ...fisheye, radius: within(radius + outward, RADIUS.least, RADIUS.most) } };
      },
    })),
  };
}
