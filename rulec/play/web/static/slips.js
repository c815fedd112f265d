// A double click is one action: its second half is dropped if the first has brought up another button.

const DOUBLE_TAP = 350; // milliseconds. Not every browser counts taps as it does clicks
const NEAR = 24;

export function guardAgainstSlips() {
  let first = null;
  addEventListener("click", (event) => {
    const pressed = event.target.closest?.("button");
    const isQuickTap = event.pointerType === "touch" && event.timeStamp - first?.time < DOUBLE_TAP &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < NEAR;
    const isSecond = first && (event.detail === 2 || isQuickTap);
    if (isSecond && (pressed !== first.pressed || !first.pressed.isConnected)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = pressed && { pressed, time: event.timeStamp, x: event.clientX, y: event.clientY };
  }, true);
  // A key that is held down would otherwise answer one question after another.
  addEventListener("keydown", (event) => {
    if (!event.repeat || event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
