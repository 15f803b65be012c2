import { html, nothing, svg } from "lit-html";
import { Component } from "../../kit/component.js";
import { followDrag } from "../../kit/drag.js";
import { t } from "../../kit/text.js";
import { hasHidden } from "../config.js";
import { replaced, shown } from "./named-list.js";
import { ahead, aimed, areaAround, fanOf, pointOf, standing, turned } from "./posts.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {import("./posts.js").Point} Point */

const MOST_ZOOM = 16;
const NAMED_UP_TO = 40;
const TURN_DEGREES = 15;
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

/** @type {(at: Point, fan: ReturnType<typeof fanOf>) => string} SVG's y runs down */
function fanPath(at, { heading, fov, range }) {
  const [start, middle, end] = [-0.5, 0, 0.5].map((part) => ahead(at, heading + part * fov, range));
  const arcs = [middle, end].map(({ x, y }) => `A${range} ${range} 0 0 1 ${x} ${-y}`).join("");
  return `M${fov < 360 ? `${at.x} ${-at.y}L` : ""}${start.x} ${-start.y}${arcs}Z`;
}

/**
 * A floor's picture with its cameras, or a grid of metres if it has no picture. It emits `choose` with an index, `edit`
 * with all posts, and `tap` with a point.
 */
class FloorPlan extends Component {
  static properties = {
    picture: { attribute: false },
    width: { attribute: false },
    posts: { attribute: false },
    chosen: { attribute: false },
    preview: { state: true },
    zoom: { state: true },
  };

  constructor() {
    super();
    /** @type {import("./plan-pictures.js").Picture | undefined} */
    this.picture = undefined;
    /** Of the picture, in metres. */
    this.width = 1;
    /** @type {Settings[]} */
    this.posts = [];
    this.chosen = -1;
    /** @type {Settings | undefined} the chosen post while it is dragged */
    this.preview = undefined;
    this.zoom = 1;
  }

  get plan() {
    return this.picture && { left: 0, bottom: 0, width: this.width, height: this.width / this.picture.aspect };
  }

  get area() {
    return areaAround(this.plan, this.posts);
  }

