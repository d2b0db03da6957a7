//! Rewrites plain PBM, PGM and PPM images as rows, with a word for each pixel.
//!
//! ```text
//! P3                            becomes
//! 2 1 255  # generation 0
//! 0 0 0  255 255 255            0 255
//! ```

use lifeteach_reference::Size;

use crate::refusal::Refusal;
use crate::text::Text;
use crate::thresholds::TITLE_LINES;

/// What stands for each color that is no gray, in the order in which they are met.
const COLORS: [&str; 3] = ["A", "B", "C"];

/// A word of the file, and the index of its line.
type Word<'a> = (usize, &'a str);

/// Whether the text is one or more images, perhaps under a title.
pub fn are_in(text: &Text) -> bool {
    let first_words = text.iter().take(TITLE_LINES).filter_map(|line| words(line).next());
    let is_first = first_words.into_iter().any(is_magic);
    // In the header, numbers follow.
    is_first
        && all_words(text).skip_while(|&(_, word)| !is_magic(word)).nth(2).is_some_and(is_number)
}

pub fn rewrite<'a>(text: &'a Text, assigned: Option<Size>) -> Result<Text, Refusal> {
    let mut rows = text.emptied();
    let mut colors: Vec<Vec<&str>> = Vec::new();
    let mut words = all_words(text).peekable();
    while let Some((line, magic)) = words.find(|&(_, word)| is_magic(word)) {
        let mut numbers = std::iter::from_fn(|| words.next_if(|&word| is_number(word)));
        let mut extent = || numbers.next().and_then(|(_, it)| it.parse().ok()).unwrap_or(0usize);
        let (cols, height) = (extent(), extent());
        let samples: Vec<Word> = match magic {
            // A bitmap has no brightest value, and needs no blanks between its pixels.
            "P1" => numbers
                .flat_map(|(line, word)| (0..word.len()).map(move |at| (line, &word[at..=at])))
                .collect(),
            _ => numbers.skip(1).collect(),
        };
        let depth = if magic == "P3" { 3 } else { 1 };
        let (line, expected) = (text.number(line), cols.saturating_mul(height));
        if samples.len() != expected.saturating_mul(depth) || expected == 0 {
            return Err(Refusal::UnevenPixels { line, found: samples.len() / depth, expected });
        }
        rows.push("", line, 0);
        let pixels: Vec<&[Word]> = samples.chunks(depth).collect();
        let zoom = zoom(&pixels, Size::new(height, cols), assigned);
        let mut shade = |pixel: &[Word<'a>]| {
            let color: Vec<&str> = pixel.iter().map(|&(_, sample)| sample).collect();
            if color.iter().all(|&sample| sample == color[0]) {
                return color[0].to_owned();
            }
            let known = colors.iter().position(|other| *other == color);
            let index = known.unwrap_or(colors.len()).min(COLORS.len() - 1);
            if known.is_none() && colors.len() < COLORS.len() {
                colors.push(color);
            }
            COLORS[index].to_owned()
        };
        for row in pixels.chunks(cols).step_by(zoom) {
            let drawn: String =
                row.iter().step_by(zoom).map(|pixel| format!("{} ", shade(pixel))).collect();
            rows.push(&drawn, text.number(row[0][0].0), 0);
        }
    }
    Ok(rows)
}

/// The pixels along one side of a cell, where each cell is drawn as a square of one color.
fn zoom(pixels: &[&[Word]], size: Size, assigned: Option<Size>) -> usize {
    let Some(assigned) = assigned else { return 1 };
    let zoom = size.cols / assigned.cols.max(1);
    let color = |row: usize, col: usize| pixels[row * size.cols + col].iter().map(|&(_, it)| it);
    let is_like_its_corner = |at: usize| {
        let (row, col) = (at / size.cols, at % size.cols);
        color(row, col).eq(color(row - row % zoom, col - col % zoom))
    };
    let fits = size == Size::new(assigned.rows * zoom, assigned.cols * zoom);
    if zoom > 1 && fits && (0..pixels.len()).all(is_like_its_corner) { zoom } else { 1 }
}

fn all_words(text: &Text) -> impl Iterator<Item = Word<'_>> {
    text.iter().enumerate().flat_map(|(index, line)| words(line).map(move |word| (index, word)))
}

/// The words of a line, up to any comment.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split('#').next().unwrap_or("").split_ascii_whitespace()
}

fn is_magic(word: &str) -> bool {
    matches!(word, "P1" | "P2" | "P3")
}

fn is_number((_, word): Word) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
