import { html } from "lit-html";
import { cameraPath } from "../kit/api.js";
import { Component } from "../kit/component.js";
import { field } from "../kit/field.js";
import { localTime, t } from "../kit/text.js";
import { tell } from "../kit/toast.js";
import { command } from "./commands.js";

const USUAL_SPAN_MS = 60000;

/** Saves a snapshot or a clip of one camera in the wall's evidence folder. */
class SaveControls extends Component {
  static properties = { camera: {}, saving: { state: true } };
  opened = Date.now();

  constructor() {
    super();
    this.camera = "";
    this.saving = false;
  }

  /**
   * Each press makes a file, so one that comes while the last is being saved is a slip.
   * @param {"snapshot" | "clip"} kind
   * @param {object} [fields]
   */
  async save(kind, fields) {
    if (!this.saving) {
      this.saving = true;
      const outcome = await command("POST", `${cameraPath(this.camera)}/${kind}`, fields);
      this.saving = false;
      if (outcome) {
        tell(t(outcome.files ? `viewer.save.saved_${kind}` : "viewer.save.begun"));
      }
    }
  }

  /** @param {SubmitEvent} submit */
  saveSpan(submit) {
    submit.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (submit.target));
    const [from, to] = ["from", "to"].map((name) => new Date(String(typed.get(name))));
    this.save("clip", { from, to, note: typed.get("note") || undefined });
  }

  render() {
    /**
     * @param {string} name
     * @param {number} ms
     */
    const time = (name, ms) =>
      field(
        t(`viewer.save.${name}`),
        html`<input type="datetime-local" name=${name} step="1" required value=${localTime(ms)}>`,
      );
    return html`<div class="row">
        <button aria-disabled=${this.saving} @click=${() => this.save("snapshot")}>${t("viewer.save.snapshot")}</button>
        <button aria-disabled=${this.saving} @click=${() => this.save("clip")}>${t("viewer.save.clip")}</button>
      </div>
      <details>
        <summary>${t("viewer.save.span")}</summary>
        <form class="stack" @submit=${this.saveSpan}>
          ${time("from", this.opened - USUAL_SPAN_MS)} ${time("to", this.opened)}
          ${field(t("viewer.save.note"), html`<input name="note" maxlength="200" autocomplete="off">`)}
          <button aria-disabled=${this.saving}>${t("viewer.save.video")}</button>
        </form>
      </details>`;
  }
}

customElements.define("cw-save-controls", SaveControls);
