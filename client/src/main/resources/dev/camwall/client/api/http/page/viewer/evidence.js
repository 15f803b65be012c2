// One saved file: seeing it on this page, and downloading it.

import { html, nothing } from "lit-html";
import { send } from "../kit/api.js";
import { closeDialogs, openDialog } from "../kit/dialog.js";
import { t } from "../kit/text.js";
import { complain } from "../kit/toast.js";
import "./alarm-bar.js";
import { chosenScreen, playOnWall, screenChooser } from "./commands.js";
import { ViewerPart } from "./part.js";

/** @typedef {{id: number, kind: string, camera: string, name: string}} FileName */
/**
 * @typedef {FileName & {start: string, from: string, to: string, bytes: number, outcome: string, by: string, note: string,
 *   alarm: number | null}} SavedFile
 */

/** @param {FileName} file */
const pathOf = ({ id }) => `api/evidence/${id}`;

/**
 * Rejects with the wall's reason, which a link or a player would not tell.
 * @param {FileName} file
 */
const requireServed = (file) => send("GET", pathOf(file), undefined, { headers: { Range: "bytes=0-0" } });

/**
 * The browser streams it to the disk, as a clip may be larger than a phone's memory.
 * @param {FileName} file
 */
export function downloadButton(file) {
  const download = () =>
    requireServed(file).then(
      () => Object.assign(document.createElement("a"), { href: pathOf(file), download: "" }).click(),
      complain,
    );
  return html`<button aria-label=${t("viewer.download.named", { name: file.name })} @click=${download}>${t("viewer.download")}</button>`;
}

/**
 * The dialogs close, as the screen's preview is behind them.
 * @param {number} id of a row of the history
 */
export function playOnWallButton(id) {
  const play = async () => {
    if (await playOnWall(id)) {
      closeDialogs();
      document.querySelectorAll("cw-screen-card")[chosenScreen.value - 1]?.scrollIntoView({ block: "nearest" });
    }
  };
  return html`<button @click=${play}>${t("viewer.play_on_wall")}</button>${screenChooser()}`;
}

/** @param {FileName} file */
export const openFile = (file) =>
  openDialog(
    file.camera,
    () => html`<cw-alarm-bar></cw-alarm-bar>
      <cw-file-view .file=${file}></cw-file-view>
      <div class="row">${downloadButton(file)} ${file.kind === "clip" ? playOnWallButton(file.id) : nothing}</div>`,
    "wide",
  );

/** A snapshot, or a clip in the browser's own player, which starts `startSeconds` into it. */
class FileView extends ViewerPart {
  static properties = { file: {}, startSeconds: {}, failure: { state: true } };

  constructor() {
    super();
    /** @type {FileName} */
    this.file = { id: 0, kind: "", camera: "", name: "" };
    this.startSeconds = 0;
    this.failure = "";
  }

  /** @param {Map<PropertyKey, unknown>} changed */
  willUpdate(changed) {
    if (changed.has("file")) {
      this.failure = "";
    }
  }

  async explain() {
    this.failure = await requireServed(this.file).then(
      () => t("viewer.file.unplayable"),
      (refusal) => refusal.message,
    );
  }

  /**
   * A browser that knows the sound's codec but not the picture's plays black, with no error.
   * @param {Event} loaded
   */
  requirePicture({ target }) {
    if (/** @type {HTMLVideoElement} */ (target).videoWidth === 0) {
      this.explain();
    }
  }

  render() {
    const { kind, name } = this.file;
    const path = pathOf(this.file);
    const media =
      kind === "clip"
        ? html`<video src="${path}#t=${this.startSeconds}" aria-label=${name} controls autoplay playsinline .muted=${true}
            @error=${this.explain} @loadeddata=${this.requirePicture}></video>`
        : html`<img src=${path} alt=${name} @error=${this.explain}>`;
    return html`${this.failure ? html`<p class="banner warning" role="alert">${this.failure}</p>` : media}
      <p class="facts"><span class="tag past">${t("viewer.file.recorded")}</span> <span class="quiet name">${name}</span></p>`;
  }
}

customElements.define("cw-file-view", FileView);
