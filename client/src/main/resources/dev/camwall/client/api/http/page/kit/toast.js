import { html, render } from "lit-html";

const NEWS_MS = 4000;
const FAILURE_MS = 10000;

/** The frame holds this for as long as the page lives, so that a screen reader speaks what appears in it. */
export const toasts = Object.assign(document.createElement("div"), {
  className: "toasts",
  role: "status",
  popover: "manual",
});
let timer = 0;

/**
 * @param {unknown} words
 * @param {string} kind
 * @param {number} ms
 */
function show(words, kind, ms) {
  render(html`<p class="banner ${kind}">${words}</p>`, toasts);
  // Shown anew, it lies over a dialog that has opened since.
  toasts.togglePopover(false);
  toasts.togglePopover(true);
  clearTimeout(timer);
  timer = setTimeout(() => toasts.togglePopover(false), ms);
}

/** @param {unknown} words text, or a template */
export const tell = (words) => show(words, "news", NEWS_MS);

/** @param {unknown} failure */
export const complain = (failure) => show(failure instanceof Error ? failure.message : failure, "warning", FAILURE_MS);
