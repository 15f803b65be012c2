import { html } from "lit-html";
import { Component } from "../../kit/component.js";
import { openDialog } from "../../kit/dialog.js";
import { t } from "../../kit/text.js";
import { Candidates } from "./add-candidates.js";
import "./add-by-address.js";
import "./add-by-search.js";
import "./add-choice.js";

const WAYS = ["search", "url", "maker", "list"];

/** Four ways fill one list. They all stay in the page, so that each keeps what was typed into it. */
class AddCameras extends Component {
  #candidates = new Candidates();
  #way = WAYS[0];

  connectedCallback() {
    super.connectedCallback();
    // A file that is dropped anywhere else would replace the page.
    const listening = { signal: this.#candidates.signal };
    addEventListener(
      "dragover",
      (over) => over.dataTransfer?.types.includes("Files") && over.preventDefault(),
      listening,
    );
    addEventListener("drop", (drop) => this.#onDrop(drop), listening);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#candidates.close();
  }

  /** @param {DragEvent} drop */
  #onDrop(drop) {
    const file = drop.dataTransfer?.files[0];
    if (file) {
      drop.preventDefault();
      this.#show("list");
      /** @type {import("./add-by-address.js").ListWay} */ (this.querySelector("cw-add-by-list")).read(file);
    }
  }

  /** @param {string} way */
  #show(way) {
    this.#way = way;
    this.requestUpdate();
  }

  render() {
    const found = this.#candidates;
    const way = this.#way;
    return html`<div class="row" role="group" aria-label=${t("adding.ways")}>
        ${WAYS.map(
          (each) => html`<button class="add-way" aria-pressed=${each === way} @click=${() => this.#show(each)}>
            ${t(`adding.${each}`)}
          </button>`,
        )}
      </div>
      <cw-add-by-search class="stack" .candidates=${found} ?hidden=${way !== "search"}></cw-add-by-search>
      <cw-add-by-url class="stack" .candidates=${found} ?hidden=${way !== "url"}></cw-add-by-url>
      <cw-add-by-maker class="stack" .candidates=${found} ?hidden=${way !== "maker"}></cw-add-by-maker>
      <cw-add-by-list class="stack" .candidates=${found} ?hidden=${way !== "list"}></cw-add-by-list>
      <cw-add-choice class="stack" .candidates=${found}
        @saved=${(/** @type {CustomEvent} */ saved) => this.emit("saved", saved.detail)}></cw-add-choice>`;
  }
}

customElements.define("cw-add-cameras", AddCameras);

/**
 * Opens the dialog that finds, tries and saves new cameras.
 * @returns {Promise<string[] | undefined>} the names that were saved
 */
export const addCameras = () =>
  openDialog(
    t("adding.title"),
    (close) =>
      html`<cw-add-cameras class="stack" @saved=${(/** @type {CustomEvent} */ saved) => close(saved.detail)}></cw-add-cameras>`,
    "wide",
  );
