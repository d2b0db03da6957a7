//! The patterns that have a name.

use lifeteach_reference::{Board, Cell};

use crate::suggest::{excerpt, offer};
use crate::{Error, Pattern, limits};

const PICTURES: [(&str, &str); 10] = [
    ("block", "XX XX"),
    ("blinker", "XXX"),
    ("glider", ".X. ..X XXX"),
    ("lwss", ".X..X X.... X...X XXXX."),
    ("pulsar", PULSAR),
    ("pentadecathlon", "..X....X.. XX.XXXX.XX ..X....X.."),
    ("r-pentomino", ".XX XX. .X."),
    ("diehard", "......X. XX...... .X...XXX"),
    ("acorn", ".X..... ...X... XX..XXX"),
    ("gosper-gun", GOSPER_GUN),
];

const PULSAR: &str = "
    ..XXX...XXX..
    .............
    X....X.X....X
    X....X.X....X
    X....X.X....X
    ..XXX...XXX..
    .............
    ..XXX...XXX..
    X....X.X....X
    X....X.X....X
    X....X.X....X
    .............
    ..XXX...XXX..";

const GOSPER_GUN: &str = "
    ........................X...........
    ......................X.X...........
    ............XX......XX............XX
    ...........X...X....XX............XX
    XX........X.....X...XX..............
    XX........X...X.XX....X.X...........
    ..........X.....X.......X...........
    ...........X...X....................
    ............XX......................";

impl Pattern {
    /// A name for every kind of pattern, with an example of each that takes a number.
    pub fn names() -> Vec<&'static str> {
        PICTURES.iter().map(|(name, _)| *name).chain(["i-beam:7", "big-x:7"]).collect()
    }

    /// The pattern with this name, in any letter case. An unknown name suggests the nearest.
    pub fn named(name: &str) -> Result<Self, Error> {
        Self::known(name).unwrap_or_else(|| {
            let advice = offer(name, &Self::names(), "patterns");
            Err(Error::new(format!("no pattern is named `{}`. {advice}", excerpt(name))))
        })
    }

    /// `None` where the name is not one of ours.
    pub(super) fn known(name: &str) -> Option<Result<Self, Error>> {
        let name = name.trim().to_lowercase().replace([' ', '_'], "-");
        let (family, number) = name.split_once(':').unwrap_or((&name, ""));
        let organisms = match family {
            "i-beam" => side(family, number, 3, "rows").map(i_beam),
            "big-x" => side(family, number, 1, "cells a side").map(big_x),
            _ => {
                let (_, picture) = PICTURES.iter().find(|(known, _)| *known == name)?;
                Ok(Board::from_picture(picture).organisms().collect())
            }
        };
        Some(organisms.map(Self::cropped))
    }
}

/// Two bars of three, joined by a stem.
fn i_beam(rows: usize) -> Vec<Cell> {
    let tips = [(1, 1), (1, 3), (rows, 1), (rows, 3)].map(|(row, col)| Cell::new(row, col));
    (1..=rows).map(|row| Cell::new(row, 2)).chain(tips).collect()
}

/// Both diagonals of a square.
fn big_x(side: usize) -> Vec<Cell> {
    (1..=side).flat_map(|row| [Cell::new(row, row), Cell::new(row, side + 1 - row)]).collect()
}

fn side(family: &str, number: &str, least: usize, unit: &str) -> Result<usize, Error> {
    let most = limits::SIDE;
    number.parse().ok().filter(|side| (least..=most).contains(side)).ok_or_else(|| {
        Error::new(format!(
            "write `{family}:N` with N from {least} to {most} {unit}, as in `{family}:7`"
        ))
    })
}
