// Searches for ONVIF devices. A login goes only to those that the user has seen and left ticked.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { field, tickedIn } from "../../kit/field.js";
import { t, translate } from "../../kit/text.js";
import { askSlowly, wordsOf } from "./add-requests.js";
import { loginFields, onSubmit, Way } from "./add-way.js";

/**
 * @typedef {object} Device
 * @property {string} address
 * @property {string} title its name and model
 * @property {boolean} [skipped]
 * @property {boolean} [had_login]
 * @property {{cameras: number, error: string | null, wants_login: boolean}} [reading] undefined while it is asked
 */

class AddBySearch extends Way {
  /** @type {Device[] | undefined} */
  devices;

  /** @param {Record<string, string>} typed */
  #search({ hosts }) {
    return this.run(async () => {
      this.devices = undefined;
      const body = { hosts: hosts.split(/[\s,;]+/).filter(Boolean) };
      const { devices, notes } = await askSlowly("search", body, this.candidates.signal);
      this.devices = devices;
      this.#readAll(devices);
      return { notes };
    });
  }

  /**
   * Their cameras are listed in the devices' order, whichever answers first.
   * @param {Device[]} devices
   * @param {import("./add-requests.js").Login} [login]
   */
  async #readAll(devices, login) {
    for (const reading of devices.map((device) => this.#read(device, login))) {
      this.candidates.add(await reading);
    }
  }

  /**
   * @param {Device} device
   * @param {import("./add-requests.js").Login} [login]
   * @returns {Promise<import("./add-candidates.js").Candidate[]>}
   */
  async #read(device, login) {
    Object.assign(device, { reading: undefined, had_login: Boolean(login) });
    this.requestUpdate();
    try {
      const read = await askSlowly("devices", { address: device.address, ...login }, this.candidates.signal);
      device.title = read.title;
      device.reading = { cameras: read.candidates.length, error: read.error, wants_login: read.wants_login };
      this.notes = [...this.notes, ...read.notes];
      return read.candidates;
    } catch (failure) {
      device.reading = { cameras: 0, error: wordsOf(failure), wants_login: false };
      return [];
    } finally {
      this.requestUpdate();
    }
  }

  /** @param {Device} device */
  #row(device) {
    const { reading } = device;
    const title = html`<span><b class="name">${device.title}</b> <span class="quiet">${device.address}</span></span>`;
    const tick = (/** @type {Event} */ event) => {
      device.skipped = !tickedIn(event);
      this.requestUpdate();
    };
    const state = !reading
      ? html`<span class="tag">${t("adding.search.asking")}</span>`
      : reading.wants_login && !device.had_login
        ? html`<span class="tag bad">${t("adding.search.needs_login")}</span>`
        : reading.error
          ? html`<span class="problem">${translate(reading.error)}</span>`
          : html`<span class="tag good">${t("adding.count", { count: reading.cameras })}</span>`;
    return html`<li class="row">
      ${
        reading?.wants_login
          ? html`<label class="tick grow"><input type="checkbox" .checked=${!device.skipped} @change=${tick}>${title}</label>`
          : html`<span class="grow">${title}</span>`
      }
      ${state}
    </li>`;
  }

  /** @param {Device[]} locked */
  #login(locked) {
    const ticked = locked.filter(({ skipped }) => !skipped);
    const give = () => this.#readAll(ticked, this.candidates.login);
    return html`<form class="stack" @submit=${onSubmit(give)}>
      <div class="add-fields">
        ${loginFields(this.candidates)}
        <button class="main" ?disabled=${ticked.length === 0 || !this.candidates.login.username}>
          ${t("adding.search.give_login", { count: ticked.length })}
        </button>
      </div>
      <p class="quiet">${t("adding.search.login_help")}</p>
    </form>`;
  }

  render() {
    /** @type {Device[]} */
    const devices = this.devices ?? [];
    const locked = devices.filter(({ reading }) => reading?.wants_login);
    const nobody = html`<div class="banner stack">
      <b>${t("adding.search.none")}</b>
      ${["off", "router", "firewall"].map((cause) => html`<p>${t(`adding.search.none.${cause}`)}</p>`)}
    </div>`;
    return html`<form class="add-fields" @submit=${onSubmit((typed) => this.#search(typed))}>
        ${field(
          t("adding.search.hosts"),
          html`<input name="hosts" autocapitalize="none" spellcheck="false" placeholder=${t("adding.search.everywhere")}>`,
        )}
        <button class=${devices.length > 0 ? "" : "main"} aria-disabled=${this.busy}>
          ${t(this.busy ? "adding.search.busy" : "adding.search.go")}
        </button>
      </form>
      <p class="quiet" role="status">
        ${devices.length > 0 ? t("adding.search.found", { count: devices.length }) : t("adding.search.help")}
      </p>
      ${this.devices?.length === 0 ? nobody : nothing}
      <ul class="list add-devices" ?hidden=${devices.length === 0} tabindex="0" aria-label=${t("adding.search.devices")}>
        ${repeat(
          devices,
          ({ address }) => address,
          (device) => this.#row(device),
        )}
      </ul>
      ${locked.length > 0 ? this.#login(locked) : nothing} ${this.outcome()}`;
  }
}

customElements.define("cw-add-by-search", AddBySearch);
