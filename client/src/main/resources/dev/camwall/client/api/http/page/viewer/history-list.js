import { html, nothing } from "lit-html";
import { openDialog } from "../kit/dialog.js";
import { typedIn } from "../kit/field.js";
import { actor, dateTime, duration, t, translate } from "../kit/text.js";
import { wall } from "../kit/wall-state.js";
import { may } from "../people/session.js";
import { command } from "./commands.js";
import { downloadButton, openFile } from "./evidence.js";
import { lookBack } from "./look-back.js";
import { PagedList } from "./paged-list.js";

/**
 * @typedef {{id: number, kind: string, start: string, end: string | null, camera: string, text: string, outcome: string,
 *   count: number, priority: number, by: string, note: string}} Row
 */

/** @type {Record<string, Record<string, string>>} */
const SUBJECTS = {
  all: {},
  alarms: { kind: "alarm" },
  missed: { kind: "alarm", outcome: "missed" },
  outages: { kind: "outage" },
  tampering: { kind: "tamper" },
};
const LASTING = ["outage", "tamper", "trouble", "gap"];
const WITH_VIDEO = ["alarm", "ignored", "outage", "tamper"];
const BAD = ["open", "missed", "failed", "partial"];

/** @param {Row} row */
function openPictures({ id, camera }) {
  /** @param {Event} failure */
  const lacking = ({ target }) => /** @type {HTMLElement} */ (target).closest("figure")?.classList.add("lacking");
  const figures = ["before", "after"].map(
    (moment) => html`<figure>
      <figcaption>${t(`viewer.pictures.${moment}`)}</figcaption>
      <img src="api/history/${id}/${moment}.jpg" alt=${t(`viewer.pictures.${moment}`)} @error=${lacking}>
      <p class="empty">${t("viewer.pictures.none")}</p>
    </figure>`,
  );
  openDialog(camera, () => html`<cw-alarm-bar></cw-alarm-bar><div class="tamper-pictures">${figures}</div>`, "wide");
}

/** @param {Row} row */
function drawActions(row) {
  const { id, kind, camera, text, outcome } = row;
  const isFile = ["clip", "snapshot"].includes(kind) && ["saved", "partial"].includes(outcome);
  const hasVideo = WITH_VIDEO.includes(kind) && outcome !== "no_camera";
  const file = { id, kind, camera, name: text };
  return html`
    ${kind === "tamper" ? html`<button @click=${() => openPictures(row)}>${t("viewer.pictures")}</button>` : nothing}
    ${hasVideo && may("operator") ? html`<button @click=${() => lookBack({ id, camera, text, at: row.start })}>${t("viewer.look_back")}</button>` : nothing}
    ${isFile && may("operator") ? html`<button @click=${() => openFile(file)}>${t(`viewer.open.${kind}`)}</button>${downloadButton(file)}` : nothing}`;
}

/** @param {Row} row */
function drawRow(row) {
  const { kind, start, end, camera, text, count, priority, by, outcome } = row;
  const details = [
    dateTime(start),
    t(`viewer.kind.${kind}`),
    priority && t("viewer.priority", { priority }),
    end && LASTING.includes(kind) && duration((Date.parse(end) - Date.parse(start)) / 1000),
    by && t("viewer.by", { by: actor(by) }),
    translate(row.note ?? ""),
  ];
  return html`<li class="row">
    <div class="words grow">
      <strong class="name">${camera ? t("viewer.about", { camera, text: translate(text) }) : translate(text)}${count > 1 ? ` ×${count}` : ""}</strong>
      <span class="facts">${outcome === "done" ? nothing : html`<span class="tag ${BAD.includes(outcome) ? "bad" : "outcome"}">${t(`viewer.outcome.${outcome}`)}</span>`}
        <span class="quiet">${details.filter(Boolean).join(" · ")}</span></span>
    </div>
    <div class="row">${drawActions(row)}</div>
  </li>`;
}

/** @extends {PagedList<Row>} */
export class HistoryList extends PagedList {
  static properties = { subject: {}, search: { state: true } };

  constructor() {
    super("api/history");
    this.subject = "all";
    this.search = "";
  }

  clearSearch() {
    this.search = "";
  }

  /** @param {Map<PropertyKey, unknown>} changed */
  willUpdate(changed) {
    if (changed.has("subject") || changed.has("search")) {
      this.filter({ ...SUBJECTS[this.subject], q: this.search.trim() });
    }
  }

  render() {
    const { chime } = wall.value.alarms;
    /** @param {Event} event */
    const find = (event) => {
      this.search = typedIn(event);
    };
    const isFiltered = Object.keys(this.filters).length > 0;
    return html`<div class="stack">
      <div class="row">
        <input class="grow" type="search" maxlength="200" .value=${this.search} placeholder=${t("viewer.history.search")} aria-label=${t("viewer.history.search")} @input=${find}>
        <select aria-label=${t("viewer.history.subject")} @change=${(/** @type {Event} */ event) => this.emit("subject", typedIn(event))}>
          ${Object.keys(SUBJECTS).map((id) => html`<option value=${id} .selected=${id === this.subject}>${t(`viewer.history.${id}`)}</option>`)}
        </select>
      </div>
      <div class="row">
        <a class="button" href="api/history.csv?${new URLSearchParams(this.filters)}" download>${t("viewer.history.csv")}</a>
        ${may("operator") ? html`<button @click=${() => command("PUT", "api/chime", { on: !chime })}>${t(chime ? "viewer.chime.on" : "viewer.chime.off")}</button>` : nothing}
      </div>
      ${this.drawRows(drawRow, t(isFiltered ? "viewer.no_match" : "viewer.history.none"))} ${this.drawPaging()}
    </div>`;
  }
}

customElements.define("cw-history-list", HistoryList);
