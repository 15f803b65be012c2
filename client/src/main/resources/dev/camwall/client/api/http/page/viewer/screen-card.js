import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { confirmLoss } from "../kit/dialog.js";
import { typedIn } from "../kit/field.js";
import { t } from "../kit/text.js";
import { isConnected, wall } from "../kit/wall-state.js";
import { may } from "../people/session.js";
import { backToTiles, command } from "./commands.js";
import { ViewerPart } from "./part.js";
import "./screen-preview.js";

/** @typedef {import("../kit/wall-state.js").Screen} Screen */

const MOST_LAYOUT_BUTTONS = 12;

/**
 * The API names the wall's own layouts in English.
 * @param {string} layout
 */
const shownName = (layout) =>
  layout
    .replace(/^All cameras$/, () => t("kit.layout.all"))
    .replace(/^Other cameras(?=( \(\d+\))?$)/, () => t("kit.layout.other"));

/** One of the wall's screens: its picture, its layouts and its tour. */
class ScreenCard extends ViewerPart {
  static properties = { number: {} };

  constructor() {
    super();
    this.number = 1;
  }

  /**
   * @param {string} method
   * @param {string} subject
   * @param {object} [fields]
   */
  send(method, subject, fields) {
    return command(method, `api/screens/${this.number}/${subject}`, fields);
  }

  async reset() {
    const title = t("viewer.reset.ask", { screen: this.number });
    if (await confirmLoss(title, t("viewer.reset.loses"), t("viewer.reset.confirm"))) {
      this.send("POST", "reset");
    }
  }

  /** @param {Screen} screen */
  drawTags({ connected, tour, past, camera }) {
    const held = camera ? "viewer.tour.held_by_camera" : past ? "viewer.tour.held_by_past" : "viewer.tour.held";
    return html`
      ${connected ? nothing : html`<span class="tag bad">${t("viewer.screen.unplugged")}</span>`}
      ${past ? html`<span class="tag past">${t("viewer.screen.past")}</span>` : nothing}
      ${tour ? html`<span class="tag tour ${{ running: "good", held: "bad", paused: "" }[tour]}">${t(tour === "held" ? held : `viewer.tour.${tour}`)}</span>` : nothing}`;
  }

  /** @param {Screen} screen */
  drawLayouts(screen) {
    const { layouts } = wall.value;
    const shown = screen.camera ? "" : screen.layout;
    // After a refusal, the list goes back to what the screen shows.
    const show = async (/** @type {string} */ layout) =>
      (await this.send("PUT", "view", { layout })) || this.requestUpdate();
    if (layouts.length > MOST_LAYOUT_BUTTONS) {
      return html`<select aria-label=${t("viewer.layouts")} @change=${(/** @type {Event} */ event) => show(typedIn(event))}>
        <option disabled .selected=${live(shown === "")}>${t("viewer.layouts")}</option>
        ${layouts.map((layout) => html`<option value=${layout} .selected=${live(layout === shown)}>${shownName(layout)}</option>`)}
      </select>`;
    }
    return html`<div class="row" role="group" aria-label=${t("viewer.layouts")}>
      ${repeat(
        layouts,
        (layout) => layout,
        (layout) =>
          html`<button class="name" aria-pressed=${layout === shown} @click=${() => show(layout)}>${shownName(layout)}</button>`,
      )}
    </div>`;
  }

  /** @param {Screen} screen */
  drawControls(screen) {
    const { camera } = screen;
    const tour = (/** @type {string} */ action) =>
      html`<button @click=${() => this.send("POST", "tour", { action })}>${t(`viewer.tour.${action}`)}</button>`;
    return html`${this.drawLayouts(screen)}
      <div class="row">
        ${screen.tour ? [tour("previous"), tour(screen.tour === "paused" ? "start" : "pause"), tour("next")] : nothing}
        <button aria-haspopup="dialog" @click=${this.reset}>${t("viewer.reset")}</button>
        ${screen.past ? html`<button class="main" @click=${() => this.send("PUT", "time", { at: null })}>${t("viewer.back.live")}</button>` : nothing}
        ${camera ? html`<button class="main" @click=${() => backToTiles(this.number, camera)}>${t("viewer.back.long")}</button>` : nothing}
      </div>`;
  }

  render() {
    const screen = wall.value.screens[this.number - 1];
    if (!screen) {
      return nothing;
    }
    const name = t("viewer.screen", { screen: this.number });
    const title = t("viewer.screen.shows", { screen: this.number, view: screen.camera ?? shownName(screen.layout) });
    return html`<section class="card" tabindex="-1" aria-label=${name}>
      <div class="row">
        <h2 class="grow">${isConnected() ? title : name}</h2>
        ${isConnected() ? this.drawTags(screen) : nothing}
      </div>
      <cw-screen-preview .screen=${this.number}></cw-screen-preview>
      ${may("operator") ? this.drawControls(screen) : nothing}
    </section>`;
  }
}

customElements.define("cw-screen-card", ScreenCard);
