import { html, nothing } from "lit-html";
import { Component } from "../kit/component.js";
import { hasText, t, timeOfDay, translate } from "../kit/text.js";
import { spanOfShift } from "./spans.js";
import { day, needsAttention, number, resultOf, who } from "./wording.js";

/** @typedef {import("./wording.js").Row} Row */
/** @typedef {{total: number, rows: Row[]}} Section */

/** A longer page is slow on a phone, and is no report to print. The CSV file has more. */
export const MOST_ROWS = 2000;

/** One topic's rows. It fires `more` for a longer list, and `span` for the report of one shift. */
class ReportSection extends Component {
  static properties = { topic: {}, section: {} };

  constructor() {
    super();
    this.topic = "";
    /** @type {Section} */
    this.section = { total: 0, rows: [] };
  }

  render() {
    const { total, rows } = this.section;
    const title = t(`report.section.${this.topic}`);
    return html`<section class="card">
      <h3>${title} ${total ? html`<span class="quiet">${number(total)}</span>` : nothing}</h3>
      ${
        total === 0
          ? html`<p class="quiet">${t(`report.empty.${this.topic}`)}</p>`
          : html`${total > rows.length ? this.capped() : nothing}
            <table class="rows" aria-label=${title}>
              <thead><tr>
                <th scope="col">${t("report.column.when")}</th>
                <th scope="col">${t(this.topic === "shifts" ? "report.column.who" : "report.column.what")}</th>
                <th scope="col">${t(this.topic === "acts" ? "report.column.who" : "report.column.result")}</th>
              </tr></thead>
              <tbody>${rows.map((row) => this.line(row))}</tbody>
            </table>`
      }
    </section>`;
  }

  capped() {
    const { total, rows } = this.section;
    const more = html`<button class="screen-only" @click=${() => this.emit("more")}>
      ${t("report.show_more", { count: number(MOST_ROWS) })}</button>`;
    return html`<div class="row">
      <p class="quiet grow">${t("report.capped", { shown: number(rows.length), total: number(total) })}</p>
      ${rows.length < MOST_ROWS ? more : nothing}
    </div>`;
  }

  /** @param {Row} row */
  line(row) {
    return html`<tr>
      <td><time datetime=${row.start}><span class="quiet">${day(row.start)}</span> <span>${timeOfDay(row.start)}</span></time></td>
      <td>${row.kind === "shift" ? this.guard(row) : what(row)}</td>
      <td class=${needsAttention(row) ? "bad" : ""}>${resultOf(row)}</td>
    </tr>`;
  }

  /** @param {Row} row */
  guard(row) {
    const span = spanOfShift(row);
    const choose = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.emit("span", span);
    };
    return html`<b class="name">${who(row)}</b> <span class="quiet">${translate(row.text)}</span>
      <a class="screen-only" href="?${new URLSearchParams(span)}" @click=${choose}>${t("report.only_this_shift")}</a>`;
  }
}

/** @param {Row} row */
function what(row) {
  const kind = hasText(`report.kind.${row.kind}`) ? t(`report.kind.${row.kind}`) : "";
  const details = [
    row.count > 1 ? t("report.repeats", { count: number(row.count) }) : "",
    row.priority > 0 ? t("report.priority", { priority: row.priority }) : "",
  ].filter(Boolean);
  return html`${kind ? html`<span class="quiet">${kind}</span>` : nothing}
    <b class="name">${row.camera}</b> <span class="name">${translate(row.text)}</span>
    <span class="quiet">${details.join(" · ")}</span>
    ${row.note ? html`<p class="note">${t("report.note", { note: translate(row.note) })}</p>` : nothing}`;
}

customElements.define("cw-report-section", ReportSection);
