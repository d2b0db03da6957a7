//! The files of a zip archive, and packing them.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Context;
use zip::write::SimpleFileOptions;

use crate::root;

/// A file of an archive.
pub struct Member {
    pub name: String,
    pub contents: Vec<u8>,
    pub is_program: bool,
}

pub fn program(name: &str, path: &Path) -> anyhow::Result<Member> {
    let contents = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Member { name: name.to_owned(), contents, is_program: true })
}

/// A file of the checkout, under its own path.
pub fn copied(name: &str) -> anyhow::Result<Member> {
    Ok(Member { is_program: false, ..program(name, &root().join(name))? })
}

pub fn pack(archive: &Path, prefix: &str, members: &[Member]) -> anyhow::Result<()> {
    let mut zip = zip::ZipWriter::new(File::create(archive)?);
    for Member { name, contents, is_program } in members {
        let mode = if *is_program { 0o755 } else { 0o644 };
        zip.start_file(
            format!("{prefix}{name}"),
            SimpleFileOptions::default().unix_permissions(mode),
        )?;
        zip.write_all(contents)?;
    }
    zip.finish()?;
    Ok(())
}
