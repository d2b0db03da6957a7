/** The module's bytes, from what `lifeteachModule` holds once it is gunzipped. */
async function lifeteachUnpack(packed) {
  const unpacker = lifeteachUnpackerBindings();
  const gzipped = Uint8Array.from(atob(lifeteachUnpacker), (byte) => byte.charCodeAt(0));
  const gunzipped = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  await unpacker({ module_or_path: await new Response(gunzipped).arrayBuffer() });
  return unpacker.unpack(new Uint8Array(packed));
}

// The scripts of the first release gunzip `lifeteachModule`, and hand that over as the module.
const wasm_bindgen = ((start) => Object.assign(async ({ module_or_path: given }) => {
  return start({ module_or_path: given instanceof WebAssembly.Module ? given : await lifeteachUnpack(given) });
}, start))(lifeteachBindings());
