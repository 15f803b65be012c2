import { html, nothing } from "lit-html";
import { Component } from "../kit/component.js";
import { openDialog } from "../kit/dialog.js";
import { t } from "../kit/text.js";
import { complain } from "../kit/toast.js";
import { changePassword } from "./password-form.js";
import { session, signOut } from "./session.js";

/** Who is signed in, in the header. */
class Account extends Component {
  constructor() {
    super();
    this.watch(session);
  }

  /** @param {string} who */
  async open(who) {
    const { role, way } = session.value ?? {};
    /** @type {(() => Promise<unknown>) | undefined} */
    const chosen = await openDialog(
      who,
      (close) => html`<p><strong>${t(`people.role.${role}`)}</strong></p>
        <p class="quiet">${t(`people.role.${role}.help`)}</p>
        <footer class="row end">
          ${way === "password" ? html`<button @click=${() => close(changePassword)}>${t("people.password.change")}</button>` : nothing}
          <button class="main" @click=${() => close(signOut)}>${t("people.sign_out")}</button>
        </footer>`,
    );
    await chosen?.().catch(complain);
  }

  render() {
    const { name, role, way } = session.value ?? {};
    if (!way) {
      return nothing;
    }
    const who = way === "link" ? t("people.by_link") : name || t("people.by_token");
    return html`<button aria-haspopup="dialog" @click=${() => this.open(who)}>
      <span class="name">${who}</span>
      <span class="tag">${t(`people.role.${role}`)}</span>
    </button>`;
  }
}

customElements.define("cw-account", Account);
