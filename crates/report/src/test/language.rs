//! The languages that `test` can build, and which of them a file is in.

use super::failure::Failure;

/// A language of which one source file can be built and run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    Fortran,
    C,
    Cpp,
    Python,
    Java,
}

impl Language {
    /// That of a source file with this name.
    pub fn of(file: &str) -> Option<Self> {
        Some(match extension(file).as_str() {
            "f" | "for" | "ftn" | "f90" | "f95" | "f03" | "f08" => Self::Fortran,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            _ => return None,
        })
    }

    /// That of the program that failed, by the file that it names or the words of its message.
    pub(super) fn of_failure(failure: &Failure) -> Option<Self> {
        let file = failure.place.as_ref().map_or("", |place| &place.file);
        Self::of(file).or(match extension(file).as_str() {
            "h" => Some(Self::C),
            "hpp" | "hh" => Some(Self::Cpp),
            _ if failure.log.contains("Fortran runtime error") => Some(Self::Fortran),
            _ => failure.log.contains("Exception in thread \"main\" java.").then_some(Self::Java),
        })
    }
}

/// Whether gfortran reads a file of this name by columns.
pub fn is_fixed_form(file: &str) -> bool {
    matches!(extension(file).as_str(), "f" | "for" | "ftn")
}

fn extension(file: &str) -> String {
    file.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}