  /** @param {string} name */
  child(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`.${name}`));
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const box = this.child("sheet").getBoundingClientRect();
    const { left, bottom, width, height } = this.area;
    return {
      x: left + ((clientX - box.left) / box.width) * width,
      y: bottom + ((box.bottom - clientY) / box.height) * height,
    };
  }

  /** @param {Point} point */
  within({ x, y }) {
    const { left, bottom, width, height } = this.area;
    return { x: Math.max(left, Math.min(left + width, x)), y: Math.max(bottom, Math.min(bottom + height, y)) };
  }

  /** Of the part that is in sight. */
  get middle() {
    const box = this.child("window").getBoundingClientRect();
    return this.within(this.pointAt({ clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 }));
  }

  /**
   * Scrolls the point to the middle.
   * @param {Point} point
   */
  reveal({ x, y }) {
    const [window, sheet] = [this.child("window"), this.child("sheet")];
    const { left, bottom, width, height } = this.area;
    window.scrollTo(
      sheet.offsetLeft + ((x - left) / width) * sheet.offsetWidth - window.clientWidth / 2,
      sheet.offsetTop + (1 - (y - bottom) / height) * sheet.offsetHeight - window.clientHeight / 2,
    );
  }

  async focusChosen() {
    await this.updateComplete;
    this.child('marker[aria-current="true"]')?.focus();
  }

  /** @param {number} factor */
  async magnify(factor) {
    const point = pointOf(this.posts[this.chosen] ?? {}) ?? this.middle;
    this.zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    await this.updateComplete;
    this.reveal(point);
  }

  /**
   * @param {PointerEvent} down
   * @param {number} index
   * @param {(by: Point) => Settings} change from how far the pointer has gone
   */
  async drag(down, index, change) {
    this.emit("choose", index);
    const start = this.pointAt(down);
    /** @param {PointerEvent} at */
    const changed = (at) => change({ x: this.pointAt(at).x - start.x, y: this.pointAt(at).y - start.y });
    const end = await followDrag(down, (at) => Object.assign(this, { preview: changed(at) }));
    this.preview = undefined;
    if (end) {
      this.emit("edit", replaced(this.posts, index, changed(end)));
    }
  }

  /**
   * @param {KeyboardEvent} key
   * @param {number} index
   * @param {Point} at
   */
  press(key, index, at) {
    const post = this.posts[index];
    const way = ARROWS[key.key];
    if (key.key === "Delete" || key.key === "Backspace") {
      this.emit("edit", replaced(this.posts, index));
      this.child("window").focus();
    } else if (way !== undefined && !key.altKey) {
      key.preventDefault();
      const changed = key.shiftKey
        ? turned(post, fanOf(post).heading + (way === 90 || way === 180 ? TURN_DEGREES : -TURN_DEGREES))
        : standing(post, this.within(ahead(at, way, Math.max(0.01, this.area.width / 100 / this.zoom))));
      this.emit("edit", replaced(this.posts, index, changed));
    }
  }

  render() {
    const { area, plan } = this;
    /** @param {Point} point */
    const placed = ({ x, y }) =>
      `left: ${(100 * (x - area.left)) / area.width}%; top: ${100 - (100 * (y - area.bottom)) / area.height}%`;
    const drawn = this.posts.flatMap((stored, index) => {
      const post = (index === this.chosen && this.preview) || stored;
      const at = pointOf(post);
      return at ? { post, index, at, fan: fanOf(post), chosen: index === this.chosen } : [];
    });
    // A fan that a variable shapes could only be guessed.
    const fanned = drawn.filter(({ post }) => !hasHidden([post.heading, post.tilt, post.fov, post.range]));
    const markers = drawn.map(({ post, index, at, chosen }) => {
      const move = (/** @type {Point} */ by) => standing(post, this.within({ x: at.x + by.x, y: at.y + by.y }));
      return html`<button type="button" class="marker handle" data-camera=${shown(post.camera)} .style=${placed(at)}
        title=${shown(post.camera)} aria-label=${shown(post.camera)} aria-description=${t("layouts.map.keys")}
        aria-current=${chosen} tabindex=${chosen ? 0 : -1}
        @focus=${() => this.emit("choose", index)} @keydown=${(/** @type {KeyboardEvent} */ key) => this.press(key, index, at)}
        @pointerdown=${(/** @type {PointerEvent} */ down) => this.drag(down, index, move)}>
        ${chosen || drawn.length <= NAMED_UP_TO * this.zoom ? html`<span class="name">${shown(post.camera)}</span>` : nothing}
      </button>`;
    });
    const tips = fanned
      .filter(({ chosen }) => chosen)
      .map(({ post, index, at, fan }) => {
        // A fan that leaves the plan has its handle at the edge, where it can be reached.
        let reach = fan.range;
        const outside = (/** @type {Point} */ tip) => this.within(tip).x !== tip.x || this.within(tip).y !== tip.y;
        while (reach > area.width / 30 / this.zoom && outside(ahead(at, fan.heading, reach))) {
          reach *= 0.95;
        }
        const tip = ahead(at, fan.heading, reach);
        const aim = (/** @type {Point} */ by) => aimed(post, at, { x: tip.x + by.x, y: tip.y + by.y });
        return html`<span class="tip handle" title=${t("layouts.map.aim")} .style=${placed(tip)}
        @pointerdown=${(/** @type {PointerEvent} */ down) => this.drag(down, index, aim)}></span>`;
      });
    const ground = plan
      ? svg`<g class="paper"><rect y=${-plan.height} width=${plan.width} height=${plan.height}/>
        <image href=${this.picture?.url ?? ""} y=${-plan.height} width=${plan.width} height=${plan.height} preserveAspectRatio="none"/></g>`
      : svg`<pattern id="metres" width="10" height="10" patternUnits="userSpaceOnUse"><path d="M0 10V0H10"/></pattern>
        <rect x=${area.left} y=${-area.bottom - area.height} width=${area.width} height=${area.height} fill="url(#metres)"/>
        <path class="axes" d="M${area.left} 0h${area.width}M0 ${-area.bottom}v${-area.height}"/>`;
    return html`<div class="window" tabindex="0" role="group" aria-label=${t("layouts.map.plan")}>
        <div class="sheet" .style=${`--aspect: ${area.width / area.height}; --zoom: ${this.zoom}`}>
          <svg viewBox="${area.left} ${-area.bottom - area.height} ${area.width} ${area.height}" preserveAspectRatio="none" aria-hidden="true"
            @click=${(/** @type {MouseEvent} */ click) => this.emit("tap", this.pointAt(click))}>
            ${ground}${fanned.map(({ at, fan, chosen }) => svg`<path class="fan ${chosen ? "chosen" : ""}" d=${fanPath(at, fan)}/>`)}
          </svg>
          ${tips}${markers}
        </div>
      </div>
      <div class="zoom">
        <button type="button" aria-label=${t("layouts.map.zoom_in")} aria-disabled=${this.zoom >= MOST_ZOOM} @click=${() => this.magnify(2)}>+</button>
        <button type="button" aria-label=${t("layouts.map.zoom_out")} aria-disabled=${this.zoom <= 1} @click=${() => this.magnify(0.5)}>−</button>
      </div>`;
  }
}

customElements.define("cw-floor-plan", FloorPlan);

/** @typedef {FloorPlan} FloorPlanElement */
