// The totals at the head of a report, and its two tables of sums.

import { html, nothing } from "lit-html";
import { t } from "../kit/text.js";
import { duration, lengthOrNone, moment, number } from "./wording.js";

/** @typedef {{median_answer_seconds: number | null, worst_answer_seconds: number | null, answered: number}} Answers */
/** @typedef {{alarms: number, missed: number, outages: number, outage_seconds: number, tampering: number}} Counts */
/**
 * @typedef {object} Report
 * @property {string} from
 * @property {string} to
 * @property {string | null} history_begins
 * @property {Answers & Counts & Record<"open" | "carried_over" | "ignored" | "gap_seconds" | "unsigned_seconds" | "files" | "failed_files", number>} totals
 * @property {(Answers & {name: string})[]} people
 * @property {(Counts & {name: string})[]} cameras
 * @property {Record<string, import("./report-section.js").Section>} sections
 */

const MOST_CAMERAS = 20;

/**
 * What would make its zeros pass for a quiet time.
 * @param {Report} report
 */
export function cautions({ from, history_begins: begins, totals }) {
  const late = begins !== null && Date.parse(begins) > Date.parse(from);
  return html`
    ${totals.gap_seconds >= 1 ? html`<p class="banner warning">${t("report.unwatched", { length: duration(totals.gap_seconds) })}</p>` : nothing}
    ${begins === null ? html`<p class="banner">${t("report.no_history")}</p>` : nothing}
    ${late ? html`<p class="banner">${t("report.history_begins", { time: moment(begins) })}</p>` : nothing}`;
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string} [detail]
 * @param {boolean} [bad]
 */
const figure = (name, value, detail = "", bad = false) =>
  html`<div class="card">
    <dt class="quiet">${t(`report.figure.${name}`)}</dt>
    <dd class="value ${bad ? "bad" : ""}">${value}</dd>
    ${detail ? html`<dd class="quiet">${detail}</dd>` : nothing}
  </div>`;

/** @param {Report} report */
export function figures({ totals, sections }) {
  const { alarms, answered, open, outages, failed_files: failed, worst_answer_seconds: worst } = totals;
  const remarks = [
    totals.carried_over ? t("report.carried_over", { count: totals.carried_over }) : "",
    totals.ignored ? t("report.ignored", { count: totals.ignored }) : "",
    sections.shifts.total && totals.unsigned_seconds >= 1
      ? t("report.unsigned", { length: duration(totals.unsigned_seconds) })
      : "",
  ].filter(Boolean);
  return html`<dl class="figures">
      ${figure("alarms", number(alarms), alarms ? t("report.figure.alarms.detail", { answered: t("report.figure.alarms.answered", { count: answered }), open: t("report.figure.alarms.open", { count: open }) }) : "")}
      ${figure("median", lengthOrNone(totals.median_answer_seconds), worst === null ? "" : t("report.figure.median.detail", { length: duration(worst) }))}
      ${figure("missed", number(totals.missed), "", totals.missed > 0)}
      ${figure("outages", number(outages), outages ? t("report.figure.outages.detail", { length: duration(totals.outage_seconds) }) : "", outages > 0)}
      ${figure("tampering", number(totals.tampering), "", totals.tampering > 0)}
      ${figure("files", number(totals.files), failed ? t("report.figure.files.failed", { count: number(failed) }) : "")}
    </dl>
    ${remarks.length ? html`<p class="quiet">${remarks.join(" ")}</p>` : nothing}`;
}

/**
 * @param {string} title
 * @param {string[]} columns
 * @param {string[][]} rows each begins with its name
 * @param {string} [footnote]
 */
const sums = (title, columns, rows, footnote = "") =>
  rows.length === 0
    ? nothing
    : html`<section class="card">
      <h3>${title}</h3>
      <table class="sums" aria-label=${title}>
        <thead><tr>${columns.map((column) => html`<th scope="col">${t(`report.column.${column}`)}</th>`)}</tr></thead>
        <tbody>${rows.map(
          ([name, ...cells]) =>
            html`<tr><th scope="row" class="name">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
        )}</tbody>
      </table>
      ${footnote ? html`<p class="quiet">${footnote}</p>` : nothing}
    </section>`;

/** @param {Report} report */
export function tables({ people, cameras }) {
  const listed = cameras.filter((each) => each.alarms || each.outages);
  const byPerson = people.map((each) => [
    each.name,
    number(each.answered),
    lengthOrNone(each.median_answer_seconds),
    lengthOrNone(each.worst_answer_seconds),
  ]);
  const byCamera = listed
    .slice(0, MOST_CAMERAS)
    .map((each) => [
      each.name,
      number(each.alarms),
      number(each.missed),
      lengthOrNone(each.outages ? each.outage_seconds : null),
    ]);
  const more = listed.length > MOST_CAMERAS ? t("report.more_cameras", { count: listed.length - MOST_CAMERAS }) : "";
  return html`<div class="pair">
    ${sums(t("report.people"), ["name", "answered", "median", "worst"], byPerson)}
    ${sums(t("report.cameras"), ["camera", "alarms", "missed", "down"], byCamera, more)}
  </div>`;
}
