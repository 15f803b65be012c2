// What needs attention: a wall that is out of reach, open alarms, missed ones, snoozes and the wall's own faults.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cameraPath } from "../kit/api.js";
import { dateTime, t, translate } from "../kit/text.js";
import { wall } from "../kit/wall-state.js";
import { may } from "../people/session.js";
import { linkTrouble } from "./alarm-bar.js";
import { openCamera } from "./camera-dialog.js";
import { chosenScreen, command, showButton } from "./commands.js";
import { lookBack } from "./look-back.js";
import { ViewerPart } from "./part.js";

/** @typedef {import("../kit/wall-state.js").Alarm} Alarm */

// A finger that was already on its way meant whatever was in that place before.
const SETTLE_MS = 1000;
const MOST_SHOWN = 100;

/** It emits `answered` with the alarm and the answer, and `show-missed`. */
class AlarmList extends ViewerPart {
  /** The rows that take no answer yet, by their `data-key`, each with the timer that ends that. */
  settling = /** @type {Map<string, number>} */ (new Map());

  constructor() {
    super();
    this.watch(chosenScreen);
  }

  places() {
    const rows = /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll("[data-key]"));
    return new Map([...rows].map((row) => [row.dataset.key ?? "", row.getBoundingClientRect().top]));
  }

  /** @param {Map<PropertyKey, unknown>} changed */
  update(changed) {
    const before = this.places();
    super.update(changed);
    for (const [key, top] of this.places()) {
      if (before.get(key) !== top) {
        this.settle(key);
      }
    }
  }

  /** @param {string} key */
  settle(key) {
    clearTimeout(this.settling.get(key));
    this.settling.set(
      key,
      setTimeout(() => this.settling.delete(key) && this.requestUpdate(), SETTLE_MS),
    );
    this.requestUpdate();
  }

  /**
   * It is never `disabled`, which would drop the focus.
   * @param {string} key of its row
   * @param {string} words
   * @param {() => unknown} act
   */
  answerButton(key, words, act, style = "") {
    const press = () => {
      if (!this.settling.has(key)) {
        this.settle(key);
        act();
      }
    };
    return html`<button class="answer ${style}" aria-disabled=${this.settling.has(key)} @click=${press}>${words}</button>`;
  }

  /**
   * @param {Alarm} alarm
   * @param {"acknowledged" | "snoozed"} answer
   */
  async answer(alarm, answer) {
    const path = `api/alarms/${alarm.id}`;
    if (await (answer === "snoozed" ? command("POST", `${path}/snooze`) : command("DELETE", path))) {
      this.emit("answered", { alarm, answer });
    }
  }

  /** @param {Alarm} alarm */
  drawAlarm(alarm) {
    const { id, camera, text, count, raised } = alarm;
    const key = `alarm ${id}`;
    return html`<li class="banner alarm row" data-key=${key}>
      <button class="words grow" aria-haspopup="dialog" @click=${() => openCamera(camera)}>
        <strong class="name">${camera}</strong>
        <span class="detail"><span class="name">${translate(text)}</span>${count > 1 ? ` ×${count}` : ""} · ${dateTime(raised)}</span>
      </button>
      ${
        may("operator")
          ? html`<div class="row actions">
              ${showButton(camera, "short")}
              <button @click=${() => lookBack({ id, camera, text, at: raised })}>${t("viewer.look_back")}</button>
              ${this.answerButton(key, t("viewer.alarm.snooze"), () => this.answer(alarm, "snoozed"))}
              ${this.answerButton(key, t("viewer.alarm.acknowledge"), () => this.answer(alarm, "acknowledged"), "main")}
            </div>`
          : nothing
      }
    </li>`;
  }

  drawMissed() {
    const { missed: count, last_missed: last } = wall.value.alarms;
    const key = `missed ${last}`;
    const read = () => command("POST", "api/missed/read", { last });
    return html`<div class="banner warning row missed" data-key=${key}>
      <strong class="grow" role="status">${t("viewer.missed", { count })}</strong>
      <button @click=${() => this.emit("show-missed")}>${t("viewer.missed.show")}</button>
      ${may("operator") ? this.answerButton(key, t("viewer.missed.read"), read) : nothing}
    </div>`;
  }

  /** @param {import("../kit/wall-state.js").Snooze} snooze */
  drawSnooze({ camera, text, until }) {
    const end = () => command("POST", `${cameraPath(camera)}/snooze`, { duration: "0s", text: text ?? "" });
    return html`<li class="banner row">
      <div class="words grow">
        <strong>${text === null ? t("viewer.snooze.lowest", { camera }) : t("viewer.about", { camera, text: translate(text) })}</strong>
        <span class="quiet">${t("viewer.snooze.until", { until: dateTime(until) })}</span>
      </div>
      ${may("operator") ? html`<button @click=${end}>${t("viewer.snooze.end")}</button>` : nothing}
    </li>`;
  }

  render() {
    const { open, missed, snoozed } = wall.value.alarms;
    const unshown = open.length - MOST_SHOWN;
    return html`<section class="attention" tabindex="-1" aria-label=${t("viewer.alarms")}>
      ${linkTrouble() ? html`<p class="banner warning link" role="alert">${linkTrouble()}</p>` : nothing}
      ${open.length > 1 ? html`<h2>${t("viewer.alarms.open", { count: open.length })}</h2>` : nothing}
      <ul class="alarms">${repeat(
        open.slice(0, MOST_SHOWN),
        ({ id }) => id,
        (alarm) => this.drawAlarm(alarm),
      )}</ul>
      ${unshown > 0 ? html`<p class="quiet">${t("viewer.alarms.more", { count: unshown })}</p>` : nothing}
      ${missed ? this.drawMissed() : nothing}
      <ul class="snoozes" aria-label=${t("viewer.snoozes")}>${repeat(
        snoozed,
        ({ camera, text, priority }) => JSON.stringify([camera, text, priority]),
        (snooze) => this.drawSnooze(snooze),
      )}</ul>
      <ul class="troubles" aria-live="polite" aria-label=${t("viewer.troubles")}>${wall.value.health.troubles.map(
        (line) => html`<li class="banner warning">${translate(line)}</li>`,
      )}</ul>
    </section>`;
  }
}

customElements.define("cw-alarm-list", AlarmList);
