// The header's navigation and sound button follow the core, which a key or a menu can also change.
import type { Core } from "./core";
import { canvas, element } from "./dom";

export class Header {
  private readonly tabs = [...document.querySelectorAll<HTMLButtonElement>("nav button")];
  private readonly list = element<HTMLSelectElement>("screens");
  private shown = "";

  constructor(private readonly core: Core) {
    for (const [screen, tab] of this.tabs.entries()) {
      tab.addEventListener("click", () => {
        core.goTo(screen);
        canvas.focus();
      });
    }
    this.list.addEventListener("change", () => {
      core.goTo(this.list.selectedIndex);
      canvas.focus();
    });
    for (const id of ["help", "open"]) element(id).addEventListener("click", () => core.pauseRunner());
    element("sound").addEventListener("click", () => core.toggleMute());
    element("settings").addEventListener("click", () => {
      core.openSettings();
      canvas.focus();
    });
    element("share").addEventListener("click", () => core.share());
  }

  follow(): void {
    const [screen, muted] = [this.core.screen(), this.core.isMuted()];
    if (this.shown === `${screen} ${muted}`) return;
    this.shown = `${screen} ${muted}`;
    for (const [index, tab] of this.tabs.entries())
      tab.setAttribute("aria-current", index === screen ? "page" : "false");
    this.list.selectedIndex = screen;
    element("sound").setAttribute("aria-pressed", String(muted));
  }
}
