/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * Moves the focus among a list's buttons, so that a long list is one stop for Tab.
 * @param {KeyboardEvent} key
 * @returns {number} the index of the button that has the focus now, or -1 for another key
 */
export function moveFocus(key) {
  const buttons = [.../** @type {Element} */ (key.currentTarget).querySelectorAll("button")];
  if (!(key.key in STEPS) || key.altKey) {
    return -1;
  }
  key.preventDefault();
  const from = buttons.indexOf(/** @type {HTMLButtonElement} */ (key.target));
  const to = Math.max(0, Math.min(buttons.length - 1, from + STEPS[key.key]));
  buttons[to].focus();
  return to;
}
