// Keeps the address bar and the core in step, both ways.
import type { Core } from "./core";
import { site } from "./host";

const runnerScreen = 1;

// Safari throws after 100 history writes in 30 seconds, and a slider changes 60 times a second.
const writeInterval = 400;
const retryInterval = 3000;

export class Address {
  private revision = 0;
  private timer = 0;

  constructor(private readonly core: Core) {
    // A refused link stays in the address bar, to be looked at, until there is work to put there.
    if (location.hash.length > 1) core.open(location.hash, false);
    if (new URLSearchParams(location.search).has("runner")) core.goTo(runnerScreen);
    addEventListener("hashchange", () => {
      const opened = location.hash.length > 1 && core.open(location.hash, false);
      if (!opened) this.write();
    });
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("blur", () => this.flush());
  }

  follow(revision: number): void {
    if (revision === this.revision) return;
    this.revision = revision;
    this.timer ||= setTimeout(() => this.write(), writeInterval);
  }

  flush(): void {
    if (this.timer) this.write();
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    const address = new URL(site());
    if (this.core.screen() === runnerScreen) address.search += address.search ? "&runner" : "runner";
    address.hash = this.core.fragment();
    try {
      history.replaceState(null, "", address.href);
    } catch {
      this.timer = setTimeout(() => this.write(), retryInterval);
    }
  }
}
