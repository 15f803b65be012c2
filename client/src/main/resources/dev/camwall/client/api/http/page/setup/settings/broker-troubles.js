import { html } from "lit-html";
import { Component } from "../../kit/component.js";
import { wall } from "../../kit/wall-state.js";

/** A save passes whether or not the broker answers, so the wall's word on that stands above the form. */
class BrokerTroubles extends Component {
  constructor() {
    super();
    this.watch(wall);
  }

  render() {
    const troubles = wall.value.health.troubles.filter((trouble) => trouble.includes("MQTT"));
    return html`${troubles.map((trouble) => html`<p class="banner warning" role="alert">${trouble}</p>`)}`;
  }
}

customElements.define("cw-broker-troubles", BrokerTroubles);
