// What the page's parts share. Names and texts come from other people, so they are only ever added as text nodes.

export const byId = (id) => document.getElementById(id);
export const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
export const cameraPath = (name) => `api/cameras/${encodeURIComponent(name)}`;
export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" });
export const times = (count) => (count > 1 ? ` ×${count}` : "");

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function button(words, onclick, className = "") {
  return Object.assign(element("button", className, words), { onclick });
}

export function words(title, detail) {
  return element("div", "words", element("strong", "", title), element("span", "detail", detail));
}

// Keeps the rows that have not changed, so that a finger on its way down still lands on its button.
export function fill(list, items, keyOf, draw) {
  const old = new Map([...list.children].map((row) => [row.rowKey, row]));
  const rows = items.map((item) => {
    const rowKey = JSON.stringify(keyOf(item));
    return old.get(rowKey) ?? Object.assign(draw(item), { rowKey });
  });
  const kept = new Set(rows);
  [...list.children].filter((row) => !kept.has(row)).forEach((row) => row.remove());
  rows.forEach((row, index) => list.children[index] === row || list.insertBefore(row, list.children[index] ?? null));
}

export async function ask(path, options = {}) {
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
export function complain(failure) {
  Object.assign(byId("toast"), { hidden: false, textContent: failure.status ? failure.message : "The wall did not answer." });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), 5000);
}

export function order(method, path, fields) {
  return ask(path, { method, body: fields && JSON.stringify(fields) }).catch(complain);
}

// On the chosen screen, whose preview then shows it.
export function playRow(id) {
  const screen = Number(byId("target").value);
  return ask(`api/history/${id}/play`, { method: "POST", body: JSON.stringify({ screen }) })
    .then(() => byId("screens").children[screen - 1].scrollIntoView({ block: "nearest" }), complain);
}

// A link cannot send a token.
export async function download(path, name) {
  const link = Object.assign(element("a", ""), { download: name });
  link.href = URL.createObjectURL(await (await ask(path, { signal: null })).blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
