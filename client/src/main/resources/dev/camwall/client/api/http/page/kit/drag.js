// Dragging by mouse, pen or finger. Whatever can be dragged also needs a button or a key that does the same.

const SLACK_PX = 5;

/**
 * Follows the pointer that has just gone down. A press that hardly moves stays a click. For a finger to drag and not
 * scroll, the element needs the class `handle`.
 * @param {PointerEvent} down
 * @param {(at: PointerEvent) => void} [onMove]
 * @returns {Promise<PointerEvent | undefined>} where it was let go, unless it was a click or Esc cancelled it
 */
export function followDrag(down, onMove) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const { signal } = listening;
    let moved = false;
    /** @param {PointerEvent} [at] */
    const end = (at) => {
      listening.abort();
      if (moved) {
        addEventListener("click", (click) => click.stopPropagation(), {
          capture: true,
          once: true,
          signal: AbortSignal.timeout(0),
        });
      }
      resolve(moved ? at : undefined);
    };
    if (down.button !== 0) {
      end();
    }
    addEventListener(
      "pointermove",
      (at) => {
        moved ||= Math.hypot(at.clientX - down.clientX, at.clientY - down.clientY) > SLACK_PX;
        if (moved && at.pointerId === down.pointerId) {
          onMove?.(at);
        }
      },
      { signal },
    );
    addEventListener("pointerup", (at) => at.pointerId === down.pointerId && end(at), { signal });
    addEventListener("pointercancel", () => end(), { signal });
    const onKey = (/** @type {KeyboardEvent} */ key) => {
      if (key.key === "Escape") {
        // Or it would close a dialog too.
        key.preventDefault();
        end();
      }
    };
    addEventListener("keydown", onKey, { signal });
  });
}

/**
 * Carries a label to one of the elements that the selector finds. The one under the pointer has the class `drop-here`.
 * @param {PointerEvent} down
 * @param {string} label
 * @param {string} selector
 * @returns {Promise<{target: HTMLElement, at: PointerEvent} | undefined>}
 */
export async function dragTo(down, label, selector) {
  const carried = Object.assign(document.createElement("div"), {
    className: "carried",
    textContent: label,
    popover: "manual",
  });
  /** @type {Element | null | undefined} */
  let target;
  const at = await followDrag(down, ({ clientX, clientY }) => {
    document.body.append(carried);
    carried.showPopover();
    carried.style.translate = `${clientX + 12}px ${clientY + 12}px`;
    target?.classList.remove("drop-here");
    target = document.elementFromPoint(clientX, clientY)?.closest(selector);
    target?.classList.add("drop-here");
  });
  carried.remove();
  target?.classList.remove("drop-here");
  return at && target instanceof HTMLElement ? { target, at } : undefined;
}
