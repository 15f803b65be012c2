// The page's words, from the resource bundles in dev/camwall/client/text, and its dates.

/** @type {Record<string, string>} */
const WORDS = await (await fetch("page/text.json")).json();
const LANGUAGE = document.documentElement.lang;
const plurals = new Intl.PluralRules(LANGUAGE);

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
  return (plural ?? WORDS[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string} key */
export const hasText = (key) => key in WORDS;

const dateTimes = new Intl.DateTimeFormat([], { dateStyle: "short", timeStyle: "medium" });
const times = new Intl.DateTimeFormat([], { timeStyle: "medium" });

/** @param {string | number} instant */
export const dateTime = (instant) => dateTimes.format(new Date(instant));

/** @param {string | number} instant */
export const timeOfDay = (instant) => times.format(new Date(instant));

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
