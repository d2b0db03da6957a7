//! Writes the JavaScript bindings for a module, and makes the module small enough to send.
//! `cargo xtask wasm` runs it.
//!
//! It is a program of its own so that no other chore has to compile the libraries that it calls.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::Parser;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

/// Higher presets only look further back, and this one already sees the whole module.
const PRESET: u32 = 6;
/// Generic code repeats at length, so the packer looks for the longest matches that LZMA has.
const LONG_MATCH: u32 = 273;
/// How many earlier places it compares for each match. Packing is rare, so it may be slow.
const DEPTH: i32 = 1000;

#[derive(Parser)]
struct Args {
    /// As the compiler left it
    module: PathBuf,
    /// The folder for bindings.js, module.wasm and module.wasm.lzma
    out: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let Args { module, out } = Args::parse();
    let mut output = Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;

    let module = output.wasm_mut().emit_wasm();
    // WebAssembly aligns nothing, so a byte's position says nothing of it.
    let options = LzmaOptions {
        pb: 0,
        nice_len: LONG_MATCH,
        depth_limit: DEPTH,
        ..LzmaOptions::with_preset(PRESET)
    };
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    packer.write_all(&module)?;
    fs::write(out.join("module.wasm.lzma"), packer.finish()?)?;
    fs::write(out.join("module.wasm"), module)?;
    Ok(fs::write(out.join("bindings.js"), output.js())?)
}
