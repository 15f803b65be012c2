// Translates the API's English sentences by the bundle `sentences`, whose head has the rules. Sentences.java does the
// same for the wall.

const LONGEST = 500;
const DEEPEST = 4;
const NUMBER = String.raw`(\d{1,9})`;
/** @type {Record<string, string>} */
const MATCHES = {
  count: NUMBER,
  number: NUMBER,
  length: String.raw`(\d{1,9} (?:d \d{1,2} h|h \d{1,2} min|min \d{1,2} s|s))`,
};
/** @type {Record<string, string>} */
const LENGTHS = { d: "kit.days", h: "kit.hours", min: "kit.minutes", s: "kit.seconds" };

/** @param {[string, string]} entry */
function formOf([key, message]) {
  const parts = message.split(/\{(\w+)\}/);
  const names = parts.filter((_, i) => i % 2 === 1);
  const pattern = parts.map((part, i) => (i % 2 ? (MATCHES[part] ?? "(.+?)") : part.replace(/[^\w ]/g, "\\$&")));
  return {
    key: key.replace(/\.(one|other)$/, ""),
    names,
    pattern: new RegExp(`^${pattern.join("")}$`),
    fixedLetters: parts.filter((_, i) => i % 2 === 0).join("").length,
  };
}

/**
 * @param {Record<string, string>} english by key
 * @param {(key: string, values?: Record<string, string | number>) => string} t
 * @returns {(sentence: string) => string}
 */
export function translator(english, t) {
  const all = Object.entries(english);
  const fixed = new Map(all.filter(([, message]) => !message.includes("{")).map(([key, message]) => [message, key]));
  const forms = all
    .filter(([, message]) => message.includes("{"))
    .map(formOf)
    .sort((a, b) => b.fixedLetters - a.fixedLetters);

  /**
   * @param {string} name
   * @param {string} part
   * @param {number} depth
   */
  function filling(name, part, depth) {
    switch (name) {
      case "count":
        return Number(part);
      case "length": {
        const [large, unit, small = large, smallUnit = unit] = part.split(" ");
        return t(LENGTHS[unit], { [unit[0]]: large, [smallUnit[0]]: small });
      }
      case "why":
      case "text":
        return find(part, depth + 1) ?? part;
      case "cause":
        return find(part, depth + 1);
      default:
        return part;
    }
  }

  /**
   * @param {string} sentence
   * @param {number} depth
   * @returns {string | undefined}
   */
  function find(sentence, depth) {
    const known = fixed.get(sentence);
    if (known) {
      return t(known);
    }
    for (const { key, names, pattern } of depth < DEEPEST ? forms : []) {
      const match = pattern.exec(sentence);
      const values = match && names.map((name, i) => [name, filling(name, match[i + 1], depth)]);
      if (values?.every(([, value]) => value !== undefined)) {
        return t(key, Object.fromEntries(values));
      }
    }
    return undefined;
  }

  return (sentence) => (sentence.length > LONGEST ? sentence : (find(sentence, 0) ?? sentence));
}
