// The worker of a page that came from a web server. See `Background` in engine.js.
/* global importScripts, serveCalls, wasm_bindgen */
"use strict";

importScripts("../wasm/lifeteach.js", "engine.js");
serveCalls(wasm_bindgen, self);
