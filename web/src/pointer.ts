// SDL handles the mouse and touches on the canvas. These are the cases that it gets wrong.
import type { Core } from "./core";
import { canvas } from "./dom";

export function routePointer(core: Core): void {
  // A drag goes on when the pointer leaves the canvas.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));

  // SDL takes a cancelled touch for a lifted finger, which would click what is under it.
  function cancel(event: Event): void {
    core.cancelPointer();
    event.preventDefault = () => {}; // SDL calls it, and for this event the browser logs that as an error
  }
  document.addEventListener("touchcancel", cancel, { capture: true });

  // The right button can be bound to an action, and a held finger is a long jump.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // Ctrl with the wheel, and a pinch on a touchpad, zoom the page.
  document.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
}
