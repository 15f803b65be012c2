// The wall's remote control. Names and texts come from other people, so they are only ever added as text nodes.

import { steeringPad } from "./steer.js";

// The wall sends something every 0.8 s. After this long without, nothing on the page may say "live".
const DOUBT_MS = 2500;
const SILENCE_MS = 6000;
const RETRY_MS = 1000;
const PREVIEW_MS = 500;
const OLDEST_PREVIEW_MS = 3000;
const DOWN = ["stale", "offline", "unauthorized", "frozen", "unstable"];

const known = { trusted: false, layouts: [], screens: [], cameras: [], ptz: [], alarms: { open: [], snoozed: [], chime: false } };
const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
const cameraPath = (name) => `api/cameras/${encodeURIComponent(name)}`;
const when = (time) => new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" });
const times = (count) => (count > 1 ? ` ×${count}` : "");

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(words, onclick, className = "") {
  return Object.assign(element("button", className, words), { onclick });
}

function words(title, detail) {
  return element("div", "words", element("strong", "", title), element("span", "detail", detail));
}

// Keeps the rows that have not changed, so that a finger on its way down still lands on its button.
function fill(list, items, keyOf, draw) {
  const old = new Map([...list.children].map((row) => [row.rowKey, row]));
  const rows = items.map((item) => {
    const rowKey = JSON.stringify(keyOf(item));
    return old.get(rowKey) ?? Object.assign(draw(item), { rowKey });
  });
  const kept = new Set(rows);
  [...list.children].filter((row) => !kept.has(row)).forEach((row) => row.remove());
  rows.forEach((row, index) => list.children[index] === row || list.insertBefore(row, list.children[index] ?? null));
}

async function ask(path, options = {}) {
  const token = localStorage.getItem("token");
  // A header holds bytes, and the wall compares them with the token's UTF-8.
  const headers = token ? { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` } : {};
  const reply = await fetch(path, { signal: AbortSignal.timeout(15000), ...options, headers });
  if (!reply.ok) {
    throw Object.assign(new Error((await reply.json()).error), { status: reply.status });
  }
  return reply;
}

let toastTimer;
function complain(failure) {
  Object.assign(byId("toast"), { hidden: false, textContent: failure.status ? failure.message : "The wall did not answer." });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), 5000);
}

function order(method, path, fields) {
  return ask(path, { method, body: fields && JSON.stringify(fields) }).catch(complain);
}

function showCamera(camera) {
  return order("PUT", `api/screens/${byId("target").value}/view`, { camera });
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

function drawAlarms() {
  const { open, chime } = known.alarms;
  document.title = open.length ? `(${open.length}) Alarm · camwall` : "camwall";
  byId("chime").textContent = chime ? "Chime is on" : "Chime is off";
  fill(byId("alarms"), open, (alarm) => alarm.id, ({ camera }) =>
    element("li", "line", words(camera, ""),
      button("Show", () => showCamera(camera)),
      button("Snooze", () => order("POST", `${cameraPath(camera)}/snooze`)),
      button("Acknowledge", () => order("DELETE", `${cameraPath(camera)}/alarm`), "main")));
  open.forEach((alarm, index) => {
    byId("alarms").children[index].querySelector(".detail").textContent = `${alarm.text}${times(alarm.count)} · ${when(alarm.raised)}`;
  });
  drawCameras();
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
  const snoozes = new Map(known.alarms.snoozed.map((snooze) => [snooze.camera, `Snoozed until ${when(snooze.until)}`]));
  const found = known.cameras
    .map((camera) => ({ ...camera, steerable: known.ptz.some((ptz) => ptz.camera === camera.name) }))
    .map((camera) => ({ ...camera, state: stateOf(camera) }))
    .map((camera) => ({ ...camera, detail: [camera.error, snoozes.get(camera.name)].filter(Boolean).join(" · ") }))
    .filter((camera) => parts.every((part) => fold(`${camera.name} ${camera.state} ${camera.detail}`).includes(part)));
  const down = known.cameras.filter((camera) => DOWN.includes(stateOf(camera))).length;
  byId("tally").textContent = `${found.length} of ${known.cameras.length}, ${known.trusted ? `${down || "none"} down` : "states unknown"}`;
  fill(byId("cameras"), found, (camera) => camera, (camera) =>
    element("li", "line", words(camera.name, camera.detail), element("span", `tag ${camera.state}`, camera.state),
      camera.steerable ? button("Steer", () => steer(camera.name)) : "",
      button("Show", () => showCamera(camera.name))));
}

let historyStale = false;
async function followHistory() {
  for (; ; await pause(RETRY_MS)) {
    if (historyStale && !document.hidden) {
      historyStale = false;
      await ask("api/history").then((reply) => reply.json()).then(drawHistory, () => (historyStale = true));
    }
  }
}

function drawHistory(events) {
  fill(byId("history"), events.reverse(), (event) => event, (event) =>
    element("li", "line",
      words(`${event.camera && `${event.camera}: `}${event.text}${times(event.count)}`, `${when(event.start)} · ${event.kind}`),
      element("span", `tag ${event.outcome}`, event.outcome)));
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
  alarms: drawAlarms,
  ptz: () => {
    drawPad(steering.camera);
    drawCameras();
  },
  history: () => (historyStale = true),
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
      handlers[name]?.(known[name]);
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

async function exportHistory() {
  const link = Object.assign(element("a", ""), { download: "camwall-history.csv" });
  link.href = URL.createObjectURL(await (await ask("api/history.csv")).blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SILENCE_MS);
}

byId("search").oninput = drawCameras;
byId("end-steering").onclick = () => drawPad(null);
byId("chime").onclick = () => order("PUT", "api/chime", { on: !known.alarms.chime });
byId("export").onclick = () => exportHistory().catch(complain);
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
