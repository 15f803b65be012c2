import { html, nothing } from "lit-html";
import { ask } from "../../kit/api.js";
import { Component } from "../../kit/component.js";
import { confirmLoss } from "../../kit/dialog.js";
import { t } from "../../kit/text.js";
import { session } from "../../people/session.js";
import { readConfig } from "../config.js";

/**
 * @typedef {object} Https
 * @property {"off" | "self_signed" | "files"} https
 * @property {boolean} network whether other computers can reach the wall
 * @property {boolean} by_flag whether `--listen` decides that
 * @property {string[]} urls
 * @property {string | null} fingerprint
 * @property {string | null} problem
 */

/** Opens the wall to the network, over HTTPS. */
class HttpsCard extends Component {
  static properties = { locked: {}, now: { state: true }, busy: { state: true }, failure: { state: true } };

  constructor() {
    super();
    this.locked = false;
    /** @type {Https | undefined} */
    this.now = undefined;
    this.busy = false;
    this.failure = "";
    this.request("GET");
  }

  /**
   * @param {string} method
   * @param {{on: boolean}} [body]
   */
  async request(method, body) {
    this.busy = true;
    try {
      this.now = await ask(method, "api/config/https", body);
      this.failure = "";
    } catch (failure) {
      this.failure = /** @type {Error} */ (failure).message;
    }
    this.busy = false;
  }

  /** @param {boolean} on */
  async turn(on) {
    const words = on ? "people.https.start" : "people.https.stop";
    // Nobody can be cut off from a wall that is not yet on the network.
    if (this.busy || (this.now?.network && !(await confirmLoss(t(words), t(`${words}.loss`), t(words))))) {
      return;
    }
    await this.request("PUT", { on });
    if (this.failure) {
      return;
    }
    if (on ? !session.value?.secure : location.protocol === "https:") {
      location.protocol = on ? "https:" : "http:";
    } else {
      await readConfig();
    }
  }

  /** @param {Https} now */
  details({ https, network, by_flag, urls, fingerprint }) {
    const on = https !== "off";
    return html`<p>${t(`people.https.${on ? "on" : "off"}.${network ? "network" : "local"}`)}</p>
      ${by_flag && !network ? html`<p class="quiet">${t("people.https.by_flag")}</p>` : nothing}
      ${on && urls.length ? html`<ul>${urls.map((url) => html`<li><a href=${url}>${url}</a></li>`)}</ul>` : nothing}
      ${fingerprint ? html`<p class="quiet">${t("people.https.fingerprint")}</p><p class="secret quiet">${fingerprint}</p>` : nothing}
      ${
        https === "files"
          ? html`<p class="quiet">${t("people.https.files")}</p>`
          : html`<div class="row">
            <button class=${on ? "" : "main"} ?disabled=${this.locked} aria-disabled=${this.busy} @click=${() => this.turn(!on)}>${t(on ? "people.https.stop" : "people.https.start")}</button>
          </div>`
      }`;
  }

  render() {
    const trouble = this.failure || this.now?.problem;
    return html`<section class="card">
      <h2>${t("people.https")}</h2>
      ${this.now ? this.details(this.now) : nothing}
      ${trouble ? html`<p class="banner warning" role="alert">${trouble}</p>` : nothing}
    </section>`;
  }
}

customElements.define("cw-https-card", HttpsCard);
