//! `cargo xtask wasm`: compiles `crates/web` into the script that pages load.
//!
//! The script is committed, so that installing lifeteach needs no wasm toolchain. It holds the
//! module itself because a page that was opened from disk cannot fetch.

mod fingerprint;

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
const TARGET: &str = "wasm32-unknown-unknown";
const SCRIPT: &str = "templates/wasm/lifeteach.js";

/// The most bytes that the script may have when a server sends it gzipped.
const MOST_GZIPPED: usize = 800_000;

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
    let (bindings, module) = bind(compile()?)?;
    // Base64 compresses badly, which is why the module is gzipped already.
    let packed = BASE64_STANDARD.encode(module);
    // A page on disk can start a worker only from source text, which a function can give.
    let script = format!(
        "{header}\nfunction lifeteachBindings() {{\n{bindings}\nreturn wasm_bindgen;\n}}\n\
         const wasm_bindgen = lifeteachBindings();\nconst lifeteachModule = \"{packed}\";\n"
    );
    let size = gzip(script.as_bytes())?.len();
    ensure!(size <= MOST_GZIPPED, "the script has {size} bytes gzipped, above {MOST_GZIPPED}");
    fs::write(&path, script).with_context(|| format!("cannot write {SCRIPT}"))?;
    println!("{SCRIPT}: {} kB gzipped", size / 1000);
    Ok(())
}

fn compile() -> anyhow::Result<PathBuf> {
    let flags: Vec<String> = (local_folders()?.iter())
        .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()))
        .collect();
    let mut cargo = Command::new("cargo");
    cargo.args(["rustc", "--locked", "--package", PACKAGE, "--target", TARGET]);
    // Named here and not in the manifest, since cargo gives up on LTO for a crate of two types.
    cargo.args(["--profile", "wasm", "--crate-type", "cdylib"]);
    let module = target_dir().join(TARGET).join("wasm/lifeteach_web.wasm");
    execute(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).current_dir(root()))
        .with_context(|| format!("if the target is missing, run `rustup target add {TARGET}`"))?;
    Ok(module)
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

/// The JavaScript that calls `module`, and the module as that JavaScript expects it, gzipped.
fn bind(module: PathBuf) -> anyhow::Result<(String, Vec<u8>)> {
    let out = tempfile::tempdir()?;
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--locked", "--package", "lifeteach-xtask"]);
    cargo.args(["--features", "bindings", "--bin", "bindings", "--"]);
    execute(cargo.arg(module).arg(out.path()).current_dir(root()))?;
    let bindings = fs::read_to_string(out.path().join("bindings.js"))?;
    Ok((bindings, fs::read(out.path().join("module.wasm.gz"))?))
}

fn gzip(bytes: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
