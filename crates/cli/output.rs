//! Standard output, color, and the look of an error.

use std::fmt;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use lifeteach_report::words::printable;

/// The formats of a command that has only these two.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Sets color for the whole process. On `auto`, anstream heeds `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn choose_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
        clap::ColorChoice::Always => anstream::ColorChoice::Always,
        clap::ColorChoice::Never => anstream::ColorChoice::Never,
    }
    .write_global();
}

/// Writes a result, without its styles where color is off. A closed pipe is an error for `main`.
pub fn print(text: &str) -> io::Result<()> {
    // Stripping first makes it one write; through the stream it would be one for each style.
    let colored = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    if colored {
        anstream::stdout().lock().write_all(text.as_bytes())?;
    } else {
        io::stdout().lock().write_all(anstream::adapter::strip_str(text).to_string().as_bytes())?;
    }
    io::stdout().flush()
}

/// The same, for a command whose exit status is its verdict even when nobody reads to the end.
pub fn print_unless_closed(text: &str) -> io::Result<()> {
    match print(text) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Writes to standard error. If that is closed too, only the exit status is left to say it.
pub fn print_trouble(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// An error at a place in a user's file. It is shown with that line.
#[derive(Debug)]
pub struct LocatedError {
    pub path: String,
    /// The whole text of the file.
    pub source: String,
    /// The bytes of `source` at fault.
    pub span: Range<usize>,
    /// What is wrong, and what to do.
    pub message: String,
}

impl fmt::Display for LocatedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

impl std::error::Error for LocatedError {}

/// A fault in a course, with its line shown. `typed` gives its file's path as the user would type it.
pub fn course_error(
    error: lifeteach_site::Error,
    typed: impl Fn(&Path) -> PathBuf,
) -> anyhow::Error {
    let lifeteach_site::Error { path, text: source, span, message } = error;
    let path = typed(Path::new(&path)).display().to_string();
    match span {
        Some(span) => LocatedError { path, source, span, message }.into(),
        None => anyhow::anyhow!("{path}: {message}"),
    }
}

/// An error as it is shown on standard error: styled, and with no control character of a user's.
pub fn error_text(error: &anyhow::Error) -> String {
    trouble_text(error, Level::ERROR, "error", anstyle::AnsiColor::BrightRed)
}

/// The same for something that stops nothing.
pub fn warning_text(warning: &anyhow::Error) -> String {
    trouble_text(warning, Level::WARNING, "warning", anstyle::AnsiColor::Yellow)
}

fn trouble_text(
    error: &anyhow::Error,
    level: Level,
    word: &str,
    color: anstyle::AnsiColor,
) -> String {
    let clean = |text: &str| text.lines().map(printable).collect::<Vec<_>>().join("\n");
    let Some(located) = error.downcast_ref::<LocatedError>() else {
        let style = color.on_default().bold();
        return format!("{style}{word}{style:#}: {}\n", clean(&format!("{error:#}")));
    };
    let source = &located.source;
    let span = source.floor_char_boundary(located.span.start)
        ..source.floor_char_boundary(located.span.end);
    let snippet = Snippet::source(source)
        .path(printable(&located.path))
        .annotation(AnnotationKind::Primary.span(span));
    let report = [level.primary_title(clean(&located.message)).element(snippet)];
    // annotate-snippets replaces the ASCII control characters, but not those above them.
    let is_high_control = |c: char| c.is_control() && !c.is_ascii();
    Renderer::styled().term_width(100).render(&report).replace(is_high_control, "\u{fffd}") + "\n"
}
