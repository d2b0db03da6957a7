//! Lines that hold nothing but numbers.

use crate::symbol::is_filler;

/// Whether the line begins as one of numbers may. Most rows are passed over by this alone.
pub fn may_begin(line: &str) -> bool {
    line.trim_start_matches(is_around).starts_with(|c: char| c.is_ascii_digit() || c == '-')
}

fn is_around(c: char) -> bool {
    is_filler(c) || matches!(c, '#' | '*')
}

/// The numbers of a line that holds nothing else but fillers and the sides of a frame. Digits that
/// touch are one number.
///
/// ```text
/// | 1 2 1 |        [1., 2., 1.]        # 121 #
/// ```
pub fn fields(line: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    // Brackets with nothing between them are an organism.
    let has_organism = || line.contains("[]");
    let line = line.trim_matches(is_around);
    let is_numbers = line.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && line.ends_with(|c: char| c.is_ascii_digit() || c == '.')
        && line.chars().all(|c| c.is_ascii_digit() || is_filler(c) || matches!(c, '-' | '.'));
    let fields = line.split(is_filler).filter(|field| !field.is_empty());
    let is_number = |field: &str| {
        let digits = field.strip_prefix('-').unwrap_or(field);
        // A REAL that holds a whole number ends in a point and zeros.
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        !whole.is_empty() && !whole.contains('-') && fraction.bytes().all(|byte| byte == b'0')
    };
    (is_numbers && !has_organism() && fields.clone().all(is_number)).then_some(fields)
}

/// The value of each field, or of each digit where the line is one field.
pub fn values(line: &str) -> Option<Vec<i32>> {
    let mut fields = fields(line)?;
    if fields.clone().nth(1).is_none() && !line.contains(['.', '-']) {
        return Some(fields.next()?.bytes().map(|digit| i32::from(digit - b'0')).collect());
    }
    fields.map(|field| field.split('.').next()?.parse().ok()).collect()
}

/// Whether the line has a digit that no board of 0s and 1s has.
pub fn has_high_digit(line: &str) -> bool {
    line.bytes().fold(false, |has, byte| has | matches!(byte, b'2'..=b'9'))
}
