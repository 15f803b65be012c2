import { html, nothing } from "lit-html";
import { tickedIn } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { config, hasHidden, isHidden } from "../config.js";
import { choiceField, numberField, problemLine, textField } from "./inputs.js";
import { DragForm } from "./list-form.js";
import { listOf, replaced, shown } from "./named-list.js";
import "./ordered-list.js";
import "./palette.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {import("./list-form.js").Problems} Problems */

const MAX_SCREENS = 16;
const NEW_TOUR = { every: "30s" };

function layouts() {
  const { settings, automatic_layouts } = config.value;
  const listed = listOf(settings.layouts).map(({ name }) => name);
  return listed.length && settings.auto_layouts !== true ? listed : [...new Set([...automatic_layouts, ...listed])];
}

const layoutNames = () =>
  layouts()
    .filter((name) => !isHidden(name))
    .map(shown);

/**
 * Without the key, all layouts take turns.
 * @param {Settings} tour
 */
const turnsOf = (tour) => listOf(tour.layouts ?? layouts());

/**
 * @param {Settings} tour
 * @param {string} name
 * @param {number} [before] the turn that it was dropped on
 */
function withTurn(tour, name, before = Infinity) {
  const turns = turnsOf(tour);
  return { ...tour, layouts: [...turns.slice(0, before), name, ...turns.slice(before)] };
}

/**
 * @param {Settings} tour
 * @param {(tour: Settings) => void} set
 * @param {Problems} problem for paths below the tour
 */
function tourFields(tour, set, problem) {
  const every = textField(t("layouts.every"), tour.every, (to) => set({ ...tour, every: to }), {
    usual: NEW_TOUR.every,
    problem: problem(["every"], true),
  });
  const turns = html`
    <cw-ordered-list .items=${turnsOf(tour)} @edit=${(/** @type {CustomEvent} */ edit) => set({ ...tour, layouts: edit.detail })}></cw-ordered-list>
    ${
      tour.layouts
        ? html`<div><button type="button" @click=${() => set({ ...tour, layouts: undefined })}>${t("layouts.tour.use_all")}</button></div>`
        : html`<p class="quiet">${t("layouts.tour.all")}</p>`
    }`;
  return html`${hasHidden(turnsOf(tour)) ? html`<p class="banner">${t("layouts.tour.locked")}</p>` : turns}
    ${problemLine(problem([], true))}${every}`;
}

/** The shared `tour`, and `screens`. */
class ScreensSection extends DragForm {
  static properties = { ...DragForm.properties, receiver: { state: true } };

  constructor() {
    super();
    /** The screen that a clicked layout goes to, or -1 for the shared tour. */
    this.receiver = -1;
  }

  stored() {
    const { tour, screens } = config.value.settings;
    return { tour, screens };
  }

  /** @returns {Settings[]} */
  get screens() {
    return listOf(this.draft?.screens);
  }

  /** @param {Settings | undefined} tour */
  setTour(tour) {
    this.edit({ ...this.draft, tour });
  }

  /** @param {Settings[]} screens */
  setScreens(screens) {
    this.receiver = Math.min(this.receiver, screens.length - 1);
    this.edit({ ...this.draft, screens: screens.length ? screens : undefined });
  }

  /** @param {CustomEvent<import("./palette.js").Pick>} pick */
  put({ detail: { item, target } }) {
    const card = /** @type {HTMLElement | null | undefined} */ (target?.closest("[data-screen]"));
    const index = card ? Number(card.dataset.screen) : this.receiver;
    const before = target?.dataset.turn ? Number(target.dataset.turn) : undefined;
    const screen = this.screens[index];
    this.receiver = index;
    if (!screen) {
      this.setTour(withTurn(this.draft?.tour ?? { ...NEW_TOUR, layouts: [] }, item.name, before));
    } else {
      const change = screen.tour ? { tour: withTurn(screen.tour, item.name, before) } : { layout: item.name };
      this.setScreens(replaced(this.screens, index, { ...screen, ...change }));
    }
  }

  /**
   * @param {number} index
   * @param {unknown} body
   */
  card(index, body) {
    const title = index < 0 ? t("layouts.tour") : t("layouts.screen", { number: index + 1 });
    const remove = html`<button type="button" class="plain" aria-label=${t("layouts.take_out", { name: title })}
      @click=${() => this.setScreens(replaced(this.screens, index))}>✕</button>`;
    return html`<section class="card" data-screen=${index} aria-label=${title} aria-current=${index === this.receiver}>
      <header class="row"><h3 class="grow">${title}</h3>${index < 0 ? nothing : remove}</header>
      ${body}
    </section>`;
  }

