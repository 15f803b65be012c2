import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { closeDialogs } from "../kit/dialog.js";
import { t } from "../kit/text.js";
import { wall } from "../kit/wall-state.js";
import { may } from "../people/session.js";
import "./alarm-bar.js";
import { ViewerPart } from "./part.js";
import "./alarm-list.js";
import "./answer-form.js";
import "./camera-states.js";
import "./history-list.js";
import "./saved-files.js";
import "./screen-card.js";

/** The wall from afar: its alarms, its screens, and lists of its cameras, its history and its saved files. */
class ViewerPage extends ViewerPart {
  static properties = { list: { state: true }, subject: { state: true }, scrolled: { state: true } };
  plainTitle = document.title;
  sight = new IntersectionObserver((seen) => {
    this.scrolled = !seen[seen.length - 1].isIntersecting;
  });

  constructor() {
    super();
    this.list = "cameras";
    /** Of the history. */
    this.subject = "all";
    /** Whether the top of the list of alarms has left the window. */
    this.scrolled = false;
  }

  firstUpdated() {
    this.sight.observe(/** @type {Element} */ (this.querySelector(".top-mark")));
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.sight.disconnect();
    // Whoever is signed out must not be left with a picture.
    closeDialogs();
    document.title = this.plainTitle;
  }

  updated() {
    const { open, missed } = wall.value.alarms;
    const count = open.length || missed;
    document.title = count ? t(open.length ? "viewer.title.alarm" : "viewer.title.missed", { count }) : this.plainTitle;
  }

  async showMissed() {
    this.list = "history";
    this.subject = "missed";
    await this.updateComplete;
    /** @type {import("./history-list.js").HistoryList} */ (this.querySelector("cw-history-list")).clearSearch();
    /** @type {HTMLElement} */ (this.querySelector(".lists")).focus();
  }

  /** @param {CustomEvent<import("./answer-form.js").Answered>} answered */
  offerUndo({ detail }) {
    /** @type {import("./answer-form.js").AnswerForm} */ (this.querySelector("cw-answer-form")).offer(detail);
  }

  drawLists() {
    /** @param {CustomEvent<string>} chosen */
    const choose = ({ detail }) => {
      this.subject = detail;
    };
    /** @type {Record<string, unknown>} */
    const lists = {
      cameras: html`<cw-camera-states></cw-camera-states>`,
      history: html`<cw-history-list .subject=${this.subject} @subject=${choose}></cw-history-list>`,
      ...(may("operator") ? { files: html`<cw-saved-files></cw-saved-files>` } : {}),
    };
    const shown = this.list in lists ? this.list : "cameras";
    /** @param {string} list */
    const tab = (list) => {
      const open = () => {
        this.list = list;
      };
      return html`<button class="plain" aria-current=${list === shown} @click=${open}>${t(`viewer.list.${list}`)}</button>`;
    };
    return html`<section class="card lists" tabindex="-1" aria-labelledby="list-name">
      <h2 id="list-name" class="unseen">${t(`viewer.list.${shown}`)}</h2>
      <nav aria-label=${t("viewer.lists")}>${Object.keys(lists).map(tab)}</nav>
      ${lists[shown]}
    </section>`;
  }

  render() {
    const { link, screens } = wall.value;
    const cards = repeat(
      screens,
      ({ screen }) => screen,
      ({ screen }) => html`<cw-screen-card .number=${screen}></cw-screen-card>`,
    );
    return html`<div class="viewer ${link}" tabindex="-1">
      <div class="top-mark"></div>
      <cw-alarm-bar class=${this.scrolled ? "" : "aside"}></cw-alarm-bar>
      <cw-alarm-list @answered=${this.offerUndo} @show-missed=${this.showMissed}></cw-alarm-list>
      <cw-answer-form></cw-answer-form>
      ${link === "connecting" ? html`<p class="empty" role="status">${t("viewer.link.connecting")}</p>` : nothing}
      ${screens.length > 0 ? html`<div class="panes"><div class="screens">${cards}</div>${this.drawLists()}</div>` : nothing}
    </div>`;
  }
}

customElements.define("cw-viewer-page", ViewerPage);
