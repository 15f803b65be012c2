import { html } from "lit-html";
import { t } from "../../kit/text.js";
import { numberField } from "./inputs.js";
import { listOf, shown } from "./named-list.js";
import { USUAL_HEIGHT, usualFor } from "./posts.js";

/** @typedef {import("../config.js").Settings} Settings */

/**
 * The fields of a camera on a floor.
 * @param {Settings} post
 * @param {(...post: Settings[]) => void} set with none, it takes the camera off the map
 * @param {import("./list-form.js").Problems} problem for paths below the post
 */
export function postFields(post, set, problem) {
  const at = listOf(post.at);
  const place = ["x", "y", "height"].map((name, axis) => {
    const move = (/** @type {unknown} */ typed) => {
      const [x = "", y = "", height] = Object.assign([...at], { [axis]: typed });
      set({ ...post, at: height === undefined ? [x, y] : [x, y, height] });
    };
    return numberField(t(`layouts.map.${name}`), at[axis], move, {
      usual: axis === 2 ? USUAL_HEIGHT : undefined,
      problem: problem(["at", axis], true) || (axis === 0 ? problem(["at"], false) : ""),
    });
  });
  const fan = Object.entries(usualFor(post)).map(([key, usual]) =>
    numberField(t(`layouts.map.${key}`), post[key], (typed) => set({ ...post, [key]: typed }), {
      usual,
      problem: problem([key], true),
    }),
  );
  return html`<fieldset class="row fields details">
    <legend class="name">${shown(post.camera)}</legend>
    ${place}${fan}
    <button type="button" @click=${() => set()}>${t("layouts.map.take_off")}</button>
  </fieldset>`;
}