  /** @param {Problems} problem */
  sharedTour(problem) {
    const tour = this.draft?.tour;
    const tooFew = !tour && layouts().length < 2;
    return html`<label class="tick"><input type="checkbox" .checked=${Boolean(tour)} ?disabled=${tooFew}
        @change=${(/** @type {Event} */ event) => this.setTour(tickedIn(event) ? (this.original.tour ?? NEW_TOUR) : undefined)}>
        ${t("layouts.tour.on")}</label>
      <p class="quiet">${t(tooFew ? "layouts.tour.too_few" : "layouts.tour.help")}</p>
      ${
        tour
          ? tourFields(
              tour,
              (to) => this.setTour(to),
              (path, below) => problem(["tour", ...path], below),
            )
          : nothing
      }`;
  }

  /**
   * @param {Settings} screen
   * @param {number} index
   * @param {Problems} problem for paths below the screen
   */
  screenFields(screen, index, problem) {
    const set = (/** @type {Settings} */ some) =>
      this.setScreens(replaced(this.screens, index, { ...screen, ...some }));
    /** @type {[string, string][]} */
    const starts = [["", t(this.draft?.tour ? "layouts.screen.shared" : "layouts.screen.first")]];
    if (layouts().length > 1 || screen.tour) {
      starts.push(["tour", t("layouts.screen.own_tour")]);
    }
    // A layout's value begins with a blank, which no name does.
    const fixed = screen.layout === undefined ? "" : ` ${shown(screen.layout)}`;
    return html`
      ${numberField(t("layouts.monitor"), screen.monitor, (monitor) => set({ monitor }), { help: t("layouts.monitor.help"), problem: problem(["monitor"], true) })}
      ${choiceField(
        t("layouts.screen.starts"),
        screen.tour ? "tour" : fixed,
        [...starts, ...layoutNames().map((name) => /** @type {[string, string]} */ ([` ${name}`, name]))],
        (to) =>
          set({ layout: to.startsWith(" ") ? to.slice(1) : undefined, tour: to === "tour" ? NEW_TOUR : undefined }),
      )}
      ${
        screen.tour
          ? tourFields(
              screen.tour,
              (tour) => set({ tour }),
              (path, below) => problem(["tour", ...path], below),
            )
          : nothing
      }
      ${problemLine(problem([], true))}`;
  }

  addScreen() {
    let monitor = 1;
    while (this.screens.some((screen) => Number(screen.monitor) === monitor)) {
      monitor++;
    }
    this.setScreens([...this.screens, { monitor }]);
  }

  /** @param {import("../settings/setting.js").Setting} whole */
  fields({ problem }) {
    /** @type {[string, string][]} */
    const receivers = this.screens.map((_, at) => [String(at), t("layouts.screen", { number: at + 1 })]);
    const palette = html`<p class="quiet">${t("layouts.screens.help")}</p>
      ${receivers.length ? choiceField(t("layouts.receiver"), String(this.receiver), [["-1", t("layouts.tour")], ...receivers], (to) => Object.assign(this, { receiver: Number(to) })) : nothing}
      <cw-palette class="stack" label=${t("setup.layouts")} targets="[data-turn], [data-screen]"
        .items=${layoutNames().map((name) => ({ name, value: name }))} @pick=${this.put}></cw-palette>`;
    return html`
      <div class="row">
        <h2 class="grow">${t("setup.screens")}</h2>
        <button type="button" ?disabled=${this.screens.length >= MAX_SCREENS} @click=${this.addScreen}>${t("layouts.screen.add")}</button>
      </div>
      <div class="arranger">
        <div class="columns board">
          ${this.card(-1, this.sharedTour(problem))}
          ${this.screens.map((screen, at) =>
            this.card(
              at,
              this.screenFields(screen, at, (path, below) => problem(["screens", at, ...path], below)),
            ),
          )}
          ${this.screens.length ? nothing : html`<p class="card empty">${t("layouts.screens.none")}</p>`}
        </div>
        <div class="card source">${layoutNames().length ? palette : html`<p class="quiet">${t("layouts.screens.no_layouts")}</p>`}</div>
      </div>`;
  }
}

customElements.define("cw-screens-section", ScreensSection);
