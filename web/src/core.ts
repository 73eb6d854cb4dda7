// Downloads and starts the C++ core, and gives its functions JavaScript's types.
import create, { type Exports } from "jumplab-core";
import { canvas } from "./dom";
import { Failure } from "./failure";
import * as host from "./host";

async function download(onProgress: (fraction: number) => void): Promise<Response> {
  const response = await fetch(WASM_URL).catch((error) => Promise.reject(new Failure("download", error)));
  if (!response.ok || !response.body) throw new Failure("download", `HTTP ${response.status}`);

  // Content-Length counts compressed bytes, so the size is built in.
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress(received / WASM_BYTES);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

export class Core {
  private constructor(private readonly wasm: Exports) {}

  static async start(onProgress: (fraction: number) => void): Promise<Core> {
    if (typeof WebAssembly === "undefined") throw new Failure("wasm", "WebAssembly is turned off");
    let fraction = 0;
    const response = await download((now) => {
      fraction = now;
      onProgress(now);
    });
    const module = await WebAssembly.compileStreaming(response).catch((error) => {
      // Only the whole program failing to compile is the browser's fault. A wifi login page fails to as well.
      throw new Failure(fraction === 1 ? "wasm" : "download", error);
    });

    const wasm = await new Promise<Exports>((resolve, reject) => {
      create({
        canvas,
        host,
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done).catch(reject),
      }).then(resolve, reject);
    });
    const problem = wasm.UTF8ToString(wasm._jumplab_start());
    if (problem) throw new Failure("webgl", problem);
    return new Core(wasm);
  }

  /** Takes an animation frame's time. Returns a number that changes whenever fragment() or screen() may have. */
  frame(time: number): number {
    return this.wasm._jumplab_frame(performance.now() - time);
  }

  /** Opens a link, replay, tuning or character. If it is refused, the core has told the user why. */
  open(content: string | Uint8Array, announce: boolean): boolean {
    host.dismiss(); // a complaint about the last one would seem to be about this
    this.post(content);
    return this.wasm._jumplab_open(announce) !== 0;
  }

  paste(text: string): void {
    this.post(text);
    this.wasm._jumplab_paste();
  }

  usesKey(code: string): boolean {
    this.post(code);
    return this.wasm._jumplab_uses_key() !== 0;
  }

  isTyping(): boolean {
    return this.wasm._jumplab_is_typing() !== 0;
  }

  releaseKeys(): void {
    this.wasm._jumplab_release_keys();
  }

  cancelPointer(): void {
    this.wasm._jumplab_cancel_pointer();
  }

  fragment(): string {
    return this.wasm.UTF8ToString(this.wasm._jumplab_fragment());
  }

  /** Screens are numbered in the order of the navigation. */
  screen(): number {
    return this.wasm._jumplab_screen();
  }

  goTo(screen: number): void {
    this.wasm._jumplab_go_to(screen);
  }

  pauseRunner(): void {
    this.wasm._jumplab_pause_runner();
  }

  openSettings(): void {
    this.wasm._jumplab_open_settings();
  }

  setReducedMotion(on: boolean): void {
    this.wasm._jumplab_set_reduced_motion(on);
  }

  loadSounds(samples: Uint8Array): void {
    this.post(samples);
    this.wasm._jumplab_load_sounds();
  }

  wakeSound(): void {
    this.wasm._jumplab_wake_sound();
  }

  isMuted(): boolean {
    return this.wasm._jumplab_is_muted() !== 0;
  }

  toggleMute(): void {
    this.wasm._jumplab_toggle_mute();
  }

  share(): void {
    this.wasm._jumplab_share();
  }

  snapshot(): unknown {
    return JSON.parse(this.wasm.UTF8ToString(this.wasm._jumplab_snapshot()));
  }

  setDark(dark: boolean): void {
    this.wasm._jumplab_set_dark(dark);
  }

  font(bold: boolean): FontFace {
    const start = this.wasm._jumplab_font(bold);
    const file = this.wasm.HEAPU8.slice(start, start + this.wasm._jumplab_font_size(bold));
    return new FontFace("Inter", file, { weight: bold ? "600" : "400" });
  }

  private post(content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const mailbox = this.wasm._jumplab_mailbox(bytes.length); // may grow the heap, so it comes first
    this.wasm.HEAPU8.set(bytes, mailbox);
  }
}
