import { LitElement } from "lit-element";

/** It has no shadow root, so one style sheet serves all, and a label finds its control. */
export class Component extends LitElement {
  createRenderRoot() {
    return this;
  }

  /**
   * Renders again whenever one of the stores changes.
   * @param {EventTarget[]} stores
   */
  watch(...stores) {
    const update = () => this.requestUpdate();
    for (const store of stores) {
      this.addController({
        hostConnected: () => store.addEventListener("change", update),
        hostDisconnected: () => store.removeEventListener("change", update),
      });
    }
  }

  /**
   * Tells the parent, which listens with `@name`.
   * @param {string} name
   * @param {unknown} [detail]
   */
  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
