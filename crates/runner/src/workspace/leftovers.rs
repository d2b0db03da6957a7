//! Removes what an earlier build has left in the copy of a project. It would spare the new build its
//! work, and be run in the place of the source.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::needs::language_of;

const COMPILED: [&str; 3] = ["o", "class", "mod"];

/// `program` is what the assignment runs. An object with no source stays, since a course may hand one out.
pub fn remove(files: &[PathBuf], program: &Path) -> io::Result<()> {
    let sources = files.iter().filter(|file| language_of(file).is_some());
    let stems: HashSet<_> = sources.filter_map(|source| source.file_stem()).collect();
    let is_built = |file: &&PathBuf| {
        let is_compiled = file.extension().is_some_and(|it| COMPILED.iter().any(|end| it == *end));
        is_compiled && file.file_stem().is_some_and(|stem| stems.contains(stem))
            || *file == program && !is_script(file)
    };
    files.iter().filter(is_built).try_for_each(fs::remove_file)
}

fn is_script(path: &Path) -> bool {
    let mut first = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut first)).is_ok() && first == *b"#!"
}
