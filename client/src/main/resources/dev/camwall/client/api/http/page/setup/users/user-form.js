import { html, nothing } from "lit-html";
import { ApiError } from "../../kit/api.js";
import { Component } from "../../kit/component.js";
import { openDialog } from "../../kit/dialog.js";
import { field } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { complain, tell } from "../../kit/toast.js";
import { newPassword } from "../../people/new-password.js";
import { ROLES, session } from "../../people/session.js";
import { config, save } from "../config.js";

/** @typedef {import("../config.js").Settings} Settings */

/** @param {Settings} user */
export const userPath = (user) => `/users/${encodeURIComponent(user.name)}`;

/** @param {Settings} user */
export const hasToken = (user) => Boolean(user.token);

/** @param {Settings} user */
export const isSelf = (user) => session.value?.way !== "link" && session.value?.name === String(user.name);

export const hasAdmin = () => config.value.settings.users.some((user) => user.role === "admin");

/** Adds a user, or changes one. It sends only what was changed. */
class UserForm extends Component {
  static properties = { program: { state: true }, busy: { state: true }, failure: { state: true } };

  /** @type {Settings | undefined} */
  user = undefined;

  constructor() {
    super();
    this.program = false;
    this.busy = false;
    /** @type {ApiError | undefined} */
    this.failure = undefined;
  }

  /** @param {FormData} form */
  changes(form) {
    const { user } = this;
    const name = String(form.get("name")).trim();
    const role = form.get("role");
    const token = user ? form.get("token") : this.program && "new";
    return {
      ...(name !== String(user?.name ?? "") && { name }),
      ...(role && role !== user?.role && { role }),
      ...(form.get("chosen") && { password: form.get("chosen") }),
      ...(token === "new" && { token: true }),
      ...(token === "none" && { token: null }),
    };
  }

  /** @param {SubmitEvent} event */
  async submit(event) {
    event.preventDefault();
    if (this.busy) {
      return;
    }
    const changes = this.changes(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    this.busy = true;
    try {
      const reply = await (this.user ? save("PATCH", userPath(this.user), changes) : save("POST", "/users", changes));
      this.emit("saved");
      // Also if the dialog has been closed meanwhile, as no other reply has the token.
      if (reply.token) {
        showToken(reply.token);
      }
    } catch (failure) {
      this.failure = failure instanceof ApiError ? failure : new ApiError(0, {});
    }
    this.busy = false;
  }

  /** @param {string} key */
  problemOf(key) {
    return this.failure?.problems.find(({ path }) => path.at(-1) === key)?.message;
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {boolean} checked
   */
  choice(name, value, checked) {
    const choose = () => {
      this.program = name === "kind" ? value === "program" : this.program;
    };
    return html`<label class="tick">
      <input type="radio" name=${name} value=${value} ?checked=${checked} @change=${choose}>
      <span>${t(`people.${name}.${value}`)} <small class="quiet">${t(`people.${name}.${value}.help`)}</small></span>
    </label>`;
  }

  password() {
    const { user } = this;
    if (this.program) {
      return nothing;
    }
    if (user && isSelf(user) && session.value?.way === "password") {
      return html`<p class="quiet">${t("people.users.own_password")}</p>`;
    }
    if (!session.value?.secure) {
      return html`<p class="banner warning">${t("people.users.needs_https")}</p>`;
    }
    return newPassword({
      label: t(user ? "people.password.new" : "people.password"),
      required: !user,
      help: user && t("people.users.keep_password"),
      problem: this.problemOf("password"),
    });
  }

  /** @param {Settings} user */
  token(user) {
    const choices = hasToken(user) ? ["keep", "new", ...(user.password ? ["none"] : [])] : ["without", "new"];
    return field(
      t("people.token"),
      html`<select name="token">${choices.map((id) => html`<option value=${id}>${t(`people.token.${id}`)}</option>`)}</select>`,
    );
  }

  render() {
    const { user, failure } = this;
    const role = user?.role ?? (hasAdmin() ? "operator" : "admin");
    const beside = this.problemOf("name") ?? this.problemOf("password");
    return html`<form class="stack" @submit=${this.submit}>
      ${field(
        t("people.name"),
        html`<input name="name" required autofocus autocomplete="off" spellcheck="false" value=${user?.name ?? ""}>`,
        { problem: this.problemOf("name"), help: user && isSelf(user) ? t("people.users.own_name") : "" },
      )}
      <fieldset><legend>${t("people.role")}</legend>${ROLES.map((id) => this.choice("role", id, id === role))}</fieldset>
      ${
        user
          ? nothing
          : html`<fieldset><legend>${t("people.kind")}</legend>
            ${this.choice("kind", "person", true)} ${this.choice("kind", "program", false)}
          </fieldset>`
      }
      ${this.password()} ${user ? this.token(user) : nothing}
      ${failure && !beside ? html`<p class="banner warning" role="alert">${failure.message}</p>` : nothing}
      <footer class="row end save-bar">
        <button class="main" aria-disabled=${this.busy} ?disabled=${!user && !this.program && !session.value?.secure}>${t("kit.save")}</button>
      </footer>
    </form>`;
  }
}

customElements.define("cw-user-form", UserForm);

/** @param {string} token */
function showToken(token) {
  const copy = () => navigator.clipboard.writeText(token).then(() => tell(t("people.token.copied")), complain);
  return openDialog(
    t("people.token.made"),
    (close) => html`<p>${t("people.token.once")}</p>
      <p class="banner secret">${token}</p>
      <footer class="row end">
        ${isSecureContext ? html`<button @click=${copy}>${t("people.token.copy")}</button>` : nothing}
        <button class="main" @click=${() => close()}>${t("kit.close")}</button>
      </footer>`,
  );
}

/** @param {Settings} [user] */
export function editUser(user) {
  return openDialog(
    user ? t("people.users.edit.named", { name: user.name }) : t("people.users.add"),
    (close) => html`<cw-user-form .user=${user} @saved=${() => close()}></cw-user-form>`,
  );
}
