import { html, render } from "lit-html";
import { t } from "./text.js";

let opened = 0;

/**
 * Opens a modal dialog. The browser keeps the focus in it, closes it on Esc, and then puts the focus back.
 * Closing it asks first while anything in it is marked `data-unsaved`.
 * @template T
 * @param {string} title
 * @param {(close: (result?: T) => void) => unknown} body a template; one that changes is a component
 * @param {"" | "wide"} [size]
 * @returns {Promise<T | undefined>} what the body closed it with
 */
export function openDialog(title, body, size = "") {
  const id = `dialog-${++opened}`;
  const dialog = Object.assign(document.createElement("dialog"), { className: size });
  dialog.setAttribute("aria-labelledby", id);
  return new Promise((resolve) => {
    /** @param {T} [result] */
    const close = (result) => {
      resolve(result);
      dialog.close();
    };
    const leave = async () => (await mayLeave(dialog)) && close();
    dialog.addEventListener("cancel", (cancel) => {
      if (cancel.target === dialog && cancel.cancelable && hasUnsaved(dialog)) {
        cancel.preventDefault();
        leave();
      }
    });
    dialog.addEventListener("close", () => {
      resolve(undefined);
      dialog.remove();
    });
    render(
      html`<header class="row">
          <h2 id=${id} class="grow">${title}</h2>
          <button class="plain" aria-label=${t("kit.close")} @click=${leave}>✕</button>
        </header>
        ${body(close)}`,
      dialog,
    );
    document.querySelector("main")?.append(dialog);
    dialog.showModal();
  });
}

/**
 * Asks before something is lost.
 * @param {string} title
 * @param {string} consequence
 * @param {string} action the words of the button that goes on
 */
export async function confirmLoss(title, consequence, action) {
  const agreed = await openDialog(
    title,
    (close) => html`<p>${consequence}</p>
      <footer class="row end">
        <button autofocus @click=${() => close()}>${t("kit.cancel")}</button>
        <button class="danger" @click=${() => close(true)}>${action}</button>
      </footer>`,
  );
  return agreed === true;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
}

/**
 * A form marks itself with `data-unsaved` while leaving it would lose something.
 * @param {ParentNode} part
 */
export const hasUnsaved = (part) => part.querySelector("[data-unsaved]") !== null;

/** @param {ParentNode} part */
export const mayLeave = async (part) =>
  !hasUnsaved(part) || confirmLoss(t("setup.unsaved"), t("setup.unsaved.lost"), t("setup.discard"));
