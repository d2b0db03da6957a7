//! A whole board on one line, with blanks for its empty cells.

use lifeteach_reference::Size;

use super::picture::{FIGURE, Picture};
use super::sighting::Sighting;
use crate::Remark;
use crate::hint::Hint;
use crate::lattice::{Ink, Lattice, Mark};

/// Reads lines of `len` columns as boards, if that is how long a board would be.
pub fn read(picture: &Picture, lines: &[Sighting], len: usize, hint: &Hint) -> Option<Lattice> {
    let area = hint.size.area();
    let pitch = (len + area / 2) / area;
    let spare =
        len.checked_sub((area - 1) * pitch + 1).filter(|&spare| pitch > 0 && spare <= pitch)?;
    let is_on_lattice = |&origin: &usize| {
        let columns = lines.iter().flat_map(|line| picture.line(line.line()).iter().enumerate());
        let mut figures = columns.filter(|&(_, &byte)| byte == FIGURE);
        figures.all(|(column, _)| {
            column >= origin && (column - origin) % pitch == 0 && column < origin + area * pitch
        })
    };
    // A leading blank is commoner than a trailing one.
    let origins = (0..=spare).rev().filter(is_on_lattice);
    let choices: Vec<_> =
        origins.flat_map(|at| [(at, hint.size), (at, hint.size.transposed())]).collect();
    let build = |&(origin, size): &(usize, Size), boards: usize| {
        let marks = lines.iter().take(boards).flat_map(|line| {
            let (place, drawn) = (picture.text.lines[line.line()], picture.line(line.line()));
            (origin..).step_by(pitch).take(area).map(move |column| {
                let ink = if drawn[column] == FIGURE { Ink::Figure } else { Ink::Ground };
                Mark::new(place.position(column), ink)
            })
        });
        let remarks = vec![Remark::Rejoined { cols: size.cols }];
        Lattice { remarks, ..Lattice::stacked(size, marks.collect()) }
    };
    (!choices.is_empty() && !lines.is_empty())
        .then(|| build(hint.likeliest(&choices, build), usize::MAX))
}
