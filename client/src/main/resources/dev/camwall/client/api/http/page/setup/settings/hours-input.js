import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Component } from "../../kit/component.js";
import { typedIn } from "../../kit/field.js";
import { LOCALE, t } from "../../kit/text.js";

/** @typedef {{days: number[], from: string, to: string}} Span days count from Monday, and a whole day has no times */

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEK = DAYS.map((_, day) => day);
const weekdays = new Intl.DateTimeFormat(LOCALE, { weekday: "short" });

/** @param {number} day 1 January 2024 was a Monday */
const nameOf = (day) => weekdays.format(new Date(2024, 0, 1 + day));

/**
 * The text has passed `check`.
 * @param {string} text
 * @returns {Span}
 */
function parse(text) {
  const [from = "", to = ""] = (text.match(/\d+:\d\d/g) ?? []).map((time) =>
    time.padStart(5, "0").replace("24:", "00:"),
  );
  const ranges = text.toLowerCase().match(/[a-z]+( *[-–] *[a-z]+)?/g) ?? ["mon-sun"];
  const days = ranges.flatMap((range) => {
    const [first, last = first] = range
      .split(/ *[-–] */)
      .map((name) => DAYS.findIndex((day) => name.startsWith(day.toLowerCase())));
    return WEEK.filter((day) => (day - first + 7) % 7 <= (last - first + 7) % 7);
  });
  return { days, from, to };
}

/** @param {Span} span */
function format({ days, from, to }) {
  const starts = WEEK.filter((day) => days.includes(day) && !days.includes(day - 1));
  const ranges = starts.map((first) => {
    const last = WEEK.find((day) => day >= first && !days.includes(day + 1)) ?? first;
    return last === first ? DAYS[first] : `${DAYS[first]}-${DAYS[last]}`;
  });
  return ranges.join(", ") + (from ? ` ${from}-${to}` : "");
}

/** Times of the week. It emits `hours` with the list for wall.yaml, or null for always. */
class HoursInput extends Component {
  static properties = { value: {} };

  constructor() {
    super();
    /** @type {string | string[] | undefined} */
    this.value = undefined;
  }

  render() {
    const texts = [this.value ?? []].flat();
    const added = "Mon-Fri 18:00-07:00";
    return html`<div class="stack">
      ${texts.length ? texts.map((_, index) => this.span(texts, index)) : html`<p>${t("setup.hours.always")}</p>`}
      <div><button type="button" @click=${() => this.emit("hours", [...texts, added])}>${t("setup.hours.add")}</button></div>
    </div>`;
  }

  /**
   * @param {string[]} texts
   * @param {number} index
   */
  span(texts, index) {
    const span = parse(texts[index]);
    /** @param {Partial<Span>} part */
    const change = (part) => this.emit("hours", texts.with(index, format({ ...span, ...part })));
    /** @param {number} day */
    const toggle = (day) => {
      const days = WEEK.filter((each) => span.days.includes(each) !== (each === day));
      return days.length && change({ days });
    };
    /** @param {"from" | "to"} end */
    const time = (end) => html`<label class="tick">${t(`setup.hours.${end}`)}
      <input type="time" required .value=${span[end]}
        @change=${(/** @type {Event} */ event) => typedIn(event) && change({ [end]: typedIn(event) })}></label>`;
    return html`<div class="row" role="group" aria-label=${texts[index]}>
      <span class="row days">
        ${WEEK.map((day) => html`<button type="button" aria-pressed=${span.days.includes(day)} @click=${() => toggle(day)}>${nameOf(day)}</button>`)}
      </span>
      <label class="tick"><input type="checkbox" .checked=${live(!span.from)}
        @change=${() => change(span.from ? { from: "", to: "" } : { from: "18:00", to: "07:00" })}>${t("setup.hours.all_day")}</label>
      ${span.from ? [time("from"), time("to")] : []}
      <button type="button" @click=${() => this.emit("hours", texts.length > 1 ? texts.toSpliced(index, 1) : null)}>${t("kit.remove")}</button>
    </div>`;
  }
}

customElements.define("cw-hours-input", HoursInput);
