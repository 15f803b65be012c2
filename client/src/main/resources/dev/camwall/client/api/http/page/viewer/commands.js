// Commands to the wall that several parts give, and the screen that they go to.

import { html, nothing } from "lit-html";
import { ask } from "../kit/api.js";
import { typedIn } from "../kit/field.js";
import { Store } from "../kit/store.js";
import { t } from "../kit/text.js";
import { complain, tell } from "../kit/toast.js";
import { wall } from "../kit/wall-state.js";

/**
 * Tells the user of a refusal, and then gives nothing. It is not sent to a silent wall, which would obey it on waking,
 * however much later that is.
 * @param {string} method
 * @param {string} path
 * @param {object} [fields]
 */
export async function command(method, path, fields) {
  const { link, why } = wall.value;
  return link === "lost" && !why ? complain(t("viewer.link.not_sent")) : ask(method, path, fields).catch(complain);
}

/** The number of the screen on which this page shows cameras and plays video. */
export const chosenScreen = new Store(1);

/** A reload may have taken the chosen screen away. */
const target = () => wall.value.screens[chosenScreen.value - 1] ?? wall.value.screens[0];

export function screenChooser() {
  const { screens } = wall.value;
  return screens.length < 2
    ? nothing
    : html`<select aria-label=${t("viewer.screen.choose")}
        @change=${(/** @type {Event} */ event) => chosenScreen.set(Number(typedIn(event)))}>
        ${screens.map(({ screen }) => html`<option value=${screen} .selected=${screen === target().screen}>${t("viewer.screen", { screen })}</option>`)}
      </select>`;
}

/**
 * It names the camera, so it never takes away one that an alarm or the guard has brought up since.
 * @param {number} screen
 * @param {string} camera
 */
export const backToTiles = (screen, camera) =>
  command("DELETE", `api/screens/${screen}/view/${encodeURIComponent(camera)}`);

/**
 * It puts the camera over the whole of the chosen screen, and while it is there, takes it off again.
 * @param {string} camera
 * @param {"short" | "long"} length of its words
 */
export function showButton(camera, length) {
  const { screen, camera: shown } = target();
  const key = shown === camera ? "viewer.back" : "viewer.show";
  const press = () =>
    shown === camera ? backToTiles(screen, camera) : command("PUT", `api/screens/${screen}/view`, { camera });
  return html`<button aria-label=${length === "short" ? t(`${key}.named`, { camera }) : nothing}
    @click=${press}>${t(`${key}.${length}`)}</button>`;
}

/**
 * Whether the wall now plays that row of the history.
 * @param {number} id
 */
export async function playOnWall(id) {
  const { screen } = target();
  const done = await command("POST", `api/history/${id}/play`, { screen });
  if (done) {
    tell(t("viewer.playing", { screen }));
  }
  return Boolean(done);
}
