import { config } from "../config.js";
import { control } from "./setting.js";
import { SettingsForm } from "./settings-form.js";

/** Some of the file's top-level keys. */
class SettingsSection extends SettingsForm {
  /** @type {string[]} */
  keys = [];

  stored() {
    return Object.fromEntries(this.keys.map((key) => [key, config.value.settings[key] ?? undefined]));
  }

  /** @param {import("../config.js").Settings} patch */
  request(patch) {
    return { path: "", body: patch };
  }

  /** @param {import("./setting.js").Setting} whole */
  fields({ value, set, problem }) {
    return this.keys.map((key) =>
      control({ path: [key], value: value[key], problem, set: (to) => set({ ...value, [key]: to }) }),
    );
  }
}

customElements.define("cw-settings-section", SettingsSection);
