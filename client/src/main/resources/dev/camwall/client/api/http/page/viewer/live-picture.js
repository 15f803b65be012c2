import { html, nothing } from "lit-html";
import { ApiError, pause } from "../kit/api.js";
import { Component } from "../kit/component.js";
import { duration, LOCALE, t, translate } from "../kit/text.js";
import { PictureFeed } from "./picture-feed.js";

const RETRY_MS = 1000;
/** A draft's picture is renewed this often, or as soon as the draft changes. */
const DRAFT_MS = 1000;
const tenths = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
/** After these refusals the last picture is no longer this user's to see, or this camera's. */
const WITHDRAWN = [401, 403, 404];

/** @param {unknown} one @param {unknown} other */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/**
 * One camera's moving picture, with its age. It asks for pictures only while it can be seen, and turns to "not live"
 * by its own clock. It emits `shown` with the picture's aspect and the draft that it was drawn for, when either changes.
 * It emits `moving` with whether it is live and still being renewed, which a long `stale_after` does not stretch.
 */
class LivePicture extends Component {
  static properties = { camera: {}, draft: { attribute: false, hasChanged: differ }, overlay: { attribute: false } };

  /** @type {import("./picture-feed.js").Picture | undefined} */
  #picture;
  #failure = "";
  /** @type {{aspect: number, draft: object | undefined} | undefined} */
  #shown;
  #inView = false;
  #viewport = new IntersectionObserver((changes) => {
    this.#inView = changes[changes.length - 1].isIntersecting;
    this.#restart();
  });
  #canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  #following = new AbortController();
  #onDraft = () => {};
  #timer = 0;
  #wasMoving = false;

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
    this.#viewport.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#restart);
    this.#viewport.disconnect();
    this.#inView = false;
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
    if (this.camera && this.#inView && !document.hidden) {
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
      const { draft } = this;
      const outcome = await feed.next(pixels, draft, stopped).catch((failure) => {
        return failure instanceof ApiError ? failure : new ApiError(0, {});
      });
      if (stopped.aborted) {
        return;
      }
      this.requestUpdate();
      if (outcome instanceof ApiError) {
        this.#failure = outcome.message;
        this.#picture = WITHDRAWN.includes(outcome.status) ? undefined : this.#picture;
        await Promise.race([draftChanged, pause(RETRY_MS)]);
      } else {
        this.#show(outcome, draft);
        if (draft) {
          await Promise.race([draftChanged, pause(Math.min(DRAFT_MS, Math.max(200, outcome.liveMs() / 3)))]);
        }
      }
    }
  }

  /**
   * @param {import("./picture-feed.js").Picture} picture
   * @param {object | undefined} draft
   */
  #show(picture, draft) {
    this.#failure = "";
    this.#picture = picture;
    const { width, height } = picture.bitmap;
    Object.assign(this.#canvas, { width, height }).getContext("2d")?.drawImage(picture.bitmap, 0, 0);
    picture.bitmap.close();
    const shown = { aspect: width / height, draft };
    if (differ(shown, this.#shown)) {
      this.#shown = shown;
      this.emit("shown", shown);
    }
  }

  updated() {
    const left = this.#picture?.liveMs() ?? 0;
    const moving = left > 0 && !this.#failure;
    if (this.#wasMoving !== moving) {
      this.#wasMoving = moving;
      this.emit("moving", moving);
    }
    clearTimeout(this.#timer);
    if (this.#picture && this.isConnected) {
      this.#timer = setTimeout(() => this.requestUpdate(), left > 0 ? Math.min(500, left + 1) : 500);
    }
  }

  render() {
    const picture = this.#picture;
    const live = picture !== undefined && picture.liveMs() > 0;
    const cause = translate(this.#failure || picture?.problem || "");
    const state = live ? "live" : picture ? "not_live" : cause ? "none" : "connecting";
    const tone = state === "connecting" ? "" : live && !cause ? "good" : "bad";
    return html`<div class="frame" data-state=${state} .style=${`--aspect: ${this.#shown?.aspect ?? 16 / 9}`}>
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
