//! A fenced block's text, and the way back from it to the lesson's lines.

use std::ops::Range;

use pulldown_cmark::Event;

use crate::block::Problem;
use crate::source::{Error, Source};

pub struct Fence<'a> {
    /// The first word after the backticks, in lower case.
    pub name: String,
    pub text: String,
    source: &'a Source,
    first_line: Range<usize>,
    /// Where each piece begins in `text` and in the lesson. Indenting splits a block into pieces.
    pieces: Vec<(usize, usize)>,
}

impl<'a> Fence<'a> {
    /// Takes the `events` up to the end of the block that stands at `span`.
    pub fn read<'e>(
        source: &'a Source,
        info: &str,
        span: Range<usize>,
        events: impl Iterator<Item = (Event<'e>, Range<usize>)>,
    ) -> Self {
        let (mut text, mut pieces) = (String::new(), Vec::new());
        for (event, piece) in events {
            let Event::Text(more) = event else { break };
            pieces.push((text.len(), piece.start));
            text += &more;
        }
        let name = info.split([' ', '\t', ',', '{']).next().unwrap_or_default().to_lowercase();
        let line_length = source.text[span.clone()].find('\n').unwrap_or(span.len());
        Self { name, text, source, first_line: span.start..span.start + line_length, pieces }
    }

    pub fn locate(&self, problem: Problem) -> Error {
        match problem {
            Problem::Elsewhere(error) => error,
            Problem::Here(fault) => {
                let span = fault.span.and_then(|span| self.in_lesson(span));
                self.source.error(span.unwrap_or(self.first_line.clone()), fault.message)
            }
        }
    }

    fn in_lesson(&self, span: Range<usize>) -> Option<Range<usize>> {
        let (in_text, in_lesson) = self.pieces.iter().rfind(|(start, _)| *start <= span.start)?;
        let start = in_lesson + span.start - in_text;
        Some(start..start + span.len())
    }
}
