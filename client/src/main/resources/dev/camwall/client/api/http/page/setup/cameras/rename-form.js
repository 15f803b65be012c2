import { html, nothing } from "lit-html";
import { Component } from "../../kit/component.js";
import { openDialog } from "../../kit/dialog.js";
import { field, typedIn } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { save } from "../config.js";

const PREVIEWED = 6;

/** Renames many cameras by one pattern. */
class RenameForm extends Component {
  static properties = { typed: { state: true }, failure: { state: true } };

  /** @type {string[]} */
  names = [];

  constructor() {
    super();
    this.typed = { pattern: "{name}", find: "", replacement: "" };
    this.failure = "";
  }

  renames() {
    const { pattern, find, replacement } = this.typed;
    return this.names.map((name, index) => {
      const kept = find ? name.split(find).join(replacement) : name;
      return [name, pattern.replace(/\{(name|n)\}/g, (_, part) => (part === "n" ? String(index + 1) : kept)).trim()];
    });
  }

  /** @param {Event} submit */
  async save(submit) {
    submit.preventDefault();
    const changed = this.renames().filter(([old, name]) => old !== name);
    try {
      await save("PATCH", "/cameras", { cameras: Object.fromEntries(changed.map(([old, name]) => [old, { name }])) });
      this.emit("saved");
    } catch (failure) {
      this.failure = /** @type {Error} */ (failure).message;
    }
  }

  /**
   * @param {"pattern" | "find" | "replacement"} key
   * @param {string} [help]
   */
  input(key, help) {
    const onInput = (/** @type {Event} */ event) => {
      this.typed = { ...this.typed, [key]: typedIn(event) };
    };
    return field(t(`setup.rename.${key}`), html`<input name=${key} .value=${this.typed[key]} @input=${onInput}>`, {
      help,
    });
  }

  render() {
    const renames = this.renames();
    return html`<form class="stack" @submit=${this.save}>
      ${this.input("pattern", t("setup.rename.help"))} ${this.input("find")} ${this.input("replacement")}
      <ul class="quiet">
        ${renames.slice(0, PREVIEWED).map(([old, name]) => html`<li><span class="name">${old}</span> → <strong class="name">${name}</strong></li>`)}
        ${renames.length > PREVIEWED ? html`<li>…</li>` : nothing}
      </ul>
      ${this.failure ? html`<p class="banner warning" role="alert">${this.failure}</p>` : nothing}
      <footer class="row end"><button class="main" ?disabled=${renames.every(([old, name]) => old === name)}>${t("kit.save")}</button></footer>
    </form>`;
  }
}

customElements.define("cw-rename-form", RenameForm);

/** @param {string[]} names in the order in which they are numbered */
export function renameCameras(names) {
  return openDialog(
    t("setup.rename.title", { count: names.length }),
    (close) => html`<cw-rename-form .names=${names} @saved=${() => close()}></cw-rename-form>`,
  );
}
