import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../kit/text.js";
import { config, isHidden } from "../config.js";
import "./floor-plan.js";
import { numberField, problemLine } from "./inputs.js";
import { ListForm } from "./list-form.js";
import { freeName, listOf, replaced, shown, storedName } from "./named-list.js";
import { cameraItems } from "./palette.js";
import { planPath, readPlan, uploadPlan } from "./plan-pictures.js";
import { postFields } from "./post-settings.js";
import { numberOr, pointOf, rescaled, standing, USUAL_WIDTH } from "./posts.js";
import { kindOf } from "./tile-grid.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {{path: string, done?: boolean, picture?: import("./plan-pictures.js").Picture, failure?: string}} Ground */

const MAX_FLOORS = 32;

/** @type {(floor: Settings, posts: Settings[]) => Settings} */
const withPosts = (floor, posts) => ({ ...floor, cameras: posts.length ? posts : undefined });

const hasMapTile = () =>
  listOf(config.value.settings.layouts).some(({ tiles }) => listOf(tiles).some((tile) => kindOf(tile) === "map"));

class MapSection extends ListForm {
  static properties = {
    ...ListForm.properties,
    camera: { state: true },
    placing: { state: true },
    ground: { state: true },
    upload: { state: true },
  };

  constructor() {
    super(["map", "floors"]);
    /** The chosen one's name. */
    this.camera = "";
    /** Whether a tap on the plan moves the chosen camera there. */
    this.placing = false;
    /** @type {Ground} the open floor's */
    this.ground = { path: "" };
    /** @type {{running?: boolean, failure?: string}} */
    this.upload = {};
    /** @type {{from?: Settings, to?: Settings}} each keystroke of a width scales the same floor, so no rounding adds up */
    this.scaling = {};
  }

  stored() {
    return { map: config.value.settings.map };
  }

  get floor() {
    return this.items[this.index];
  }

  get posts() {
    return listOf(this.floor.cameras);
  }

  get chosen() {
    return this.posts.findIndex((post) => shown(post.camera) === this.camera);
  }

  willUpdate() {
    const path = this.floor ? planPath(this.floor) : "";
    if (path !== this.ground.path) {
      this.readGround(path);
    }
  }

  /** @param {string} path */
  async readGround(path) {
    URL.revokeObjectURL(this.ground.picture?.url ?? "");
    const asked = { path };
    this.ground = asked;
    /** @type {Partial<Ground>} */
    const read = path
      ? await readPlan(path).then(
          (picture) => ({ picture }),
          (failure) => ({ failure: failure.message }),
        )
      : {};
    if (this.ground === asked && this.isConnected) {
      this.ground = { path, done: true, ...read };
    } else {
      URL.revokeObjectURL(read.picture?.url ?? "");
    }
  }

  disconnectedCallback() {
    URL.revokeObjectURL(this.ground.picture?.url ?? "");
    super.disconnectedCallback();
  }

  /**
   * @param {File | undefined} file
   * @param {Settings} [floor] whose plan it replaces. Without one, it makes a floor.
   */
  async take(file, floor) {
    if (!file || this.upload.running) {
      return;
    }
    this.upload = { running: true };
    try {
      const plan = await uploadPlan(file);
      const index = this.items.findIndex((each) => floor && storedName(each) === storedName(floor));
      if (index < 0) {
        const name = freeName(
          this.items,
          file.name
            .replace(/\.[^.]*$/, "")
            .trim()
            .slice(0, 40) || t("layouts.floor"),
        );
        this.setItems([...this.items, { name, plan }], this.items.length);
      } else {
        this.setItems(
          replaced(this.items, index, { ...this.items[index], plan, scale: undefined, up: undefined }),
          index,
        );
      }
      this.upload = {};
    } catch (failure) {
      this.upload = {
        failure: t("layouts.map.refused", { file: file.name, why: /** @type {Error} */ (failure).message }),
      };
    }
  }

  /**
   * @param {string} words
   * @param {Settings} [floor]
   */
  uploadButton(words, floor) {
    const off = Boolean(this.upload.running || config.value.read_only || (!floor && this.items.length >= MAX_FLOORS));
    /** @param {Event} change */
    const chosen = (change) => {
      const input = /** @type {HTMLInputElement} */ (change.target);
      change.stopPropagation();
      this.take(input.files?.[0], floor);
      input.value = "";
    };
    return html`<label class="button upload ${this.items.length ? "" : "main"}" aria-disabled=${off}>${words}
      <input type="file" class="unseen" accept="image/png,image/jpeg" ?disabled=${off} @change=${chosen}></label>`;
  }

  /**
   * A camera stands on one floor, so it leaves any other.
   * @param {CustomEvent<import("./palette.js").Pick>} pick
   */
  async put({ detail: { item, at, byKey } }) {
    const plan = /** @type {import("./floor-plan.js").FloorPlanElement} */ (this.querySelector("cw-floor-plan"));
    const isIt = (/** @type {Settings} */ post) => shown(post.camera) === item.name;
    const point = at ? plan.within(plan.pointAt(at)) : plan.middle;
    this.camera = item.name;
    const here = this.posts[this.chosen];
    this.placing = !at && !byKey && (!here || pointOf(here) !== undefined);
    if (!here) {
      const post = this.items.flatMap((floor) => listOf(floor.cameras)).find(isIt) ?? { camera: item.value };
      const floors = this.items.map((floor) =>
        listOf(floor.cameras).some(isIt)
          ? withPosts(
              floor,
              listOf(floor.cameras).filter((each) => !isIt(each)),
            )
          : floor,
      );
      this.setItems(replaced(floors, this.index, withPosts(this.floor, [...this.posts, standing(post, point)])));
    } else if (at && pointOf(here)) {
      this.setPost(standing(here, point));
    } else {
      plan.reveal(pointOf(here) ?? point);
    }
    if (byKey) {
      await this.updateComplete;
      plan.focusChosen();
    }
  }

