import { html } from "lit-html";
import { Component } from "../kit/component.js";
import { translate } from "../kit/text.js";
import { wall } from "../kit/wall-state.js";
import { linkTrouble } from "../viewer/alarm-bar.js";

/** That the wall does not answer, or else with `broker` its troubles with MQTT, which do not stop a save. */
class WallTroubles extends Component {
  static properties = { broker: { attribute: false } };

  constructor() {
    super();
    this.broker = false;
    this.watch(wall);
  }

  render() {
    const troubles = linkTrouble()
      ? [linkTrouble()]
      : wall.value.health.troubles.filter((trouble) => this.broker && trouble.includes("MQTT"));
    return html`${troubles.map((trouble) => html`<p class="banner warning" role="alert">${translate(trouble)}</p>`)}`;
  }
}

customElements.define("cw-wall-troubles", WallTroubles);
