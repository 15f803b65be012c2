// The pad that steers one camera. The wall stops a camera a second after the last order, so a held button repeats it.

const REPEAT_MS = 300;

// `send(method, camera, fields)` resolves to nothing if the order was refused.
export function steeringPad(pad, send) {
  let camera = null;
  let held = null;
  let wake = () => {};
  let orders = Promise.resolve();

  // One at a time: on two connections, a stop could overtake its move.
  const queue = (task) => (orders = orders.then(task));

  function press(button) {
    const speed = Number(pad.querySelector("input").value);
    const move = Object.fromEntries(Object.entries(button.dataset).map(([axis, sign]) => [axis, sign * speed]));
    const name = camera;
    release();
    held = move;
    queue(async () => {
      let moved = false;
      while (held === move && (await send("POST", name, move))) {
        moved = true;
        if (held === move) {
          await new Promise((done) => setTimeout((wake = done), REPEAT_MS));
        }
      }
      if (moved) {
        await send("DELETE", name);
      }
    });
  }

  function release() {
    held = null;
    wake();
  }

  for (const button of pad.querySelectorAll(".keys button")) {
    button.onpointerdown = (event) => event.button === 0 && press(button);
    button.onkeydown = (event) => !event.repeat && [" ", "Enter"].includes(event.key) && press(button);
    button.onpointerleave = button.onkeyup = release;
    // A long touch would open a menu, which takes the release.
    button.oncontextmenu = (event) => event.preventDefault();
  }
  for (const event of ["pointerup", "pointercancel", "blur", "pagehide"]) {
    addEventListener(event, release);
  }
  document.addEventListener("visibilitychange", release);
  // A finger moves the focus after it has pressed, so only a key's hold ends with the focus.
  pad.addEventListener("keydown", (event) => event.key === "Tab" && release());

  return {
    get camera() {
      return camera;
    },
    // The camera's entry of the `ptz` event, or nothing to put the pad away.
    show(ptz) {
      if (ptz?.camera !== camera) {
        release();
      }
      camera = ptz?.camera ?? null;
      pad.hidden = !ptz;
      if (ptz) {
        pad.querySelector("strong").textContent = `Steering ${camera}`;
        pad.querySelector(".detail").textContent = ptz.error ? `Steering failed: ${ptz.error}` : "";
        pad.querySelector(".turn").hidden = !ptz.turns;
        pad.querySelector(".zoom").hidden = !ptz.zooms;
      }
    },
    goTo(preset) {
      const name = camera;
      release();
      queue(() => send("POST", name, { preset }));
    },
  };
}
