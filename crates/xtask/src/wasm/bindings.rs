//! Writes the JavaScript bindings for a module, and makes the module small enough to send.
//! `cargo xtask wasm` runs it.
//!
//! It is a program of its own so that no other chore has to compile the libraries that it calls.

use std::fs;
use std::num::NonZero;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

/// More rounds of compression than this save little, and take long in a debug build.
const ROUNDS: NonZero<u64> = NonZero::new(4).unwrap();

#[derive(Parser)]
struct Args {
    /// As the compiler left it, with the linker's map beside it
    module: PathBuf,
    /// The folder for bindings.js and module.wasm.gz
    out: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let Args { module, out } = Args::parse();
    let map = fs::read_to_string(module.with_extension("map")).context("there is no linker map")?;
    let mut output = Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;

    let data = &mut output.wasm_mut().data;
    let constants = data.iter().next().context("the module has no data")?.id();
    blank_legacy_encodings(&mut data.get_mut(constants).value, &map)?;

    let options =
        zopfli::Options { iteration_count: ROUNDS, maximum_block_splits: 0, ..Default::default() };
    let (module, mut packed) = (output.wasm_mut().emit_wasm(), Vec::new());
    zopfli::compress(options, zopfli::Format::Gzip, &module[..], &mut packed)?;
    fs::write(out.join("module.wasm.gz"), packed)?;
    Ok(fs::write(out.join("bindings.js"), output.js())?)
}

/// `encoding_rs::UTF_8.decode` chooses between UTF-8 and UTF-16, but the linker cannot tell, and
/// keeps the tables of Big5, GBK and the like. They are a sixth of the download. Zeros are not.
fn blank_legacy_encodings(constants: &mut [u8], map: &str) -> anyhow::Result<()> {
    let all = symbols(map).find(|(name, _)| *name == ".rodata").context("no .rodata in the map")?.1;
    ensure!(all.len() == constants.len(), "the linker map is not that of this module");
    for (name, addresses) in symbols(map) {
        if name.contains("11encoding_rs4data") {
            constants[addresses.start - all.start..addresses.end - all.start].fill(0);
        }
    }
    Ok(())
}

/// Each name in the map that has a place in memory. Its lines are `address offset size name`.
fn symbols(map: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    map.lines().filter_map(|line| {
        let [address, _, size, name] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let [address, size] = [address, size].map(|hex| usize::from_str_radix(hex, 16).ok());
        Some((name, address?..address? + size?))
    })
}
