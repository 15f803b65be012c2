import { html } from "lit-html";
import { openDialog } from "../../kit/dialog.js";
import "../../viewer/live-picture.js";

/** @param {string} name */
export function editPicture(name) {
  return openDialog(name, () => html`<cw-live-picture .camera=${name}></cw-live-picture>`, "wide");
}
