import { html } from "lit-html";
import { openDialog } from "../../kit/dialog.js";
import { field } from "../../kit/field.js";
import { t } from "../../kit/text.js";
import { config, save } from "../config.js";

/** @returns {string[]} */
export const cameraNames = () => config.value.settings.cameras.map(({ name }) => name);

/**
 * @param {string[]} names
 * @param {number} index that the first of them then has
 */
export async function moveCameras(names, index) {
  const all = cameraNames();
  const moved = new Set(names);
  const order = all.filter((name) => !moved.has(name)).toSpliced(Math.max(0, index), 0, ...names);
  if (order.some((name, place) => name !== all[place])) {
    await save("PATCH", "/cameras", { order });
  }
}

/** @param {string[]} names */
export async function askWhereToMove(names) {
  const last = cameraNames().length - names.length + 1;
  const place = await openDialog(t("setup.move.title", { count: names.length }), (close) => {
    /** @param {SubmitEvent} submit */
    const onSubmit = (submit) => {
      submit.preventDefault();
      close(new FormData(/** @type {HTMLFormElement} */ (submit.target)).get("place"));
    };
    return html`<form class="stack" @submit=${onSubmit}>
      ${field(t("setup.move.place", { last }), html`<input name="place" type="number" min="1" max=${last} value="1" required autofocus>`)}
      <footer class="row end"><button class="main">${t("setup.move.go")}</button></footer>
    </form>`;
  });
  if (place) {
    await moveCameras(names, Number(place) - 1);
  }
}
