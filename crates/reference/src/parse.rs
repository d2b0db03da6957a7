//! Cells, sizes, borders and rules as people type them.

use std::fmt;
use std::str::FromStr;

use crate::{Border, Cell, Rule, Size};

/// Text that is not a cell, a size, a border or a rule. Its message says how to write one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ParseError(&'static str);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for ParseError {}

/// Reads `5,4`, `5, 4`, `(5,4)` and `[5, 4]`.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let inside = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let (row, col) = two_numbers(inside, &[',', ' '])
            .ok_or(ParseError("write a cell as ROW,COLUMN counted from 1, such as 5,4"))?;
        Ok(Self { row, col })
    }
}

/// Reads `15x15`, rows first.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (rows, cols) = two_numbers(text, &['x', 'X', '×'])
            .ok_or(ParseError("write a size as ROWSxCOLUMNS, such as 15x15"))?;
        Ok(Self { rows, cols })
    }
}

fn two_numbers(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let mut parts = text.split(separators).map(str::trim).filter(|part| !part.is_empty());
    let pair = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    parts.next().is_none().then_some(pair)
}

/// Reads `infertile`, `dead` and `wrap`, in any letter case.
impl FromStr for Border {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [Self::Infertile, Self::Dead, Self::Wrap]
            .into_iter()
            .find(|border| text.trim().eq_ignore_ascii_case(&border.to_string()))
            .ok_or(ParseError("a border is infertile, dead or wrap"))
    }
}

/// Reads `B3/S23` in any letter case and either order, with or without the slash, and the older
/// form `23/3`, which puts survival first.
impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.to_ascii_uppercase().replace(' ', "");
        let halves = match (text.strip_prefix('B'), text.strip_prefix('S')) {
            (Some(rest), _) => rest.split_once('S'),
            (_, Some(rest)) => rest.split_once('B').map(|(survival, birth)| (birth, survival)),
            _ => text.split_once('/').map(|(survival, birth)| (birth, survival)),
        };
        let sums = |half: &str| -> Option<Vec<usize>> {
            let digits = half.strip_suffix('/').unwrap_or(half).chars();
            digits.map(|digit| digit.to_digit(9).map(|sum| sum as usize)).collect()
        };
        halves.and_then(|(birth, survival)| Some(Self::new(&sums(birth)?, &sums(survival)?))).ok_or(
            ParseError("write a rule as B3/S23: the sums from 0 to 8 for birth, then for survival"),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_read_as_people_type_them() {
        for text in ["5,4", "5, 4", "(5,4)", " ( 5 , 4 ) ", "[5, 4]", "5 4"] {
            assert_eq!(text.parse(), Ok(Cell::new(5, 4)), "{text}");
        }
        for text in ["", "5", "5,4,3", "-1,4", "a,b", "5.4"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_put_rows_first() {
        assert_eq!("25X40".parse(), Ok(Size::new(25, 40)));
        assert!("25".parse::<Size>().is_err());
    }

    #[test]
    fn every_spelling_of_conways_rule_is_read() {
        for text in ["B3/S23", "b3/s23", "B3S23", "S23/B3", "s23b3", "23/3", "B33/S32"] {
            assert_eq!(text.parse(), Ok(Rule::CONWAY), "{text}");
        }
    }

    #[test]
    fn a_rule_may_have_an_empty_side() {
        assert_eq!("B2/S".parse(), Ok(Rule::new(&[2], &[])));
        assert_eq!("/2".parse(), Ok(Rule::new(&[2], &[])));
    }

    #[test]
    fn what_is_not_a_rule_is_refused() {
        for text in ["", "B9/S23", "Life", "B3", "B3/S23/C4", "B3/S23:T20,20"] {
            assert!(text.parse::<Rule>().is_err(), "{text}");
        }
    }
}
