import { html, nothing } from "lit-html";
import { openDialog } from "../../kit/dialog.js";
import { t } from "../../kit/text.js";
import { config } from "../config.js";
import { controls } from "../settings/setting.js";
import { SettingsForm } from "../settings/settings-form.js";
import "./camera-trial.js";

/** @typedef {import("../config.js").Settings} Settings */

const OWN = ["name", "url", "sub_url", "onvif"];
/** The keys that decide whether there is a picture, and which. */
const TRIED = ["url", "sub_url", "username", "password", "transport", "fingerprint", "legacy_tls"];
const PARTS = [
  { title: "", keys: ["name", "group", "url", "sub_url", "username", "password", "password_file"] },
  { title: t("setup.camera.recorder"), keys: ["archive"] },
  { title: t("setup.camera.watching"), keys: ["activity", "tamper", "events", "warm"] },
  {
    title: t("setup.camera.connection"),
    keys: [
      "stream",
      "transport",
      "fit",
      "stale_after",
      "buffer",
      "interval",
      "fingerprint",
      "legacy_tls",
      "ptz",
      "onvif",
    ],
  },
];

/** The keys of one camera or of many. For many it shows what they have in common, and saves only what is changed. */
class CameraForm extends SettingsForm {
  /** @type {string[]} */
  names = [];
  /** The last changes that were tried, as JSON. */
  tried = "";

  get toTry() {
    return Object.fromEntries(Object.entries(this.patch).filter(([key]) => TRIED.includes(key)));
  }

  get needsTrial() {
    return this.names.length === 1 && !["{}", this.tried].includes(JSON.stringify(this.toTry));
  }

  get saveText() {
    return this.needsTrial ? t("adding.try_first") : super.saveText;
  }

  /**
   * A camera that fails its trial can still be saved, as it may not be plugged in yet.
   * @param {Event} submit
   */
  async save(submit) {
    if (!this.needsTrial) {
      return super.save(submit);
    }
    submit.preventDefault();
    await /** @type {import("./camera-trial.js").CameraTrial} */ (this.querySelector("cw-camera-trial")).run();
  }

  losses() {
    const { name, url } = this.patch;
    return [...super.losses(), ...(name && url ? [t("setup.loses.history")] : [])];
  }

  trial() {
    const onTried = (/** @type {CustomEvent} */ event) => {
      this.tried = event.detail;
      this.requestUpdate();
    };
    return html`<cw-camera-trial class="stack" .name=${this.names[0]} .patch=${this.toTry} @tried=${onTried}></cw-camera-trial>`;
  }

  stored() {
    const [first = {}, ...others] = config.value.settings.cameras.filter(({ name }) => this.names.includes(name));
    const isShared = (/** @type {string} */ key) =>
      others.every((other) => JSON.stringify(other[key]) === JSON.stringify(first[key]));
    return Object.fromEntries(Object.entries(first).filter(([key]) => isShared(key)));
  }

  /** @param {Settings} patch */
  request(patch) {
    return { path: "/cameras", body: { cameras: Object.fromEntries(this.names.map((name) => [name, patch])) } };
  }

  /** @param {(string | number)[]} path */
  located(path) {
    const isOurs = path[0] === "cameras" && [...this.names, this.draft?.name].includes(path[1]);
    return isOurs ? path.with(1, 0) : [];
  }

  /** @param {import("../settings/setting.js").Setting} whole */
  fields(whole) {
    const camera = { ...whole, path: ["cameras", 0], inherited: config.value.settings.defaults };
    const many = this.names.length > 1;
    const parts = PARTS.map(({ title, keys }) => {
      const part = controls(
        camera,
        keys.filter((key) => !(many && OWN.includes(key))),
      );
      return title
        ? html`<details><summary>${title}</summary>${part}</details>`
        : [part, many ? nothing : this.trial()];
    });
    return html`${many ? html`<p class="quiet">${t("setup.camera.many")}</p>` : nothing}${parts}`;
  }
}

customElements.define("cw-camera-form", CameraForm);

/** @param {string[]} names */
export function editCameras(names) {
  const title = names.length > 1 ? t("setup.camera.change_many", { count: names.length }) : names[0];
  return openDialog(
    title,
    (close) => html`<cw-camera-form .names=${names} @saved=${() => close()}></cw-camera-form>`,
    "wide",
  );
}
