import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { Component } from "../../kit/component.js";
import { confirmLoss } from "../../kit/dialog.js";
import { dragTo } from "../../kit/drag.js";
import { tickedIn, typedIn } from "../../kit/field.js";
import { searchFor, t, translate } from "../../kit/text.js";
import { complain } from "../../kit/toast.js";
import { isDown, stateTag, wall } from "../../kit/wall-state.js";
import { config, save } from "../config.js";
import { editPicture } from "../picture/picture-editor.js";
import { addCameras } from "./add-cameras.js";
import { editCameras } from "./camera-form.js";
import { askWhereToMove, cameraNames, moveCameras } from "./camera-order.js";
import { renameCameras } from "./rename-form.js";

/** @typedef {{name: string, index: number, detail: string, status?: import("../../kit/wall-state.js").Camera}} Row */

const PAGE = 60;

/** The file's cameras, in their order. */
class CameraList extends Component {
  static properties = { search: { state: true }, shown: { state: true }, chosen: { state: true } };

  constructor() {
    super();
    this.search = "";
    this.shown = PAGE;
    /** @type {Set<string>} */
    this.chosen = new Set();
    this.moving = false;
    this.watch(config, wall);
  }

  /** @returns {Row[]} */
  found() {
    const statuses = new Map(wall.value.cameras.map((camera) => [camera.name, camera]));
    const matches = searchFor(this.search);
    return config.value.settings.cameras
      .map(({ name, url }, index) => {
        const status = statuses.get(name);
        return {
          name,
          index,
          status,
          detail: [status?.group, typeof url === "string" && url].filter(Boolean).join(" · "),
        };
      })
      .filter(({ name, detail, status }) =>
        matches(`${name} ${detail} ${status && isDown(status) ? t("setup.list.down") : ""}`),
      );
  }

  /**
   * @param {string[]} names
   * @param {boolean} on
   */
  choose(names, on) {
    const named = new Set(names);
    this.chosen = new Set(cameraNames().filter((name) => (named.has(name) ? on : this.chosen.has(name))));
  }

  /** @param {string[]} names */
  async removeCameras(names) {
    const question =
      names.length === 1
        ? t("setup.list.remove.named", { name: names[0] })
        : t("setup.list.remove.several", { count: names.length });
    if (await confirmLoss(question, t("setup.list.remove.loss"), t("kit.remove"))) {
      await save("PATCH", "/cameras", { cameras: Object.fromEntries(names.map((name) => [name, null])) }).catch(
        complain,
      );
    }
  }

  /**
   * @param {PointerEvent} down
   * @param {Row} row
   * @param {string[]} chosen
   */
  async drag(down, { name }, chosen) {
    const names = chosen.includes(name) ? chosen : [name];
    const drop = await dragTo(
      down,
      names.length > 1 ? t("setup.list.count", { count: names.length }) : name,
      "cw-camera-list li",
    );
    if (drop) {
      const all = cameraNames();
      const onto = Number(drop.target.dataset.index);
      const end = onto > all.indexOf(name) ? onto + 1 : onto;
      await moveCameras(names, all.slice(0, end).filter((each) => !names.includes(each)).length).catch(complain);
    }
  }

