import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { typedIn } from "../kit/field.js";
import { searchFor, t, translate } from "../kit/text.js";
import { isConnected, isDown, stateOf, stateTag, stateWords, wall } from "../kit/wall-state.js";
import { may } from "../people/session.js";
import { attentionTags, openCamera } from "./camera-dialog.js";
import { chosenScreen, screenChooser, showButton } from "./commands.js";
import { ViewerPart } from "./part.js";

/** @typedef {import("../kit/wall-state.js").Camera} Camera */

const ROWS = 50;

/** @param {Camera} camera */
const isTampered = (camera) => isConnected() && camera.tampered !== null;

/** @param {Camera} camera */
const rankOf = (camera) => (isDown(camera) ? 0 : isTampered(camera) ? 1 : 2);

/** @param {Camera} camera */
function wordsOf(camera) {
  const state = stateOf(camera);
  return [
    camera.name,
    camera.group,
    camera.error,
    translate(camera.error ?? ""),
    state,
    stateWords(state),
    isDown(camera) ? t("viewer.word.down") : "",
    isTampered(camera) ? `${t("viewer.word.tampered")} ${t(`viewer.tampered.${camera.tampered}`)}` : "",
    isConnected() && camera.active ? t("viewer.word.active") : "",
  ].join(" ");
}

/** The cameras: those that are down first, then those that are tampered with, then the rest in the file's order. */
class CameraStates extends ViewerPart {
  static properties = { search: { state: true }, most: { state: true } };

  constructor() {
    super();
    this.watch(chosenScreen);
    this.search = "";
    this.most = ROWS;
  }

  /** @param {Event} event */
  find(event) {
    this.search = typedIn(event);
    this.most = ROWS;
  }

  /** @param {number} found */
  drawTally(found) {
    const { cameras } = wall.value;
    const down = cameras.filter(isDown).length;
    const tampered = cameras.filter(isTampered).length;
    const count = cameras.length;
    return html`<p class="row grow tally">
      <span class="quiet" role="status">${found === count ? t("viewer.cameras.count", { count }) : t("viewer.cameras.found", { found, count })}</span>
      <span class="tag ${down ? "bad" : ""}">${isConnected() ? t(down ? "viewer.cameras.down" : "viewer.cameras.none_down", { count: down }) : t("viewer.cameras.unknown")}</span>
      ${tampered ? html`<span class="tag bad">${t("viewer.cameras.tampered", { count: tampered })}</span>` : nothing}
    </p>`;
  }

  /** @param {Camera} camera */
  drawRow(camera) {
    const steerable = wall.value.ptz.some((ptz) => ptz.camera === camera.name);
    const detail = [camera.group, steerable && t("viewer.steerable"), isConnected() && translate(camera.error ?? "")];
    return html`<li class="row">
      <button class="words grow" aria-haspopup="dialog" @click=${() => openCamera(camera.name)}>
        <strong class="name">${camera.name}</strong>
        <span class="facts">${stateTag(camera)} ${attentionTags(camera)}
          <span class="quiet name">${detail.filter(Boolean).join(" · ")}</span></span>
      </button>
      ${may("operator") ? showButton(camera.name, "short") : nothing}
    </li>`;
  }

  render() {
    const { cameras } = wall.value;
    if (cameras.length === 0) {
      return html`<p class="empty">${t("viewer.cameras.none")}
        ${may("admin") ? html`<a href="./setup">${t("viewer.cameras.add")}</a>` : nothing}</p>`;
    }
    const matches = searchFor(this.search);
    const found = cameras
      .filter((camera) => !this.search || matches(wordsOf(camera)))
      .sort((one, other) => rankOf(one) - rankOf(other));
    const unshown = found.length - this.most;
    const more = () => {
      this.most += 2 * ROWS;
    };
    return html`<div class="stack">
      <input type="search" placeholder=${t("viewer.cameras.search.hint")} aria-label=${t("viewer.cameras.search")} @input=${this.find}>
      <div class="row">${this.drawTally(found.length)} ${may("operator") ? screenChooser() : nothing}</div>
      <ul class="list">${repeat(
        found.slice(0, this.most),
        ({ name }) => name,
        (camera) => this.drawRow(camera),
      )}</ul>
      ${found.length === 0 ? html`<p class="empty">${t("viewer.cameras.no_match")}</p>` : nothing}
      ${unshown > 0 ? html`<button @click=${more}>${t("viewer.cameras.more", { count: unshown })}</button>` : nothing}
    </div>`;
  }
}

customElements.define("cw-camera-states", CameraStates);
