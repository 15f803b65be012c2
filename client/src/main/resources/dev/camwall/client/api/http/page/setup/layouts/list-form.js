import { html, nothing } from "lit-html";
import { dragTo } from "../../kit/drag.js";
import { t } from "../../kit/text.js";
import { patchFrom } from "../config.js";
import { SettingsForm } from "../settings/settings-form.js";
import { moveFocus } from "./arrow-keys.js";
import { textField } from "./inputs.js";
import { moved, rebased, renamed, replaced, shown } from "./named-list.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {import("../settings/setting.js").Setting["problem"]} Problems */

const CHECK_AFTER_MS = 500;

/**
 * A form over some top-level keys that is changed by dragging too, which leaves no field to set off a check.
 * @abstract
 */
export class DragForm extends SettingsForm {
  checkTimer = 0;

  /** @param {Settings} patch */
  request(patch) {
    return { path: "", body: patch };
  }

  /** @param {Settings} draft */
  edit(draft) {
    this.draft = draft;
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => this.saving || this.check(), CHECK_AFTER_MS);
  }

  /** @param {Settings} [keeping] */
  restart(keeping) {
    clearTimeout(this.checkTimer);
    super.restart(keeping);
  }

  /**
   * A button that removes its own part of the form, or disables itself, must not take the keyboard's place along.
   * @param {import("lit-element").PropertyValues} changed
   */
  update(changed) {
    const focused = document.activeElement;
    const ours = this.contains(focused);
    super.update(changed);
    if (ours && (!focused?.isConnected || focused.matches(":disabled"))) {
      const next =
        this.querySelector('.chooser [aria-pressed="true"]') ?? this.querySelector(":is(button, input):enabled");
      /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    }
  }

  disconnectedCallback() {
    clearTimeout(this.checkTimer);
    super.disconnectedCallback();
  }
}

/**
 * A form over a list of named items, of which one is open.
 * @abstract
 */
export class ListForm extends DragForm {
  static properties = { ...SettingsForm.properties, opened: { state: true } };

  /** @param {string[]} path of the list in the file */
  constructor(path) {
    super();
    this.path = path;
    this.opened = 0;
  }

  /**
   * @param {Settings | undefined} settings
   * @returns {Settings[]}
   */
  itemsIn(settings) {
    return [this.path.reduce((parent, key) => parent?.[key], settings) ?? []].flat();
  }

  /**
   * An empty list is a mistake in the file, so its key goes.
   * @param {Settings[]} items
   * @returns {Settings}
   */
  holding(items) {
    return items.length ? this.path.reduceRight((/** @type {Settings} */ inner, key) => ({ [key]: inner }), items) : {};
  }

  get items() {
    return this.itemsIn(this.draft);
  }

  get index() {
    return Math.min(this.opened, this.items.length - 1);
  }

  /**
   * The list is sent whole, so what was saved elsewhere in the meantime has to join the draft.
   * @param {Settings} [keeping]
   */
  restart(keeping = {}) {
    const stored = this.stored();
    const merged = this.holding(rebased(this.itemsIn(this.original), this.items, this.itemsIn(stored)));
    super.restart(Object.keys(keeping).length ? patchFrom(stored, merged) : {});
  }

  /**
   * @param {Settings[]} items
   * @param {number} [opened]
   */
  setItems(items, opened = this.index) {
    this.opened = Math.max(0, opened);
    this.edit(this.holding(items));
  }

  /** @param {Settings[]} item none removes the open one */
  setOpen(...item) {
    this.setItems(replaced(this.items, this.index, ...item));
  }

  /** @param {number} to */
  moveOpen(to) {
    if (to >= 0 && to < this.items.length) {
      this.setItems(moved(this.items, this.index, to), to);
    }
  }

  /**
   * @param {PointerEvent} down
   * @param {number} from
   */
  async drag(down, from) {
    const drop = await dragTo(down, shown(this.items[from].name), "[data-named]");
    if (drop) {
      this.opened = from;
      this.moveOpen(Number(drop.target.dataset.named));
    }
  }

  /**
   * @param {Problems} problem
   * @returns {Problems} for paths below the open item
   */
  problemsOfOpen(problem) {
    const name = shown(this.items[this.index].name);
    return (path, alsoBelow) =>
      problem([...this.path, name, ...path], alsoBelow) || problem([...this.path, this.index, ...path], alsoBelow);
  }

  /** @param {string} label */
  chooser(label) {
    const wrong = this.failure?.problems.map(({ path }) => String(path[this.path.length])) ?? [];
    const buttons = this.items.map(
      (
        item,
        at,
      ) => html`<button type="button" data-named=${at} aria-pressed=${at === this.index} tabindex=${at === this.index ? 0 : -1}
        @pointerdown=${(/** @type {PointerEvent} */ down) => this.drag(down, at)}
        @click=${() => Object.assign(this, { opened: at })}>
        <span class="name">${shown(item.name) || at + 1}</span>
        ${wrong.includes(shown(item.name)) ? html`<span role="img" aria-label=${t("layouts.wrong")}>⚠</span>` : nothing}
      </button>`,
    );
    /** @param {KeyboardEvent} key */
    const press = (key) => {
      const to = moveFocus(key);
      this.opened = to < 0 ? this.opened : to;
    };
    return html`<div class="row chooser" role="toolbar" aria-label=${label} @keydown=${press}>${buttons}</div>`;
  }

  /** @param {Problems} problem of the open item */
  nameField(problem) {
    return textField(
      t("setup.key.name"),
      this.items[this.index].name,
      (name = "") => this.setOpen(renamed(this.items, this.index, name, this.itemsIn(this.original))),
      { problem: problem(["name"], true) },
    );
  }

  orderButtons() {
    const name = shown(this.items[this.index].name);
    return html`
      <button type="button" aria-label=${t("layouts.earlier", { name })} aria-disabled=${this.index === 0}
        @click=${() => this.moveOpen(this.index - 1)}>←</button>
      <button type="button" aria-label=${t("layouts.later", { name })} aria-disabled=${this.index === this.items.length - 1}
        @click=${() => this.moveOpen(this.index + 1)}>→</button>`;
  }
}
