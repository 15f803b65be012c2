// What the ways of finding cameras share.

import { html, nothing } from "lit-html";
import { Component } from "../../kit/component.js";
import { field, typedIn } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { wordsOf } from "./add-requests.js";

/** @typedef {import("./add-candidates.js").Candidates} Candidates */

const MOST_NOTES = 200;

/** @param {Candidates} candidates whose login it edits */
export function loginFields(candidates) {
  /** @param {"username" | "password"} key */
  const edit = (key) => (/** @type {Event} */ event) => {
    candidates.login = { ...candidates.login, [key]: typedIn(event) };
    candidates.set(candidates.value);
  };
  const { username, password } = candidates.login;
  return html`
    ${field(
      t("adding.username"),
      html`<input name="camera-username" autocomplete="off" autocapitalize="none" spellcheck="false"
        .value=${username} @input=${edit("username")}>`,
    )}
    ${field(
      t("adding.password"),
      html`<input name="camera-password" type="password" autocomplete="new-password"
        .value=${password} @input=${edit("password")}>`,
    )}`;
}

/**
 * A form's handler that does not leave the page.
 * @param {(typed: Record<string, string>) => unknown} action
 */
export const onSubmit = (action) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const typed = new FormData(/** @type {HTMLFormElement} */ (event.target));
  action(Object.fromEntries([...typed].map(([name, value]) => [name, String(value)])));
};

export class Way extends Component {
  candidates = /** @type {Candidates} */ (/** @type {unknown} */ (undefined));
  busy = false;
  problem = "";
  /** @type {string[]} */
  notes = [];

  connectedCallback() {
    super.connectedCallback();
    this.watch(this.candidates);
  }

  /**
   * Runs one request at a time, and shows how it ended.
   * @param {() => Promise<{candidates?: import("./add-candidates.js").Candidate[], notes: string[]}>} request
   */
  async run(request) {
    if (this.busy) {
      return;
    }
    Object.assign(this, { busy: true, problem: "", notes: [] }).requestUpdate();
    try {
      const { candidates = [], notes } = await request();
      this.notes = notes;
      this.candidates.add(candidates);
    } catch (failure) {
      this.problem = wordsOf(failure);
    }
    this.busy = false;
    this.requestUpdate();
  }

  outcome() {
    const more = this.notes.length - MOST_NOTES;
    const notes = html`<details ?open=${this.notes.length <= 5}>
      <summary>${t("adding.notes", { count: this.notes.length })}</summary>
      <ul class="quiet">
        ${this.notes.slice(0, MOST_NOTES).map((note) => html`<li>${note}</li>`)}
        ${more > 0 ? html`<li>${t("adding.more_notes", { count: more })}</li>` : nothing}
      </ul>
    </details>`;
    return html`${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      ${this.notes.length > 0 ? notes : nothing}`;
  }
}
