//! The commands that build and run a target.

use std::path::{self, Path};

use lifeteach_report::test::{Ending, Language};

use crate::error::Error;
use crate::language::{self, Checks, Filling};
use crate::process::Signal;
use crate::request::{Request, Target};

#[derive(Clone)]
pub enum Recipe {
    Source(Source),
    Commands { build: Vec<String>, run: Vec<String> },
}

#[derive(Clone)]
pub struct Source {
    language: Language,
    tool: &'static str,
    /// The copy in the scratch folder.
    file: String,
    /// What the assignment's `run` passes to the program.
    arguments: Vec<String>,
    checks: Checks,
}

impl Recipe {
    pub fn new(request: &Request) -> Result<Self, Error> {
        let assigned = request.assignment.program.clone().unwrap_or_default();
        match request.target {
            Target::Command(run) => Ok(Self::Commands { build: Vec::new(), run: run.clone() }),
            Target::Assigned if assigned.run.is_empty() => Err(Error::NoProgram),
            Target::Assigned => Ok(Self::Commands {
                build: assigned.build.into_iter().map(anchored).collect(),
                run: assigned.run.into_iter().map(anchored).collect(),
            }),
            Target::Source(path) if !path.exists() => Err(Error::NoSource(path.clone())),
            Target::Source(path) if path.is_dir() => Err(Error::SourceIsFolder(path.clone())),
            Target::Source(path) => {
                let name = path.file_name().unwrap_or_default().display().to_string();
                let language = Language::of(&name).ok_or(Error::UnknownLanguage(path.clone()))?;
                Ok(Self::Source(Source {
                    language,
                    tool: language::find_tool(language)?,
                    // A compiler would take such a name for a flag or a file of flags.
                    file: if name.starts_with(['-', '@']) { format!("./{name}") } else { name },
                    arguments: arguments(&assigned.run).to_vec(),
                    checks: Checks { sanitizes: true, fills: true },
                }))
            }
        }
    }

    /// What a report calls the program.
    pub fn name(&self) -> String {
        match self {
            Self::Source(source) => source.file.clone(),
            Self::Commands { run, .. } => {
                let name = run[..run.len() - arguments(run).len()].join(" ");
                name.chars().take(40).collect()
            }
        }
    }

