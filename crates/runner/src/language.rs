//! How one file of each language is built with its checks on, and run.

use std::env;
use std::fs;
use std::path::Path;

use lifeteach_report::test::{Language, is_fixed_form};

use crate::error::Error;

/// What a variable holds before the program sets it.
#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    /// What a student most often gets by luck.
    Zero,
    /// As near to an organism as the compiler offers.
    Other,
}

/// The checks of a C or C++ compiler. MinGW has no sanitizers, and gcc has filled only since 12.
#[derive(Clone, Copy)]
pub struct Checks {
    pub sanitizes: bool,
    pub fills: bool,
}

const CLASS_FOLDER: &str = "classes";

/// The first of the language's compilers or interpreters that is installed.
pub fn find_tool(language: Language) -> Result<&'static str, Error> {
    let tools = tools_of(language);
    let missing = Error::NoCompiler { tool: tools[0], advice: how_to_install(language) };
    tools.iter().copied().find(|tool| is_installed(tool)).ok_or(missing)
}

/// The compiler that is not installed, if the `log` of make or of a script says that it has failed
/// for want of one.
pub fn missing_compiler(log: &str) -> Option<Error> {
    let log = log.to_lowercase();
    let is_missed = |tool: &str| {
        let complaints = ["not found", "command not found", "no such file"];
        complaints.iter().any(|it| log.contains(&format!(": {tool}: {it}"))) && !is_installed(tool)
    };
    let languages = [Language::Fortran, Language::C, Language::Cpp, Language::Java];
    languages.into_iter().find_map(|language| {
        let tool = tools_of(language).iter().find(|tool| is_missed(tool))?;
        Some(Error::NoCompiler { tool, advice: how_to_install(language) })
    })
}

fn tools_of(language: Language) -> &'static [&'static str] {
    match language {
        Language::Fortran => &["gfortran"],
        Language::C => &["gcc", "clang", "cc"],
        Language::Cpp => &["g++", "clang++", "c++"],
        // On Windows, python3 may be a stub that opens the Store.
        Language::Python if cfg!(windows) => &["py", "python"],
        Language::Python => &["python3", "python"],
        Language::Java => &["javac"],
    }
}

fn how_to_install(language: Language) -> &'static str {
    match (language, env::consts::OS) {
        (Language::Fortran, "macos") => "With Homebrew: brew install gcc",
        (Language::Fortran, "windows") => "Get it from https://fortran-lang.org/learn/os_setup/",
        (Language::Fortran, _) => "On Debian or Ubuntu: sudo apt install gfortran",
        (Language::C | Language::Cpp, "macos") => "Install it with: xcode-select --install",
        (Language::C | Language::Cpp, "windows") => "Install it with MSYS2: https://www.msys2.org/",
        (Language::C | Language::Cpp, _) => "On Debian or Ubuntu: sudo apt install build-essential",
        (Language::Python, "macos" | "windows") => "Install it from https://www.python.org/",
        (Language::Python, _) => "On Debian or Ubuntu: sudo apt install python3",
        (Language::Java, "macos" | "windows") => "Install a JDK from https://adoptium.net/",
        (Language::Java, _) => "On Debian or Ubuntu: sudo apt install default-jdk",
    }
}

/// The command that builds `file`, which is empty for Python.
pub fn build_command(
    language: Language,
    tool: &str,
    file: &str,
    checks: Checks,
    filling: Filling,
) -> Vec<String> {
    let mut flags = Vec::new();
    match language {
        Language::Python => return Vec::new(),
        Language::Java => return words(&[tool, "-encoding", "UTF-8", "-d", CLASS_FOLDER, file]),
        Language::Fortran => {
            flags.push("-fcheck=all,no-array-temps");
            flags.push("-Wreturn-type");
            // In free form a line that is too long is an error already.
            flags.extend(is_fixed_form(file).then_some("-Wline-truncation"));
            flags.extend(match filling {
                Filling::Zero => &["-finit-local-zero"][..],
                Filling::Other => &[
                    "-finit-integer=1",
                    "-finit-real=inf",
                    "-finit-logical=true",
                    "-finit-character=88",
                ],
            });
        }
        Language::C | Language::Cpp => {
            flags.extend(["-Wall", "-Wempty-body"]);
            if checks.sanitizes {
                flags.extend(["-fsanitize=address,bounds", "-fno-sanitize-recover=all"]);
                // Older sanitizers crash at random where newer kernels load a movable program.
                flags.extend(cfg!(target_os = "linux").then_some("-no-pie"));
            }
            flags.extend((language == Language::Cpp).then_some("-D_GLIBCXX_ASSERTIONS"));
            flags.extend(checks.fills.then_some(match filling {
                Filling::Zero => "-ftrivial-auto-var-init=zero",
                Filling::Other => "-ftrivial-auto-var-init=pattern",
            }));
        }
    }
    let libraries = if language == Language::C { &["-lm"][..] } else { &[] };
    words(&[&[tool, "-g"], &flags[..], &[file, "-o", executable(filling)], libraries].concat())
}

/// The command that runs what was built in `folder`.
pub fn run_command(
    language: Language,
    tool: &str,
    file: &str,
    filling: Filling,
    folder: &Path,
) -> Vec<String> {
    let built = format!("./{}", executable(filling));
    match language {
        // C holds back what it prints to a pipe, and loses that if it crashes or is stopped.
        Language::C | Language::Cpp if cfg!(target_os = "linux") && is_installed("stdbuf") => {
            words(&["stdbuf", "-oL", &built])
        }
        Language::Fortran | Language::C | Language::Cpp => vec![built],
        Language::Python => words(&[tool, file]),
        Language::Java => {
            let named = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
            let mut mains = classes_with_main(&folder.join(CLASS_FOLDER), "");
            mains.sort_by_key(|class| (class.rsplit('.').next() != Some(named), class.clone()));
            let class = mains.first().map_or(named, String::as_str);
            // Without the first, Java 17 prints `?` for a block. The last leaves no file behind.
            let flags = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-XX:-UsePerfData"];
            words(&[&["java"], &flags[..], &["-cp", CLASS_FOLDER, class]].concat())
        }
    }
}

impl Filling {
    /// Fills allocated memory too: through the sanitizer for C, and through glibc for Fortran.
    pub fn environment(self) -> [(&'static str, String); 3] {
        let byte = u8::from(self == Self::Other);
        // A leak does not change the boards, so it is no failure here.
        let sanitizer = format!(
            "detect_leaks=0:handle_abort=1:verify_asan_link_order=0:\
             max_malloc_fill_size=100000000:malloc_fill_byte={byte}"
        );
        [
            ("ASAN_OPTIONS", sanitizer),
            ("MALLOC_PERTURB_", (!byte).to_string()),
            // glibc does not fill a small block that it takes from this cache.
            ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0".to_owned()),
        ]
    }
}

fn is_installed(tool: &str) -> bool {
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(&file).is_file())
}

fn executable(filling: Filling) -> &'static str {
    match filling {
        Filling::Zero => "life",
        Filling::Other => "life-refilled",
    }
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

/// The full names of the compiled classes that name a `main`.
fn classes_with_main(folder: &Path, package: &str) -> Vec<String> {
    // A name in a class file is a 1, its length in two bytes, and its letters.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().display());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            classes.extend(classes_with_main(&entry.path(), &format!("{name}.")));
        } else if let (Some(class), Ok(bytes)) =
            (name.strip_suffix(".class"), fs::read(entry.path()))
            && bytes.windows(MAIN.len()).any(|window| window == MAIN)
        {
            classes.push(class.to_owned());
        }
    }
    classes
}
