import { html, nothing } from "lit-html";
import { ApiError } from "../kit/api.js";
import { Component } from "../kit/component.js";
import { field } from "../kit/field.js";
import { t } from "../kit/text.js";
import "./account.js";
import { session, shutOut, signIn } from "./session.js";

/** It stands in place of a page whose role the user does not have. */
class SignIn extends Component {
  static properties = { needed: {}, wantsToken: { state: true }, busy: { state: true }, failure: { state: true } };

  constructor() {
    super();
    this.needed = "viewer";
    this.wantsToken = false;
    this.busy = false;
    this.failure = "";
    this.watch(session, shutOut);
  }

  /** @param {SubmitEvent} event */
  async submit(event) {
    event.preventDefault();
    if (this.busy) {
      return;
    }
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const typed = (/** @type {string} */ name) => String(form.get(name));
    const way = form.has("token") ? "token" : "password";
    this.busy = true;
    this.failure = "";
    try {
      await signIn(way === "token" ? { token: typed("token") } : { name: typed("name"), password: typed("password") });
    } catch (failure) {
      const { status, message } = failure instanceof ApiError ? failure : new ApiError(0, {});
      this.failure = status === 401 ? t(`people.wrong.${way}`) : t("people.not_signed_in", { why: message });
    }
    this.busy = false;
    const secret = /** @type {HTMLInputElement | null} */ (this.querySelector("[type=password]"));
    secret?.focus();
    secret?.select();
  }

  updated() {
    if (document.activeElement === document.body) {
      this.querySelector("input")?.focus();
    }
  }

  /** @param {import("./session.js").Session} now */
  reason({ role, name, way, passwords }) {
    if (shutOut.value) {
      return html`<p class="banner warning" role="alert">${t(`people.shut_out.${shutOut.value}`)}</p>`;
    }
    if (this.needed === "admin" && !passwords) {
      return html`<p>${t("people.no_admin")}</p>`;
    }
    return role && way ? html`<p>${t("people.too_low", { name: name || t("people.by_token") })}</p>` : nothing;
  }

  /** @param {boolean} byToken */
  fields(byToken) {
    if (byToken) {
      return field(t("people.token"), html`<input name="token" type="password" required autocomplete="off">`, {
        help: t("people.token.help"),
        problem: this.failure,
      });
    }
    return html`${field(
      t("people.name"),
      html`<input name="name" required autocomplete="username" autocapitalize="none" spellcheck="false">`,
    )}
    ${field(
      t("people.password"),
      html`<input name="password" type="password" required autocomplete="current-password">`,
      { problem: this.failure },
    )}`;
  }

  render() {
    const now = session.value;
    if (!now) {
      return html`<p class="empty" role="status">${t("people.connecting")}</p>`;
    }
    const byPassword = now.passwords && now.secure;
    const byToken = now.tokens && (this.wantsToken || !byPassword);
    const swap = () => {
      this.wantsToken = !byToken;
      this.failure = "";
    };
    return html`<form class="card" @submit=${this.submit}>
      <h2>${t("people.sign_in")}</h2>
      ${this.reason(now)}
      ${now.passwords && !now.secure ? html`<p class="banner warning">${t("people.needs_https")}</p>` : nothing}
      ${!now.passwords && !now.tokens && this.needed !== "admin" ? html`<p>${t("people.nobody")}</p>` : nothing}
      ${
        byPassword || byToken
          ? html`${this.fields(byToken)}
            <button class="main" aria-disabled=${this.busy}>${t("people.sign_in")}</button>`
          : nothing
      }
      ${
        byPassword && now.tokens
          ? html`<button type="button" class="plain quiet" @click=${swap}>
              ${t(byToken ? "people.use_password" : "people.use_token")}
            </button>`
          : nothing
      }
    </form>`;
  }
}

customElements.define("cw-sign-in", SignIn);
