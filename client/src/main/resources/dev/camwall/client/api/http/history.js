// The history, a page at a time.

import { ask, button, byId, complain, download, element, fill, pause, playRow, times, when, words } from "./parts.js";

const PAGE_ROWS = 100;
const FOLLOW_MS = 1000;

// The ID of the last row of each page before this one.
let pages = [];
let stale = false;
let asked = 0;

export function onHistoryChanged() {
  stale = true;
}

export function searchHistory(text) {
  byId("history-search").value = text;
  byId("history-card").scrollIntoView();
  turnTo([]);
}

function turnTo(others) {
  pages = others;
  load().catch(complain);
}

function filters() {
  const text = byId("history-search").value.trim();
  return text ? { q: text } : {};
}

async function load() {
  const turn = ++asked;
  const query = new URLSearchParams({ ...filters(), limit: PAGE_ROWS, ...(pages.length ? { before: pages.at(-1) } : {}) });
  const rows = (await (await ask(`api/history?${query}`)).json()).reverse();
  if (turn === asked) {
    fill(byId("history"), rows, (row) => row, drawRow);
    byId("newer").hidden = pages.length === 0;
    byId("older").hidden = rows.length < PAGE_ROWS;
    byId("older").onclick = () => turnTo([...pages, rows.at(-1).id]);
  }
}

function lengthOf({ kind, start, end }) {
  const seconds = Math.round((new Date(end) - new Date(start)) / 1000);
  return end && ["outage", "tamper", "trouble"].includes(kind) && (seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`);
}

const isSaved = ({ outcome }) => ["saved", "partial"].includes(outcome);
const hasVideo = (row) => (row.kind === "clip" ? isSaved(row) : ["alarm", "ignored", "outage", "tamper"].includes(row.kind) && row.outcome !== "no_camera");

// An image cannot send a token.
async function pictureOf(id, moment, caption) {
  const shown = await ask(`api/history/${id}/${moment}.jpg`).then(
    async (reply) => {
      const image = Object.assign(element("img", ""), { alt: caption, src: URL.createObjectURL(await reply.blob()) });
      image.onload = () => URL.revokeObjectURL(image.src);
      return image;
    },
    (failure) => element("p", "quiet", failure.status === 404 ? "No picture was kept." : failure.status ? failure.message : "The wall did not answer."));
  return element("figure", "", element("figcaption", "quiet", caption), shown);
}

function picturesButton(id) {
  const pair = element("div", "pair");
  return button("Pictures", async ({ currentTarget: own }) => {
    if (pair.isConnected) {
      pair.remove();
    } else {
      own.parentElement.append(pair);
      pair.replaceChildren(...(await Promise.all([pictureOf(id, "before", "Before"), pictureOf(id, "after", "After")])));
    }
  });
}

function drawRow(row) {
  const details = [when(row.start), row.kind, row.priority && `priority ${row.priority}`, lengthOf(row), row.by && `by ${row.by}`, row.note];
  return element("li", "line",
    words(`${row.camera && `${row.camera}: `}${row.text}${times(row.count)}`, details.filter(Boolean).join(" · ")),
    row.kind === "tamper" ? picturesButton(row.id) : "",
    hasVideo(row) ? button("Video", () => playRow(row.id)) : "",
    isSaved(row) ? button("Download", () => download(`api/evidence/${row.id}`, row.text).catch(complain)) : "",
    element("span", `tag ${row.outcome}`, row.outcome));
}

export async function followHistory() {
  byId("history-search").oninput = () => turnTo([]);
  byId("newer").onclick = () => turnTo(pages.slice(0, -1));
  byId("export").onclick = () => download(`api/history.csv?${new URLSearchParams(filters())}`, "camwall-history.csv").catch(complain);
  for (; ; await pause(FOLLOW_MS)) {
    if (stale && !document.hidden) {
      stale = false;
      await load().catch(onHistoryChanged);
    }
  }
}
