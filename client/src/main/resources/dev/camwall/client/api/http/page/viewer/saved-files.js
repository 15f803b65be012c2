import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ask } from "../kit/api.js";
import { typedIn } from "../kit/field.js";
import { actor, dateTime, duration, LOCALE, t, translate } from "../kit/text.js";
import { command } from "./commands.js";
import { downloadButton, openFile } from "./evidence.js";
import { PagedList } from "./paged-list.js";

/** @typedef {import("./evidence.js").SavedFile} SavedFile */
/** @typedef {{id: number, cameras: string[], state: string, done: number}} Export */

const ROWS_OF_A_CAMERA = 3;
const sizes = new Intl.NumberFormat(LOCALE, { style: "unit", unit: "megabyte", maximumSignificantDigits: 2 });

/** @param {SavedFile} file */
function drawFile(file) {
  const { kind, camera, from, to, by } = file;
  const details = [
    dateTime(from),
    kind === "clip" && duration((Date.parse(to) - Date.parse(from)) / 1000),
    sizes.format(file.bytes / 1e6),
    by && t("viewer.by", { by: actor(by) }),
    translate(file.note ?? ""),
  ];
  return html`<li class="row">
    <button class="words grow" aria-haspopup="dialog" @click=${() => openFile(file)}>
      <strong>${t(`viewer.file.${kind}`, { camera })}</strong>
      <span class="facts">${file.outcome === "partial" ? html`<span class="tag bad">${t("viewer.outcome.partial")}</span>` : nothing}
        <span class="quiet">${details.filter(Boolean).join(" · ")}</span></span>
    </button>
    ${downloadButton(file)}
  </li>`;
}

/** @param {Export} running */
function drawExport({ id, cameras, done }) {
  const words = t("viewer.export.running", { cameras: cameras.join(", ") });
  return html`<div class="row">
    <label class="words grow"><strong>${words}</strong><progress value=${done}></progress></label>
    <button @click=${() => command("DELETE", `api/exports/${id}`)}>${t("kit.cancel")}</button>
  </div>`;
}

/**
 * The evidence folder's files, and the exports on their way there. With a `camera`, only the last few of that one.
 * @extends {PagedList<SavedFile>}
 */
class SavedFiles extends PagedList {
  static properties = { camera: {}, exports: { state: true } };

  constructor() {
    super("api/evidence");
    this.camera = "";
    /** @type {Export[]} */
    this.exports = [];
  }

  /** @param {Map<PropertyKey, unknown>} changed */
  willUpdate(changed) {
    if (changed.has("camera") && this.camera) {
      this.pageRows = ROWS_OF_A_CAMERA;
      this.filter({ camera: this.camera });
    }
  }

  isStale() {
    return super.isStale() || this.exports.length > 0;
  }

  async load() {
    // If the wall does not answer, the list says so.
    /** @type {[Export[], unknown]} */
    const [exports] = await Promise.all([ask("GET", "api/exports").catch(() => []), super.load()]);
    this.exports = exports.filter(
      ({ state, cameras }) => ["waiting", "running"].includes(state) && (!this.camera || cameras.includes(this.camera)),
    );
  }

  render() {
    const exports = repeat(this.exports, ({ id }) => id, drawExport);
    if (this.camera) {
      return html`<div class="stack">${exports} ${this.drawRows(drawFile, "")}</div>`;
    }
    return html`<div class="stack">
      <input type="search" maxlength="200" placeholder=${t("viewer.files.search")} aria-label=${t("viewer.files.search")}
        @input=${(/** @type {Event} */ event) => this.filter({ q: typedIn(event).trim() })}>
      ${exports} ${this.drawRows(drawFile, t(this.filters.q ? "viewer.no_match" : "viewer.files.none"))} ${this.drawPaging()}
    </div>`;
  }
}

customElements.define("cw-saved-files", SavedFiles);
