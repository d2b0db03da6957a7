// What course.js and wasm/lifeteach.js give the scripts. crates/web documents each function.
// A function that fails throws its message as a string.

interface Window {
  lifeteachCourse: {
    templates: Record<string, string>;
    assignments: { name: string; title: string; toml: string; limited?: boolean }[];
    guide: string | null;
  };
}

/** `Widget` in crates/web. */
interface Model {
  act(action: string): boolean | Promise<boolean>;
  draw(options: string): string | Promise<string>;
}

/** A worker as the page sees it, or the page as its worker does. */
interface Port {
  onmessage: ((event: MessageEvent) => void) | null;
  onmessageerror?: unknown;
  onerror?: unknown;
  postMessage(message: unknown): void;
  terminate?(): void;
}

/** What the page calls itself. It calls the rest by name, through `Background`. */
interface Course {
  patternBytesToRead(): number;
  debugger(config: string): Model;
  predict(config: string): Model;
  play(): Model & { address(): string | undefined };
}

/** The module, packed, gzipped and in base64. */
declare const lifeteachModule: string;

declare function lifeteachUnpack(packed: ArrayBuffer): Promise<Uint8Array<ArrayBuffer>>;

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Course: new (course: string) => Course;
};

/** Makes another `wasm_bindgen`. A worker is given its source text. */
declare function lifeteachBindings(): typeof wasm_bindgen;

declare function importScripts(...addresses: string[]): void;
