// Lists of wall.yaml whose items have names: layouts and floors. Nothing here changes its arguments.

import { t } from "../../kit/text.js";
import { isHidden, same } from "../config.js";

/** @typedef {import("../config.js").Settings} Settings */

/**
 * YAML makes a number of a name such as 101.
 * @param {unknown} value
 */
export const shown = (value) => (isHidden(value) ? t("setup.hidden.variable") : String(value ?? ""));

/**
 * The wall takes one item where it expects a list.
 * @param {any} value
 * @returns {any[]}
 */
export const listOf = (value) => [value ?? []].flat();

/**
 * The name by which the file knows an item.
 * @param {Settings} item
 */
export const storedName = (item) => shown(item.was ?? item.name);

/**
 * @param {Settings[]} items
 * @param {string} wanted it gets a number if it is taken
 */
export function freeName(items, wanted) {
  const taken = new Set(items.flatMap((item) => [shown(item.name).toLowerCase(), storedName(item).toLowerCase()]));
  let name = wanted;
  for (let n = 2; taken.has(name.toLowerCase()); n++) {
    name = `${wanted} ${n}`;
  }
  return name;
}

/**
 * An item that is in the file gets `was`, so that the wall follows the new name into tours, screens and tiles.
 * @param {Settings[]} items
 * @param {number} index
 * @param {string} name
 * @param {Settings[]} stored
 * @returns {Settings}
 */
export function renamed(items, index, name, stored) {
  const { was: _, ...item } = items[index];
  const was = storedName(items[index]);
  const others = items.filter((_other, at) => at !== index);
  const own =
    "was" in items[index] ||
    (stored.some((each) => storedName(each) === was) && !others.some((each) => storedName(each) === was));
  const needed = name !== was || others.some((each) => shown(each.name) === name);
  return own && needed ? { ...item, name, was } : { ...item, name };
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} from
 * @param {number} to
 */
export function moved(items, from, to) {
  const rest = items.filter((_item, at) => at !== from);
  return [...rest.slice(0, to), items[from], ...rest.slice(to)];
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} index
 * @param {T[]} others none, to remove the item
 */
export const replaced = (items, index, ...others) => [...items.slice(0, index), ...others, ...items.slice(index + 1)];

/**
 * Lays a draft over a file that has changed meanwhile. An item that the draft has not touched follows the file.
 * @param {Settings[]} before
 * @param {Settings[]} draft
 * @param {Settings[]} now
 */
export function rebased(before, draft, now) {
  if (same(before, now)) {
    return draft;
  }
  /** @type {(items: Settings[], item: Settings) => Settings | undefined} */
  const partner = (items, item) => items.find((each) => storedName(each) === storedName(item));
  return [
    ...draft.flatMap((item) => (same(item, partner(before, item)) ? (partner(now, item) ?? []) : item)),
    ...now.filter((item) => !partner(before, item) && !partner(draft, item)),
  ];
}
