import { html, nothing } from "lit-html";
import { ask, cameraPath } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { t } from "../../kit/text.js";
import "../../viewer/live-picture.js";
import { config, same } from "../config.js";
import { SettingsForm } from "../settings/settings-form.js";
import "./figure-overlay.js";
import { cornersOf, outlineOf } from "./figures.js";
import { keysOf, lockedKeys, marksActivity, patchFor } from "./picture-keys.js";
import { TOOLS } from "./picture-tools.js";

/** @typedef {import("./picture-keys.js").PictureKeys} PictureKeys */
/** @typedef {import("./picture-tools.js").Tool} Tool */

/** Masks, areas to ignore and framing, drawn over the camera's picture. The wall draws that, with every saved mask. */
class PictureEditor extends SettingsForm {
  static properties = {
    ...SettingsForm.properties,
    tool: { state: true },
    choice: { state: true },
    shown: { state: true },
    borrowed: { state: true },
  };

  name = "";

  constructor() {
    super();
    this.tool = TOOLS[0];
    this.choice = { index: 0, corner: -1 };
    /** @type {{aspect: number, draft: import("./orientation.js").Orientation} | undefined} the picture that has come */
    this.shown = undefined;
    /** @type {{camera: string, points: import("./orientation.js").Point[]}[]} */
    this.borrowed = [];
  }

  async firstUpdated() {
    await super.firstUpdated();
    // Where this fails the picture does too, and says why.
    this.borrowed = await ask("GET", `${cameraPath(this.name)}/borrowed-masks`).catch(() => []);
  }

  /** @returns {[import("../config.js").Settings, import("../config.js").Settings]} the camera, and `defaults` */
  get #entries() {
    const { cameras, defaults } = config.value.settings;
    return [cameras.find(({ name }) => name === this.name) ?? {}, defaults ?? {}];
  }

  get #keys() {
    return /** @type {PictureKeys} */ (this.draft);
  }

  stored() {
    return keysOf(...this.#entries);
  }

  request() {
    return { path: "/cameras", body: { cameras: { [this.name]: patchFor(this.#keys, ...this.#entries) } } };
  }

  /** @type {import("./picture-tools.js").Editing["edit"]} */
  #edit = async (change, focus) => {
    this.draft = { ...this.draft, ...change };
    if (focus) {
      this.choice = focus;
      // The overlay is rendered by the picture, which is rendered by this form.
      await new Promise(requestAnimationFrame);
      /** @type {HTMLElement | null} */ (this.querySelector(".controls button"))?.focus({ preventScroll: true });
      /** @type {HTMLElement | null} */ (this.querySelector("cw-figure-overlay"))?.focus();
    }
  };

  /** Why the tool cannot be used on this camera, if so. */
  get #obstacle() {
    if (lockedKeys(...this.#entries).some((key) => this.tool.keys.includes(key))) {
      return t("picture.variable");
    }
    return this.tool.id === "ignore" && !marksActivity(...this.#entries) ? t("picture.ignore.off") : "";
  }

  /** @returns {Tool} */
  #openTool() {
    if (this.#obstacle) {
      return { figures: [], controls: html`<p class="banner">${this.#obstacle}</p>` };
    }
    const { shown, choice } = this;
    const aspect = shown && (shown.draft.rotate % 180 ? 1 / shown.aspect : shown.aspect);
    return this.tool.open({ keys: this.#keys, chosen: choice.index, corner: choice.corner, aspect, edit: this.#edit });
  }

  /** It follows the picture that has come, and not the one that is asked for, so the two always agree. @param {Tool} tool */
  #overlay(tool) {
    const keys = this.#keys;
    const others = [
      { kind: "cut", outline: outlineOf(keys.crop) },
      ...this.borrowed.map(({ points }) => ({ kind: "borrowed", outline: points })),
      .../** @type {const} */ (["masks", "ignore"])
        .filter((kind) => kind !== this.tool.id)
        .flatMap((kind) => keys[kind].map((polygon) => ({ kind, outline: cornersOf(polygon) }))),
    ];
    const choose = (/** @type {CustomEvent} */ { detail }) => {
      this.choice = detail;
    };
    return html`<cw-figure-overlay data-tool=${this.tool.id} .figures=${tool.figures} .others=${others} .present=${keys}
      .chosen=${this.choice.index} .corner=${this.choice.corner} .orientation=${this.shown?.draft} .drawing=${tool.drawing}
      @edit=${(/** @type {CustomEvent} */ { detail }) => this.#edit(detail)} @choose=${choose}
      @remove=${tool.remove} @add-corner=${tool.addCorner}></cw-figure-overlay>`;
  }

  #maskNotes() {
    const lenders = [...new Set(this.borrowed.map(({ camera }) => camera))];
    const count = this.original.masks.filter(
      (/** @type {unknown} */ saved) => !this.#keys.masks.some((mask) => same(mask, saved)),
    ).length;
    return html`${lenders.length && this.tool.id === "masks" ? html`<p class="quiet">${t("picture.masks.borrowed", { cameras: lenders.join(", ") })}</p>` : nothing}
      <p class="problem" role="status">${count ? t("picture.masks.lifts", { count }) : nothing}</p>`;
  }

  fields() {
    const tool = this.#openTool();
    const { masks, crop, rotate, mirror, fisheye } = this.#keys;
    const isPartlyUnknown = lockedKeys(...this.#entries).some((key) => key !== "masks" && key !== "ignore");
    const tabs = TOOLS.map((each) => {
      const open = () => Object.assign(this, { tool: each, choice: { index: 0, corner: -1 } });
      return html`<button type="button" aria-pressed=${each === this.tool} @click=${open}>${t(`picture.${each.id}`)}</button>`;
    });
    const onShown = (/** @type {CustomEvent} */ { detail }) => {
      this.shown = detail;
    };
    return html`<div class="row tools" role="group" aria-label=${t("picture.tools")}>${tabs}</div>
      <div class="workplace">
        <div class="stack">
          <cw-live-picture class="whole" .camera=${this.name} .draft=${{ rotate, mirror }}
            .overlay=${this.shown ? this.#overlay(tool) : nothing} @shown=${onShown}></cw-live-picture>
          <div class="stack controls">${tool.controls}</div>
        </div>
        <div class="stack">
          <p>${t(`picture.${this.tool.id}.help`)}</p>
          ${this.#maskNotes()}
          <h3>${t("picture.result")}</h3>
          ${
            isPartlyUnknown
              ? html`<p class="quiet">${t("picture.result.unknown")}</p>`
              : html`<cw-live-picture class="result" .camera=${this.name} .draft=${{ masks, crop, rotate, mirror, fisheye }}></cw-live-picture>`
          }
          <details class="quiet"><summary>${t("picture.keys")}</summary>${t("picture.keys.help")}</details>
        </div>
      </div>`;
  }
}

customElements.define("cw-picture-editor", PictureEditor);

/** @param {string} name */
export function editPicture(name) {
  return openDialog(
    t("picture.of", { camera: name }),
    (close) => html`<cw-picture-editor .name=${name} @saved=${() => close()}></cw-picture-editor>`,
    "wide",
  );
}
