// Starts the WebAssembly module, which is crates/web. types.d.ts in tests/browser describes it.
//
// A widget that answers at once uses `startEngine`. Work that may take long goes to a `Background`,
// which has the same module in a worker, so that the page stays alive and the work can be stopped.
/* global copyOf, lifeteachBindings, lifeteachModule, lifeteachUnpack, wasm_bindgen */
/* exported Background, sayNoEngine, serveCalls, startEngine */
"use strict";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

function compileModule() {
  const compile = async () => {
    const packed = Uint8Array.from(atob(lifeteachModule), (byte) => byte.charCodeAt(0));
    const gunzipped = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await lifeteachUnpack(await new Response(gunzipped).arrayBuffer()));
  };
  return (compiled ??= compile());
}

/**
 * The course, ready to make widgets. If the module cannot run, each of `places` says so.
 * @param {Iterable<Element>} places
 * @returns {Promise<Course | null>}
 */
async function startEngine(places) {
  try {
    await wasm_bindgen({ module_or_path: await compileModule() });
    return new wasm_bindgen.Course(JSON.stringify(window.lifeteachCourse));
  } catch (error) {
    for (const place of places) sayNoEngine(place, error);
    return null;
  }
}

/**
 * @param {Element} place
 * @param {unknown} error
 */
function sayNoEngine(place, error) {
  // The browser's own reasons, such as a content security policy, run to several lines.
  place.append(copyOf("no-engine", `(${error instanceof Error ? error.name : error})`));
}

/**
 * Answers the calls that come through `port`, in order. The first message starts the module.
 * Its source text is sent to a worker, so it may use nothing else in this file.
 * @param {typeof wasm_bindgen} bindings
 * @param {Port} port
 */
function serveCalls(bindings, port) {
  /** @type {Promise<Record<string, any>> | undefined} The module's objects, by the names given. */
  let started;
  port.onmessage = async ({ data }) => {
    started ??= bindings({ module_or_path: data.module }).then(() => ({ course: new bindings.Course(data.course) }));
    try {
      const objects = await started;
      const value = data.method ? objects[data.on][data.method](...data.args) : undefined;
      if (data.keepAs) {
        objects[data.keepAs]?.free();
        objects[data.keepAs] = value;
      }
      port.postMessage({ value: data.keepAs ? undefined : value });
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
}

/** The module in a worker. It starts at the first call, and again at the first after `stop`. */
class Background {
  /** What a call that was stopped throws. */
  static STOPPED = Symbol("stopped");

  /** @type {Promise<Port> | undefined} */
  #port;
  /** @type {{ resolve: (value: any) => void, reject: (reason: unknown) => void }[]} */
  #waiting = [];

  /**
   * Calls a method of the object named `on`, which at first can only be "course". With `keepAs`,
   * the result stays in the worker under that name.
   * @param {string} on
   * @param {string} method
   * @param {unknown[]} [args]
   * @param {string} [keepAs]
   * @returns {Promise<any>}
   */
  call(on, method, args = [], keepAs) {
    const waiting = this.#waiting;
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      this.#port ??= Background.#start(({ data }) => {
        const caller = waiting.shift();
        if ("error" in data) caller?.reject(data.error);
        else caller?.resolve(data.value);
      });
      this.#port.then((port) => port.postMessage({ on, method, args, keepAs }), reject);
    });
  }

  /** Ends the work in hand, if there is any. All that the worker kept is lost with it. */
  stop() {
    if (this.#waiting.length > 0) this.reset();
  }

  /** Lets the next call start afresh, as it must after the module has failed. */
  reset() {
    this.#port?.then((port) => port.terminate?.(), () => {});
    this.#waiting.splice(0).forEach(({ reject }) => reject(Background.STOPPED));
    [this.#port, this.#waiting] = [undefined, []];
  }

  /** @param {(event: MessageEvent) => void} receive */
  static async #start(receive) {
    const opening = { module: await compileModule(), course: JSON.stringify(window.lifeteachCourse) };
    /** @param {() => Port} connect */
    const open = (connect) => new Promise((resolve, reject) => {
      const port = connect();
      port.onerror = port.onmessageerror = reject;
      port.onmessage = ({ data }) => ("error" in data ? reject(data.error) : resolve(port));
      port.postMessage(opening);
    });
    const port = await open(newWorker).catch(() => open(inThisPage));
    port.onmessage = receive;
    return port;
  }
}

/** A page on disk or in a sandbox may start a worker only from text, and a strict server only from a file. */
function newWorker() {
  if (window.origin.startsWith("http")) return new Worker("js/worker.js");
  const source = `(${serveCalls})((${lifeteachBindings})(), self);`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/**
 * Where no worker is allowed, the page does the work itself and stands still meanwhile.
 * @returns {Port}
 */
function inThisPage() {
  /** @type {[Port, Port]} */
  const ends = [
    { onmessage: null, postMessage: (data) => deliver(ends[1], data) },
    { onmessage: null, postMessage: (data) => deliver(ends[0], data) },
  ];
  /** @type {(end: Port, data: unknown) => void} */
  const deliver = (end, data) => void setTimeout(() => end.onmessage?.(new MessageEvent("message", { data })));
  serveCalls(wasm_bindgen, ends[1]);
  return ends[0];
}
