//! A source file as lines of code, without its comments and what its quotes hold.

use crate::test::language::Language::{self, C, Cpp, Fortran, Java, Python};

/// A line that holds more than a comment or a brace.
pub struct Code {
    pub number: usize,
    indent: usize,
    pub text: String,
    /// The line as it was typed, with its comment and its quotes.
    pub typed: String,
    /// The index of the line that opens its block.
    opener: Option<usize>,
    /// Whether it goes on from the line above, inside brackets.
    pub is_continued: bool,
}

pub fn lines_of_code(source: &str, language: Language) -> Vec<Code> {
    let (mut lines, mut brackets) = (Vec::<Code>::new(), 0);
    for ((line, typed), number) in only_code(source, language).lines().zip(source.lines()).zip(1..)
    {
        let text = line.trim().to_owned();
        if text.is_empty() || text == "{" {
            continue;
        }
        let indent = line.len() - line.trim_start().len();
        let mut outer = std::iter::successors(lines.len().checked_sub(1), |&it| lines[it].opener);
        let opener = outer.find(|&it| lines[it].indent < indent);
        let is_continued = brackets > 0;
        brackets += text.matches(['(', '[']).count();
        brackets = brackets.saturating_sub(text.matches([')', ']']).count());
        let typed = typed.trim().to_owned();
        lines.push(Code { number, indent, text, typed, opener, is_continued });
    }
    lines
}

/// The same lines with no comments, and with one quote for each text in quotes.
fn only_code(source: &str, language: Language) -> String {
    let skipped: &[(&str, &str)] = match language {
        Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        Fortran => &[("!", "\n")],
        C | Cpp | Java => &[("//", "\n"), ("/*", "*/")],
    };
    let skipped = skipped.iter().chain(&[("\"", "\""), ("'", "'")]);
    let (mut code, mut end) = (String::new(), None);
    let mut rest = source;
    while let Some(next) = rest.chars().next() {
        let mut taken = next.len_utf8();
        match end {
            None => match skipped.clone().find(|(begins, _)| rest.starts_with(begins)) {
                Some(&(begins, ends)) => {
                    code.extend((begins == ends).then_some(next));
                    (end, taken) = (Some(ends), begins.len());
                }
                None => code.push(next),
            },
            // A quote that is left open ends with its line.
            Some(ends) if next == '\n' => {
                code.push(next);
                end = end.filter(|_| ends.len() > 1);
            }
            Some(ends) if rest.starts_with(ends) => (end, taken) = (None, ends.len()),
            Some(_) if ["\\\\", "\\\"", "\\'"].iter().any(|it| rest.starts_with(it)) => taken = 2,
            Some(_) => {}
        }
        rest = &rest[taken..];
    }
    code
}

/// One line of code among the others.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub all: &'a [Code],
    pub index: usize,
}

impl<'a> Line<'a> {
    pub fn text(self) -> &'a str {
        &self.all[self.index].text
    }

    pub fn without_blanks(self) -> String {
        self.text().split_whitespace().collect()
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        words_of(self.text())
    }

    pub fn begins_with(self, words: &[&str]) -> bool {
        self.words().next().is_some_and(|first| words.contains(&first))
    }

    pub fn all(self) -> impl Iterator<Item = Self> {
        (0..self.all.len()).map(move |index| Self { index, ..self })
    }

    pub fn opener(self) -> Option<Self> {
        self.all[self.index].opener.map(|index| Self { index, ..self })
    }

    pub fn next(self) -> Option<Self> {
        self.all.get(self.index + 1).map(|_| Self { index: self.index + 1, ..self })
    }
}

pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}
