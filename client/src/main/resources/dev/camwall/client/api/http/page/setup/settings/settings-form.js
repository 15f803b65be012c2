import { html, nothing } from "lit-html";
import { ApiError, ask } from "../../kit/api.js";
import { Component } from "../../kit/component.js";
import { t } from "../../kit/text.js";
import { config, patchFrom, save, undoneBy } from "../config.js";
import { readSchema } from "./schema.js";
import { labelOf } from "./setting.js";

/** @typedef {import("../config.js").Settings} Settings */

/**
 * @param {any} target
 * @param {any} patch a JSON Merge Patch
 * @returns {any}
 */
function patched(target, patch) {
  if (typeof patch !== "object" || patch === null || Array.isArray(patch)) {
    return patch ?? undefined;
  }
  const own = typeof target === "object" ? target : {};
  return { ...own, ...Object.fromEntries(Object.entries(patch).map(([key, part]) => [key, patched(own[key], part)])) };
}

/**
 * A form over a part of wall.yaml. It has the wall check each field that is left, and shows the messages beside them.
 * @abstract
 */
export class SettingsForm extends Component {
  static properties = { draft: { state: true }, failure: { state: true }, saving: { state: true } };

  constructor() {
    super();
    /** @type {Settings} */
    this.original = {};
    /** @type {Settings | undefined} */
    this.draft = undefined;
    /** @type {ApiError | undefined} */
    this.failure = undefined;
    this.saving = false;
    this.checks = 0;
    /** What the draft was begun from. `original` follows the file when a save finds it changed. */
    this.begun = this.original;
    /** Of the file that `original` is from. */
    this.revision = "";
  }

  /** @returns {Settings} the part, as the file has it now */
  stored() {
    throw new TypeError("abstract");
  }

  /**
   * @param {Settings} _patch
   * @returns {{path: string, body: unknown}} the PATCH that saves it
   */
  request(_patch) {
    throw new TypeError("abstract");
  }

  /**
   * @param {import("./setting.js").Setting} _whole
   * @returns {unknown}
   */
  fields(_whole) {
    throw new TypeError("abstract");
  }

  /** @param {(string | number)[]} path of a problem, to be spelt as this form's controls spell it */
  located(path) {
    return path;
  }

  async firstUpdated() {
    await readSchema().then(
      () => this.restart(),
      (failure) => this.fail(failure),
    );
  }

  /** @param {Settings} [keeping] changes to lay over what is stored */
  restart(keeping = {}) {
    this.original = this.stored();
    this.revision = config.value.revision;
    this.begun = Object.keys(keeping).length ? this.begun : this.original;
    this.draft = patched(this.original, keeping);
    this.failure = undefined;
    this.checks++;
  }

  get saveText() {
    return t("kit.save");
  }

  get patch() {
    return patchFrom(this.original, this.draft ?? this.original);
  }

  /** What a save would lose that the fields do not show. */
  losses() {
    const undone = undoneBy(this.begun, this.original, this.draft ?? this.original);
    return [
      ...(undone.length ? [t("setup.loses.change", { keys: undone.map(labelOf).join(", ") })] : []),
      // A saved password's field is empty both before and after it is cleared.
      ...(JSON.stringify(this.patch).includes('"password":null') ? [t("setup.loses.password")] : []),
    ];
  }

  /** @param {unknown} failure */
  fail(failure) {
    this.failure = failure instanceof ApiError ? failure : new ApiError(0, { error: String(failure) });
  }

  async check() {
    const check = ++this.checks;
    const { path, body } = this.request(this.patch);
    const failure = await ask("PATCH", `api/config${path}?check=true`, body).catch((refusal) => refusal);
    if (check === this.checks) {
      this.failure = failure.status === 400 ? failure : undefined;
    }
  }

  /** @param {Event} submit */
  async save(submit) {
    submit.preventDefault();
    if (this.saving) {
      return;
    }
    const { patch } = this;
    const { path, body } = this.request(patch);
    this.saving = true;
    this.checks++;
    try {
      await save("PATCH", path, body, this.revision);
      this.emit("saved");
      this.restart();
    } catch (failure) {
      this.restart(patch);
      this.fail(failure);
      await this.updateComplete;
      const wrong = this.querySelector(".problem");
      wrong?.closest("details")?.setAttribute("open", "");
      wrong?.scrollIntoView({ block: "center" });
    } finally {
      this.saving = false;
    }
  }

  render() {
    const unplaced = new Set(this.failure?.problems);
    /** @type {import("./setting.js").Setting["problem"]} */
    const problem = (path, alsoBelow) => {
      const here = [...unplaced].filter((each) => {
        const at = this.located(each.path);
        return (
          (alsoBelow || at.length === path.length) && path.every((level, index) => String(level) === String(at[index]))
        );
      });
      for (const each of here) {
        unplaced.delete(each);
      }
      return here.map((each) => each.message).join(" ");
    };
    const set = (/** @type {any} */ draft) => {
      this.draft = draft;
    };
    const fields = this.draft ? this.fields({ path: [], value: this.draft, set, problem }) : nothing;
    const general = this.failure?.problems.length
      ? [...unplaced]
          .slice(0, 3)
          .map((each) => each.message)
          .join(" ")
      : this.failure?.message;
    const changed = Object.keys(this.patch).length > 0;
    return html`<form class="stack" novalidate ?data-unsaved=${changed} @submit=${this.save}
      @change=${(/** @type {Event} */ event) => (event.target instanceof HTMLInputElement && event.target.type === "checkbox") || this.check()}>
      ${fields}
      <footer class="save-bar stack">
        ${general ? html`<p class="banner warning" role="alert">${general}</p>` : nothing}
        ${this.losses().map((loss) => html`<p class="banner news" role="alert">${loss}</p>`)}
        <div class="row end">
          <button type="button" ?disabled=${!changed} @click=${() => this.restart()}>${t("setup.revert")}</button>
          <button class="main" ?disabled=${!changed || Boolean(config.value.read_only)} aria-disabled=${this.saving}>${this.saveText}</button>
        </div>
      </footer>
    </form>`;
  }
}