  /** @param {Settings[]} post in place of the chosen one */
  setPost(...post) {
    this.setOpen(withPosts(this.floor, replaced(this.posts, this.chosen, ...post)));
  }

  /** @param {CustomEvent<import("./posts.js").Point>} tap */
  tap({ detail }) {
    if (this.placing && this.chosen >= 0) {
      this.setPost(standing(this.posts[this.chosen], detail));
    }
    this.placing = false;
  }

  /** @param {import("./list-form.js").Problems} problem of the open floor */
  arranger(problem) {
    const { floor, posts, chosen, ground } = this;
    const floorOf = new Map(
      this.items.flatMap((each) => listOf(each.cameras).map((post) => [shown(post.camera), each])),
    );
    const cameras = cameraItems().map((item) => {
      const on = floorOf.get(item.name);
      return {
        ...item,
        used: on === floor,
        note: on && on !== floor ? t("layouts.map.on_floor", { floor: shown(on.name) }) : item.note,
      };
    });
    // Without the width, the picture cannot be drawn to scale.
    const picture = isHidden(floor.width) ? undefined : ground.picture;
    const details =
      chosen < 0
        ? nothing
        : postFields(
            posts[chosen],
            (...post) => this.setPost(...post),
            (path, below) => problem(["cameras", chosen, ...path], below),
          );
    return html`<div class="arranger">
      <div class="stack board">
        ${picture ? nothing : html`<p class="quiet">${t("layouts.map.no_picture")}</p>`}
        <cw-floor-plan class=${this.placing ? "placing" : ""} .picture=${picture} .posts=${posts} .chosen=${chosen}
          .width=${Math.max(1, numberOr(floor.width, USUAL_WIDTH))} @tap=${this.tap}
          @choose=${(/** @type {CustomEvent} */ event) => Object.assign(this, { camera: shown(posts[event.detail].camera), placing: false })}
          @edit=${(/** @type {CustomEvent} */ event) => this.setOpen(withPosts(floor, event.detail))}></cw-floor-plan>
      </div>
      <div class="stack source">
        <p class="quiet hint" role="status">${this.placing && chosen >= 0 ? t("layouts.map.placing", { name: this.camera }) : t(cameras.length ? "layouts.map.help" : "layouts.map.no_cameras")}</p>
        <cw-palette class="stack" label=${t("setup.cameras")} targets="cw-floor-plan .window" .items=${cameras} @pick=${this.put}></cw-palette>
      </div>
      ${details}
    </div>`;
  }

  /** @param {import("./list-form.js").Problems} problem of the open floor */
  openFloor(problem) {
    const { floor, ground } = this;
    const resize = (/** @type {unknown} */ width) => {
      const from = (this.scaling.to === this.floor && this.scaling.from) || this.floor;
      const to = rescaled(from, width);
      this.scaling = { from, to };
      this.setOpen(to);
    };
    const width = html`<div class="grow">
      ${numberField(t("layouts.map.width"), floor.width, resize, { usual: USUAL_WIDTH, problem: problem(["width"], true) })}</div>`;
    const retry = html`<div class="banner warning row" role="alert"><span class="grow">${ground.failure}</span>
      <button type="button" @click=${() => this.readGround(ground.path)}>${t("kit.retry")}</button></div>`;
    return html`<section class="card">
      <div class="row fields">
        ${this.nameField(problem)}${ground.picture || "width" in floor ? width : nothing}
        <div class="row">
          ${this.orderButtons()}${this.uploadButton(t("layouts.map.replace"), floor)}
          <button type="button" @click=${() => this.setOpen()}>${t("kit.remove")}</button>
        </div>
      </div>
      ${ground.failure ? retry : nothing}
      ${ground.done ? keyed(this.index, this.arranger(problem)) : html`<p class="empty" role="status">${t("layouts.map.loading")}</p>`}
      ${problemLine(problem([], true))}
    </section>`;
  }

  /** @param {import("../settings/setting.js").Setting} whole */
  fields({ problem }) {
    const { running, failure } = this.upload;
    const upload = html`${running ? html`<p class="banner" role="status">${t("layouts.map.uploading")}</p>` : nothing}
      ${failure ? html`<p class="banner warning" role="alert">${failure}</p>` : nothing}`;
    const add = this.uploadButton(t("layouts.map.add"));
    if (!this.floor) {
      return html`${upload}<div class="card empty">
        <h2>${t("layouts.map.none")}</h2><p>${t("layouts.map.none.help")}</p><div class="row centred">${add}</div>
      </div>`;
    }
    return html`<div class="row"><h2 class="grow">${t("setup.map")}</h2>${add}</div>
      ${upload}${hasMapTile() ? nothing : html`<p class="banner news">${t("layouts.map.no_tile")}</p>`}
      ${this.chooser(t("layouts.map.floors"))}${this.openFloor(this.problemsOfOpen(problem))}`;
  }
}

customElements.define("cw-map-section", MapSection);
