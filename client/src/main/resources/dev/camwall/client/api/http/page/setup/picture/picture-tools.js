// The editor's tools. Each says what can be dragged on the picture, and which controls stand beside it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { field, tickedIn, typedIn } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { same } from "../config.js";
import * as figures from "./figures.js";
import { rotatedBy } from "./orientation.js";
import { WHOLE } from "./picture-keys.js";

/** @typedef {import("./orientation.js").Point} Point */
/**
 * @typedef {object} Editing
 * @property {import("./picture-keys.js").PictureKeys} keys as they stand in the editor
 * @property {number} chosen which figure
 * @property {number} corner which of its corners, or -1
 * @property {number | undefined} aspect of the picture as it is sent, once there is one
 * @property {(change: figures.Change, focus?: {index: number, corner: number}) => void} edit
 */
/**
 * @typedef {object} Tool
 * @property {figures.Figure[]} figures
 * @property {unknown} controls
 * @property {import("./figure-overlay.js").FigureOverlay["drawing"]} [drawing]
 * @property {() => void} [remove] the chosen corner, or else the chosen figure
 * @property {() => void} [addCorner]
 */

/**
 * @param {string} key of its words
 * @param {(() => void) | false | undefined} action
 * @param {Record<string, number>} [values]
 */
const button = (key, action, values) =>
  html`<button type="button" ?disabled=${!action} @click=${action || nothing}>${t(key, values)}</button>`;

/** @param {string} key of its words @param {boolean} on @param {(on: boolean) => void} set */
const tick = (key, on, set) =>
  html`<label class="tick"><input type="checkbox" .checked=${live(on)}
    @change=${(/** @type {Event} */ event) => set(tickedIn(event))}>${t(key)}</label>`;

/**
 * @param {"masks" | "ignore"} key
 * @param {Editing} editing
 * @returns {Tool}
 */
function polygonTool(key, { keys, chosen, corner, aspect, edit }) {
  const polygons = keys[key];
  const polygon = polygons[chosen];
  const corners = polygon ? figures.cornersOf(polygon) : [];
  const index = polygons.length;
  const hasRoom = aspect !== undefined && index < figures.MOST_POLYGONS;
  /** @param {Point} from @param {Point} to */
  const between = (from, to) => ({ [key]: [...polygons, figures.rectangle(from, to)] });
  /** @param {Point[]} points @param {number} next the corner to go on with */
  const reshape = (points, next) =>
    edit({ [key]: polygons.with(chosen, figures.withCorners(polygon, points)) }, { index: chosen, corner: next });
  // Each lies a little further on, so that none hides the one before.
  const start = 0.3 + 0.03 * (index % 8);
  const add = () => edit(between([start, start], [start + 0.3, start + 0.3]), { index, corner: -1 });
  const removeWhole = () =>
    edit({ [key]: polygons.toSpliced(chosen, 1) }, { index: Math.max(0, chosen - 1), corner: -1 });
  const removeCorner =
    corner in corners && corners.length > 3 && (() => reshape(corners.toSpliced(corner, 1), Math.max(0, corner - 1)));
  const after = corner in corners ? corner : 0;
  const addCorner =
    polygon && corners.length < figures.MOST_CORNERS
      ? () => reshape(figures.split(corners, after), after + 1)
      : undefined;
  const pixelate = (/** @type {boolean} */ on) =>
    edit({ masks: polygons.with(chosen, on ? { style: "pixelated", points: corners } : corners) });
  return {
    figures: figures.polygonFigures(key, polygons),
    drawing: hasRoom ? { index, between } : undefined,
    remove: corner < 0 ? removeWhole : removeCorner || undefined,
    addCorner,
    controls: html`<div class="row">
        ${button(`picture.${key}.add`, hasRoom && add)}
        ${
          polygon
            ? html`${button(`picture.${key}.remove`, removeWhole, { n: chosen + 1 })}
          ${button("picture.add_corner", addCorner)} ${button("picture.remove_corner", removeCorner)}`
            : nothing
        }
        ${polygon && key === "masks" ? tick("picture.masks.pixelated", "style" in polygon && polygon.style === "pixelated", pixelate) : nothing}
      </div>
      ${index < figures.MOST_POLYGONS ? nothing : html`<p class="quiet">${t("picture.most", { most: index })}</p>`}`,
  };
}

/** @param {Editing} editing @returns {Tool} */
function frameTool({ keys, edit }) {
  const turn = (/** @type {90 | -90} */ degrees) => () => edit({ rotate: rotatedBy(keys, degrees) });
  return {
    figures: [figures.cropFigure(keys.crop)],
    drawing: { index: 0, between: (from, to) => ({ crop: figures.cropBetween(from, to) }) },
    controls: html`<div class="row">
      ${button("picture.turn_left", turn(-90))} ${button("picture.turn_right", turn(90))}
      ${button("picture.uncrop", !same(keys.crop, WHOLE) && (() => edit({ crop: WHOLE }, { index: 0, corner: -1 })))}
      ${tick("picture.mirror", keys.mirror, (mirror) => edit({ mirror }))}
    </div>`,
  };
}

/** @param {Editing} editing @returns {Tool} */
function fisheyeTool({ keys: { fisheye }, aspect, edit }) {
  const switched = tick("picture.fisheye.on", fisheye !== false, (on) => edit({ fisheye: on && { mount: "ceiling" } }));
  if (!fisheye) {
    return { figures: [], controls: switched };
  }
  /** @param {string} key @param {string[]} words the usual one first */
  const choice = (key, words) => {
    const value = fisheye[key] ?? words[0];
    const set = (/** @type {Event} */ event) => edit({ fisheye: { ...fisheye, [key]: typedIn(event) } });
    return field(
      t(`picture.fisheye.${key}`),
      html`<select name=${key} @change=${set}>
        ${words.includes(value) ? nothing : html`<option disabled .selected=${live(true)}>${t("picture.fisheye.own")}</option>`}
        ${words.map((word) => html`<option value=${word} .selected=${live(word === value)}>${t(`picture.fisheye.${word}`)}</option>`)}
      </select>`,
    );
  };
  const fov = fisheye.fov ?? 180;
  const setFov = (/** @type {Event} */ event) => edit({ fisheye: { ...fisheye, fov: Number(typedIn(event)) } });
  return {
    figures: aspect ? [figures.circleFigure(fisheye, aspect)] : [],
    controls: html`${switched}
      <div class="pairs">
        ${choice("mount", ["ceiling", "wall", "floor"])}
        ${choice("view", ["round", "virtual", "panorama", "double_panorama", "quad"])}
        ${choice("projection", ["equidistant", "equisolid", "stereographic"])}
        ${field(t("picture.fisheye.fov", { fov }), html`<input type="range" name="fov" min="90" max="250" .value=${live(String(fov))} @input=${setFov}>`)}
      </div>`,
  };
}

/** @type {{id: string, keys: string[], open: (editing: Editing) => Tool}[]} */
export const TOOLS = [
  { id: "masks", keys: ["masks"], open: (editing) => polygonTool("masks", editing) },
  { id: "ignore", keys: ["ignore"], open: (editing) => polygonTool("ignore", editing) },
  { id: "frame", keys: ["crop", "rotate", "mirror"], open: frameTool },
  { id: "fisheye", keys: ["fisheye"], open: fisheyeTool },
];
