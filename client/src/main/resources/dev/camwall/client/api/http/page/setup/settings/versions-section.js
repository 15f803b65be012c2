import { html, nothing } from "lit-html";
import { ask } from "../../kit/api.js";
import { Component } from "../../kit/component.js";
import { confirmLoss } from "../../kit/dialog.js";
import { dateTime, t } from "../../kit/text.js";
import { complain, tell } from "../../kit/toast.js";
import { config, save } from "../config.js";

/** @typedef {{id: string, saved: string, by: string, change: string}} Version the file as it was before that change */

class VersionsSection extends Component {
  static properties = { versions: { state: true }, failure: { state: true } };

  constructor() {
    super();
    /** @type {Version[] | undefined} */
    this.versions = undefined;
    this.failure = "";
    this.read();
  }

  async read() {
    try {
      this.versions = await ask("GET", "api/config/versions");
      this.failure = "";
    } catch (failure) {
      this.failure = /** @type {Error} */ (failure).message;
    }
  }

  /** @param {Version} version */
  async restore({ id, saved }) {
    const path = `/versions/${encodeURIComponent(id)}/restore`;
    try {
      const { change } = await ask("POST", `api/config${path}?check=true`);
      const question = t("setup.versions.ask", { when: dateTime(saved) });
      if (!change) {
        tell(t("setup.versions.same"));
      } else if (await confirmLoss(question, t("setup.versions.loss", { change }), t("setup.versions.restore"))) {
        await save("POST", path);
      }
    } catch (failure) {
      complain(failure);
    }
    await this.read();
  }

  render() {
    const rows = this.versions?.map(
      (version) => html`<li class="row">
        <div class="grow">
          <strong>${t("setup.versions.before", { change: version.change })}</strong>
          <p class="quiet">${dateTime(version.saved)} · <span class="name">${version.by}</span></p>
        </div>
        <button ?disabled=${Boolean(config.value.read_only)} @click=${() => this.restore(version)}>${t("setup.versions.restore")}</button>
      </li>`,
    );
    return html`<section class="card">
      <h2>${t("setup.versions.title", { file: config.value.file })}</h2>
      <p class="quiet">${t("setup.versions.help")}</p>
      ${this.failure ? html`<p class="banner warning" role="alert">${this.failure}</p>` : nothing}
      ${rows?.length === 0 ? html`<p class="empty">${t("setup.versions.none")}</p>` : html`<ul class="list">${rows}</ul>`}
    </section>`;
  }
}

customElements.define("cw-versions-section", VersionsSection);
