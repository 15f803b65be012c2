import { html } from "lit-html";
import { Component } from "../../kit/component.js";
import { openDialog } from "../../kit/dialog.js";
import { t } from "../../kit/text.js";
import { config } from "../config.js";
import { choiceField, problemLine } from "./inputs.js";
import { shown } from "./named-list.js";
import { gridOf } from "./tile-grid.js";

/** @typedef {import("../config.js").Settings} Settings */

const GRIDS = ["2x2", "3x2", "3x3", "4x3", "4x4", "5x5", "6x6", "8x8"];

/**
 * A camera of "Warehouse/Outside" is in "Warehouse" too.
 * @param {Settings} camera
 */
const groupsOf = ({ group }) =>
  (group === undefined ? [] : shown(group).split("/")).map((_, at, levels) => levels.slice(0, at + 1).join("/"));

/** Deals a group's cameras out over as many layouts as they need. It emits `made` with those. */
class LayoutPages extends Component {
  static properties = { group: { state: true }, grid: { state: true } };

  constructor() {
    super();
    this.room = 0;
    this.group = "";
    this.grid = "";
  }

  render() {
    const { cameras } = config.value.settings;
    const names = cameras.filter((each) => !this.group || groupsOf(each).includes(this.group)).map(({ name }) => name);
    const sizeOf = (/** @type {string} */ grid) => gridOf({ grid }).tiles.length;
    const grid = this.grid || (GRIDS.slice(0, 5).find((each) => sizeOf(each) >= names.length) ?? "5x5");
    const size = sizeOf(grid);
    const count = Math.ceil(names.length / size);
    const name = this.group || t("layouts.pages.all");
    const pages = Array.from({ length: count }, (_, page) => ({
      name: count > 1 ? `${name} ${page + 1}` : name,
      grid,
      tiles: names.slice(page * size, (page + 1) * size),
    }));
    const groups = [...new Set(cameras.flatMap(groupsOf))].sort();
    return html`
      ${choiceField(
        t("setup.cameras"),
        this.group,
        [["", t("layouts.pages.all")], ...groups.map((each) => /** @type {[string, string]} */ ([each, each]))],
        (group) => Object.assign(this, { group }),
      )}
      ${choiceField(
        t("layouts.grid"),
        grid,
        GRIDS.map((each) => [each, each.replace("x", " × ")]),
        (to) => Object.assign(this, { grid: to }),
      )}
      ${problemLine(count > this.room ? t("layouts.pages.too_many", { count, room: this.room }) : "")}
      <footer class="row end">
        <button class="main" ?disabled=${count > this.room} @click=${() => this.emit("made", pages)}>${t("layouts.pages.make", { count })}</button>
      </footer>`;
  }
}

customElements.define("cw-layout-pages", LayoutPages);

/**
 * @param {number} room for how many more layouts
 * @returns {Promise<Settings[]>} none if the dialog was closed
 */
export async function askForPages(room) {
  const made = await openDialog(
    t("layouts.pages"),
    (/** @type {(pages?: Settings[]) => void} */ close) => html`<cw-layout-pages class="stack" .room=${room}
      @made=${(/** @type {CustomEvent} */ event) => close(event.detail)}></cw-layout-pages>`,
  );
  return made ?? [];
}
