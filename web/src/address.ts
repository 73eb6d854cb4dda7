// Keeps the address bar and the core in step, both ways.
import type { Core } from "./core";

// Safari throws after 100 history writes in 30 seconds, and a slider changes 60 times a second.
const writeInterval = 400;
const retryInterval = 3000;

export class Address {
  private revision = 0;
  private timer = 0;

  constructor(private readonly core: Core) {
    // A refused link stays in the address bar, to be looked at, until there is work to put there.
    if (location.hash.length > 1) core.open(location.hash, false);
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
    try {
      history.replaceState(null, "", this.core.address());
    } catch {
      this.timer = setTimeout(() => this.write(), retryInterval);
    }
  }
}
