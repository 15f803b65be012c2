import { html } from "lit-html";
import { field } from "../kit/field.js";
import { t } from "../kit/text.js";

const MIN_CHARACTERS = 8;

/** @param {Event} event */
function compare({ target }) {
  const form = /** @type {HTMLFormElement} */ (/** @type {HTMLInputElement} */ (target).form);
  form.again.setCustomValidity(form.again.value === form.chosen.value ? "" : t("people.password.differs"));
}

/**
 * The fields `chosen` and `again`. Their form is not sent while the two differ.
 * @param {{label: string, required: boolean, help?: string, problem?: string}} options
 */
export function newPassword({ label, required, help = t("people.password.help", { count: MIN_CHARACTERS }), problem }) {
  return html`${field(
    label,
    html`<input name="chosen" type="password" autocomplete="new-password" minlength=${MIN_CHARACTERS}
      ?required=${required} @input=${compare}>`,
    { help, problem },
  )}
  ${field(
    t("people.password.again"),
    html`<input name="again" type="password" autocomplete="new-password" @input=${compare}>`,
  )}`;
}