  /**
   * @param {KeyboardEvent} key
   * @param {Row} row
   */
  async moveByKey(key, { name, index }) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key.key];
    if (step) {
      key.preventDefault();
    }
    if (step && !this.moving) {
      this.moving = true;
      await moveCameras([name], index + step).catch(complain);
      await this.updateComplete;
      this.moving = false;
      // An element that has been moved has lost the focus.
      /** @type {HTMLElement} */ (key.target).focus();
    }
  }

  render() {
    const locked = Boolean(config.value.read_only ?? config.value.broken);
    const add = html`<button class="main" ?disabled=${locked} @click=${() => addCameras()}>${t("setup.list.add")}</button>`;
    if (config.value.settings.cameras.length === 0) {
      return html`<section class="card empty"><h2>${t("setup.list.none")}</h2><p>${t("setup.list.none.help")}</p><div>${add}</div></section>`;
    }
    const found = this.found();
    // What a search hides is never changed.
    const chosen = found.map(({ name }) => name).filter((name) => this.chosen.has(name));
    /** @param {Event} event */
    const onSearch = (event) => {
      this.search = typedIn(event);
      this.shown = PAGE;
    };
    const showMore = () => {
      this.shown *= 2;
    };
    return html`<section class="card">
      <div class="row">
        <input class="grow" type="search" placeholder=${t("setup.list.search")} aria-label=${t("setup.list.search")} @input=${onSearch}>
        ${add}
      </div>
      ${this.bar(found, chosen, locked)}
      <ul class="list">${repeat(
        found.slice(0, this.shown),
        ({ name }) => name,
        (row) => this.row(row, chosen, locked),
      )}</ul>
      ${found.length === 0 ? html`<p class="empty">${t("setup.list.no_match")}</p>` : nothing}
      ${found.length > this.shown ? html`<button @click=${showMore}>${t("setup.list.more", { count: found.length - this.shown })}</button>` : nothing}
    </section>`;
  }

  /**
   * @param {Row[]} found
   * @param {string[]} chosen
   * @param {boolean} locked
   */
  bar(found, chosen, locked) {
    const all = found.map(({ name }) => name);
    const actions = html`
      <button ?disabled=${locked} @click=${() => editCameras(chosen)}>${t("setup.list.change")}</button>
      <button ?disabled=${locked} @click=${() => renameCameras(chosen)}>${t("setup.list.rename")}</button>
      <button ?disabled=${locked} @click=${() => askWhereToMove(chosen).catch(complain)}>${t("setup.list.move")}</button>
      <button ?disabled=${locked} @click=${() => this.removeCameras(chosen)}>${t("kit.remove")}</button>`;
    return html`<div class="row chosen">
      <label class="tick grow">
        <input type="checkbox" .checked=${live(chosen.length > 0 && chosen.length === all.length)}
          .indeterminate=${live(chosen.length > 0 && chosen.length < all.length)}
          @change=${(/** @type {Event} */ event) => this.choose(all, tickedIn(event))}>
        <span role="status">${chosen.length ? t("setup.list.chosen", { count: chosen.length }) : t("setup.list.choose_all", { count: all.length })}</span>
      </label>
      ${chosen.length ? actions : nothing}
    </div>`;
  }

  /**
   * @param {Row} row
   * @param {string[]} chosen
   * @param {boolean} locked
   */
  row(row, chosen, locked) {
    const { name, index, detail, status } = row;
    return html`<li class="row" data-index=${index}>
      <input type="checkbox" aria-label=${name} .checked=${live(this.chosen.has(name))}
        @change=${(/** @type {Event} */ event) => this.choose([name], tickedIn(event))}>
      <button class="plain handle" ?disabled=${locked} title=${t("setup.list.handle", { name })} aria-label=${t("setup.list.handle", { name })}
        @pointerdown=${(/** @type {PointerEvent} */ down) => locked || this.drag(down, row, chosen)}
        @keydown=${(/** @type {KeyboardEvent} */ key) => this.moveByKey(key, row)}>⠿ ${index + 1}</button>
      <div class="grow">
        <strong class="name">${name}</strong> ${status ? stateTag(status) : nothing}
        <p class="quiet">${detail}</p>
        ${status?.error && isDown(status) ? html`<p class="problem">${translate(status.error)}</p>` : nothing}
      </div>
      <div class="row" role="group" aria-label=${name}>
        <button @click=${() => editPicture(name)}>${t("setup.list.picture")}</button>
        <button @click=${() => editCameras([name])}>${t("setup.list.settings")}</button>
      </div>
    </li>`;
  }
}

customElements.define("cw-camera-list", CameraList);
