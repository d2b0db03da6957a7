//! Writes the JavaScript bindings for a module, and makes the module small enough to send.
//! `cargo xtask wasm` runs it.
//!
//! It is a program of its own so that no other chore has to compile the libraries that it calls.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use clap::Parser;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// Higher presets only look further back, and this one already sees the whole module.
const PRESET: u32 = 6;
/// Generic code repeats at length, so the packer looks for the longest matches that LZMA has.
const LONG_MATCH: u32 = 273;
/// How many earlier places it compares for each match. Packing is rare, so it may be slow.
const DEPTH: i32 = 1000;

/// What wasm-opt is asked to do. The aim is a small module once it is packed, so code that is alike
/// is left whole and put side by side, where the packer finds its likeness. Laying the branches out
/// afresh, twice, makes it more alike, and takes two more rounds to tidy up, the last on the module as
/// it is written out. The first kilobyte of memory is the far end of a stack of a megabyte, which only
/// an overflow reaches.
const OPTIMIZING: [&str; 18] = [
    "--low-memory-unused",
    "--flatten",
    "--rereloop",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--roundtrip",
    "-Oz",
    "--skip-pass=inlining-optimizing",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    "--skip-pass=merge-locals",
    "--skip-pass=precompute-propagate",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-target-features",
];

/// How the paths of the functions in `core` begin that do nothing but panic.
const PANICS: [&str; 6] = [
    "panicking::",
    "option::unwrap_failed",
    "option::expect_failed",
    "result::unwrap_failed",
    "slice::index::slice_index_fail",
    "str::slice_error_fail",
];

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
        .remove_producers_section(true)
        .generate_output()?;

    trap_in_place_of_panics(&mut output);
    let path = out.join("module.wasm");
    fs::write(&path, output.wasm_mut().emit_wasm())?;
    optimize(&path)?;
    let module = fs::read(path)?;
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
    Ok(fs::write(out.join("bindings.js"), output.js())?)
}

/// A panic in a page ends in a trap, and its message goes nowhere. Trapping at once keeps every
/// check, and lets wasm-opt drop the code that would say where and why.
fn trap_in_place_of_panics(output: &mut Output) {
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        // The crate's name may have a hash after it: `core[2c5a]::panicking::panic_fmt`.
        let (library, path) = name.split_once("::").unwrap_or_default();
        let is_in_core = library.split('[').next() == Some("core");
        if is_in_core && PANICS.iter().any(|prefix| path.starts_with(prefix)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn optimize(module: &Path) -> anyhow::Result<()> {
    let mut wasm_opt = Command::new("wasm-opt");
    wasm_opt.arg(module).args(OPTIMIZING).arg("--output").arg(module);
    let status =
        wasm_opt.status().context("cannot run wasm-opt. Install Binaryen, which has it")?;
    ensure!(status.success(), "wasm-opt failed");
    Ok(())
}
