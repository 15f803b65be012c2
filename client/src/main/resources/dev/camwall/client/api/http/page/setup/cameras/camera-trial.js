import { html, nothing } from "lit-html";
import { Component } from "../../kit/component.js";
import { t } from "../../kit/text.js";
import { dropPicture, runTrial, trialView } from "./add-trial.js";

/** Tries a saved camera with changes that are not saved yet. It fires `tried` when the result is there. */
export class CameraTrial extends Component {
  static properties = { patch: { attribute: false } };

  /** @type {import("./add-trial.js").Trial | undefined} */
  #trial;
  #triedPatch = "";
  #running = new AbortController();

  constructor() {
    super();
    this.name = "";
    /** @type {import("../config.js").Settings} */
    this.patch = {};
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#drop();
  }

  #drop() {
    this.#running.abort();
    dropPicture(this.#trial);
    this.#trial = undefined;
  }

  /** Only on request, since a login that is half typed would use up one of the camera's few tries. */
  async run() {
    const { patch } = this;
    if (this.#triedPatch === JSON.stringify(patch) && !this.#trial) {
      return;
    }
    this.#drop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#triedPatch = JSON.stringify(patch);
    this.requestUpdate();
    await this.updateComplete;
    this.scrollIntoView({ block: "center" });
    const trial = await runTrial(`cameras/${encodeURIComponent(this.name)}`, patch, signal);
    if (signal.aborted) {
      dropPicture(trial);
      return;
    }
    this.#trial = trial;
    this.requestUpdate();
    this.emit("tried", JSON.stringify(patch));
  }

  render() {
    // A result for other settings would mislead.
    const current = this.#triedPatch === JSON.stringify(this.patch);
    return html`<div class="stack" role="status">${current ? trialView(this.#trial, this.name) : nothing}</div>
      <div>
        <button type="button" aria-disabled=${current && !this.#trial} @click=${() => this.run()}>
          ${t("adding.try_camera")}
        </button>
      </div>`;
  }
}

customElements.define("cw-camera-trial", CameraTrial);
