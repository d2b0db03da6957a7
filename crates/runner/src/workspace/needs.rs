//! The files that a source needs beside itself, as far as its text shows.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use lifeteach_report::test::Language;

use super::copy::{MOST_FILES, MOST_SOURCE_MEGABYTES};

/// Words on a line that opens a file to write it. Last time's output is not to be copied.
const SIGNS_OF_WRITING: [&str; 12] = [
    "\"w",
    "'w",
    "\"a\"",
    "'a'",
    "write",
    "'new'",
    "\"new\"",
    "replace",
    "append",
    "ofstream",
    "printstream",
    ".out",
];

/// The files that the one at `path` names in quotes, as they would lie beside it and here.
pub fn files_named_in(path: &Path) -> Vec<PathBuf> {
    let is_small =
        path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MOST_SOURCE_MEGABYTES << 20);
    let bytes = if is_small { fs::read(path).unwrap_or_default() } else { Vec::new() };
    quoted_files(path, &String::from_utf8_lossy(&bytes))
}

/// What the `text` of the file `name` may need. All these paths are from the program's `home`.
pub fn of(home: &Path, name: &Path, text: &str) -> Vec<PathBuf> {
    let mut files = quoted_files(name, text);
    if let Some(language @ (Language::Python | Language::Java)) = language_of(name) {
        files.extend(modules(home, language, text));
    }
    files
}

/// Where javac looks for the class in the file `name`, if its `text` puts it in a package.
pub fn place_in_package(name: &Path, text: &str) -> Option<PathBuf> {
    language_of(name).filter(|language| *language == Language::Java)?;
    let line = text.lines().find_map(|line| line.trim().strip_prefix("package "))?;
    let package = line.split_once(';')?.0.trim();
    let is_name = package.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '.');
    is_name.then_some(package.split('.').collect::<PathBuf>().join(name.file_name()?))
}

fn quoted_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let named = text.lines().flat_map(files_read_by).take(MOST_FILES);
    named.flat_map(|name| [path.with_file_name("").join(name), name.to_owned()]).collect()
}

/// The quoted words of a line that could be the paths of files below the program's folder.
fn files_read_by(line: &str) -> impl Iterator<Item = &Path> {
    let lower = line.to_lowercase();
    let is_writing = SIGNS_OF_WRITING.iter().any(|sign| lower.contains(sign));
    let is_below = |path: &&Path| {
        path.extension().is_some()
            && path
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    };
    let quoted = line.split(['"', '\'']).skip(1).step_by(2).filter(move |_| !is_writing);
    quoted.map(Path::new).filter(is_below)
}

/// The modules or classes in `home` whose names are in the `text`, and all of each package that it imports.
fn modules(home: &Path, language: Language, text: &str) -> Vec<PathBuf> {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
    let named: HashSet<&str> = words(text).collect();
    let imported: HashSet<&str> =
        text.lines().filter(|line| line.contains("import")).flat_map(words).collect();
    let mut entries = entries_of(home, Path::new(""));
    entries.retain(|(name, is_folder)| {
        let stem = name.file_stem().and_then(|stem| stem.to_str()).unwrap_or("/");
        if *is_folder { imported.contains(stem) } else { named.contains(stem) }
    });
    let mut next = 0;
    while let Some((name, is_folder)) = entries.get(next).filter(|_| next < MOST_FILES) {
        let inner = if *is_folder { entries_of(home, name) } else { Vec::new() };
        entries.extend(inner);
        next += 1;
    }
    let names = entries.into_iter().map(|(name, _)| name);
    names.filter(|name| language_of(name) == Some(language)).collect()
}

/// What a `folder` below `home` holds, each with whether it is a folder too.
fn entries_of(home: &Path, folder: &Path) -> Vec<(PathBuf, bool)> {
    let entries = fs::read_dir(home.join(folder)).into_iter().flatten().flatten().take(MOST_FILES);
    let is_folder = |entry: &fs::DirEntry| entry.file_type().is_ok_and(|kind| kind.is_dir());
    entries.map(|entry| (folder.join(entry.file_name()), is_folder(&entry))).collect()
}

pub fn language_of(path: &Path) -> Option<Language> {
    Language::of(path.file_name()?.to_str()?)
}
