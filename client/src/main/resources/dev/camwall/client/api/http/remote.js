// The wall's remote control.

import { drawAlarms, holdingMovedAlarms } from "./alarms.js";
import { followHistory, onHistoryChanged } from "./history.js";
import { ask, button, byId, cameraPath, element, fill, order, pause, words } from "./parts.js";
import { steeringPad } from "./steer.js";

// The wall sends something every 0.8 s. After this long without, nothing on the page may say "live".
const DOUBT_MS = 2500;
const SILENCE_MS = 6000;
const RETRY_MS = 1000;
const PREVIEW_MS = 500;
const OLDEST_PREVIEW_MS = 3000;
const DOWN = ["stale", "offline", "unauthorized", "frozen", "unstable"];

const known = { trusted: false, layouts: [], screens: [], cameras: [], ptz: [] };

function showCamera(camera) {
  return order("PUT", `api/screens/${byId("target").value}/view`, { camera });
}

// The old view is forgotten, so a slip of the finger must not do it.
function acceptView(camera) {
  if (confirm(`Accept what ${camera} shows now as its normal view?`)) {
    order("DELETE", `${cameraPath(camera)}/tampered`);
  }
}

const pad = byId("pad");
const steering = steeringPad(pad, (method, camera, fields) => order(method, `${cameraPath(camera)}/ptz`, fields));

// Nobody should steer blind, so the pad goes under a screen that shows the camera.
function steer(camera) {
  const showing = known.screens.find((screen) => (screen.camera ? screen.camera === camera : screen.tiles.includes(camera)));
  if (!showing) {
    showCamera(camera);
  }
  const preview = byId("screens").children[(showing?.screen ?? byId("target").value) - 1].querySelector(".preview");
  preview.after(pad);
  drawPad(camera);
  preview.scrollIntoView();
}

function drawPad(camera) {
  const ptz = known.ptz.find((each) => each.camera === camera);
  steering.show(ptz);
  fill(pad.querySelector(".presets"), ptz?.presets ?? [], (preset) => preset, (preset) => button(preset, () => steering.goTo(preset)));
}

function drawScreens() {
  fill(byId("screens"), known.screens, (screen) => screen.screen, ({ screen }) => {
    const preview = element("div", "preview old", Object.assign(element("img", ""), { alt: `Screen ${screen}` }), element("span", "quiet", "No live picture"));
    watch(preview, screen);
    return element("section", "card", element("h2", ""), preview, element("div", "line layouts"), element("div", "line tour"));
  });
  known.screens.forEach((screen, index) => drawScreen(byId("screens").children[index], screen));
  fill(byId("target"), known.screens, (screen) => screen.screen, ({ screen }) => new Option(`Screen ${screen}`, screen));
  byId("target").hidden = known.screens.length < 2;
}

function drawScreen(card, screen) {
  const path = `api/screens/${screen.screen}`;
  card.querySelector("h2").textContent = `Screen ${screen.screen}: ${screen.connected ? (screen.camera ?? screen.layout) : "unplugged"}`;
  const layouts = card.querySelector(".layouts");
  fill(layouts, known.layouts, (layout) => layout, (layout) => button(layout, () => order("PUT", `${path}/view`, { layout })));
  known.layouts.forEach((layout, index) => layouts.children[index].setAttribute("aria-pressed", layout === screen.layout && !screen.camera));
  const tour = (action) => () => order("POST", `${path}/tour`, { action });
  const controls = [
    screen.tour && ["Previous", tour("previous")],
    screen.tour && (screen.tour === "paused" ? ["Start tour", tour("start")] : ["Pause tour", tour("pause")]),
    screen.tour && ["Next", tour("next")],
    ["Back to live", () => order("PUT", `${path}/time`, { at: null })],
    ["Reset", () => order("POST", `${path}/reset`)],
  ];
  fill(card.querySelector(".tour"), controls.filter(Boolean), ([label]) => label, ([label, action]) => button(label, action));
}

// A picture that is not renewed is taken away, or it would pass for live.
async function watch(preview, screen) {
  const image = preview.querySelector("img");
  let expiry;
  do {
    try {
      if (!document.hidden) {
        const picture = await (await ask(`api/screens/${screen}/preview.jpg`)).blob();
        const last = image.src;
        image.src = URL.createObjectURL(picture);
        URL.revokeObjectURL(last);
        preview.classList.remove("old");
        clearTimeout(expiry);
        expiry = setTimeout(() => preview.classList.add("old"), OLDEST_PREVIEW_MS);
      }
    } catch {
      preview.classList.add("old");
    }
    await pause(PREVIEW_MS);
  } while (preview.isConnected);
}