    /// That of the source, or of the first source file that a command names.
    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Commands { build, run } => {
                build.iter().chain(run).find_map(|word| Language::of(word))
            }
        }
    }

    /// The script that the assignment runs, or the program that it builds, if the `folder` lacks it.
    pub fn missing_file(&self, request: &Request, folder: &Path) -> Option<Ending> {
        let (Target::Assigned, Self::Commands { build, run }) = (request.target, self) else {
            return None;
        };
        let name = &run[run.len() - arguments(run).len() - 1];
        let is_source = Language::of(name).is_some();
        let is_to_be_built = !is_source && !build.is_empty() && name.starts_with("./");
        let path = folder.join(name);
        (is_source && !path.exists() || is_to_be_built && !may_be_run(&path))
            .then(|| Ending::NoFile { name: name.clone(), is_to_be_built })
    }

    pub fn build_command(&self, filling: Filling) -> Vec<String> {
        match self {
            Self::Source(Source { language, tool, file, checks, .. }) => {
                language::build_command(*language, tool, file, *checks, filling)
            }
            Self::Commands { build, .. } => build.clone(),
        }
    }

    /// A build that is made for its warnings alone. gcc follows a variable through tests and loops
    /// only when it optimizes, and so only then finds where one is read unset.
    pub fn command_to_find_unset(&self) -> Vec<String> {
        match self {
            Self::Source(Source { language: Language::C | Language::Cpp, tool, file, .. }) => {
                [tool, "-O1", "-Wall", "-c", file.as_str(), "-o", "life.o"]
                    .map(str::to_owned)
                    .into()
            }
            _ => Vec::new(),
        }
    }

    /// The command, with its placeholders, once the program has been built in `folder`.
    pub fn run_command(&self, filling: Filling, folder: &Path) -> Vec<String> {
        match self {
            Self::Source(Source { language, tool, file, arguments, .. }) => {
                [language::run_command(*language, tool, file, filling, folder), arguments.clone()]
                    .concat()
            }
            Self::Commands { run, .. } => run.clone(),
        }
    }

    pub fn run_environment(&self, filling: Filling) -> Vec<(&'static str, String)> {
        let mut environment =
            vec![("PYTHONDONTWRITEBYTECODE", "1".into()), ("PYTHONUTF8", "1".into())];
        match self {
            Self::Source(_) if self.can_fill() => environment.extend(filling.environment()),
            // The user's own sanitizer, too, should not fail a program for a leak.
            _ => environment.push(("LSAN_OPTIONS", "detect_leaks=0".into())),
        }
        environment
    }

    /// The signal at which the program names the line that it is on.
    pub fn last_signal(&self) -> Option<Signal> {
        let Self::Source(source) = self else { return None };
        match source.language {
            Language::Python => Some(Signal::Interrupt),
            Language::Fortran => Some(Signal::Abort),
            Language::C | Language::Cpp => source.checks.sanitizes.then_some(Signal::Abort),
            Language::Java => None,
        }
    }

    /// Whether the compiler can fill the variables that the program does not set.
    pub fn can_fill(&self) -> bool {
        let Self::Source(source) = self else { return false };
        match source.language {
            Language::Fortran => true,
            Language::C | Language::Cpp => source.checks.fills,
            Language::Python | Language::Java => false,
        }
    }

    /// Whether a subscript off the array stops the program, and unset memory would be found.
    pub fn has_all_checks(&self) -> bool {
        let Self::Source(source) = self else { return false };
        !matches!(source.language, Language::C | Language::Cpp)
            || source.checks.sanitizes && source.checks.fills
    }

    /// The same with fewer checks, if the ending shows that this machine lacks one of them.
    pub fn without_missing_checks(&self, ending: &Ending) -> Option<Self> {
        let (Self::Source(source), Ending::NoBuild(failure) | Ending::Crash(failure)) =
            (self, ending)
        else {
            return None;
        };
        let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| failure.log.contains(phrase));
        let no_sanitizer =
            ["-fsanitize", "-lasan", "libasan_preinit", "libclang_rt.asan", "-lubsan"];
        let cannot_start = ["ReserveShadowMemoryRange", "Shadow memory range"];
        let mut source = source.clone();
        if source.checks.fills && mentions(&["trivial-auto-var-init"]) {
            source.checks.fills = false;
        } else if source.checks.sanitizes && (mentions(&no_sanitizer) || mentions(&cannot_start)) {
            source.checks.sanitizes = false;
        } else {
            return None;
        }
        Some(Self::Source(source))
    }
}

/// A path that leads out of the current folder must still lead there from its copy.
fn anchored(word: String) -> String {
    let outside = Path::new(&word).starts_with("..").then(|| path::absolute(&word).ok()).flatten();
    outside.map_or(word, |path| path.display().to_string())
}

/// An object file is no program, and is written without that permission.
#[cfg(unix)]
fn may_be_run(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|it| it.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn may_be_run(path: &Path) -> bool {
    path.exists() || path.with_extension("exe").exists()
}

/// The words of a command that follow the program, or the interpreter and its script, module or class.
fn arguments(run: &[String]) -> &[String] {
    let names_program = |word: &String| {
        let last = word.rsplit('.').next().unwrap_or_default();
        let is_class =
            run[0] == "java" && !word.starts_with('-') && last.starts_with(char::is_uppercase);
        is_class || [".py", ".java", ".jar"].iter().any(|ending| word.ends_with(ending))
    };
    let module =
        (run.get(1).is_some_and(|flag| flag == "-m") && run[0].starts_with("py") && run.len() > 2)
            .then_some(2);
    run.get(module.or(run.iter().position(names_program)).unwrap_or(0) + 1..).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_file_gets_the_arguments_of_the_assignments_command() {
        for (run, expected) in [
            ("./life -f {input} 4", "-f {input} 4"),
            ("python3 -u life.py {input}", "{input}"),
            ("java -cp . Life {input} N", "{input} N"),
            ("./life", ""),
            ("", ""),
        ] {
            let run: Vec<_> = run.split_whitespace().map(str::to_owned).collect();
            assert_eq!(arguments(&run).join(" "), expected);
        }
    }
}
