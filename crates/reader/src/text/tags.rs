//! Finds a tag that stands before every row, such as `row:` or the `[1]` that R prints.

use super::{Text, commonest};

/// The most bytes in a tag.
const LONGEST: usize = 60;

/// The text with its tags marked as row numbers are, if most lines have one and the same.
pub fn without_tags(text: &Text) -> Option<Text> {
    let (tag, count) = commonest(text.iter().filter_map(tag))?;
    let mut rests = text.iter().filter_map(|line| line.strip_prefix(tag));
    // A row in brackets is no tag, since nothing ever follows it.
    if count * 2 < text.len() || rests.all(|rest| rest.trim().is_empty()) {
        return None;
    }
    let mut untagged = text.clone();
    for (line, chars) in untagged.lines.iter_mut().zip(text.iter()) {
        if chars.starts_with(tag) {
            (line.lead, line.trail) = (tag.len() as u8, 0);
        }
    }
    Some(untagged)
}

/// A line up to its last closing mark, if that is near its front and follows a word or a number.
fn tag(line: &str) -> Option<&str> {
    let end = line.rfind([']', ')', '>', ':', '=']).filter(|&end| end < LONGEST)?;
    Some(&line[..=end]).filter(|tag| tag.contains(char::is_alphanumeric))
}
