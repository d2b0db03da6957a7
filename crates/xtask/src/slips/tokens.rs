//! Just enough of a tokenizer to edit a line of Fortran, C or Python.

use std::ops::Range;

const LONG_OPERATORS: [&str; 14] =
    [".and.", ".or.", ".not.", "==", "!=", "/=", "<=", ">=", "&&", "||", "+=", "-=", "++", "--"];

/// A line and the places of its tokens.
pub struct Tokens<'a> {
    line: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str) -> Self {
        let mut spans = Vec::new();
        let mut at = 0;
        while let Some(first) = line[at..].chars().next() {
            let rest = &line[at..];
            let length = match first {
                '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |end| end + 2),
                _ if is_word(first) => rest.find(|next| !is_word(next)).unwrap_or(rest.len()),
                _ => LONG_OPERATORS
                    .iter()
                    .find(|operator| rest.starts_with(**operator))
                    .map_or(first.len_utf8(), |operator| operator.len()),
            };
            if first != ' ' {
                spans.push(at..at + length);
            }
            at += length;
        }
        Self { line, spans }
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The token's text, which is empty past the end.
    pub fn get(&self, index: usize) -> &'a str {
        self.spans.get(index).map_or("", |span| &self.line[span.clone()])
    }

    pub fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.line[self.bytes(tokens)]
    }

    /// The line with other text in the place of some tokens.
    pub fn replaced(&self, tokens: Range<usize>, text: &str) -> String {
        let mut line = self.line.to_owned();
        line.replace_range(self.bytes(tokens), text);
        line
    }

    /// The first token from `start` on that is one of `stops` or closes a bracket opened before
    /// `start`. Tokens inside later brackets are passed over.
    pub fn find_outside_brackets(&self, start: usize, stops: &[&str]) -> usize {
        let mut depth = 0;
        for index in start..self.len() {
            match self.get(index) {
                "(" | "[" => depth += 1,
                ")" | "]" if depth == 0 => return index,
                ")" | "]" => depth -= 1,
                token if depth == 0 && stops.contains(&token) => return index,
                _ => {}
            }
        }
        self.len()
    }

    /// The end of the name, number or bracket at `start`, with its subscripts.
    pub fn end_of_operand(&self, start: usize) -> usize {
        let mut end = start + usize::from(self.get(start).starts_with(is_word));
        while matches!(self.get(end), "(" | "[") {
            end = self.find_outside_brackets(end + 1, &[]) + 1;
        }
        end.min(self.len())
    }

    fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.spans[tokens.start].start..self.spans[tokens.end - 1].end
    }
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
