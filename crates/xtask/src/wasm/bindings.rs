//! Writes the JavaScript bindings for a module, and makes the module small enough to send.
//! `cargo xtask wasm` runs it.
//!
//! It is a program of its own so that no other chore has to compile the libraries that it calls.

use std::fs;
use std::num::NonZero;
use std::path::PathBuf;

use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

/// More rounds of compression than this save little, and take long in a debug build.
const ROUNDS: NonZero<u64> = NonZero::new(4).unwrap();

#[derive(Parser)]
struct Args {
    /// As the compiler left it
    module: PathBuf,
    /// The folder for bindings.js and module.wasm.gz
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

    let options =
        zopfli::Options { iteration_count: ROUNDS, maximum_block_splits: 0, ..Default::default() };
    let (module, mut packed) = (output.wasm_mut().emit_wasm(), Vec::new());
    zopfli::compress(options, zopfli::Format::Gzip, &module[..], &mut packed)?;
    fs::write(out.join("module.wasm.gz"), packed)?;
    Ok(fs::write(out.join("bindings.js"), output.js())?)
}
