// A camera's pictures from the wall. Each is asked for when the last has come, so a slow link queues none.

import { cameraPath, send } from "../kit/api.js";

const SIZES = [320, 640, 1280];
const PATIENCE_MS = 10000;
/** A picture that takes longer than this on its way is followed by a smaller one. */
const SLOW_MS = 400;
/** After enough that were this quick, a picture with four times the bytes would still not be slow. */
const QUICK_MS = 90;
const QUICK_TO_GROW = 20;

/**
 * @typedef {object} Picture
 * @property {ImageBitmap} bitmap which the receiver closes
 * @property {() => number} ageMs at most, now
 * @property {() => number} liveMs for how much longer it is live, if that is positive
 * @property {string} problem what the wall holds against the camera
 */

/** One clock stands still while a phone sleeps, and the other can be set back, so this takes the greater. */
function stopwatch() {
  const [steady, calendar] = [performance.now(), Date.now()];
  return () => Math.max(performance.now() - steady, Date.now() - calendar);
}

export class PictureFeed {
  #step = 1;
  #quick = 0;

  /** @param {string} camera */
  constructor(camera) {
    this.path = cameraPath(camera);
  }

  /**
   * @param {number} pixels across the place where it will be shown
   * @param {object | undefined} draft framing and masks that are not saved yet
   * @param {AbortSignal} stopped
   * @returns {Promise<Picture>}
   */
  async next(pixels, draft, stopped) {
    this.#step = Math.min(this.#step, pixels > 800 ? 2 : 1);
    const elapsed = stopwatch();
    const reply = await send(
      draft ? "POST" : "GET",
      `${this.path}/${draft ? "preview" : "live"}.jpg?size=${SIZES[this.#step]}`,
      draft,
      { signal: AbortSignal.any([stopped, AbortSignal.timeout(PATIENCE_MS)]) },
    );
    const jpeg = await reply.blob();
    const [waited, age, live] = ["waited", "age", "live"].map(
      (name) => 1000 * Number(reply.headers.get(`camwall-${name}-seconds`)),
    );
    // All the time that the wall did not hold the request counts as the picture's, so it is never older than it says.
    const sinceReply = () => Math.max(0, elapsed() - waited);
    this.#adapt(sinceReply(), draft !== undefined);
    return {
      bitmap: await createImageBitmap(jpeg),
      ageMs: () => age + sinceReply(),
      liveMs: () => live - sinceReply(),
      problem: decodeURIComponent(reply.headers.get("camwall-problem") ?? ""),
    };
  }

  /**
   * @param {number} transitMs
   * @param {boolean} forDetail the picture is drawn on, so its size matters more than its pace
   */
  #adapt(transitMs, forDetail) {
    this.#quick = transitMs < QUICK_MS ? this.#quick + 1 : 0;
    if (forDetail || this.#quick >= QUICK_TO_GROW) {
      this.#quick = 0;
      this.#step++;
    } else if (transitMs > SLOW_MS) {
      this.#step = Math.max(0, this.#step - 1);
    }
  }
}
