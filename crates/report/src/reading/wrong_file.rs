//! What a file is when it is not a program's output, and how to get that output.

use lifeteach_reader::{FileKind, Language};

const PLAIN_TEXT: &str = "Check the plain text file that your program wrote.";
const TO_A_FILE: &str =
    "Send what your program prints to a text file, as in ./a.out > life.out, and check that.";

pub fn wrong_file(kind: FileKind) -> String {
    let (what, advice) = match kind {
        FileKind::Source(Some(Language::Shell)) => ("a shell script", TO_A_FILE),
        FileKind::Source(language) => {
            let of = language.map_or(String::new(), |language| format!(" in {}", name(language)));
            return format!("This is a program's source code{of}. {}", how_to_run(language));
        }
        FileKind::CompilerErrors(
            language @ Some(Language::Python | Language::Matlab | Language::JavaScript),
        ) => {
            return format!(
                "These are error messages: the program could not be run, so it printed no boards. \
                 Mend the line that they name. {}",
                how_to_run(language)
            );
        }
        FileKind::CompilerErrors(language) => {
            return format!(
                "These are a compiler's messages, and not the output of a program. Mend the first \
                 error that they name, if there is one. {}",
                how_to_run(language)
            );
        }
        FileKind::NotFound => (
            "a message that a command or a file could not be found or used",
            "Mend that first: run the program with its output on the screen, until it shows boards.",
        ),
        FileKind::Executable => (
            "an executable: the compiled program itself",
            "Run it, and check what it prints, as in ./a.out > life.out.",
        ),
        FileKind::JavaClass => (
            "a Java class: the compiled program itself",
            "Run it, and check what it prints, as in java Life > life.out.",
        ),
        FileKind::PostScript => (
            "a PostScript print job, such as enscript makes",
            "Check the output file that you printed.",
        ),
        FileKind::Pdf => ("a PDF document", PLAIN_TEXT),
        FileKind::Word => ("a Word file or a similar document", PLAIN_TEXT),
        FileKind::Archive => {
            ("a zip file or a similar archive", "Unpack it, and check the output file inside.")
        }
        FileKind::Picture => ("a picture", TO_A_FILE),
        FileKind::Video => ("a video or another recording", TO_A_FILE),
        FileKind::RawImage => (
            "a raw PBM, PGM or PPM picture, with bytes for its pixels",
            "Write the plain kind, which begins with P1, P2 or P3.",
        ),
        FileKind::UnmarkedUtf16 => (
            "UTF-16 text with no byte-order mark: it has a NUL beside each character",
            "Save it again as UTF-8.",
        ),
        FileKind::Unformatted => {
            return "This file holds Fortran's unformatted records, which are not text. Open the \
                    unit without form='unformatted', and give each WRITE a format."
                .to_owned();
        }
        FileKind::Binary => {
            return "This file is not plain text. Check the file that your program wrote, or save \
                    this one again as UTF-8 text."
                .to_owned();
        }
    };
    format!("This is {what}. {advice}")
}

fn name(language: Language) -> &'static str {
    match language {
        Language::Fortran => "Fortran",
        Language::C => "C",
        Language::Cpp => "C++",
        Language::Java => "Java",
        Language::Python => "Python",
        Language::Matlab => "MATLAB or Octave",
        Language::JavaScript => "JavaScript",
        Language::R => "R",
        Language::Shell => "shell",
    }
}

fn how_to_run(language: Option<Language>) -> String {
    let (verb, command) = match language {
        Some(Language::Python) => ("Run", "python3 life.py"),
        Some(Language::Matlab) => ("Run", "octave life.m"),
        Some(Language::Java) => ("Run", "java Life.java"),
        Some(Language::JavaScript) => ("Run", "node life.js"),
        Some(Language::R) => ("Run", "Rscript life.R"),
        Some(Language::Fortran | Language::C | Language::Cpp) => ("Compile and run", "./a.out"),
        Some(Language::Shell) | None => ("Run", "./life"),
    };
    format!("{verb} the program, and check what it prints, as in {command} > life.out.")
}
