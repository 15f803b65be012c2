import { html, nothing } from "lit-html";
import { pause, send } from "../kit/api.js";
import { t } from "../kit/text.js";
import { isConnected } from "../kit/wall-state.js";
import { ViewerPart } from "./part.js";

const PERIOD_MS = 500;
const OLDEST_MS = 3000;

/** What one screen shows. A picture that is not renewed is taken away, or it would pass for live. */
class ScreenPreview extends ViewerPart {
  static properties = { screen: {}, picture: { state: true } };
  inSight = false;
  following = false;
  expiry = 0;
  sight = new IntersectionObserver((seen) => {
    this.inSight = seen[seen.length - 1].isIntersecting;
  });

  constructor() {
    super();
    this.screen = 1;
    this.picture = "";
  }

  connectedCallback() {
    super.connectedCallback();
    this.inSight = true;
    this.sight.observe(this);
    if (!this.following) {
      this.follow();
    }
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.sight.disconnect();
  }

  /** Each picture costs the wall a little, so none is asked for that nobody would see. */
  async follow() {
    this.following = true;
    for (; this.isConnected; await pause(PERIOD_MS)) {
      if (this.inSight && !document.hidden && !document.querySelector("dialog[open]")) {
        await this.renew().catch(() => this.show(""));
      }
    }
    this.following = false;
  }

  async renew() {
    const asked = performance.now();
    const signal = AbortSignal.timeout(OLDEST_MS);
    const reply = await send("GET", `api/screens/${this.screen}/preview.jpg`, undefined, { signal });
    this.show(URL.createObjectURL(await reply.blob()));
    this.expiry = setTimeout(() => this.show(""), OLDEST_MS + PERIOD_MS - (performance.now() - asked));
  }

  /** @param {string} picture */
  show(picture) {
    clearTimeout(this.expiry);
    URL.revokeObjectURL(this.picture);
    this.picture = picture;
  }

  render() {
    const isLive = this.picture && isConnected();
    return html`
      ${isLive ? html`<img src=${this.picture} alt=${t("viewer.screen.preview", { screen: this.screen })}>` : nothing}
      ${isLive ? nothing : html`<span class="quiet">${t("viewer.screen.no_picture")}</span>`}`;
  }
}

customElements.define("cw-screen-preview", ScreenPreview);
