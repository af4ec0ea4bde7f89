// What wasm-bindgen makes of `src/browser/mod.rs`.

interface Paso {
  receive(name: string, contents?: Uint8Array): void;
  open_received(): void;
  open_own(name: string, contents: Uint8Array): void;
  open_link(fragment: string): void;
  save(): boolean;
  hear_of_saving(atOnce: boolean): void;
  panic_message(): string | undefined;
  speak_to_screen_readers(): void;
}

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  limit_memory(): void;
  run_errand(errand: string): void;
  answer_python(asking: string): string;
  Paso: { start(canvas: HTMLCanvasElement, locale: string): Promise<Paso>; limit(): number; icon(): string };
};

// What it makes of `python/examples/in_a_worker.rs`.
declare const python_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  prepare(): void;
  run(call: string): string;
};
