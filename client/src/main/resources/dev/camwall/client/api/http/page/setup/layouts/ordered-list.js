import { html, nothing } from "lit-html";
import { Component } from "../../kit/component.js";
import { dragTo } from "../../kit/drag.js";
import { t } from "../../kit/text.js";
import { moved, replaced, shown } from "./named-list.js";

/** Names that take turns. It emits `edit` with the new list. */
class OrderedList extends Component {
  static properties = { items: { attribute: false } };

  constructor() {
    super();
    /** @type {unknown[]} */
    this.items = [];
  }

  /**
   * @param {unknown[]} items
   * @param {number} row
   * @param {string} button the class of the one in that row that gets the focus
   */
  async edit(items, row, button) {
    this.items = items;
    this.emit("edit", items);
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.querySelector(`[data-turn="${row}"] .${button}`))?.focus();
  }

  /**
   * @param {PointerEvent} down
   * @param {number} from
   */
  async drag(down, from) {
    const drop = await dragTo(down, shown(this.items[from]), "[data-turn]");
    if (drop && this.contains(drop.target)) {
      this.emit("edit", moved(this.items, from, Number(drop.target.dataset.turn)));
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {"earlier" | "later"} way
   */
  step(from, to, way) {
    const possible = to >= 0 && to < this.items.length;
    return html`<button type="button" class="plain ${way}" aria-disabled=${!possible}
      aria-label=${t(`layouts.${way}`, { name: shown(this.items[from]) })}
      @click=${() => possible && this.edit(moved(this.items, from, to), to, way)}>${to < from ? "↑" : "↓"}</button>`;
  }

  render() {
    const rows = this.items.map(
      (item, at) => html`<li data-turn=${at}>
        <span class="handle grow" @pointerdown=${(/** @type {PointerEvent} */ down) => this.drag(down, at)}>
          <span class="quiet" aria-hidden="true">⠿ ${at + 1}</span> <span class="name">${shown(item)}</span>
        </span>
        ${this.step(at, at - 1, "earlier")}${this.step(at, at + 1, "later")}
        <button type="button" class="plain remove" aria-label=${t("layouts.take_out", { name: shown(item) })}
          @click=${() => this.edit(replaced(this.items, at), Math.min(at, this.items.length - 2), "remove")}>✕</button>
      </li>`,
    );
    return rows.length ? html`<ol>${rows}</ol>` : nothing;
  }
}

customElements.define("cw-ordered-list", OrderedList);
