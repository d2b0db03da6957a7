//! `cargo xtask wasm`: compiles `crates/web` into the script that pages load.
//!
//! The script is committed, so that installing lifeteach needs no wasm toolchain. It holds the
//! module itself because a page that was opened from disk cannot fetch.

mod fingerprint;
mod tables;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{execute, root, target_dir};

const PACKAGE: &str = "lifeteach-web";
const UNPACKER: &str = "lifeteach-unpack";
const LOADER: &str = include_str!("wasm/loader.js");
const TARGET: &str = "wasm32-unknown-unknown";
const SCRIPT: &str = "templates/wasm/lifeteach.js";

/// The script may have 800 kB when a server sends it gzipped. The packer here does half a percent
/// better than zlib and GNU gzip, so it is held to that much less.
const MOST_GZIPPED: usize = 795_000;

#[derive(clap::Args)]
pub struct Args {
    /// Build nothing, but fail if the sources have changed since the module was built
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let path = root().join(SCRIPT);
    let header =
        format!("// Written by `cargo xtask wasm` from sources {}.", fingerprint::of_sources()?);
    if args.check {
        let script = fs::read_to_string(&path).with_context(|| format!("cannot read {SCRIPT}"))?;
        ensure!(script.starts_with(&header), "{SCRIPT} is out of date. Run `cargo xtask wasm`.");
        return Ok(());
    }
    let (web, unpacker) =
        (bind(without_unused_tables(compile(PACKAGE)?)?)?, bind(compile(UNPACKER)?)?);
    // A page on disk can start a worker only from source text, which a function can give.
    let function = |name, body: String| {
        format!("function {name}() {{\n{}return wasm_bindgen;\n}}\n", without_comments(&body))
    };
    let constant = |name, bytes| format!("const {name} = \"{}\";\n", BASE64_STANDARD.encode(bytes));
    let script = [
        format!("{header}\n"),
        function("lifeteachBindings", web.bindings),
        function("lifeteachUnpackerBindings", unpacker.bindings),
        LOADER.to_owned(),
        constant("lifeteachUnpacker", gzip(&unpacker.module)?),
        // Gzip saves nothing here, but the scripts of the first release expect it.
        constant("lifeteachModule", gzip(&web.packed)?),
    ]
    .concat();
    let size = gzip(script.as_bytes())?.len();
    ensure!(size <= MOST_GZIPPED, "the script has {size} bytes gzipped, above {MOST_GZIPPED}");
    fs::write(&path, script).with_context(|| format!("cannot write {SCRIPT}"))?;
    println!("{SCRIPT}: {:.1} kB gzipped", size as f64 / 1000.0);
    Ok(())
}

fn compile(package: &str) -> anyhow::Result<PathBuf> {
    let mut flags: Vec<String> = (local_folders()?.iter())
        .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()))
        .collect();
    let mut cargo = Command::new("cargo");
    // A panic in a page only traps, so its file and line are never shown. The flag that leaves them
    // out is unstable, and changes nothing but the size.
    flags.push("-Zlocation-detail=none".to_owned());
    cargo.env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["rustc", "--locked", "--package", package, "--target", TARGET]);
    // Named here and not in the manifest, since cargo gives up on LTO for a crate of two types.
    cargo.args(["--profile", "wasm", "--crate-type", "cdylib"]);
    let module = target_dir().join(format!("{TARGET}/wasm/{}.wasm", package.replace('-', "_")));
    cargo.args(["--", &format!("-Clink-arg=--Map={}", module.with_extension("map").display())]);
    execute(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).current_dir(root()))
        .with_context(|| format!("if the target is missing, run `rustup target add {TARGET}`"))?;
    Ok(module)
}

/// A smaller copy of the `module`.
fn without_unused_tables(module: PathBuf) -> anyhow::Result<PathBuf> {
    let mut bytes = fs::read(&module)?;
    tables::empty_unused(&mut bytes, &fs::read_to_string(module.with_extension("map"))?)?;
    let copy = module.with_extension("lean.wasm");
    fs::write(&copy, bytes)?;
    Ok(copy)
}

/// The folders that panic messages would name, each with what to call it. The last match counts.
fn local_folders() -> anyhow::Result<Vec<(PathBuf, &'static str)>> {
    let usual = env::home_dir().map(|home| home.join(".cargo"));
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or(usual).context("set CARGO_HOME")?;
    let mut folders = vec![(root().to_owned(), "lifeteach"), (home.clone(), "cargo")];
    for registry in fs::read_dir(home.join("registry/src")).into_iter().flatten() {
        folders.push((registry?.path(), "crates"));
    }
    Ok(folders)
}

/// A module, with the JavaScript that calls it.
struct Bound {
    bindings: String,
    module: Vec<u8>,
    /// The module as an `.lzma` file.
    packed: Vec<u8>,
}

fn bind(module: PathBuf) -> anyhow::Result<Bound> {
    let out = tempfile::tempdir()?;
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--locked", "--package", "lifeteach-xtask"]);
    cargo.args(["--features", "bindings", "--bin", "bindings", "--"]);
    execute(cargo.arg(module).arg(out.path()).current_dir(root()))?;
    Ok(Bound {
        bindings: fs::read_to_string(out.path().join("bindings.js"))?,
        module: fs::read(out.path().join("module.wasm"))?,
        packed: fs::read(out.path().join("module.wasm.lzma"))?,
    })
}

/// The bindings without their indents and doc comments, which nobody reads in a page.
fn without_comments(script: &str) -> String {
    let lines = script.lines().map(str::trim);
    let code =
        lines.filter(|line| !line.is_empty() && !line.starts_with('*') && !line.starts_with("/**"));
    code.flat_map(|line| [line, "\n"]).collect()
}

fn gzip(bytes: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
