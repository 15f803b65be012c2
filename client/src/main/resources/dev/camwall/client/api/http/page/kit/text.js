// The page's words, from the resource bundles in dev/camwall/client/text, and its dates.

import { translator } from "./sentences.js";

/** @type {{language: string, words: Record<string, string>, english: Record<string, string>}} */
const { language, words: WORDS, english } = await (await fetch("page/text.json")).json();
document.documentElement.lang = language;

/** The page's language, with the browser's region for dates and numbers. */
export const LOCALE = new Intl.Locale(language, { region: /-([A-Z]{2}|\d{3})\b/.exec(navigator.language)?.[1] })
  .baseName;
const plurals = new Intl.PluralRules(LOCALE);
const counts = new Intl.NumberFormat(LOCALE);

/**
 * A `count` among the values chooses between the keys that end in `.one` and `.other`.
 * @param {string} key
 * @param {Record<string, string | number>} [values] for the names in braces
 */
export function t(key, values = {}) {
  const plural =
    typeof values.count === "number"
      ? (WORDS[`${key}.${plurals.select(values.count)}`] ?? WORDS[`${key}.other`])
      : undefined;
  const shown = typeof values.count === "number" ? { ...values, count: counts.format(values.count) } : values;
  return (plural ?? WORDS[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(shown[name] ?? whole));
}

/** For a sentence that the API gives in English: a refusal, a fault or a row's text. An unknown one is kept. */
export const translate = translator(english, t);

/** @param {string} key */
export const hasText = (key) => key in WORDS;

/** @param {string} way by which a command came */
export const wayOf = (way) => (hasText(`report.way.${way}`) ? t(`report.way.${way}`) : translate(way));

/** @param {string} by of a row, such as "Anna (http)" or only "http" */
export function actor(by) {
  const [, name, way = by] = /^(.+) \(([^()]+)\)$/s.exec(by) ?? [];
  return name ? t("report.named", { name, way: wayOf(way) }) : wayOf(way);
}

const dateTimes = new Intl.DateTimeFormat(LOCALE, { dateStyle: "short", timeStyle: "medium" });
const times = new Intl.DateTimeFormat(LOCALE, { timeStyle: "medium" });

/** @param {string | number} instant */
export const dateTime = (instant) => dateTimes.format(new Date(instant));

/** @param {string | number} instant */
export const timeOfDay = (instant) => times.format(new Date(instant));

/**
 * As a `datetime-local` input has it, to the second.
 * @param {string | number} instant
 */
export function localTime(instant) {
  const time = new Date(instant);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, 19);
}

/**
 * In its two largest units.
 * @param {number} seconds
 */
export function duration(seconds) {
  const s = Math.round(seconds);
  const [d, h, m] = [Math.floor(s / 86400), Math.floor(s / 3600) % 24, Math.floor(s / 60) % 60];
  if (s >= 3600) {
    return d ? t("kit.days", { d, h }) : t("kit.hours", { h, m });
  }
  return m ? t("kit.minutes", { m, s: s % 60 }) : t("kit.seconds", { s });
}

/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * A test of whether a text has all the typed words, whatever their case and accents.
 * @param {string} typed
 */
export function searchFor(typed) {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  return (/** @type {string} */ text) => words.length === 0 || words.every((word) => fold(text).includes(word));
}
