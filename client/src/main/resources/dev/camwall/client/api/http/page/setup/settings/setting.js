// The control for one key of wall.yaml, chosen by its schema.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { field, tickedIn, typedIn, unlessFocused } from "../../kit/field.js";
import { hasText, t, translate } from "../../kit/text.js";
import { isHidden, isOff } from "../config.js";
import { shapeAt } from "./schema.js";
import "./hours-input.js";

/**
 * @typedef {object} Setting
 * @property {(string | number)[]} path from the file's root
 * @property {any} value as the file has it, or undefined
 * @property {any} [inherited] from `defaults`
 * @property {(value: unknown) => void} set where undefined removes the key
 * @property {(path: (string | number)[], alsoBelow: boolean) => string} problem
 */
/** @typedef {Setting & {shape: import("./schema.js").Shape, label: string, help: string, usual: any}} Described */

/** The picture's editor has these. */
const DRAWN = ["ignore"];

/**
 * The words for a key under its parent, or else for the key anywhere.
 * @param {"key" | "help"} kind
 * @param {(string | number)[]} path
 */
function wordsFor(kind, path) {
  const names = path.filter((level) => typeof level === "string");
  const key = [names.slice(-2).join("."), names.at(-1)].map((each) => `setup.${kind}.${each}`).find(hasText);
  return key && t(key);
}

/** @param {(string | number)[]} path */
export const labelOf = (path) => wordsFor("key", path) ?? String(path.at(-1));

/** @param {string} option */
const optionName = (option) => (hasText(`setup.option.${option}`) ? t(`setup.option.${option}`) : option);

/**
 * @param {Setting} setting
 * @returns {unknown}
 */
export function control(setting) {
  const shape = shapeAt(setting.path);
  const described = {
    ...setting,
    shape,
    label: labelOf(setting.path),
    help: wordsFor("help", setting.path) ?? translate(shape.help),
    usual: setting.inherited ?? shape.usual,
  };
  if (shape.kind === "path") {
    return setting.value === undefined ? nothing : locked(described, "file");
  }
  if (isHidden(setting.value) && setting.value.hidden !== "secret" && setting.path.at(-1) !== "password") {
    return locked(described, setting.value.hidden);
  }
  return CONTROLS[shape.kind](described);
}

/**
 * @param {Described} setting
 * @param {string} why
 */
function locked({ label, path, problem }, why) {
  return field(label, html`<input disabled placeholder=${t(`setup.hidden.${why}`)}>`, {
    help: t("setup.hidden.help"),
    problem: problem(path, true),
  });
}

/**
 * @param {Described} setting
 * @returns {unknown}
 */
function text({ path, value, usual, label, help, shape, set, problem }) {
  const secret = path.at(-1) === "password";
  const shown = isHidden(value) ? "" : [value ?? ""].flat().join(", ");
  const hint = isHidden(value)
    ? t(value.hidden === "secret" ? "setup.hidden.secret" : "setup.hidden.elsewhere")
    : isHidden(usual)
      ? t("setup.inherited")
      : (usual ?? "");
  /** @param {string} typed */
  const read = (typed) => {
    if (shape.kind === "list") {
      return typed
        .split(",")
        .map((item) => item.trim())
        .filter(Boolean);
    }
    return shape.kind === "number" && Number.isFinite(Number(typed)) ? Number(typed) : typed;
  };
  /** @param {Event} event */
  const onInput = (event) => {
    const typed = secret ? typedIn(event) : typedIn(event).trim();
    set(typed ? read(typed) : undefined);
  };
  const input = html`<input name=${path.at(-1)} type=${secret ? "password" : "text"} autocomplete=${secret ? "new-password" : "off"}
    autocapitalize="off" spellcheck="false" inputmode=${shape.kind === "number" ? "decimal" : nothing}
    placeholder=${hint} ${unlessFocused(shown)} @input=${onInput}>`;
  return field(label, input, { help, problem: problem(path, true) });
}

/** @param {Described} setting */
function flag({ path, value, usual, label, help, set, problem }) {
  const on = !isOff(value ?? usual ?? false);
  return html`<div class="field">
    <label class="tick"><input type="checkbox" name=${path.at(-1)} .checked=${live(on)} @change=${() => set(!on)}>${label}</label>
    ${notes(help, problem(path, true))}
  </div>`;
}

/**
 * @param {string} help
 * @param {string} problem
 */
function notes(help, problem) {
  return html`${problem ? html`<small class="problem" role="alert">${problem}</small>` : nothing}${help ? html`<small class="quiet">${help}</small>` : nothing}`;
}

/** @param {Described} setting */
function choice({ path, value, usual, label, help, shape, set, problem }) {
  const select = html`<select name=${path.at(-1)} @change=${(/** @type {Event} */ event) => set(typedIn(event) || undefined)}>
    <option value="" .selected=${live(value === undefined)}>${typeof usual === "string" ? t("setup.usual", { value: optionName(usual) }) : ""}</option>
    ${shape.options.map((option) => html`<option value=${option} .selected=${live(option === value)}>${optionName(option)}</option>`)}
  </select>`;
  return field(label, select, { help, problem: problem(path, true) });
}

