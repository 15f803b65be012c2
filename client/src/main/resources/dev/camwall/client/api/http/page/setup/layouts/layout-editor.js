import { html, nothing } from "lit-html";
import { Component } from "../../kit/component.js";
import { t } from "../../kit/text.js";
import { complain, tell } from "../../kit/toast.js";
import { config, hasHidden } from "../config.js";
import { choiceField, countField, problemLine } from "./inputs.js";
import { listOf, shown } from "./named-list.js";
import { cameraItems } from "./palette.js";
import "./tile-board.js";
import {
  gridOf,
  isEmpty,
  keysOf,
  kindOf,
  MAX_SIDE,
  PRESETS,
  regridded,
  resized,
  swapped,
  usedTiles,
  withEntries,
  withTile,
} from "./tile-grid.js";
import { tileFields, tileWords } from "./tile-settings.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {import("./tile-grid.js").Grid} Grid */

/** One layout's grid and tiles. It emits `edit` with the changed layout. */
class LayoutEditor extends Component {
  static properties = {
    layout: { attribute: false },
    problem: { attribute: false },
    chosen: { state: true },
    said: { state: true },
  };

  constructor() {
    super();
    /** @type {Settings} */
    this.layout = {};
    this.problem = "";
    this.chosen = 0;
    /** For a screen reader, since the focus stays in the palette. */
    this.said = "";
  }

  willUpdate() {
    this.chosen = Math.min(this.chosen, gridOf(this.layout).tiles.length - 1);
  }

  /** @param {Settings} layout one that may have less room */
  reshape(layout) {
    const count = usedTiles(this.layout) - usedTiles(layout);
    if (count > 0) {
      complain(t("layouts.no_room", { count }));
    }
    this.emit("edit", layout);
  }

  /** @param {CustomEvent<import("./palette.js").Pick>} pick */
  put({ detail: { item, target } }) {
    const { tiles } = gridOf(this.layout);
    const index = target ? Number(target.dataset.tile) : this.chosen;
    const { written, row, column } = tiles[index];
    const keys = keysOf(written);
    let entry = item.value;
    if (kindOf(written) === "cycle" && kindOf(entry) === "camera") {
      entry = { ...keys, cycle: [...listOf(keys.cycle), entry] };
    } else if (kindOf(entry) === "cycle") {
      entry = kindOf(written) === "cycle" ? written : { cycle: listOf(keys.camera) };
    }
    this.emit("edit", withTile(this.layout, index, entry));
    this.said = t("layouts.tile.label", { row: row + 1, column: column + 1, words: tileWords(entry) });
    // Clicking one camera after another fills the layout.
    const next = tiles.findIndex((tile, at) => at > index && isEmpty(tile));
    this.chosen = target || next < 0 || kindOf(entry) === "cycle" ? index : next;
  }

  fill() {
    const { found } = /** @type {import("./palette.js").PaletteElement} */ (this.querySelector("cw-palette"));
    const names = found.filter((item) => !item.special && !item.used).map((item) => item.value);
    const layout = withEntries(this.layout, names);
    const count = usedTiles(layout) - usedTiles(this.layout);
    tell(count ? t("layouts.filled", { count }) : t("layouts.filled_none"));
    if (count) {
      this.emit("edit", layout);
    }
  }

  /**
   * @param {Grid} grid
   * @returns {import("./palette.js").Item[]}
   */
  paletteItems(grid) {
    const used = new Set(
      grid.tiles.map(({ written }) => keysOf(written)).flatMap((keys) => listOf(keys.camera ?? keys.cycle).map(shown)),
    );
    const kinds = ["hotspot", "alarm", "activity", "cycle", ...(config.value.settings.map ? ["map"] : [])];
    return [
      ...kinds.map((kind) => ({
        name: t(`layouts.role.${kind}`),
        value: kind === "cycle" ? { cycle: [] } : { role: kind },
        special: true,
      })),
      ...cameraItems().map((item) => ({ ...item, used: used.has(item.name) })),
    ];
  }

