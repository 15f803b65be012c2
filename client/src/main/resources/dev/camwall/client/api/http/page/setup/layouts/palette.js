import { html, nothing } from "lit-html";
import { Component } from "../../kit/component.js";
import { dragTo } from "../../kit/drag.js";
import { typedIn } from "../../kit/field.js";
import { searchFor, t } from "../../kit/text.js";
import { config } from "../config.js";
import { moveFocus } from "./arrow-keys.js";
import { shown } from "./named-list.js";

/** @typedef {{name: string, value: any, note?: string, used?: boolean, special?: boolean}} Item */
/** @typedef {{item: Item, target?: HTMLElement, at?: PointerEvent, byKey?: boolean}} Pick only one that was dragged has a target */

const PAGE = 60;
const SEARCH_FROM = 9;

/** @returns {Item[]} */
export const cameraItems = () =>
  config.value.settings.cameras.map(({ name, group }) => ({ name: shown(name), value: name, note: shown(group) }));

/** Things to click, or to drag to an element that `targets` selects. Either emits `pick`. */
class Palette extends Component {
  static properties = {
    items: { attribute: false },
    label: {},
    targets: {},
    typed: { state: true },
    most: { state: true },
    stop: { state: true },
  };

  constructor() {
    super();
    /** @type {Item[]} */
    this.items = [];
    this.label = "";
    this.targets = "";
    this.typed = "";
    this.most = PAGE;
    /** The row that Tab comes to. */
    this.stop = 0;
  }

  /** Those that the search finds, also beyond the ones that are listed. */
  get found() {
    const matches = searchFor(this.typed);
    return this.items.filter(({ name, note = "" }) => matches(`${name} ${note}`));
  }

  /**
   * @param {PointerEvent} down
   * @param {Item} item
   */
  async drag(down, item) {
    const drop = await dragTo(down, item.name, this.targets);
    if (drop) {
      this.emit("pick", { item, ...drop });
    }
  }

  /**
   * @param {Item} item
   * @param {number} index
   */
  row(item, index) {
    // A finger scrolls the list, and drags only by the handle.
    return html`<li role="none" class=${item.special ? "special" : ""}><button type="button" data-item=${item.name}
      tabindex=${index === this.stop ? 0 : -1} @focus=${() => Object.assign(this, { stop: index })}
      @pointerdown=${(/** @type {PointerEvent} */ down) => this.drag(down, item)} 
      @click=${(/** @type {MouseEvent} */ click) => this.emit("pick", { item, byKey: click.detail === 0 })}>
      <span class="handle" aria-hidden="true">⠿</span>
      <span class="grow"><span class="name">${item.name}</span> <small class="quiet">${item.note}</small></span>
      ${item.used ? html`<span class="tag good" role="img" aria-label=${t("layouts.used")}>✓</span>` : nothing}
    </button></li>`;
  }

  render() {
    const { found } = this;
    const search = html`<input type="search" aria-label=${t("layouts.search")} placeholder=${t("layouts.search")}
      @keydown=${(/** @type {KeyboardEvent} */ key) => key.key === "Enter" && key.preventDefault()}
      @change=${(/** @type {Event} */ event) => event.stopPropagation()}
      @input=${(/** @type {Event} */ event) => Object.assign(this, { typed: typedIn(event), most: PAGE, stop: 0 })}>`;
    const more = html`<li role="none"><button type="button" @click=${() => Object.assign(this, { most: this.most + PAGE })}>
      ${t("setup.list.more", { count: found.length - this.most })}</button></li>`;
    return html`${this.items.length >= SEARCH_FROM ? search : nothing}
      <ul role="toolbar" aria-orientation="vertical" aria-label=${this.label} @keydown=${moveFocus}>
        ${found.slice(0, this.most).map((item, index) => this.row(item, index))}${found.length > this.most ? more : nothing}
      </ul>
      ${found.length === 0 && this.typed ? html`<p class="empty">${t("layouts.no_match")}</p>` : nothing}`;
  }
}

customElements.define("cw-palette", Palette);

/** @typedef {Palette} PaletteElement */
