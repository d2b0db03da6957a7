// Starts the WebAssembly module, which is crates/web. types.d.ts in tests/browser describes it.
/* global copyOf, lifeteachModule, wasm_bindgen */
/* exported startEngine */
"use strict";

/**
 * The course, ready to make widgets. If the module cannot run, each of `places` says so.
 * @param {Iterable<Element>} places
 * @returns {Promise<Course | null>}
 */
async function startEngine(places) {
  try {
    const packed = Uint8Array.from(atob(lifeteachModule), (byte) => byte.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
    const { templates, guide } = window.lifeteachCourse;
    return new wasm_bindgen.Course(JSON.stringify({ templates, guide }));
  } catch (error) {
    // The browser's own reasons, such as a content security policy, run to several lines.
    const reason = error instanceof Error ? error.name : error;
    for (const place of places) place.append(copyOf("no-engine", `(${reason})`));
    return null;
  }
}
