// Fields for one value each. A value that a variable sets is shown as such, and cannot be changed.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { field, typedIn, unlessFocused } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { isHidden } from "../config.js";
import { shown } from "./named-list.js";

/** @typedef {{help?: string, problem?: string, usual?: string | number}} Notes */

/** @param {string} label */
const locked = (label) =>
  field(label, html`<input disabled .value=${t("setup.hidden.variable")}>`, { help: t("setup.hidden.help") });

/**
 * @param {string} label
 * @param {unknown} value
 * @param {(typed: string | undefined) => void} set
 * @param {Notes} [notes]
 */
export function textField(label, value, set, notes = {}) {
  const input = html`<input autocomplete="off" placeholder=${notes.usual ?? nothing} ${unlessFocused(shown(value))}
    @input=${(/** @type {Event} */ event) => set(typedIn(event).trim() || undefined)}>`;
  return isHidden(value) ? locked(label) : field(label, input, notes);
}

/**
 * Text that is no number is passed on, for the wall to say what it expects. A decimal comma counts as a point.
 * @param {string} label
 * @param {unknown} value
 * @param {(typed: number | string | undefined) => void} set
 * @param {Notes} [notes]
 */
export function numberField(label, value, set, notes) {
  /** @param {string | undefined} typed */
  const parse = (typed) =>
    typed && /^-?\d*[.,]?\d+$|^-?\d+[.,]$/.test(typed) ? Number(typed.replace(",", ".")) : typed;
  return textField(label, value, (typed) => set(parse(typed)), notes);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {[value: string, words: string][]} options
 * @param {(chosen: string) => void} set
 * @param {Notes} [notes]
 */
export function choiceField(label, value, options, set, notes) {
  const all = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return field(
    label,
    html`<select @change=${(/** @type {Event} */ event) => set(typedIn(event))}>
      ${all.map(([each, words]) => html`<option value=${each} .selected=${live(each === value)}>${words}</option>`)}
    </select>`,
    notes,
  );
}

/**
 * A choice from 1 to `most`.
 * @param {string} label
 * @param {number} value
 * @param {number} most
 * @param {(chosen: number) => void} set
 */
export function countField(label, value, most, set) {
  const counts = Array.from({ length: most }, (_, at) => String(at + 1));
  return choiceField(
    label,
    String(value),
    counts.map((count) => [count, count]),
    (chosen) => set(Number(chosen)),
  );
}

/** @param {string} [message] */
export const problemLine = (message) => (message ? html`<p class="problem" role="alert">${message}</p>` : nothing);
