// One camera on this page alone: its moving picture, its steering, and saving what it sees.

import { html, nothing } from "lit-html";
import { cameraPath } from "../kit/api.js";
import { confirmLoss, openDialog } from "../kit/dialog.js";
import { t } from "../kit/text.js";
import { isConnected, stateOf, stateTag, wall } from "../kit/wall-state.js";
import { may } from "../people/session.js";
import { chosenScreen, command, screenChooser, showButton } from "./commands.js";
import { ViewerPart } from "./part.js";
import "./alarm-bar.js";
import "./live-picture.js";
import "./save-controls.js";
import "./saved-files.js";
import "./steering-pad.js";

/** The picture says whether it is live, and `idle` only means that no screen in the room shows it. */
const WELL = ["live", "idle"];

/** @param {string} name */
export const openCamera = (name) =>
  openDialog(name, () => html`<cw-alarm-bar></cw-alarm-bar><cw-camera-view .name=${name}></cw-camera-view>`, "wide");

/** @param {import("../kit/wall-state.js").Camera} camera */
export const attentionTags = ({ tampered, active }) =>
  isConnected()
    ? html`${tampered ? html`<span class="tag bad">${t(`viewer.tampered.${tampered}`)}</span>` : nothing}
      ${active ? html`<span class="tag active">${t("viewer.word.active")}</span>` : nothing}`
    : nothing;

class CameraView extends ViewerPart {
  static properties = { name: {}, isMoving: { state: true } };

  constructor() {
    super();
    this.watch(chosenScreen);
    this.name = "";
    /** Of the picture beside the steering pad. */
    this.isMoving = false;
  }

  /** @param {CustomEvent<boolean>} changed */
  onMoving({ detail }) {
    this.isMoving = detail;
  }

  async acceptView() {
    const title = t("viewer.accept.ask", { camera: this.name });
    if (await confirmLoss(title, t("viewer.accept.loses"), t("viewer.accept.confirm"))) {
      command("DELETE", `${cameraPath(this.name)}/tampered`);
    }
  }

  /** @param {import("../kit/wall-state.js").Camera} camera */
  drawControls({ name, tampered }) {
    const ptz = wall.value.ptz.find((each) => each.camera === name);
    return html`<div class="stack controls">
      ${ptz ? html`<cw-steering-pad .ptz=${ptz} .blind=${!this.isMoving}></cw-steering-pad>` : nothing}
      <div class="row">
        ${showButton(name, "long")} ${screenChooser()}
        ${tampered ? html`<button aria-haspopup="dialog" @click=${this.acceptView}>${t("viewer.accept")}</button>` : nothing}
      </div>
      <cw-save-controls .camera=${name}></cw-save-controls>
      <cw-saved-files .camera=${name}></cw-saved-files>
    </div>`;
  }

  render() {
    const camera = wall.value.cameras.find(({ name }) => name === this.name);
    if (!camera) {
      return html`<p class="empty" role="alert">${t("viewer.camera.gone")}</p>`;
    }
    return html`<div class="stack picture">
        <cw-live-picture .camera=${camera.name} @moving=${this.onMoving}></cw-live-picture>
        <p class="facts">${WELL.includes(stateOf(camera)) ? nothing : stateTag(camera)} ${attentionTags(camera)}
          <span class="quiet name">${camera.group}</span></p>
      </div>
      ${may("operator") ? this.drawControls(camera) : nothing}`;
  }
}

customElements.define("cw-camera-view", CameraView);
