// What came of trying a camera: its picture, or the cause and the advice that `camwall probe` gives.

import { html, nothing } from "lit-html";
import { t, translate } from "../../kit/text.js";
import { askSlowly, wordsOf } from "./add-requests.js";

/**
 * @typedef {object} StreamTrial
 * @property {string | null} error null if it plays
 * @property {boolean} [wants_login]
 * @property {string | null} [fingerprint] of a certificate that was refused
 * @property {string | null} [format]
 * @property {string[]} advice
 */
/** @typedef {{main: StreamTrial, sub?: StreamTrial | null, picture?: string}} Trial */

/**
 * The caller revokes the picture's URL.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<Trial>}
 */
export async function runTrial(path, body, signal) {
  try {
    const { jpeg, ...trial } = await askSlowly(`${path}/try`, body, signal);
    const bytes = Uint8Array.from(atob(jpeg ?? ""), (byte) => byte.charCodeAt(0));
    return { ...trial, picture: jpeg ? URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })) : undefined };
  } catch (failure) {
    return { main: { error: wordsOf(failure), advice: [] } };
  }
}

/** @param {Trial | undefined} trial */
export const dropPicture = (trial) => URL.revokeObjectURL(trial?.picture ?? "");

/**
 * @param {Trial | undefined} trial undefined while it is under way
 * @param {string} name
 */
export function trialView(trial, name) {
  if (!trial) {
    return html`<div class="trial-picture quiet">${t("adding.trying")}</div>`;
  }
  const { main, sub } = trial;
  // The cause of a refused certificate already says what to do.
  const advice = new Set([main, sub].flatMap((stream) => (stream?.fingerprint ? [] : (stream?.advice ?? []))));
  const picture = trial.picture
    ? html`<img class="trial-picture" src=${trial.picture} alt=${t("adding.picture_of", { name })}>`
    : html`<div class="trial-picture problem">${t("adding.fails", { cause: translate(main.error ?? "") })}</div>`;
  return html`${picture}
    ${main.format ? html`<p class="tag good">${t("adding.plays", { format: main.format })}</p>` : nothing}
    ${sub?.error ? html`<p class="problem">${t("adding.sub_fails", { cause: translate(sub.error) })}</p>` : nothing}
    ${[...advice].map((line) => html`<p class="quiet">${translate(line)}</p>`)}`;
}
