//! A small WebAssembly module that unpacks the large one, `lifeteach-web`.
//!
//! LZMA makes that module a fifth smaller than gzip does, but gzip is all that browsers can undo.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// The contents of an `.lzma` file, or nothing if it is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
