// What scripts/site.mjs supplies.
declare const WASM_URL: string;
declare const SOUNDS_URL: string;
declare const WASM_BYTES: number;

declare module "jumplab-core" {
  /** The functions of src/app/web/main.cpp. Pointers and booleans both travel as numbers. */
  export interface Exports {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(pointer: number): string;
    _jumplab_mailbox(size: number): number;
    _jumplab_start(): number;
    _jumplab_frame(age: number): number;
    _jumplab_open(announce: boolean): number;
    _jumplab_paste(): void;
    _jumplab_fragment(): number;
    _jumplab_screen(): number;
    _jumplab_go_to(screen: number): void;
    _jumplab_pause_runner(): void;
    _jumplab_open_settings(): void;
    _jumplab_set_reduced_motion(on: boolean): void;
    _jumplab_load_sounds(): void;
    _jumplab_is_muted(): number;
    _jumplab_toggle_mute(): void;
    _jumplab_wake_sound(): void;
    _jumplab_share(): void;
    _jumplab_snapshot(): number;
    _jumplab_set_dark(dark: boolean): void;
    _jumplab_release_keys(): void;
    _jumplab_cancel_pointer(): void;
    _jumplab_is_typing(): number;
    _jumplab_uses_key(): number;
    _jumplab_font(bold: boolean): number;
    _jumplab_font_size(bold: boolean): number;
  }

  export default function create(options: {
    canvas: HTMLCanvasElement;
    host: object;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Exports>;
}
