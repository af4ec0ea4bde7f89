// What wasm-bindgen makes of `src/browser/mod.rs`.

interface Paso {
  receive(name: string, contents?: Uint8Array): void;
  open_received(): void;
  open_link(fragment: string): void;
  save(): boolean;
  hear_of_saving(atOnce: boolean): void;
  panic_message(): string | undefined;
  speak_to_screen_readers(): void;
}

declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Paso: { start(canvas: HTMLCanvasElement, locale: string): Promise<Paso>; limit(): number; icon(): string };
};
