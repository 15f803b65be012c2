import { html, nothing } from "lit-html";
import { Component } from "../../kit/component.js";
import { dragTo, followDrag } from "../../kit/drag.js";
import { t } from "../../kit/text.js";
import { gridOf, kindOf, resized, swapped, tileAt, withTile } from "./tile-grid.js";
import { tileWords } from "./tile-settings.js";

/** @typedef {import("../config.js").Settings} Settings */

/** A layout's tiles, as the wall arranges them. It emits `choose` with an index, and `edit` with a layout. */
class TileBoard extends Component {
  static properties = {
    layout: { attribute: false },
    chosen: { attribute: false },
    locked: { attribute: false },
    preview: { state: true },
  };

  constructor() {
    super();
    /** @type {Settings} */
    this.layout = {};
    this.chosen = 0;
    this.locked = false;
    /** @type {Settings | undefined} the layout while a tile's corner is dragged */
    this.preview = undefined;
  }

  /** @param {number} index */
  choose(index) {
    this.emit("choose", index);
    /** @type {HTMLElement} */ (this.querySelector(`[data-tile="${index}"]`)).focus();
  }

  /**
   * @param {PointerEvent} down
   * @param {number} from
   */
  async drag(down, from) {
    const drop = await dragTo(down, tileWords(gridOf(this.layout).tiles[from].written), "[data-tile]");
    if (drop) {
      this.swap(from, Number(drop.target.dataset.tile));
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  swap(from, to) {
    this.emit("edit", swapped(this.layout, from, to));
    this.choose(to);
  }

  /** @param {PointerEvent} down */
  async resize(down) {
    down.stopPropagation();
    const grid = gridOf(this.layout);
    const tile = grid.tiles[this.chosen];
    /** @param {PointerEvent} at */
    const upTo = (at) => {
      const box = this.getBoundingClientRect();
      return resized(this.layout, this.chosen, {
        columns: Math.ceil(((at.clientX - box.left) / box.width) * grid.columns) - tile.column,
        rows: Math.ceil(((at.clientY - box.top) / box.height) * grid.rows) - tile.row,
      });
    };
    const end = await followDrag(down, (at) => Object.assign(this, { preview: upTo(at) }));
    this.preview = undefined;
    if (end) {
      this.emit("resize", upTo(end));
    }
  }

  /**
   * @param {KeyboardEvent} key
   * @param {number} from
   */
  press(key, from) {
    const grid = gridOf(this.layout);
    const { column, row, columns, rows } = grid.tiles[from];
    /** @type {Record<string, [number, number]>} */
    const neighbours = {
      ArrowLeft: [column - 1, row],
      ArrowRight: [column + columns, row],
      ArrowUp: [column, row - 1],
      ArrowDown: [column, row + rows],
    };
    if (key.key in neighbours && !key.altKey) {
      key.preventDefault();
      const to = tileAt(grid, ...neighbours[key.key]);
      if (to >= 0 && key.shiftKey && !this.locked) {
        this.swap(from, to);
      } else if (to >= 0) {
        this.choose(to);
      }
    } else if ((key.key === "Delete" || key.key === "Backspace") && !this.locked) {
      this.emit("edit", withTile(this.layout, from, undefined));
    }
  }

  render() {
    const grid = gridOf(this.preview ?? this.layout);
    this.style.gridTemplate = `repeat(${grid.rows}, minmax(0, 1fr)) / repeat(${grid.columns}, minmax(0, 1fr))`;
    this.style.setProperty("--columns", String(Math.max(grid.columns, grid.rows)));
    const corner = html`<span class="corner handle" aria-hidden="true" @pointerdown=${this.resize}></span>`;
    return grid.tiles.map(({ column, row, columns, rows, written }, at) => {
      const words = tileWords(written);
      const chosen = at === this.chosen;
      return html`<button type="button" class="tile is-${kindOf(written)} ${this.locked ? "" : "handle"}" data-tile=${at}
        .style=${`grid-area: ${row + 1} / ${column + 1} / span ${rows} / span ${columns}`}
        title=${words} aria-label=${t("layouts.tile.label", { row: row + 1, column: column + 1, words })}
        aria-current=${chosen} tabindex=${chosen ? 0 : -1} @click=${() => this.choose(at)}
        @keydown=${(/** @type {KeyboardEvent} */ key) => this.press(key, at)}
        @pointerdown=${(/** @type {PointerEvent} */ down) => this.locked || this.drag(down, at)}>
        <span class="name">${words}</span>${chosen && !grid.large && !this.locked ? corner : nothing}
      </button>`;
    });
  }
}

customElements.define("cw-tile-board", TileBoard);
