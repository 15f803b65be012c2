// The video of an alarm or another moment, on this page alone. It comes from a saved clip, which has the camera's masks.

import { html, nothing } from "lit-html";
import { ask, cameraPath, pause } from "../kit/api.js";
import { openDialog } from "../kit/dialog.js";
import { dateTime, t, translate } from "../kit/text.js";
import { downloadButton, playOnWallButton } from "./evidence.js";
import { ViewerPart } from "./part.js";

/** @typedef {{id: number, camera: string, text: string, at: string}} Moment a row of the history */
/** @typedef {import("./evidence.js").SavedFile} SavedFile */

const BEFORE_MS = 15000;
const AFTER_MS = 15000;
/** What set an alarm off came before it. */
const LEAD_IN_MS = 5000;
const SOON_MS = 600000;
const POLL_MS = 1000;

/** @param {Moment} moment */
export const lookBack = (moment) =>
  openDialog(
    t("viewer.about", { camera: moment.camera, text: translate(moment.text) }),
    () => html`<cw-alarm-bar></cw-alarm-bar><cw-look-back .moment=${moment}></cw-look-back>`,
    "wide",
  );

/**
 * The wall lists files by when they were saved: an alarm's own soon after it, and a person's at any time since.
 * @param {Moment} moment
 * @returns {Promise<SavedFile[]>} those that have some of the time round the moment, the oldest first
 */
async function clipsRound({ camera, at }) {
  const ms = Date.parse(at);
  const since = { camera, kind: "clip", from: at, limit: "200" };
  const lists = await Promise.all(
    [{ ...since, to: new Date(ms + SOON_MS).toISOString() }, since].map((query) =>
      ask("GET", `api/evidence?${new URLSearchParams(query)}`),
    ),
  );
  return lists.flat().filter(({ from, to }) => Date.parse(from) < ms + AFTER_MS && Date.parse(to) > ms - BEFORE_MS);
}

/**
 * Of the clips that have the instant, the newest with the most of what led up to it and followed it.
 * @param {SavedFile[]} clips
 * @param {number} ms
 * @param {number} slackMs how long before the instant it may end
 */
export function clipAt(clips, ms, slackMs) {
  /** @param {SavedFile} clip */
  const covered = ({ from, to }) =>
    Math.min(Date.parse(to), ms + AFTER_MS) - Math.max(Date.parse(from), ms - LEAD_IN_MS);
  return clips
    .filter(({ from, to }) => Date.parse(from) <= ms && Date.parse(to) >= ms - slackMs)
    .sort((one, other) => covered(one) - covered(other))
    .at(-1);
}

class LookBack extends ViewerPart {
  static properties = { moment: {}, clip: { state: true }, step: { state: true }, failure: { state: true } };

  constructor() {
    super();
    /** @type {Moment} */
    this.moment = { id: 0, camera: "", text: "", at: "" };
    /** @type {SavedFile | undefined} */
    this.clip = undefined;
    /** @type {"searching" | "idle" | "saving"} */
    this.step = "searching";
    this.failure = "";
  }

  firstUpdated() {
    const { id, at } = this.moment;
    this.find("searching", async () => {
      const clips = await clipsRound(this.moment);
      // A clip comes in several files if the camera's stream changed during it.
      const own = clips.filter(({ alarm }) => alarm === id);
      return clipAt(own, Date.parse(at), 0) ?? own[0] ?? clipAt(clips, Date.parse(at), LEAD_IN_MS);
    });
  }

  /**
   * @param {"searching" | "saving"} step
   * @param {() => Promise<SavedFile | undefined>} way
   */
  async find(step, way) {
    this.step = step;
    this.failure = "";
    try {
      this.clip = await way();
    } catch (failure) {
      this.failure = /** @type {Error} */ (failure).message;
    }
    this.step = "idle";
  }

  async saveClip() {
    const { camera, at } = this.moment;
    const ms = Date.parse(at);
    const span = { from: new Date(ms - BEFORE_MS), to: new Date(ms + AFTER_MS) };
    let saved = await ask("POST", `${cameraPath(camera)}/clip`, span);
    // A long one goes on after the reply.
    while (saved.id && !["saved", "partial"].includes(saved.state) && this.isConnected) {
      if (["failed", "cancelled"].includes(saved.state)) {
        throw new Error(translate(saved.problem ?? "") || t("viewer.look_back.cancelled"));
      }
      await pause(POLL_MS);
      saved = (await ask("GET", "api/exports")).find((/** @type {{id: number}} */ { id }) => id === saved.id) ?? {};
    }
    const clips = await clipsRound(this.moment);
    const clip = clipAt(clips, ms, BEFORE_MS) ?? clips.at(-1);
    if (!clip) {
      throw new Error(t("viewer.look_back.unlisted"));
    }
    return clip;
  }

  render() {
    const { clip, step, failure } = this;
    const { id, at } = this.moment;
    const save = () => step === "idle" && this.find("saving", () => this.saveClip());
    const startSeconds = clip && Math.max(0, Date.parse(at) - LEAD_IN_MS - Date.parse(clip.from)) / 1000;
    // One that was saved while the alarm was new lacks what happened next.
    const endsEarly = clip && Date.parse(clip.to) < Date.parse(at) + AFTER_MS - LEAD_IN_MS;
    return html`<div class="stack">
      <p class="quiet">${dateTime(at)}</p>
      ${clip ? html`<cw-file-view .file=${clip} .startSeconds=${startSeconds}></cw-file-view>` : html`<p class="empty" role="status">${t(`viewer.look_back.${step}`)}</p>`}
      ${failure ? html`<p class="banner warning" role="alert">${failure}</p>` : nothing}
      <div class="row">
        ${!clip || endsEarly ? html`<button class=${clip ? "" : "main"} aria-disabled=${step !== "idle"} @click=${save}>${t(clip ? "viewer.look_back.longer" : "viewer.look_back.save")}</button>` : nothing}
        ${clip ? downloadButton(clip) : nothing}
        ${playOnWallButton(id)}
      </div>
    </div>`;
  }
}

customElements.define("cw-look-back", LookBack);