function stateOf({ state, identical_picture: frozen, unstable }) {
  if (DOWN.includes(state)) {
    return state;
  }
  return frozen ? "frozen" : unstable ? "unstable" : known.trusted ? state : "unknown";
}

function drawCameras() {
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const parts = fold(byId("search").value).split(/\s+/);
  // Activity comes and goes all the time, so it is no part of a row's key: a row that is made anew loses a finger's tap.
  const active = new Set(known.cameras.filter((camera) => camera.active && known.trusted).map((camera) => camera.name));
  const found = known.cameras
    .map((camera) => ({ ...camera, active: undefined, steerable: known.ptz.some((ptz) => ptz.camera === camera.name) }))
    .map((camera) => ({ ...camera, state: stateOf(camera) }))
    .map((camera) => ({ ...camera, detail: [camera.group, camera.error].filter(Boolean).join(" · ") }))
    .filter((camera) => parts.every((part) => fold(`${camera.name} ${camera.state} ${camera.tampered ?? ""} ${active.has(camera.name) ? "active" : ""} ${camera.detail}`).includes(part)));
  const down = known.cameras.filter((camera) => DOWN.includes(stateOf(camera))).length;
  const tampered = known.cameras.filter((camera) => camera.tampered).length;
  const states = `${down || "none"} down${tampered ? `, ${tampered} tampered with` : ""}`;
  byId("tally").textContent = `${found.length} of ${known.cameras.length}, ${known.trusted ? states : "states unknown"}`;
  fill(byId("cameras"), found, (camera) => camera, (camera) =>
    element("li", "line", words(camera.name, camera.detail), element("span", "activity", "active"),
      camera.tampered ? element("span", "tag tampered", camera.tampered) : "",
      element("span", `tag ${camera.state}`, camera.state),
      camera.tampered ? button("Accept view", () => acceptView(camera.name)) : "",
      camera.steerable ? button("Steer", () => steer(camera.name)) : "",
      button("Show", () => showCamera(camera.name))));
  found.forEach((camera, index) => byId("cameras").children[index].classList.toggle("is-active", active.has(camera.name)));
}

function setStatus(text, ok) {
  byId("status").textContent = text;
  document.body.classList.toggle("cut-off", !ok);
  if (known.trusted !== ok) {
    known.trusted = ok;
    drawCameras();
  }
}

const handlers = {
  health: ({ ok, troubles }) => {
    setStatus(ok ? "Connected" : "The wall has stopped", ok);
    fill(byId("troubles"), troubles, (line) => line, (line) => element("li", "", line));
  },
  layouts: drawScreens,
  screens: drawScreens,
  cameras: drawCameras,
  alarms: (alarms) => drawAlarms(alarms, showCamera),
  ptz: () => {
    drawPad(steering.camera);
    drawCameras();
  },
  history: onHistoryChanged,
};

// EventSource cannot send a token.
async function listen() {
  const stop = new AbortController();
  let silence = setTimeout(() => stop.abort(), SILENCE_MS);
  const reader = (await ask("api/events", { signal: stop.signal })).body.pipeThrough(new TextDecoderStream()).getReader();
  byId("wall").hidden = false;
  let rest = "";
  let doubt;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(silence);
    silence = setTimeout(() => stop.abort(), SILENCE_MS);
    clearTimeout(doubt);
    doubt = setTimeout(() => known.trusted && setStatus("No connection to the wall", false), DOUBT_MS);
    const messages = (rest + chunk.value).split("\n\n");
    rest = messages.pop();
    for (const message of messages) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(message);
      known[name] = JSON.parse(data);
      holdingMovedAlarms(() => handlers[name]?.(known[name]));
    }
  }
}

function signIn(refusal) {
  setStatus("Not signed in", false);
  const wrong = localStorage.getItem("token") ? "That token was refused." : "Enter the wall's token (http.token).";
  byId("why").textContent = refusal.message.includes("not set") ? "This wall has no http.token, so it can be steered only from its own computer." : wrong;
  byId("wall").hidden = true;
  byId("login").hidden = false;
  return new Promise((done) => {
    byId("login").onsubmit = (event) => {
      event.preventDefault();
      localStorage.setItem("token", byId("token").value.trim());
      byId("login").hidden = true;
      done();
    };
  });
}

byId("search").oninput = drawCameras;
byId("end-steering").onclick = () => drawPad(null);
byId("chime").onclick = () => order("PUT", "api/chime", { on: !known.alarms.chime });
followHistory();
for (;;) {
  const failure = await listen().catch((reason) => reason);
  if (failure?.status === 401) {
    await signIn(failure);
  } else {
    setStatus("No connection to the wall", false);
    await pause(RETRY_MS);
  }
}
