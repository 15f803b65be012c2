import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { tickedIn } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { config, hasHidden } from "../config.js";
import "./layout-editor.js";
import { askForPages } from "./layout-pages.js";
import { ListForm } from "./list-form.js";
import { freeName, shown } from "./named-list.js";

/** @typedef {import("../config.js").Settings} Settings */

const MAX_LAYOUTS = 256;

class LayoutsSection extends ListForm {
  constructor() {
    super(["layouts"]);
  }

  stored() {
    const { layouts, auto_layouts } = config.value.settings;
    return { layouts, auto_layouts };
  }

  /**
   * Without layouts of its own the wall makes them anyway, so the key goes with the last.
   * @param {Settings[]} items
   */
  holding(items) {
    return items.length ? { ...super.holding(items), auto_layouts: this.draft?.auto_layouts } : {};
  }

  /** @param {Settings[]} layouts */
  add(layouts) {
    const all = [...this.items];
    for (const { was: _, ...layout } of layouts) {
      all.push({ ...layout, name: freeName(all, shown(layout.name)) });
    }
    if (layouts.length) {
      this.setItems(all, this.items.length);
    }
  }

  /** @param {import("../settings/setting.js").Setting} whole */
  fields(whole) {
    const room = MAX_LAYOUTS - this.items.length;
    const adding = html`
      <button type="button" class=${this.items.length ? "" : "main"} ?disabled=${room <= 0}
        @click=${() => this.add([{ name: t("layouts.new_name"), grid: "2x2" }])}>${t("layouts.add")}</button>
      <button type="button" ?disabled=${room <= 0 || config.value.settings.cameras.length === 0}
        @click=${async () => this.add(await askForPages(room))}>${t("layouts.pages")}</button>`;
    if (this.items.length === 0) {
      return html`<div class="card empty">
        <h2>${t("layouts.none")}</h2><p>${t("layouts.none.help")}</p><div class="row centred">${adding}</div>
      </div>`;
    }
    const layout = this.items[this.index];
    const problem = this.problemsOfOpen(whole.problem);
    return html`
      <div class="row"><h2 class="grow">${t("setup.layouts")}</h2>${adding}</div>
      ${room > 0 ? nothing : html`<p class="quiet">${t("layouts.full", { most: MAX_LAYOUTS })}</p>`}
      <label class="tick"><input type="checkbox" .checked=${this.draft?.auto_layouts === true}
        @change=${(/** @type {Event} */ event) => this.edit({ ...this.draft, auto_layouts: tickedIn(event) || undefined })}>
        ${t("layouts.automatic")}</label>
      ${this.chooser(t("setup.layouts"))}
      <section class="card">
        <div class="row fields">
          ${this.nameField(problem)}
          <div class="row">
            ${this.orderButtons()}
            <button type="button" ?disabled=${room <= 0 || hasHidden(layout)} @click=${() => this.add([layout])}>${t("layouts.copy")}</button>
            <button type="button" @click=${() => this.setOpen()}>${t("kit.remove")}</button>
          </div>
        </div>
        ${keyed(
          this.index,
          html`<cw-layout-editor class="stack" .layout=${layout} .problem=${problem([], true)}
            @edit=${(/** @type {CustomEvent} */ edit) => this.setOpen(edit.detail)}></cw-layout-editor>`,
        )}
      </section>`;
  }
}

customElements.define("cw-layouts-section", LayoutsSection);
