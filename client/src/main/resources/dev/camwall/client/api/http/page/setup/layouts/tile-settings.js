// What a tile is called, and the fields of the chosen one.

import { html, nothing } from "lit-html";
import { hasText, t } from "../../kit/text.js";
import { config, isHidden } from "../config.js";
import { choiceField, textField } from "./inputs.js";
import { listOf, shown } from "./named-list.js";
import "./ordered-list.js";
import { fisheyeOf } from "./posts.js";
import { keysOf, kindOf } from "./tile-grid.js";

/** @typedef {import("../config.js").Settings} Settings */

const MAP_VIEWS = ["perspective", "top", "front", "side", "quad"];
const FISHEYE_VIEWS = ["round", "virtual", "panorama", "double_panorama", "quad"];

/** @param {any} written a tile's entry */
export function tileWords(written) {
  const [kind, keys] = [kindOf(written), keysOf(written)];
  if (isHidden(written) || isHidden(keys.role)) {
    return t("setup.hidden.variable");
  }
  if (kind === "cycle" && listOf(keys.cycle).length) {
    return `↻ ${listOf(keys.cycle).map(shown).join(", ")}`;
  }
  return hasText(`layouts.role.${kind}`) ? t(`layouts.role.${kind}`) : shown(keys.camera ?? kind);
}

/**
 * @param {string[]} views
 * @returns {[string, string][]}
 */
const viewOptions = (views) => views.map((view) => [view, t(`layouts.view.${view}`)]);

/**
 * @param {any} written a tile's entry
 * @param {(written: any) => void} set
 */
export function tileFields(written, set) {
  const [kind, keys] = [kindOf(written), keysOf(written)];
  const change = (/** @type {Settings} */ some) => set({ ...keys, ...some });
  const { map } = config.value.settings;
  if (kind === "cycle") {
    return html`<div class="stack wide">
        <p class="quiet">${t("layouts.role.cycle.help")}</p>
        <cw-ordered-list .items=${listOf(keys.cycle)} @edit=${(/** @type {CustomEvent} */ edit) => change({ cycle: edit.detail })}></cw-ordered-list>
      </div>
      ${textField(t("layouts.every"), keys.every, (every) => change({ every }), { usual: "10s" })}`;
  }
  if (kind === "map") {
    const floors = listOf(map?.floors)
      .filter(({ name }) => !isHidden(name))
      .map(({ name }) => shown(name));
    return [
      choiceField(
        t("layouts.floor"),
        shown(keys.floor ?? floors[0]),
        floors.map((name) => [name, name]),
        (floor) => change({ floor }),
      ),
      choiceField(
        t("layouts.view"),
        shown(keys.view),
        [["", t("layouts.map_view.usual")], ...viewOptions(MAP_VIEWS)],
        (view) => change({ view: view || undefined }),
      ),
    ];
  }
  if (kind !== "camera") {
    return html`<p class="quiet wide">${t(`layouts.role.${kind}.help`)}</p>`;
  }
  if (!fisheyeOf(keys.camera)) {
    return nothing;
  }
  const view = typeof keys.view === "object" ? t("layouts.view.angles") : shown(keys.view);
  return choiceField(t("layouts.view"), view, [["", t("layouts.view.own")], ...viewOptions(FISHEYE_VIEWS)], (to) =>
    change({ view: to || undefined }),
  );
}
