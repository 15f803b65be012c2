// Open alarms, missed ones and snoozes.

import { searchHistory } from "./history.js";
import { ask, button, byId, cameraPath, complain, element, fill, order, playRow, times, when, words } from "./parts.js";

// A finger that was already on its way meant whatever was in that place before.
const SETTLE_MS = 1000;
const UNDO_MS = 30000;
const MOST_SHOWN = 100;

function answerButton(label, alarm, method, path, className = "") {
  const made = button(label, async () => {
    const row = made.closest("li");
    hold(row);
    await ask(`api/alarms/${alarm.id}${path}`, { method }).then(() => offerUndo(alarm, label), complain);
  }, `answer ${className}`);
  return made;
}

function hold(row) {
  const setDisabled = (disabled) => row.querySelectorAll(".answer").forEach((each) => (each.disabled = disabled));
  setDisabled(true);
  clearTimeout(row.holdTimer);
  row.holdTimer = setTimeout(() => setDisabled(false), SETTLE_MS);
}

// Runs what may change the page, and holds each row that it has put in another place on the screen, as by shortening a scrolled list.
export function holdingMovedAlarms(change) {
  const places = () => new Map([...byId("alarms").children, byId("missed")].map((row) => [row, `${row.getBoundingClientRect().top} ${row.dataset.last}`]));
  const before = places();
  change();
  places().forEach((place, row) => before.get(row) === place || hold(row));
}

let undoTimer;
function offerUndo(alarm, label) {
  const form = byId("answered");
  const hide = () => (form.hidden = true);
  form.querySelector("strong").textContent = `${label}d ${alarm.camera}: ${alarm.text}`;
  form.reset();
  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    ask(`api/alarms/${alarm.id}/note`, { method: "PUT", body: JSON.stringify({ note: byId("note").value }) }).then(hide, complain);
  };
  byId("undo").onclick = () => order("POST", `api/alarms/${alarm.id}/reopen`).then(hide);
  byId("dismiss").onclick = hide;
  clearTimeout(undoTimer);
  undoTimer = setTimeout(() => byId("note").value || hide(), UNDO_MS);
}

export function drawAlarms({ open, snoozed, chime, missed, last_missed: last }, showCamera) {
  document.title = `${open.length ? `(${open.length}) Alarm · ` : missed ? `(${missed}) Missed · ` : ""}camwall`;
  byId("chime").textContent = chime ? "Chime is on" : "Chime is off";

  const shown = open.slice(0, MOST_SHOWN);
  fill(byId("alarms"), shown, ({ id, camera, text }) => [id, camera, text], (alarm) =>
    element("li", "line", words(alarm.camera, ""),
      button("Show", () => showCamera(alarm.camera)),
      button("Video", () => playRow(alarm.id)),
      answerButton("Snooze", alarm, "POST", "/snooze"),
      answerButton("Acknowledge", alarm, "DELETE", "", "main")));
  shown.forEach((alarm, index) => {
    const more = index === MOST_SHOWN - 1 && open.length > MOST_SHOWN ? ` · ${open.length - MOST_SHOWN} more are waiting` : "";
    byId("alarms").children[index].querySelector(".detail").textContent = `${alarm.text}${times(alarm.count)} · ${when(alarm.raised)}${more}`;
  });

  byId("missed").hidden = missed === 0;
  byId("missed").dataset.last = last;
  byId("missed").querySelector("strong").textContent = missed === 1 ? "1 alarm was missed" : `${missed} alarms were missed`;
  byId("show-missed").onclick = () => searchHistory("missed");
  byId("read-missed").onclick = () => order("POST", "api/missed/read", { last });

  fill(byId("snoozes"), snoozed, (snooze) => snooze, ({ camera, text, until }) =>
    element("li", "line", words(`${camera}: ${text ?? "alarms of the lowest priority"}`, `Snoozed until ${when(until)}`),
      button("End snooze", () => order("POST", `${cameraPath(camera)}/snooze`, { duration: "0s", text: text ?? "" }))));
}
