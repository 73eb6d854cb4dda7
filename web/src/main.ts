// The page: starts the core, connects it to the browser, and asks it for a frame at a time.
import { Address } from "./address";
import { Core } from "./core";
import { canvas, element } from "./dom";
import { Failure, showFailure } from "./failure";
import { acceptFiles } from "./files";
import { Header } from "./header";
import { routeKeys } from "./keyboard";
import { routePointer } from "./pointer";
import { startSound } from "./sound";
import { onTheme, startTheme } from "./theme";

function runFrames(core: Core, address: Address, header: Header): void {
  let request = 0;
  function frame(time: number): void {
    try {
      address.follow(core.frame(time));
      header.follow();
      request = requestAnimationFrame(frame);
    } catch (error) {
      showFailure(error);
      throw error;
    }
  }
  canvas.addEventListener("webglcontextlost", () => {
    cancelAnimationFrame(request);
    address.flush();
    showFailure(new Failure("context"));
  });
  frame(performance.now());
}

function publishSnapshot(core: Core): void {
  Object.defineProperty(window, "jumplab", { value: Object.freeze({ snapshot: () => core.snapshot() }) });
}

function followMotionPreference(core: Core): void {
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  reduced.addEventListener("change", () => core.setReducedMotion(reduced.matches));
  core.setReducedMotion(reduced.matches);
}

function showHelp(): void {
  const dialog = element<HTMLDialogElement>("help-dialog");
  dialog.showModal();
  element("help-close").focus(); // not by `autofocus`, which a cross-origin frame reports as an error
  dialog.scrollTop = 0;
}

async function main(): Promise<void> {
  startTheme();
  element("help").addEventListener("click", showHelp);
  const core = await Core.start((fraction) => {
    element<HTMLProgressElement>("progress").value = fraction;
  });

  const address = new Address(core);
  onTheme((dark) => core.setDark(dark));
  routeKeys(core);
  acceptFiles(core);
  followMotionPreference(core);
  routePointer(core);
  for (const button of document.querySelectorAll<HTMLButtonElement>(":disabled")) button.disabled = false;

  element("loading").hidden = true;
  runFrames(core, address, new Header(core));
  performance.mark("first-frame");
  publishSnapshot(core);
  for (const bold of [false, true]) document.fonts.add(core.font(bold));
  await startSound(core);
}

main().catch(showFailure);
