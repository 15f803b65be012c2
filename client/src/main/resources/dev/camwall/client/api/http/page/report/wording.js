// A report's rows in words.

import { duration as durationWords, LOCALE, t, timeOfDay, wayOf } from "../kit/text.js";

/**
 * @typedef {object} Row
 * @property {number} id
 * @property {string} kind
 * @property {string} start
 * @property {string | null} end
 * @property {number} seconds
 * @property {string} camera
 * @property {string} text
 * @property {string} outcome
 * @property {number} count
 * @property {number} priority
 * @property {string} by
 * @property {string} via
 * @property {string} note
 */

const days = new Intl.DateTimeFormat(LOCALE, { month: "short", day: "numeric" });

const moments = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
const numbers = new Intl.NumberFormat(LOCALE);

export const ZONE = days.resolvedOptions().timeZone;

/** @param {string} instant */
export const day = (instant) => days.format(new Date(instant));

/** @param {string | number} instant */
export const moment = (instant) => moments.format(new Date(instant));

/** @param {number} count */
export const number = (count) => numbers.format(count);

/**
 * A line breaks between its parts, and never between a number and its unit.
 * @param {number} seconds
 */
export const duration = (seconds) => durationWords(seconds).replace(/(\d) /g, "$1\u00a0");

/** @param {number | null} seconds */
export const lengthOrNone = (seconds) => (seconds === null ? t("report.none") : duration(seconds));

/** @param {Row} row */
export const who = ({ by, via }) => (by === via ? wayOf(via) : t("report.named", { name: by, way: wayOf(via) }));

/** @param {Row} row */
function resultKey({ kind, outcome, by, seconds }) {
  const isFile = kind === "clip" || kind === "snapshot";
  if (kind === "handover") {
    return outcome === "open" ? "note_unread" : "note_read";
  }
  switch (outcome) {
    case "open":
      return kind === "alarm" ? "unanswered" : isFile ? "saving" : "open";
    case "missed":
      return by ? "missed_read" : "missed";
    case "saved":
      return by ? "saved" : "saved_by_alarm";
    case "unknown":
      return seconds >= 1 ? "unknown" : "unknown_length";
    case "recovered":
    case "done":
      return "lasted";
    default:
      return outcome;
  }
}

/**
 * How it ended, and by whom.
 * @param {Row} row
 */
export function resultOf(row) {
  const length = duration(row.seconds);
  if (row.outcome === "done" && row.kind !== "shift" && !(row.kind === "handover" && row.note)) {
    return row.seconds >= 1 ? t("report.result.acted_for", { who: who(row), length }) : who(row);
  }
  const end = !row.end ? "" : day(row.end) === day(row.start) ? timeOfDay(row.end) : moment(row.end);
  return t(`report.result.${resultKey(row)}`, { who: who(row), length, end });
}

/** @param {Row} row */
export const needsAttention = ({ kind, outcome }) =>
  kind !== "shift" && ["open", "missed", "failed", "partial"].includes(outcome);
