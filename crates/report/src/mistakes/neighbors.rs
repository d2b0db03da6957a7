//! The neighbors of a cell by name, as the board is printed.

use lifeteach_trace::Offset;

use crate::words::{count, list};

/// "the cell to the left", "the cell at the upper right", "the cell 2 rows up" and so on.
pub fn cell_at(down: i32, right: i32) -> String {
    let way = |by: i32, line, back, forth| {
        (by != 0).then(|| {
            format!(
                "{} {}",
                count(by.unsigned_abs() as usize, line),
                if by < 0 { back } else { forth }
            )
        })
    };
    match (down, right) {
        (0, 0) => "the cell itself".to_owned(),
        (-1, 0) => "the cell above".to_owned(),
        (1, 0) => "the cell below".to_owned(),
        (0, -1) => "the cell to the left".to_owned(),
        (0, 1) => "the cell to the right".to_owned(),
        (-1 | 1, -1 | 1) => format!(
            "the cell at the {}",
            direction(Offset { down: down as i8, right: right as i8 })
        ),
        _ => {
            let ways = [
                way(down, "row", "up", "down"),
                way(right, "column", "to the left", "to the right"),
            ];
            format!("the cell {}", list(ways.into_iter().flatten(), "and"))
        }
    }
}

/// "the upper left neighbor", "the four diagonal neighbors" and so on, as the board is printed.
pub fn named(offsets: &[Offset]) -> String {
    let are = |is_one: &dyn Fn(&Offset) -> bool| {
        Offset::neighbors().filter(is_one).eq(offsets.iter().copied())
    };
    let group = if are(&|_| true) {
        "all eight neighbors"
    } else if are(&|offset| offset.down != 0 && offset.right != 0) {
        "the four diagonal neighbors"
    } else if are(&|offset| offset.down == 0 || offset.right == 0) {
        "the four neighbors in the cell's own row and column"
    } else if are(&|offset| offset.down < 0) {
        "the three neighbors in the row above"
    } else if are(&|offset| offset.down > 0) {
        "the three neighbors in the row below"
    } else if are(&|offset| offset.right < 0) {
        "the three neighbors in the column to the left"
    } else if are(&|offset| offset.right > 0) {
        "the three neighbors in the column to the right"
    } else {
        let plural = if offsets.len() == 1 { "" } else { "s" };
        return format!(
            "the {} neighbor{plural}",
            list(offsets.iter().map(|&offset| direction(offset)), "and")
        );
    };
    group.to_owned()
}

fn direction(offset: Offset) -> &'static str {
    match (offset.down, offset.right) {
        (-1, -1) => "upper left",
        (-1, 0) => "upper",
        (-1, _) => "upper right",
        (0, -1) => "left-hand",
        (0, _) => "right-hand",
        (_, -1) => "lower left",
        (_, 0) => "lower",
        _ => "lower right",
    }
}
