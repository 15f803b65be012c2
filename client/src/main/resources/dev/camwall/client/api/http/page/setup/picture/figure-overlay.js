import { html, nothing, svg } from "lit-html";
import { Component } from "../../kit/component.js";
import { followDrag } from "../../kit/drag.js";
import { t } from "../../kit/text.js";
import { stepInSource, toShown, toSource, within } from "./orientation.js";

/** @typedef {import("./orientation.js").Point} Point */
/** @typedef {import("./figures.js").Figure} Figure */
/** @typedef {import("./figures.js").Handle} Handle */
/** @typedef {import("./figures.js").Change} Change */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 0.01;
const FINE_KEY_STEP = 0.001;
/** An edge's handle needs this much room between it and the corners. */
const ROOM_PX = 30;

/**
 * Figures over a picture, and their handles. It changes nothing itself, but emits `edit` with a change, `choose` with a
 * figure's index and perhaps a corner's, and `add-corner` or `remove` for a key that asks for it.
 */
export class FigureOverlay extends Component {
  static properties = { figures: {}, others: {}, chosen: {}, corner: {}, orientation: {}, drawing: {} };

  /** @type {Change} what a cancelled drag goes back to */
  present = {};

  constructor() {
    super();
    /** @type {Figure[]} */
    this.figures = [];
    /** @type {{kind: string, outline: Point[]}[]} only to be seen */
    this.others = [];
    this.chosen = 0;
    this.corner = -1;
    this.orientation = { rotate: 0, mirror: false };
    /** @type {{index: number, between: (from: Point, to: Point) => Change} | undefined} a drag on the bare picture */
    this.drawing = undefined;
  }

  /** @param {PointerEvent} pointer */
  #sourcePoint({ clientX, clientY }) {
    const { left, top, width, height } = this.getBoundingClientRect();
    return toSource([(clientX - left) / width, (clientY - top) / height], this.orientation);
  }

  /**
   * @param {PointerEvent} down
   * @param {(from: Point, to: Point) => Change} between
   * @param {() => void} choose
   */
  async #follow(down, between, choose) {
    const { present } = this;
    const from = this.#sourcePoint(down);
    let edited = false;
    const end = await followDrag(down, (at) => {
      edited = true;
      this.emit("edit", between(from, this.#sourcePoint(at)));
      choose();
    });
    if (edited && !end) {
      this.emit("edit", present);
    }
  }

  /** @param {PointerEvent} down */
  #draw(down) {
    const { drawing } = this;
    if (drawing && down.target === down.currentTarget) {
      this.#follow(down, drawing.between, () => this.#choose(drawing.index));
    }
  }

  /**
   * @param {PointerEvent} down
   * @param {number} index of the figure
   * @param {Handle} handle
   */
  #drag(down, index, handle) {
    this.#choose(index);
    this.#follow(
      down,
      (from, to) => handle.moved([to[0] - from[0], to[1] - from[1]]),
      () => this.#choose(index, handle.corner),
    );
  }

  /** @param {number} index */
  #choose(index, corner = -1) {
    this.emit("choose", { index, corner });
  }

  /** @param {KeyboardEvent} press @param {Handle} handle */
  #onKey(press, handle) {
    const arrow = ARROWS[press.key];
    if (arrow) {
      const step = press.shiftKey ? FINE_KEY_STEP : KEY_STEP;
      this.emit("edit", handle.moved(stepInSource([arrow[0] * step, arrow[1] * step], this.orientation)));
    } else if (press.key === "Delete" || press.key === "Backspace") {
      this.emit("remove");
    } else if (press.key === "+" || press.key === "Insert") {
      this.emit("add-corner");
    } else {
      return;
    }
    press.preventDefault();
  }

  /** Puts the focus on the chosen corner, or else on the chosen figure. */
  focus() {
    const handle = this.querySelector("button.corner[aria-current]") ?? this.querySelector("button[aria-current]");
    /** @type {HTMLElement | null} */ (handle)?.focus();
  }

  /** @param {Point[]} outline */
  #path(outline) {
    return `M${outline.map((point) => toShown(point, this.orientation).join(" ")).join("L")}Z`;
  }

  /** @param {Handle} handle */
  #place({ at }) {
    const [x, y] = toShown(at, this.orientation).map((fraction) => Math.round(1000 * within(fraction)) / 10);
    return { x, y, style: `left: ${x}%; top: ${y}%` };
  }

  /**
   * @param {number} index of the figure
   * @param {Handle} handle
   * @param {"whole" | "corner"} kind
   */
  #button(index, handle, kind) {
    const { x, y, style } = this.#place(handle);
    const isCurrent = index === this.chosen && (kind === "whole" || handle.corner === this.corner);
    const choose = () => this.#choose(index, handle.corner);
    return html`<button type="button" class="handle ${kind}" .style=${style} aria-current=${isCurrent ? "true" : nothing}
      aria-label=${t("picture.handle", { name: handle.label, x, y })} title=${handle.label}
      @focus=${choose} @click=${choose}
      @pointerdown=${(/** @type {PointerEvent} */ down) => this.#drag(down, index, handle)}
      @keydown=${(/** @type {KeyboardEvent} */ press) => this.#onKey(press, handle)}
      >${kind === "whole" && this.figures[index].edges ? index + 1 : nothing}</button>`;
  }

  /** For a pointer only, as the keyboard has a key for it. @param {Figure} figure */
  #edges({ edges = [], outline }) {
    return edges.map((edge, index) => {
      const [[x, y], [cornerX, cornerY]] = [edge.at, outline[index]].map((at) => toShown(at, this.orientation));
      const room = Math.hypot((x - cornerX) * this.clientWidth, (y - cornerY) * this.clientHeight);
      const add = () => {
        this.emit("edit", edge.moved([0, 0]));
        this.#choose(this.chosen, edge.corner);
      };
      return html`<span class="handle edge" aria-hidden="true" title=${edge.label} ?hidden=${room < ROOM_PX}
        .style=${this.#place(edge).style} @click=${add}
        @pointerdown=${(/** @type {PointerEvent} */ down) => this.#drag(down, this.chosen, edge)}>+</span>`;
    });
  }

  render() {
    // Some browsers lend arrow keys to a screen reader's user only inside an application.
    return html`<div role="application" aria-label=${t("picture.drawing")}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true" class=${this.drawing ? "drawable" : ""}
        @pointerdown=${this.#draw}>
        ${this.others.map(({ kind, outline }) => svg`<path class=${kind} d=${(kind === "cut" ? "M0 0H1V1H0Z" : "") + this.#path(outline)} />`)}
        ${this.figures.map(
          (
            figure,
            index,
          ) => svg`<path class="figure ${index === this.chosen ? "chosen" : ""}" d=${this.#path(figure.outline)}
            @pointerdown=${(/** @type {PointerEvent} */ down) => this.#drag(down, index, figure.whole)} />`,
        )}
      </svg>
      ${this.figures.map(
        (figure, index) => html`${this.#button(index, figure.whole, "whole")}
          ${index === this.chosen ? [this.#edges(figure), figure.handles.map((handle) => this.#button(index, handle, "corner"))] : nothing}`,
      )}
    </div>`;
  }
}

customElements.define("cw-figure-overlay", FigureOverlay);
