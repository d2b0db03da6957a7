//! A number that changes when anything changes that the module is built from.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use flate2::Crc;

use super::{LOADER, PACKAGE, TARGET, UNPACKER};
use crate::root;

/// Covers the sources of our crates, the versions of all others, the profile and this recipe.
pub fn of_sources() -> anyhow::Result<String> {
    let mut sum = Crc::new();
    // A checkout with Windows line ends builds the same module.
    let mut add = |text: &str| sum.update(text.replace("\r\n", "\n").as_bytes());
    for (name, version) in packages()? {
        add(&format!("{name} {version}\n"));
        if let Some(folder) = name.strip_prefix("lifeteach-") {
            let folder = root().join("crates").join(folder);
            for path in files_below(&folder.join("src"))? {
                add(&read(&path)?);
            }
        }
    }
    let manifest = read(&root().join("Cargo.toml"))?;
    add(manifest.split_once("[profile.release]").context("there is no release profile")?.1);
    add(include_str!("../wasm.rs"));
    add(include_str!("bindings.rs"));
    add(LOADER);
    Ok(format!("{:08x}", sum.sum()))
}

/// The name and version of all that is compiled into the module. It needs no wasm toolchain.
fn packages() -> anyhow::Result<BTreeSet<(String, String)>> {
    let tree = Command::new("cargo")
        .args(["tree", "--locked", "--package", PACKAGE, "--package", UNPACKER, "--target", TARGET])
        .args(["--edges", "normal", "--prefix", "none", "--color", "never"])
        .current_dir(root())
        .output()
        .context("cannot start cargo")?;
    ensure!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let package = |line: &str| {
        let mut words = line.split(' ').map(str::to_owned);
        words.next().zip(words.next())
    };
    Ok(String::from_utf8(tree.stdout)?.lines().filter_map(package).collect())
}

/// The Rust files, in order. What an editor leaves beside them does not count.
fn files_below(folder: &Path) -> anyhow::Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_below(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.insert(path);
        }
    }
    Ok(files)
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
