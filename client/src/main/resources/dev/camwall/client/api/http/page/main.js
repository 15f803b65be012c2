// The frame round every page: the header, and the sign-in where the role is too low.

import { html, nothing } from "lit-html";
import { Component } from "./kit/component.js";
import { t } from "./kit/text.js";
import { toasts } from "./kit/toast.js";
import { may, readSession, session } from "./people/session.js";
import "./people/sign-in.js";

/** @type {{path: string, name: string, role: import("./people/session.js").Role, load: () => Promise<unknown>, body: unknown}[]} */
const PAGES = [
  {
    path: "",
    name: t("kit.page.wall"),
    role: "viewer",
    load: () => import("./viewer/viewer-page.js"),
    body: html`<cw-viewer-page></cw-viewer-page>`,
  },
  {
    path: "report",
    name: t("kit.page.report"),
    role: "viewer",
    load: () => import("./report/report-page.js"),
    body: html`<cw-report-page></cw-report-page>`,
  },
  {
    path: "setup",
    name: t("kit.page.setup"),
    role: "admin",
    load: () => import("./setup/setup-page.js"),
    body: html`<cw-setup-page></cw-setup-page>`,
  },
];

const page = PAGES.find(({ path }) => path && location.pathname.endsWith(`/${path}`)) ?? PAGES[0];

class App extends Component {
  constructor() {
    super();
    this.watch(session);
  }

  render() {
    const links = PAGES.filter((each) => each === page || may(each.role)).map(
      (each) => html`<a href="./${each.path}" aria-current=${each === page ? "page" : nothing}>${each.name}</a>`,
    );
    return html`
      <header class="top">
        <h1><img src="page/icon.svg" alt="">camwall</h1>
        <nav aria-label=${t("kit.pages")}>${session.value?.role ? links : nothing}</nav>
        <cw-account></cw-account>
      </header>
      <main>${may(page.role) ? page.body : html`<cw-sign-in .needed=${page.role}></cw-sign-in>`}</main>
      ${toasts}`;
  }
}

document.title = `${page.name} · camwall`;
customElements.define("cw-app", App);
await Promise.all([page.load(), readSession()]);
