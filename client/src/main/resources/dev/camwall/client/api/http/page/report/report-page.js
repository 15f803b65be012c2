import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ask } from "../kit/api.js";
import { Component } from "../kit/component.js";
import { field } from "../kit/field.js";
import { localTime, t } from "../kit/text.js";
import { MOST_ROWS } from "./report-section.js";
import { BY_THE_CLOCK, shiftPresets } from "./spans.js";
import { cautions, figures, tables } from "./summary.js";
import { moment, ZONE } from "./wording.js";

/** @typedef {import("./spans.js").Span} Span */
/** @typedef {import("./summary.js").Report} Report */

/** A span's report. The page's address names the span, so that it can be kept or passed on. */
class ReportPage extends Component {
  presets = BY_THE_CLOCK;
  /** The name of the preset that is shown, if one is. */
  chosen = "";
  /** @type {Report | null} */
  report = null;
  madeAt = 0;
  failure = "";
  backwards = false;
  busy = true;
  /** Counts the requests, so that a slow reply does not replace a later one. */
  asked = 0;
  retry = () => this.begin();

  connectedCallback() {
    super.connectedCallback();
    this.begin();
  }

  async begin() {
    // If the wall does not answer, the report's own request says so.
    this.presets = [...(await shiftPresets().catch(() => [])), ...BY_THE_CLOCK];
    const address = new URLSearchParams(location.search);
    const [from, to] = [address.get("from"), address.get("to")];
    const usual = this.presets.find(({ name }) => name === "shift" || name === "day") ?? this.presets[0];
    await (from ? this.load(to ? { from, to } : { from }) : this.load(usual.span(), usual.name));
  }

  /**
   * @param {Span} span
   * @param {string} [preset]
   * @param {Record<string, string>} [more] for the query
   */
  async load(span, preset = "", more = {}) {
    const turn = ++this.asked;
    this.retry = () => this.load(span, preset, more);
    Object.assign(this, { chosen: preset, busy: true, backwards: false });
    this.requestUpdate();
    const result = await ask("GET", `api/report?${new URLSearchParams({ ...span, ...more })}`).then(
      (report) => ({ report, failure: "", madeAt: Date.now() }),
      // An earlier report would pass for the one that was asked for.
      (failure) => ({ report: null, failure: failure.message }),
    );
    if (turn === this.asked) {
      Object.assign(this, result, { busy: false });
      this.requestUpdate();
    }
  }

  /**
   * @param {Span} span
   * @param {string} [preset]
   */
  choose(span, preset) {
    history.replaceState(null, "", `?${new URLSearchParams(span)}`);
    this.load(span, preset);
  }

  /** @param {SubmitEvent} event */
  submit(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [from, to] = ["from", "to"].map((name) => new Date(String(form.get(name))));
    this.backwards = to <= from;
    this.requestUpdate();
    if (!this.backwards) {
      this.choose({ from: from.toISOString(), to: to.toISOString() });
    }
  }

  render() {
    const failed = html`<div class="banner warning row" role="alert">
      <span class="grow">${t("report.failed", { reason: this.failure })}</span>
      <button @click=${() => this.retry()}>${t("kit.retry")}</button>
    </div>`;
    return html`<div class="stack">
      ${this.controls()}
      <p class=${this.busy && !this.report ? "empty" : "unseen"} role="status">${this.busy ? t("report.loading") : ""}</p>
      ${this.failure && !this.busy ? failed : nothing}
      ${this.report ? this.sheet(this.report) : nothing}
    </div>`;
  }

  controls() {
    /** @param {"from" | "to"} name */
    const input = (name) =>
      html`<input type="datetime-local" name=${name} required max="9999-12-31T23:59"
        .value=${this.report ? localTime(this.report[name]).slice(0, -3) : ""}>`;
    const presets = repeat(
      this.presets,
      ({ name }) => name,
      ({ name, span }) =>
        html`<button aria-pressed=${name === this.chosen} @click=${() => this.choose(span(), name)}>${t(`report.preset.${name}`)}</button>`,
    );
    return html`<section class="card controls screen-only" aria-label=${t("report.choose")}>
      <div class="row">${presets}</div>
      <form class="row" @submit=${this.submit}>
        ${field(t("report.from"), input("from"))}
        ${field(t("report.to"), input("to"))}
        <button>${t("report.show")}</button>
      </form>
      ${this.backwards ? html`<p class="problem" role="alert">${t("report.backwards")}</p>` : nothing}
    </section>`;
  }

  /** @param {Report} report */
  sheet(report) {
    const span = { from: report.from, to: report.to };
    const [shifts, ...others] = Object.entries(report.sections).map(
      ([topic, section]) =>
        html`<cw-report-section .topic=${topic} .section=${section}
          @more=${() => this.load(span, this.chosen, { limit: String(MOST_ROWS) })}
          @span=${(/** @type {CustomEvent<Span>} */ event) => this.choose(event.detail)}></cw-report-section>`,
    );
    return html`<article class="stack" aria-busy=${this.busy}>
      <header class="row">
        <div class="title">
          <h2>${t("report.title")}</h2>
          <p>${t("report.span", { from: moment(report.from), to: moment(report.to) })}</p>
          <p class="quiet">${t("report.made", { time: moment(this.madeAt), zone: ZONE })}</p>
        </div>
        <button class="screen-only" @click=${() => print()}>${t("report.print")}</button>
        <a class="button screen-only" href="api/report.csv?${new URLSearchParams(span)}" download>${t("report.csv")}</a>
      </header>
      ${cautions(report)} ${figures(report)} ${shifts} ${tables(report)} ${others}
    </article>`;
  }
}

customElements.define("cw-report-page", ReportPage);
