import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { Component } from "../../kit/component.js";
import { confirmLoss } from "../../kit/dialog.js";
import { t } from "../../kit/text.js";
import { complain } from "../../kit/toast.js";
import { session } from "../../people/session.js";
import { config, save } from "../config.js";
import "./https-card.js";
import { editUser, hasAdmin, hasToken, isSelf, userPath } from "./user-form.js";

/** @typedef {import("../config.js").Settings} Settings */

class UsersSection extends Component {
  constructor() {
    super();
    this.watch(config, session);
  }

  /** @param {Settings} user */
  async dismiss(user) {
    const loss = t(isSelf(user) ? "people.users.remove.self" : "people.users.remove.loss");
    if (await confirmLoss(t("people.users.remove", { name: user.name }), loss, t("kit.remove"))) {
      await save("DELETE", userPath(user)).catch(complain);
      this.querySelector("button")?.focus();
    }
  }

  /**
   * @param {Settings} user
   * @param {boolean} locked
   */
  row(user, locked) {
    const { name, role, password } = user;
    const facts = [
      typeof role === "string" && t(`people.role.${role.toLowerCase()}`),
      password && t("people.password"),
      hasToken(user) && t("people.token"),
    ];
    // A name that comes from a variable is not told, so no route can name that user.
    const fixed = locked || typeof name === "object";
    return html`<li class="row">
      <div class="grow">
        <strong class="name">${typeof name === "object" ? t("people.users.by_variable") : name}</strong>
        ${isSelf(user) ? html`<span class="tag good">${t("people.users.you")}</span>` : nothing}
        <p class="quiet">${facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row">
        <button ?disabled=${fixed} aria-label=${t("people.users.edit.named", { name })} @click=${() => editUser(user)}>${t("people.users.edit")}</button>
        <button ?disabled=${fixed} aria-label=${t("people.users.remove.named", { name })} @click=${() => this.dismiss(user)}>${t("kit.remove")}</button>
      </div>
    </li>`;
  }

  render() {
    const { settings, read_only, broken } = config.value;
    const locked = Boolean(read_only || broken);
    return html`<div class="stack">
      <section class="card">
        <div class="row">
          <h2 class="grow">${t("people.users")}</h2>
          <button class="main" ?disabled=${locked} @click=${() => editUser()}>${t("people.users.add")}</button>
        </div>
        ${hasAdmin() ? nothing : html`<p class="banner news">${t("people.users.no_admin")}</p>`}
        ${
          settings.users.length
            ? html`<ul class="list">${repeat(
                settings.users,
                (user) => user.name,
                (user) => this.row(user, locked),
              )}</ul>`
            : html`<p class="quiet">${t("people.users.none")}</p>`
        }
      </section>
      <cw-https-card .locked=${locked}></cw-https-card>
    </div>`;
  }
}

customElements.define("cw-users-section", UsersSection);
