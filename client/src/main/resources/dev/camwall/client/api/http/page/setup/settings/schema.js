// What wall.schema.json says of a key, reduced to what a form needs.

import { ask } from "../../kit/api.js";

/**
 * @typedef {object} Shape
 * @property {"flag" | "choice" | "choices" | "number" | "text" | "hours" | "path" | "list" | "pairs" | "keys"} kind
 * @property {string} help
 * @property {unknown} usual the value without the key
 * @property {string[]} options of a choice
 * @property {boolean} switchable whether `false` may stand for its keys
 * @property {string[]} required
 * @property {Record<string, any>} node
 */

/** @type {Record<string, any>} */
let root;

export async function readSchema() {
  root ??= await ask("GET", "api/config/schema");
}

/**
 * A node and all that it refers to, the outermost first.
 * @param {Record<string, any>} node
 * @returns {Record<string, any>[]}
 */
function alternatives(node) {
  /** @type {string[]} */
  const pointer = node.$ref?.split("/").slice(1) ?? [];
  const referred = node.$ref ? [pointer.reduce((parent, key) => parent[key], root)] : [];
  return [node, ...[...referred, ...(node.allOf ?? []), ...(node.anyOf ?? [])].flatMap(alternatives)];
}

/**
 * @param {Record<string, any>} outer
 * @returns {Shape}
 */
function shapeOf(outer) {
  const all = alternatives(outer);
  /** @param {string} key */
  const first = (key) => all.find((each) => key in each)?.[key];
  /** @param {string} name */
  const is = (name) => all.includes(root.definitions[name]);
  const node = all.find((each) => each.properties) ?? all.find((each) => each.items) ?? all[all.length - 1];
  const options = first("enum") ?? [];
  /** @type {[Shape["kind"], unknown][]} */
  const kinds = [
    ["hours", is("hours")],
    ["path", is("path")],
    ["keys", node.properties],
    ["choices", node.items && options.length],
    ["list", node.items],
    ["pairs", node.additionalProperties],
    ["flag", is("flag")],
    ["choice", options.length],
    ["number", first("maximum") !== undefined],
  ];
  return {
    kind: kinds.find(([, fits]) => fits)?.[0] ?? "text",
    help: first("description") ?? "",
    usual: first("default"),
    options,
    switchable: is("flag") || first("const") === false,
    required: node.required ?? [],
    node,
  };
}

/** @param {(string | number)[]} path from the file's root. Any level stands for an item of a list. */
export function shapeAt(path) {
  return path.reduce(
    (/** @type {Shape} */ parent, key) =>
      shapeOf(parent.kind === "list" ? parent.node.items : parent.node.properties[key]),
    shapeOf(root),
  );
}