  /** @param {Grid} grid */
  gridFields({ columns, rows, large }) {
    const regrid = (/** @type {string} */ name) => this.reshape(regridded(this.layout, name));
    /** @type {[string, string][]} */
    const presets = Object.keys(PRESETS).map((name) => [
      name,
      t("layouts.grid.preset", { large: name.split("+")[0], small: name.split("+")[1] }),
    ]);
    const preset = large ? shown(this.layout.grid).replaceAll(" ", "") : "";
    return html`<div class="row fields">
      ${choiceField(t("layouts.grid"), preset, [["", t("layouts.grid.even")], ...presets], (name) => regrid(name || `${columns}x${rows}`))}
      ${large ? nothing : countField(t("layouts.columns"), columns, MAX_SIDE, (count) => regrid(`${count}x${rows}`))}
      ${large ? nothing : countField(t("layouts.rows"), rows, MAX_SIDE, (count) => regrid(`${columns}x${count}`))}
    </div>`;
  }

  /** @param {Grid} grid */
  chosenTile(grid) {
    const { layout, chosen } = this;
    const tile = grid.tiles[chosen];
    const name = tileWords(tile.written);
    const set = (/** @type {any} */ written) => this.emit("edit", withTile(layout, chosen, written));
    const resize = (/** @type {object} */ size) => this.reshape(resized(layout, chosen, { ...tile, ...size }));
    /** @type {(to: number, way: string, sign: string) => unknown} */
    const step = (
      to,
      way,
      sign,
    ) => html`<button type="button" aria-label=${t(way, { name })} aria-disabled=${!grid.tiles[to]}
      @click=${() => {
        if (grid.tiles[to]) {
          this.emit("edit", swapped(layout, chosen, to));
          this.chosen = to;
        }
      }}>${sign}</button>`;
    return html`<fieldset class="row fields details">
      <legend>${t("layouts.tile", { number: chosen + 1 })}</legend>
      ${tileFields(tile.written, set)}
      ${grid.large ? nothing : countField(t("layouts.tile.columns"), tile.columns, grid.columns - tile.column, (columns) => resize({ columns }))}
      ${grid.large ? nothing : countField(t("layouts.tile.rows"), tile.rows, grid.rows - tile.row, (rows) => resize({ rows }))}
      <div class="row">
        ${step(chosen - 1, "layouts.earlier", "←")}${step(chosen + 1, "layouts.later", "→")}
        <button type="button" aria-disabled=${isEmpty(tile)} @click=${() => isEmpty(tile) || set(undefined)}>${t("layouts.tile.clear")}</button>
      </div>
    </fieldset>`;
  }

  render() {
    const grid = gridOf(this.layout);
    // The page cannot tell one variable from another, so it could not say which of them had moved.
    const locked = hasHidden([this.layout.grid, this.layout.tiles]);
    const board = html`<cw-tile-board role="group" aria-label=${t("layouts.tiles")} aria-description=${t("layouts.keys")}
      .layout=${this.layout} .chosen=${this.chosen} .locked=${locked}
      @choose=${(/** @type {CustomEvent} */ event) => Object.assign(this, { chosen: event.detail })}
      @edit=${(/** @type {CustomEvent} */ event) => this.emit("edit", event.detail)}
      @resize=${(/** @type {CustomEvent} */ event) => this.reshape(event.detail)}></cw-tile-board>`;
    if (locked) {
      return html`${problemLine(this.problem)}<p class="banner">${t("layouts.locked")}</p>${hasHidden(this.layout.grid) ? nothing : board}`;
    }
    return html`${this.gridFields(grid)}
      <div class="arranger">
        <div class="stack board">${board}${problemLine(this.problem)}</div>
        <div class="stack source">
          <p class="quiet">${t("layouts.help")}</p>
          <cw-palette class="stack" label=${t("layouts.palette")} targets="[data-tile]" .items=${this.paletteItems(grid)} @pick=${this.put}></cw-palette>
          <button type="button" aria-disabled=${!grid.tiles.some(isEmpty)} @click=${this.fill}>${t("layouts.fill")}</button>
        </div>
        ${this.chosenTile(grid)}
      </div>
      <p class="unseen" role="status">${this.said}</p>`;
  }
}

customElements.define("cw-layout-editor", LayoutEditor);
