// The ways that begin with what the user has: URLs, a maker and an address, or another product's list.

import { html, nothing } from "lit-html";
import { ask } from "../../kit/api.js";
import { field, typedIn } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { loginFields, onSubmit, Way } from "./add-way.js";

const MOST_LIST_BYTES = 1 << 20;

class AddByUrl extends Way {
  /** @param {Record<string, string>} typed */
  #add({ urls, sub_url }) {
    const body = { urls: urls.split("\n").filter((url) => url.trim()), sub_url, ...this.candidates.login };
    return this.run(() => ask("POST", "api/setup/urls", body));
  }

  render() {
    return html`<form class="stack" @submit=${onSubmit((typed) => this.#add(typed))}>
        ${field(
          t("adding.url.urls"),
          html`<textarea name="urls" required rows="2" autocapitalize="none" spellcheck="false"
            placeholder="rtsp://192.0.2.10/stream1"></textarea>`,
          { help: t("adding.url.help") },
        )}
        <div class="add-fields">
          ${field(t("adding.url.sub"), html`<input name="sub_url" autocapitalize="none" spellcheck="false">`)}
          ${loginFields(this.candidates)}
          <button class="main" aria-disabled=${this.busy}>${t("adding.try")}</button>
        </div>
      </form>
      ${this.outcome()}`;
  }
}

class AddByMaker extends Way {
  /** @type {{name: string, channels: boolean}[]} */
  makers = [];
  chosen = "";

  firstUpdated() {
    this.run(async () => {
      this.makers = await ask("GET", "api/setup/makers");
      this.chosen = this.makers[0].name;
      return { notes: [] };
    });
  }

  /** @param {Record<string, string>} typed */
  #add({ host, first = "1", last = "1" }) {
    const body = { maker: this.chosen, host, first: Number(first), last: Number(last), ...this.candidates.login };
    return this.run(() => ask("POST", "api/setup/channels", body));
  }

  render() {
    const choose = (/** @type {Event} */ event) => {
      this.chosen = typedIn(event);
      this.requestUpdate();
    };
    const channels = ["first", "last"].map((end) =>
      field(t(`adding.maker.${end}`), html`<input name=${end} type="number" required min="1" max="1024" value="1">`),
    );
    return html`<form class="stack" @submit=${onSubmit((typed) => this.#add(typed))}>
        <div class="add-fields">
          ${field(
            t("adding.maker.maker"),
            html`<select name="maker" @change=${choose}>${this.makers.map(({ name }) => html`<option>${name}</option>`)}</select>`,
          )}
          ${field(
            t("adding.maker.host"),
            html`<input name="host" required autocapitalize="none" spellcheck="false" placeholder="192.0.2.10">`,
          )}
          ${this.makers.find(({ name }) => name === this.chosen)?.channels ? channels : nothing}
        </div>
        <div class="add-fields">
          ${loginFields(this.candidates)}
          <button class="main" aria-disabled=${this.busy}>${t("adding.try")}</button>
        </div>
        <p class="quiet">${t("adding.maker.help")}</p>
      </form>
      ${this.outcome()}`;
  }
}

class AddByList extends Way {
  /** @param {File | undefined} file */
  read(file) {
    return (
      file &&
      this.run(async () => {
        if (file.size > MOST_LIST_BYTES) {
          throw new Error(t("adding.list.too_large", { name: file.name }));
        }
        return ask("POST", `api/setup/lists?name=${encodeURIComponent(file.name)}`, file);
      })
    );
  }

  render() {
    const pick = async (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      await this.read(input.files?.[0]);
      // So that the same file can be chosen again, once it is mended.
      input.value = "";
    };
    return html`<div class="add-drop stack">
        <p>${t("adding.list.drop")}</p>
        <input type="file" hidden @change=${pick}>
        <button class="main" aria-disabled=${this.busy} @click=${() => this.querySelector("input")?.click()}>
          ${t("adding.list.choose")}
        </button>
        <p class="quiet">${t("adding.list.formats")}</p>
      </div>
      ${this.outcome()}`;
  }
}

customElements.define("cw-add-by-url", AddByUrl);
customElements.define("cw-add-by-maker", AddByMaker);
customElements.define("cw-add-by-list", AddByList);

/** @typedef {AddByList} ListWay */