/**
 * @param {Described} setting
 * @param {unknown} legend
 * @param {unknown} body
 */
function group({ path, help, shape, problem }, legend, body) {
  const hasParts = shape.kind === "keys" || shape.kind === "list";
  return html`<fieldset class="stack" name=${path.at(-1)}><legend>${legend}</legend>${notes(help, problem(path, !hasParts))}${body}</fieldset>`;
}

/** @param {Described} setting */
function choices(setting) {
  /** @type {unknown[]} */
  const chosen = [setting.value ?? setting.usual ?? []].flat();
  /** @param {string} option */
  const toggle = (option) =>
    setting.set(chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option]);
  const ticks = setting.shape.options.map(
    (option) =>
      html`<label class="tick"><input type="checkbox" .checked=${live(chosen.includes(option))} @change=${() => toggle(option)}>${optionName(option)}</label>`,
  );
  return group(setting, setting.label, html`<div class="row ticks">${ticks}</div>`);
}

/** @param {Described} setting */
function hours(setting) {
  const onHours = (/** @type {CustomEvent} */ event) => setting.set(event.detail ?? undefined);
  return group(
    setting,
    setting.label,
    html`<cw-hours-input .value=${setting.value} @hours=${onHours}></cw-hours-input>`,
  );
}

/**
 * A line for each field, as in `after.label = person, car`.
 * @param {Described} setting
 */
function pairs({ path, value, label, help, set, problem }) {
  const lines = Object.entries(value ?? {}).map(([name, wanted]) => `${name} = ${[wanted].flat().join(", ")}`);
  /** @param {Event} event */
  const onInput = (event) => {
    const entries = typedIn(event)
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => {
        const [name, ...rest] = line.split("=");
        const wanted = rest
          .join("=")
          .split(",")
          .map((each) => each.trim());
        return [name.trim(), lines.includes(line) ? value[name.trim()] : wanted.length > 1 ? wanted : wanted[0]];
      });
    set(entries.length ? Object.fromEntries(entries) : undefined);
  };
  const input = html`<textarea rows="2" spellcheck="false" ${unlessFocused(lines.join("\n"))} @input=${onInput}></textarea>`;
  return field(label, input, { help, problem: problem(path, true) });
}

/** @param {Described} setting */
function list(setting) {
  const { path, set, problem } = setting;
  if (shapeAt([...path, 0]).kind !== "keys") {
    return text(setting);
  }
  /** @type {unknown[]} */
  const items = setting.value ?? [];
  const rows = items.map((value, index) => {
    const item = {
      path: [...path, index],
      value,
      problem,
      set: (/** @type {unknown} */ to) => set(items.with(index, to)),
    };
    return html`<li class="stack">
      ${notes("", problem(item.path, false))}${controls(item)}
      <div><button type="button" @click=${() => set(items.length > 1 ? items.toSpliced(index, 1) : undefined)}>${t("kit.remove")}</button></div>
    </li>`;
  });
  const add = html`<div><button type="button" @click=${() => set([...items, {}])}>${t(`setup.add.${path.at(-1)}`)}</button></div>`;
  return group(setting, setting.label, html`<ul class="list">${rows}</ul>${add}`);
}

/** @param {Described} setting */
function keys(setting) {
  const { path, value, usual, shape, label, set } = setting;
  const effective = value ?? usual;
  // A camera's own key replaces the inherited one whole, so a change starts from that. A URL may stand for {url}.
  const own = typeof effective === "object" ? effective : String(effective).includes("://") ? { url: effective } : {};
  if (path.length === 1 && shape.required.length === 0) {
    return group(setting, label, controls({ ...setting, value: own }));
  }
  const on = effective !== undefined && !isOff(effective);
  const whenOn = usual === undefined || isOff(usual) ? {} : undefined;
  const whenOff = shape.switchable && usual !== undefined && !isOff(usual) ? false : undefined;
  const legend = html`<label class="tick"><input type="checkbox" .checked=${live(on)}
    @change=${(/** @type {Event} */ event) => set(tickedIn(event) ? whenOn : whenOff)}>${label}</label>`;
  return group(setting, legend, on ? controls({ ...setting, value: own, inherited: undefined }) : nothing);
}

/**
 * @param {Setting} parent whose value is an object
 * @param {string[]} [names] of its keys; otherwise all
 * @returns {unknown}
 */
export function controls({ path, value, inherited, set, problem }, names = Object.keys(shapeAt(path).node.properties)) {
  const parts = names
    .filter((name) => !DRAWN.includes(name))
    .map((name) =>
      control({
        path: [...path, name],
        value: value[name],
        inherited: inherited?.[name],
        problem,
        set: (to) => set({ ...value, [name]: to }),
      }),
    );
  return html`<div class="columns">${parts}</div>`;
}

const CONTROLS = { text, number: text, flag, choice, choices, hours, pairs, list, keys };
