import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Component } from "../kit/component.js";
import { hasUnsaved, mayLeave } from "../kit/dialog.js";
import { t } from "../kit/text.js";
import { config, readConfig } from "./config.js";
import "./cameras/camera-list.js";
import "./layouts/layouts-section.js";
import "./layouts/map-section.js";
import "./layouts/screens-section.js";
import "./settings/settings-section.js";
import "./settings/versions-section.js";
import "./users/users-section.js";
import "./wall-troubles.js";

const SECTIONS = [
  { id: "cameras", name: t("setup.cameras"), body: html`<cw-camera-list></cw-camera-list>` },
  { id: "layouts", name: t("setup.layouts"), body: html`<cw-layouts-section></cw-layouts-section>` },
  { id: "screens", name: t("setup.screens"), body: html`<cw-screens-section></cw-screens-section>` },
  { id: "map", name: t("setup.map"), body: html`<cw-map-section></cw-map-section>` },
  {
    id: "alarms",
    name: t("setup.alarms"),
    body: html`<cw-settings-section .keys=${["alarms", "history", "evidence"]}></cw-settings-section>`,
  },
  {
    id: "language",
    name: t("setup.language"),
    body: html`<cw-settings-section .keys=${["language"]}></cw-settings-section>`,
  },
  {
    id: "mqtt",
    name: t("setup.mqtt"),
    body: html`<cw-settings-section .keys=${["mqtt"]}></cw-settings-section>`,
  },
  { id: "users", name: t("setup.users"), body: html`<cw-users-section></cw-users-section>` },
  { id: "versions", name: t("setup.versions"), body: html`<cw-versions-section></cw-versions-section>` },
];
const VERSIONS = SECTIONS[SECTIONS.length - 1];

class SetupPage extends Component {
  static properties = { section: { state: true }, failure: { state: true } };

  constructor() {
    super();
    this.section = SECTIONS.find(({ id }) => location.hash === `#${id}`) ?? SECTIONS[0];
    this.failure = "";
    this.watch(config);
    this.read();
  }

  async read() {
    this.failure = await readConfig().then(
      () => "",
      (failure) => failure.message,
    );
  }

  /**
   * @param {Event} click
   * @param {(typeof SECTIONS)[number]} section
   */
  async open(click, section) {
    click.preventDefault();
    if (section !== this.section && (await mayLeave(document))) {
      history.replaceState(null, "", `#${section.id}`);
      await this.read();
      this.section = section;
    }
  }

  render() {
    const { file, read_only, broken } = config.value ?? {};
    // The other sections cannot say what a file with a mistake holds. One with a draft stays, so that the draft does.
    const shown = broken && !hasUnsaved(document) ? VERSIONS : this.section;
    const retry = html`<button @click=${this.read}>${t("kit.retry")}</button>`;
    return html`<div class="stack">
      <nav class="sections" aria-label=${t("setup.sections")}>
        ${SECTIONS.map(
          (each) => html`<a href="#${each.id}" aria-current=${each === shown ? "true" : nothing}
            @click=${(/** @type {Event} */ click) => this.open(click, each)}>${each.name}</a>`,
        )}
      </nav>
      <cw-wall-troubles class="stack" .broker=${shown.id === "mqtt"}></cw-wall-troubles>
      ${this.failure ? html`<div class="banner warning row" role="alert"><span class="grow">${this.failure}</span>${retry}</div>` : nothing}
      ${read_only ? html`<p class="banner warning" role="alert">${t("setup.read_only", { file, why: read_only })}</p>` : nothing}
      ${broken ? html`<div class="banner warning row" role="alert"><span class="grow">${t("setup.broken", { file, why: broken })}</span>${retry}</div>` : nothing}
      ${config.value ? keyed(shown, shown.body) : nothing}
    </div>`;
  }
}

addEventListener("beforeunload", (leaving) => hasUnsaved(document) && leaving.preventDefault());
customElements.define("cw-setup-page", SetupPage);
