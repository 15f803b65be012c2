import { html, nothing } from "lit-html";
import { ApiError, pause } from "../kit/api.js";
import { Component } from "../kit/component.js";
import { duration, t } from "../kit/text.js";
import { PictureFeed } from "./picture-feed.js";

const RETRY_MS = 1000;
/** A draft's picture is renewed this often, or as soon as the draft changes. */
const DRAFT_MS = 1000;
const tenths = new Intl.NumberFormat([], { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/**
 * One camera's moving picture, with its age. It asks for pictures only while it is in a page that can be seen, and turns
 * to "not live" by its own clock. It emits `aspect` when the picture's shape changes.
 */
export class LivePicture extends Component {
  static properties = { camera: {}, draft: { attribute: false }, overlay: { attribute: false } };

  /** @type {import("./picture-feed.js").Picture | undefined} */
  #picture;
  #failure = "";
  #aspect = 16 / 9;
  #canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  #following = new AbortController();
  #onDraft = () => {};
  #timer = 0;

  constructor() {
    super();
    this.camera = "";
    /** @type {object | undefined} for an admin: the keys that frame and mask it, in place of the saved framing */
    this.draft = undefined;
    /** @type {unknown} a template that lies exactly over the picture */
    this.overlay = nothing;
  }

  connectedCallback() {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#restart);
    if (this.hasUpdated) {
      this.#restart();
    }
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#restart);
    this.#following.abort();
    clearTimeout(this.#timer);
  }

  /** @param {Map<string, unknown>} changed */
  willUpdate(changed) {
    if (changed.has("camera")) {
      this.#picture = undefined;
      this.#failure = "";
      this.#canvas.ariaLabel = t("picture.of", { camera: this.camera });
      this.#restart();
    } else if (changed.has("draft")) {
      this.#onDraft();
    }
  }

  #restart = () => {
    this.#following.abort();
    this.#following = new AbortController();
    this.requestUpdate();
    if (this.camera && this.isConnected && !document.hidden) {
      this.#follow(new PictureFeed(this.camera), this.#following.signal);
    }
  };

  /**
   * @param {PictureFeed} feed
   * @param {AbortSignal} stopped
   */
  async #follow(feed, stopped) {
    while (!stopped.aborted) {
      const draftChanged = new Promise((wake) => {
        this.#onDraft = () => wake(undefined);
      });
      const pixels = this.clientWidth * Math.min(1.5, devicePixelRatio);
      const outcome = await feed.next(pixels, this.draft, stopped).catch((failure) => {
        return failure instanceof ApiError ? failure.message : t("kit.no_answer");
      });
      if (stopped.aborted) {
        return;
      }
      this.#take(outcome);
      if (typeof outcome === "string") {
        await pause(RETRY_MS);
      } else if (this.draft) {
        await Promise.race([draftChanged, pause(Math.min(DRAFT_MS, Math.max(200, outcome.liveMs() / 3)))]);
      }
    }
  }

  /** @param {import("./picture-feed.js").Picture | string} outcome a picture, or why there is none */
  #take(outcome) {
    this.requestUpdate();
    this.#failure = typeof outcome === "string" ? outcome : "";
    if (typeof outcome === "string") {
      return;
    }
    this.#picture = outcome;
    const { width, height } = outcome.bitmap;
    Object.assign(this.#canvas, { width, height }).getContext("2d")?.drawImage(outcome.bitmap, 0, 0);
    outcome.bitmap.close();
    if (this.#aspect !== width / height) {
      this.#aspect = width / height;
      this.emit("aspect", this.#aspect);
    }
  }

  updated() {
    const left = this.#picture?.liveMs() ?? 0;
    clearTimeout(this.#timer);
    if (this.#picture && this.isConnected) {
      this.#timer = setTimeout(() => this.requestUpdate(), left > 0 ? Math.min(500, left + 1) : 500);
    }
  }

  render() {
    const picture = this.#picture;
    const live = picture !== undefined && picture.liveMs() > 0;
    const cause = this.#failure || picture?.problem;
    const state = live ? "live" : picture ? "not_live" : cause ? "none" : "connecting";
    const tone = state === "connecting" ? "" : live && !cause ? "good" : "bad";
    return html`<div class="frame" data-state=${state} .style=${`--aspect: ${this.#aspect}`}>
        ${picture ? this.#canvas : html`<p class="quiet" aria-hidden="true">${t(`picture.${state}`)}</p>`}
        ${state === "not_live" ? html`<strong aria-hidden="true">${t("picture.not_live")}</strong>` : nothing}
        ${this.overlay}
      </div>
      <p class="caption">
        <span role="status">
          <span class="tag ${tone}">${t(`picture.${state}`)}</span>
          ${cause ? html`<span class="problem">${cause}</span>` : nothing}
        </span>
        ${picture ? html`<span class="tag age">${t("picture.age", { age: ageOf(picture.ageMs() / 1000) })}</span>` : nothing}
      </p>`;
  }
}

/** @param {number} seconds */
const ageOf = (seconds) =>
  seconds < 10 ? t("kit.seconds", { s: tenths.format(Math.ceil(seconds * 10) / 10) }) : duration(seconds);

customElements.define("cw-live-picture", LivePicture);
