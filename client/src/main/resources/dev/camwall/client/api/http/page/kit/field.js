import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

/**
 * A labelled control, with its help and what is wrong with it.
 * @param {string} label
 * @param {unknown} control a template with one input, select or textarea
 * @param {{help?: string, problem?: string}} [notes]
 */
export function field(label, control, { help, problem } = {}) {
  return html`<div class="field ${problem ? "wrong" : ""}" ${describedByNotes()}>
    <label><span>${label}</span>${control}</label>
    ${problem ? html`<small class="problem" role="alert">${problem}</small>` : nothing}
    ${help ? html`<small class="quiet">${help}</small>` : nothing}
  </div>`;
}

class DescribedByNotes extends Directive {
  render() {
    return nothing;
  }

  /** @param {import("lit-html").ElementPart} part */
  update({ element }) {
    // The field's children are rendered after this.
    queueMicrotask(() =>
      Object.assign(element.querySelector("input, select, textarea") ?? {}, {
        ariaDescribedByElements: [...element.querySelectorAll("small")],
        ariaInvalid: String(element.classList.contains("wrong")),
      }),
    );
    return nothing;
  }
}

/** Has a screen reader say a field's notes after its name, and not as part of it. */
const describedByNotes = directive(DescribedByNotes);

/** @param {Event} event of an input, a select or a textarea */
export const typedIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {Event} event of a checkbox */
export const tickedIn = (event) => /** @type {HTMLInputElement} */ (event.target).checked;

class UnlessFocused extends Directive {
  /** @param {string} _text */
  render(_text) {
    return nothing;
  }

  /**
   * @param {import("lit-html").ElementPart} part
   * @param {[string]} values
   */
  update({ element }, [text]) {
    if (element !== document.activeElement) {
      Object.assign(element, { value: text });
    }
    return nothing;
  }
}

/** Sets an input's text, but leaves what is being typed, such as "0." or a final blank. */
export const unlessFocused = directive(UnlessFocused);
