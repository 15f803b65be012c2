import { html, nothing } from "lit-html";
import { closeDialogs } from "../kit/dialog.js";
import { t, translate } from "../kit/text.js";
import { wall } from "../kit/wall-state.js";
import { ViewerPart } from "./part.js";

/** Why the page does not know the wall's state now, or else nothing. */
export function linkTrouble() {
  const { link, why } = wall.value;
  if (link === "lost") {
    return why ? t("viewer.link.refused", { why }) : t("viewer.link.lost");
  }
  return link === "stopped" ? t("viewer.link.stopped") : "";
}

/** One line that stays in sight where the list of alarms is not: far down the page, and in a dialog. It leads to that list. */
class AlarmBar extends ViewerPart {
  /** The latest alarm to come, which the list may have far down for its low priority. */
  newest = 0;
  spoken = "";

  willUpdate() {
    const fresh = wall.value.alarms.open.filter(({ id }) => id > this.newest);
    if (fresh.length > 0) {
      this.newest = Math.max(...fresh.map(({ id }) => id));
      this.spoken = t("viewer.alarm.new", { camera: fresh[0].camera, text: translate(fresh[0].text) });
    }
  }

  goToList() {
    closeDialogs();
    /** @type {HTMLElement | null} */ (document.querySelector("cw-alarm-list section"))?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  drawLine() {
    const { open } = wall.value.alarms;
    if (linkTrouble()) {
      return html`<p class="banner warning"><span>${linkTrouble()}</span></p>`;
    }
    const alarm = open.find(({ id }) => id === this.newest) ?? open[0];
    return alarm
      ? html`<button class="banner alarm" @click=${this.goToList}>
          <strong>${t("viewer.alarms.count", { count: open.length })}</strong>
          <span>${t("viewer.about", { camera: alarm.camera, text: translate(alarm.text) })}</span>
        </button>`
      : nothing;
  }

  render() {
    const isOpen = wall.value.alarms.open.length > 0;
    return html`${this.drawLine()}<p class="unseen" role="alert">${isOpen ? this.spoken : ""}</p>`;
  }
}

customElements.define("cw-alarm-bar", AlarmBar);
