import { Component } from "../kit/component.js";
import { wall } from "../kit/wall-state.js";
import { session } from "../people/session.js";

/**
 * A part of the viewer. It follows the wall and the user's role. The wall changes it at any moment, so it looks after the
 * focus: that stays on a control that has moved, and passes from one that has gone to the nearest `tabindex="-1"` round it.
 */
export class ViewerPart extends Component {
  constructor() {
    super();
    this.watch(wall, session);
  }

  /** @param {Map<PropertyKey, unknown>} changed */
  update(changed) {
    /** @type {HTMLElement[]} */
    const heirs = [];
    let focused = this.contains(document.activeElement) ? document.activeElement : null;
    for (
      ;
      focused instanceof HTMLElement;
      focused = focused.parentElement?.closest("[tabindex='-1'], dialog") ?? null
    ) {
      heirs.push(focused);
    }
    super.update(changed);
    if (heirs.length > 0 && document.activeElement !== heirs[0]) {
      heirs.find((each) => each.isConnected)?.focus({ preventScroll: true });
    }
  }
}
