//! Why a program could not be tried. What is the program's own fault is no error.

use std::io;
use std::path::PathBuf;

/// Why a program could not be tried. Each message says what to do.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Error {
    #[error(
        "name the program to test: a source file, as in `lifeteach test mp3.f90`, or a command, as \
         in `lifeteach test -- ./life`."
    )]
    NoProgram,
    #[error("there is no file {}. Check its name, and which folder you are in.", .0.display())]
    NoSource(PathBuf),
    #[error(
        "{} is not a Fortran, C, C++, Python or Java file. To run a program that is already built, \
         put its command after two dashes, as in `lifeteach test -- ./life`. To check its output, \
         use `lifeteach check`.",
        .0.display()
    )]
    UnknownLanguage(PathBuf),
    #[error(
        "{} is a folder. Name a source file inside it, or go there to use the assignment's program.",
        .0.display()
    )]
    SourceIsFolder(PathBuf),
    #[error("{} is larger than {megabytes} MB, or is not a file that may be read.", .path.display())]
    UnusableSource { path: PathBuf, megabytes: u64 },
    #[error("{tool} is not installed, or not on your PATH. {advice}")]
    NoCompiler { tool: &'static str, advice: &'static str },
    #[error("cannot start `{command}`: {reason}. {advice}")]
    CannotStart { command: String, reason: String, advice: &'static str },
    #[error(
        "the current folder holds more than {files} files or {megabytes} MB, which is too much to \
         copy for a build. Go to the program's own folder, or build it yourself and put its \
         command after two dashes."
    )]
    FolderTooLarge { files: usize, megabytes: u64 },
    #[error("there is no user named `{0}`.")]
    NoSuchUser(String),
    #[error("--user works only on Unix, and only for root.")]
    NotRoot,
    #[error("interrupted")]
    Interrupted,
    #[error("cannot run the program")]
    Io(#[from] io::Error),
}
