// When the program cannot run, the page says why and what to try.
import { element } from "./dom";

/** Each has its paragraph in index.html. */
export type Cause = "webgl" | "download" | "wasm" | "context" | "crash";

export class Failure extends Error {
  constructor(
    readonly kind: Cause,
    reason: unknown = "",
  ) {
    super(String(reason));
  }
}

export function showFailure(error: unknown): void {
  const failure = error instanceof Failure ? error : new Failure("crash", error);
  for (const paragraph of document.querySelectorAll<HTMLElement>("[data-cause]")) {
    paragraph.hidden = paragraph.dataset.cause !== failure.kind;
  }
  element("failure-detail").textContent = failure.message;
  element("reload").onclick = () => location.reload();
  element("loading").hidden = true;
  element("failure").hidden = false;
}
