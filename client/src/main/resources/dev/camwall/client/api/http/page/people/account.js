import { html, nothing } from "lit-html";
import { Component } from "../kit/component.js";
import { t } from "../kit/text.js";
import { complain } from "../kit/toast.js";
import { session, signOut } from "./session.js";

/** Who is signed in, in the header. */
class Account extends Component {
  constructor() {
    super();
    this.watch(session);
  }

  render() {
    const { name, role, way } = session.value ?? {};
    if (!way) {
      return nothing;
    }
    return html`<span class="who">
        <span class="name">${way === "link" ? t("people.by_link") : name || t("people.by_token")}</span>
        <span class="tag">${t(`people.role.${role}`)}</span>
      </span>
      <button @click=${() => signOut().catch(complain)}>${t("people.sign_out")}</button>`;
  }
}

customElements.define("cw-account", Account);
