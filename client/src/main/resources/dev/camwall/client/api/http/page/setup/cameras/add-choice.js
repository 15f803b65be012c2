// The cameras that were found, each with its picture or its cause, to tick, name and save.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ApiError } from "../../kit/api.js";
import { field, tickedIn, typedIn } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { save } from "../config.js";
import { isChosen } from "./add-candidates.js";
import { trialView } from "./add-trial.js";
import { loginFields, onSubmit, Way } from "./add-way.js";

/** @typedef {import("./add-candidates.js").Candidate} Candidate */

const PAGE = 24;

class AddChoice extends Way {
  shown = PAGE;
  onlyFailing = false;

  /** @param {Record<string, string>} typed */
  #save({ group }) {
    const chosen = this.candidates.value.filter(isChosen);
    const cameras = chosen.map((each) => ({ id: each.id, name: each.name.trim(), group: group.trim() || each.group }));
    return this.run(async () => {
      try {
        await save("POST", "/candidates", { cameras });
      } catch (failure) {
        const problems = failure instanceof ApiError ? failure.problems : [];
        this.candidates.change(({ name }) => ({
          problem: problems.find(({ path }) => path[1] === name.trim())?.message,
        }));
        // The card at fault may be one that is not drawn yet.
        this.shown = Math.max(this.shown, this.candidates.value.findIndex(({ problem }) => problem) + 1);
        this.onlyFailing = false;
        this.requestUpdate();
        await this.updateComplete;
        /** @type {HTMLElement | null} */ (this.querySelector('[aria-invalid="true"]'))?.focus();
        throw failure;
      }
      this.emit(
        "saved",
        cameras.map(({ name }) => name),
      );
      return { notes: [] };
    });
  }

  /** @param {Candidate} candidate */
  #card(candidate) {
    const { id, name, trial, saved_as } = candidate;
    const edit = (/** @type {Partial<Candidate>} */ changes) =>
      this.candidates.change((each) => each.id === id && changes);
    const fingerprint = trial?.main.fingerprint;
    const retry = () => this.candidates.retry([candidate], fingerprint ? { fingerprint } : {});
    return html`<li class="card">
      <div class="row">
        <input type="checkbox" aria-label=${t("adding.choose", { name })} .checked=${isChosen(candidate)}
          @change=${(/** @type {Event} */ event) => edit({ ticked: tickedIn(event) })}>
        <input class="grow" aria-label=${t("adding.name_of", { address: candidate.address })} .value=${name}
          aria-invalid=${Boolean(candidate.problem)}
          @input=${(/** @type {Event} */ event) => edit({ name: typedIn(event), renamed: true, problem: undefined })}>
      </div>
      ${candidate.problem ? html`<p class="problem" role="alert">${candidate.problem}</p>` : nothing}
      ${trialView(trial, name)}
      <p class="quiet">${candidate.address}</p>
      ${saved_as ? html`<p class="problem">${t("adding.known", { name: saved_as })}</p>` : nothing}
      ${
        trial?.main.error
          ? html`<button @click=${retry}>${t(fingerprint ? "adding.trust" : "kit.retry")}</button>`
          : nothing
      }
    </li>`;
  }

  /** @param {Candidate[]} locked */
  #login(locked) {
    return html`<form class="stack" @submit=${onSubmit(() => this.candidates.retry(locked, this.candidates.login))}>
      <div class="add-fields">
        ${loginFields(this.candidates)}
        <button ?disabled=${!this.candidates.login.username}>${t("adding.give_login", { count: locked.length })}</button>
      </div>
    </form>`;
  }

  render() {
    const all = this.candidates.value;
    if (all.length === 0) {
      return nothing;
    }
    const chosen = all.filter(isChosen).length;
    const failing = all.filter(({ trial }) => trial?.main.error);
    const waiting = all.filter(({ trial }) => !trial).length;
    const locked = failing.filter(({ trial, ticked }) => trial?.main.wants_login && ticked !== false);
    const listed = this.onlyFailing && failing.length > 0 ? failing : all;
    const show = (/** @type {Partial<AddChoice>} */ how) => Object.assign(this, how).requestUpdate();
    const filter = html`<label class="tick">
      <input type="checkbox" .checked=${this.onlyFailing}
        @change=${(/** @type {Event} */ event) => show({ onlyFailing: tickedIn(event) })}>${t("adding.only_failing")}
    </label>`;
    const counts = { playing: all.length - failing.length - waiting, failing: failing.length, waiting };
    return html`<div class="row">
        <label class="tick">
          <input type="checkbox" aria-label=${t("adding.choose_all")} .checked=${chosen === all.length}
            .indeterminate=${chosen > 0 && chosen < all.length}
            @change=${(/** @type {Event} */ event) => this.candidates.change(() => ({ ticked: tickedIn(event) }))}>
          <b>${t("adding.count", { count: all.length })}</b>
        </label>
        <span class="quiet grow" role="status" aria-busy=${waiting > 0}>
          ${t(waiting > 0 ? "adding.progress" : "adding.tried", counts)}
        </span>
        ${failing.length > 0 && all.length > 4 ? filter : nothing}
      </div>
      ${locked.length > 0 ? this.#login(locked) : nothing}
      <ul class="add-cards">
        ${repeat(
          listed.slice(0, this.shown),
          ({ id }) => id,
          (candidate) => this.#card(candidate),
        )}
      </ul>
      ${
        listed.length > this.shown
          ? html`<button @click=${() => show({ shown: this.shown + 2 * PAGE })}>
              ${t("adding.more", { count: listed.length - this.shown })}
            </button>`
          : nothing
      }
      <form id="add-save" class="add-fields" ?data-unsaved=${chosen > 0} @submit=${onSubmit((typed) => this.#save(typed))}>
        ${field(t("adding.group"), html`<input name="group" placeholder=${t("adding.group.example")}>`)}
      </form>
      <footer class="save-bar stack">
        ${this.outcome()}
        <div class="row end">
          <button class="main" form="add-save" ?disabled=${chosen === 0} aria-disabled=${this.busy}>
            ${t("adding.save", { count: chosen })}
          </button>
        </div>
      </footer>`;
  }
}

customElements.define("cw-add-choice", AddChoice);
