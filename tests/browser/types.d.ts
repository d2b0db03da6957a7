// What course.js and wasm/lifeteach.js give the scripts. crates/web documents each function.
// A function that fails throws its message as a string.

interface Window {
  lifeteachCourse: {
    templates: Record<string, string>;
    assignments: { name: string; title: string; toml: string }[];
    guide: string | null;
  };
}

/** `Widget` in crates/web. */
interface Model {
  act(action: string): boolean;
  draw(options: string): string;
}

interface Checked {
  report(file: string): string;
  explain(row: number, col: number, generation: number): string;
  replay(): Model;
  free(): void;
}

interface Course {
  bytesToRead(): number;
  check(output: Uint8Array, assignment: string, alive: string, dead: string): Checked;
  debugger(config: string): Model;
  predict(config: string): Model;
  play(): Model;
}

/** The module, gzipped and in base64. */
declare const lifeteachModule: string;

declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Course: new (course: string) => Course;
};
