import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t, translate } from "../kit/text.js";
import { tell } from "../kit/toast.js";
import { may } from "../people/session.js";
import { command } from "./commands.js";
import { ViewerPart } from "./part.js";

/** @typedef {{alarm: import("../kit/wall-state.js").Alarm, answer: "acknowledged" | "snoozed"}} Answered */

const OFFER_MS = 30000;

/** Offers an undo and a note for the alarm that was just answered. */
export class AnswerForm extends ViewerPart {
  static properties = { answered: { state: true } };
  timer = 0;

  constructor() {
    super();
    /** @type {Answered | undefined} */
    this.answered = undefined;
  }

  /** @param {Answered} answered */
  async offer(answered) {
    this.answered = answered;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.note() || this.hide(), OFFER_MS);
    await this.updateComplete;
    // Not on a button, which a second Enter would press, and not in the field, which would raise a phone's keyboard.
    this.querySelector("form")?.focus({ preventScroll: true });
  }

  note() {
    return this.querySelector("input")?.value ?? "";
  }

  hide() {
    this.answered = undefined;
  }

  /**
   * @param {SubmitEvent} submit
   * @param {number} id
   */
  async saveNote(submit, id) {
    submit.preventDefault();
    if (await command("PUT", `api/alarms/${id}/note`, { note: this.note() })) {
      tell(t("viewer.note.saved"));
      this.hide();
    }
  }

  render() {
    if (!this.answered || !may("operator")) {
      return nothing;
    }
    const { id, camera, text } = this.answered.alarm;
    const words = t(`viewer.answered.${this.answered.answer}`, { camera, text: translate(text) });
    const undo = async () => (await command("POST", `api/alarms/${id}/reopen`)) && this.hide();
    return keyed(
      id,
      html`<form class="card" tabindex="-1" aria-label=${words} @submit=${(/** @type {SubmitEvent} */ submit) => this.saveNote(submit, id)}>
        <div class="row">
          <strong class="grow">${words}</strong>
          <button type="button" @click=${undo}>${t("viewer.undo")}</button>
          <button type="button" class="plain" aria-label=${t("kit.close")} @click=${this.hide}>✕</button>
        </div>
        <div class="row">
          <input class="grow" name="note" maxlength="200" required autocomplete="off"
            placeholder=${t("viewer.note")} aria-label=${t("viewer.note")}>
          <button>${t("viewer.note.save")}</button>
        </div>
      </form>`,
    );
  }
}

customElements.define("cw-answer-form", AnswerForm);
