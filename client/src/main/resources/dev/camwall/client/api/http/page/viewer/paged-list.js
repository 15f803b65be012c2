import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ask, pause } from "../kit/api.js";
import { t } from "../kit/text.js";
import { isConnected, wall } from "../kit/wall-state.js";
import { ViewerPart } from "./part.js";

const FOLLOW_MS = 1000;

/**
 * Rows of the journal, the newest first and a page at a time. It reads them again when the journal has changed.
 * @template {{id: number}} Row
 */
export class PagedList extends ViewerPart {
  /** Undefined until the wall has answered. */
  rows = /** @type {Row[] | undefined} */ (undefined);
  filters = /** @type {Record<string, string>} */ ({});
  /** The ID of the last row of each page before this one. */
  pages = /** @type {number[]} */ ([]);
  pageRows = 50;
  hasOlder = false;
  failure = "";
  /** Of the journal, when it was last read. */
  revision = /** @type {number | undefined} */ (undefined);
  turn = 0;
  following = false;

  /** @param {string} path of a route that takes the history's query */
  constructor(path) {
    super();
    this.path = path;
  }

  connectedCallback() {
    super.connectedCallback();
    if (!this.following) {
      this.follow();
    }
  }

  async follow() {
    this.following = true;
    for (await this.updateComplete; this.isConnected; await pause(FOLLOW_MS)) {
      if (!isConnected()) {
        // A wall that starts again counts its revisions anew.
        this.revision = undefined;
      } else if (!document.hidden && this.isStale()) {
        await this.load();
      }
    }
    this.following = false;
  }

  isStale() {
    return this.revision !== wall.value.history.revision;
  }

  /**
   * Empty values are left out.
   * @param {Record<string, string>} filters
   */
  filter(filters) {
    this.filters = Object.fromEntries(Object.entries(filters).filter(([, value]) => value));
    this.pages = [];
    return this.load();
  }

  async load() {
    const turn = ++this.turn;
    this.revision = wall.value.history.revision;
    const query = new URLSearchParams({ ...this.filters, limit: String(this.pageRows + 1) });
    if (this.pages.length > 0) {
      query.set("before", String(this.pages.at(-1)));
    }
    /** @type {Row[] | Error} */
    const found = await ask("GET", `${this.path}?${query}`).catch((failure) => failure);
    if (turn !== this.turn) {
      return;
    }
    if (found instanceof Error) {
      this.failure = found.message;
      this.revision = undefined;
    } else {
      this.failure = "";
      this.rows = found.reverse().slice(0, this.pageRows);
      this.hasOlder = found.length > this.pageRows;
    }
    this.requestUpdate();
  }

  /** @param {number[]} pages */
  async turnTo(pages) {
    this.pages = pages;
    await this.load();
    this.closest("section")?.scrollIntoView();
  }

  /**
   * @param {(row: Row) => unknown} drawRow
   * @param {string} none what it says when there are no rows
   */
  drawRows(drawRow, none) {
    return html`
      ${this.failure ? html`<p class="banner warning" role="alert">${this.failure}</p>` : nothing}
      <ul class="list">${repeat(this.rows ?? [], ({ id }) => id, drawRow)}</ul>
      ${none && this.rows?.length === 0 ? html`<p class="empty" role="status">${none}</p>` : nothing}`;
  }

  drawPaging() {
    const { pages, hasOlder } = this;
    const last = this.rows?.at(-1)?.id ?? 0;
    return pages.length > 0 || hasOlder
      ? html`<div class="row">
          <button aria-disabled=${pages.length === 0} @click=${() => pages.length > 0 && this.turnTo(pages.slice(0, -1))}>${t("viewer.newer")}</button>
          <button aria-disabled=${!hasOlder} @click=${() => hasOlder && this.turnTo([...pages, last])}>${t("viewer.older")}</button>
        </div>`
      : nothing;
  }
}
