// The spans that a report is usually wanted for. One with no end runs until now.

import { ask } from "../kit/api.js";

/** @typedef {{from: string, to?: string}} Span in RFC 3339 */
/** @typedef {{name: string, span: () => Span}} Preset */

const HOUR_MS = 3600000;
const NIGHT = { begins: 18, ends: 6 };

/** @param {number} hours */
const lastHours = (hours) => ({ from: new Date(Date.now() - hours * HOUR_MS).toISOString() });

/** The latest that has begun on an earlier day, by this browser's clock. */
function lastNight() {
  const now = new Date();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  return {
    from: new Date(year, month, day - 1, NIGHT.begins).toISOString(),
    to: new Date(year, month, day, NIGHT.ends).toISOString(),
  };
}

/**
 * @param {{start: string, end: string | null}} shift
 * @returns {Span}
 */
export const spanOfShift = ({ start, end }) => (end ? { from: start, to: end } : { from: start });

/** @type {Preset[]} */
export const BY_THE_CLOCK = [
  { name: "night", span: lastNight },
  { name: "day", span: () => lastHours(24) },
  { name: "week", span: () => lastHours(7 * 24) },
];

/**
 * The shift that is on, and the last that has ended, where there are such.
 * @returns {Promise<Preset[]>}
 */
export async function shiftPresets() {
  /** @type {{start: string, end: string | null}[]} */
  const shifts = await ask("GET", "api/history?kind=shift&limit=2");
  return [
    { name: "shift", shift: shifts.find((each) => !each.end) },
    { name: "last_shift", shift: shifts.filter((each) => each.end).at(-1) },
  ].flatMap(({ name, shift }) => (shift ? [{ name, span: () => spanOfShift(shift) }] : []));
}
