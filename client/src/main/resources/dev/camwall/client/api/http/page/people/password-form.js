import { html, nothing } from "lit-html";
import { ApiError, ask } from "../kit/api.js";
import { Component } from "../kit/component.js";
import { openDialog } from "../kit/dialog.js";
import { field } from "../kit/field.js";
import { t } from "../kit/text.js";
import { tell } from "../kit/toast.js";
import { newPassword } from "./new-password.js";
import { changingSession, session } from "./session.js";

/** Any user changes their own password here. */
class PasswordForm extends Component {
  static properties = { busy: { state: true }, failure: { state: true } };

  constructor() {
    super();
    this.busy = false;
    /** @type {ApiError | undefined} */
    this.failure = undefined;
  }

  /** @param {SubmitEvent} event */
  async submit(event) {
    event.preventDefault();
    if (this.busy) {
      return;
    }
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const body = { password: form.get("present"), new_password: form.get("chosen") };
    this.busy = true;
    try {
      await changingSession(() => ask("PUT", "api/session/password", body));
      this.emit("saved");
      tell(t("people.password.changed"));
    } catch (failure) {
      this.failure = failure instanceof ApiError ? failure : new ApiError(0, {});
    }
    this.busy = false;
  }

  render() {
    const wrong = this.failure?.status === 401;
    return html`<form class="stack" @submit=${this.submit}>
      <input hidden autocomplete="username" .value=${session.value?.name ?? ""}>
      ${field(
        t("people.password.present"),
        html`<input name="present" type="password" required autofocus autocomplete="current-password">`,
        { problem: wrong ? t("people.password.wrong") : "" },
      )}
      ${newPassword({ label: t("people.password.new"), required: true })}
      ${this.failure && !wrong ? html`<p class="banner warning" role="alert">${this.failure.message}</p>` : nothing}
      <footer class="row end"><button class="main" aria-disabled=${this.busy}>${t("kit.save")}</button></footer>
    </form>`;
  }
}

customElements.define("cw-password-form", PasswordForm);

export const changePassword = () =>
  openDialog(
    t("people.password.change"),
    (close) => html`<cw-password-form @saved=${() => close()}></cw-password-form>`,
  );
