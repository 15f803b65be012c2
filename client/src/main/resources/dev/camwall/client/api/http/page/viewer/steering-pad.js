import { html, nothing } from "lit-html";
import { ask, cameraPath } from "../kit/api.js";
import { Component } from "../kit/component.js";
import { t, translate } from "../kit/text.js";
import { complain } from "../kit/toast.js";
import { command } from "./commands.js";

/** @typedef {{pan?: number, tilt?: number, zoom?: number}} Move */
/** @typedef {[name: string, sign: string, move: Move]} Key */

// The wall stops a camera a second after the last command, so a held key repeats it.
const REPEAT_MS = 300;

/** @type {Key[]} */
const TURNS = [
  ["up_left", "↖\uFE0E", { pan: -1, tilt: 1 }],
  ["up", "↑", { tilt: 1 }],
  ["up_right", "↗\uFE0E", { pan: 1, tilt: 1 }],
  ["left", "←", { pan: -1 }],
  ["right", "→", { pan: 1 }],
  ["down_left", "↙\uFE0E", { pan: -1, tilt: -1 }],
  ["down", "↓", { tilt: -1 }],
  ["down_right", "↘\uFE0E", { pan: 1, tilt: -1 }],
];
/** @type {Key[]} */
const ZOOMS = [
  ["in", "+", { zoom: 1 }],
  ["out", "−", { zoom: -1 }],
];

/** Steers one camera, for as long as a key is held. Nobody steers `blind`, with no live picture beside the pad. */
class SteeringPad extends Component {
  static properties = { ptz: {}, blind: {} };
  held = /** @type {Move | undefined} */ (undefined);
  wake = () => {};
  /** One at a time: on two connections, a stop could overtake its move. */
  commands = Promise.resolve();
  listening = new AbortController();

  constructor() {
    super();
    /** @type {import("../kit/wall-state.js").Ptz} */
    this.ptz = { camera: "", turns: false, zooms: false, presets: [], error: null };
    this.blind = false;
  }

  connectedCallback() {
    super.connectedCallback();
    this.listening = new AbortController();
    for (const event of ["pointerup", "pointercancel", "blur", "pagehide", "visibilitychange"]) {
      addEventListener(event, () => this.release(), { signal: this.listening.signal });
    }
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.listening.abort();
    this.release();
  }

  willUpdate() {
    if (this.blind) {
      this.release();
    }
  }

  /** @param {(path: string) => Promise<void>} task */
  queue(task) {
    const path = `${cameraPath(this.ptz.camera)}/ptz`;
    this.release();
    if (!this.blind) {
      this.commands = this.commands.then(() => task(path));
    }
  }

  /** @param {Move} signs */
  press(signs) {
    const speed = Number(this.querySelector("input")?.value);
    const move = Object.fromEntries(Object.entries(signs).map(([axis, sign]) => [axis, sign * speed]));
    this.queue(async (path) => {
      let moved = false;
      while (this.held === move && (await command("POST", path, move))) {
        moved = true;
        if (this.held === move) {
          await new Promise((done) => {
            this.wake = () => done(undefined);
            setTimeout(done, REPEAT_MS);
          });
        }
      }
      if (moved) {
        // Also to a silent wall, as a late stop does no harm.
        await ask("DELETE", path).catch(complain);
      }
    });
    this.held = move;
  }

  release() {
    this.held = undefined;
    this.wake();
  }

  /**
   * A finger moves the focus after it has pressed, so only a keyboard's hold ends with the focus. A screen reader clicks
   * with no press, which moves the camera one step. A long touch would open a menu, which takes the release.
   * @param {Key} key
   */
  drawKey([name, sign, move]) {
    /** @param {KeyboardEvent} down */
    const onKey = (down) => {
      if ([" ", "Enter"].includes(down.key)) {
        down.preventDefault();
        down.repeat || this.press(move);
      } else {
        this.release();
      }
    };
    /** @param {MouseEvent} click */
    const step = (click) => {
      if (click.detail === 0) {
        this.press(move);
        const stepping = this.held;
        setTimeout(() => this.held === stepping && this.release(), REPEAT_MS);
      }
    };
    return html`<button class="handle ${name}" aria-label=${t(`viewer.steer.${name}`)} aria-disabled=${this.blind}
      @pointerdown=${(/** @type {PointerEvent} */ down) => down.button === 0 && this.press(move)}
      @pointerleave=${this.release} @keydown=${onKey} @keyup=${this.release} @click=${step}
      @contextmenu=${(/** @type {Event} */ menu) => menu.preventDefault()}>${sign}</button>`;
  }

  render() {
    const { turns, zooms, presets, error } = this.ptz;
    const goTo = (/** @type {string} */ preset) => this.queue((path) => command("POST", path, { preset }));
    const problem = this.blind
      ? t("viewer.steer.blind")
      : error
        ? t("viewer.steer.failed", { error: translate(error) })
        : "";
    return html`<div class="stack" role="group" aria-label=${t("viewer.steer")}>
      <div class="row">
        ${turns ? html`<div class="keys turn">${TURNS.map((key) => this.drawKey(key))}</div>` : nothing}
        ${zooms ? html`<div class="keys">${ZOOMS.map((key) => this.drawKey(key))}</div>` : nothing}
        <label class="field quiet grow">${t("viewer.steer.speed")}<input type="range" min="0.1" max="1" step="0.1" value="0.4"></label>
      </div>
      <div class="row presets">
        ${presets.map((preset) => html`<button class="name" aria-disabled=${this.blind} @click=${() => goTo(preset)}>${preset}</button>`)}
      </div>
      <p class="problem" role="status">${problem}</p>
    </div>`;
  }
}

customElements.define("cw-steering-pad", SteeringPad);
