//! What each kind of mistake and each part of a program is called.

use lifeteach_check::{Mistake, Part};

/// A short name, for a heading or a table.
pub fn name(mistake: Mistake) -> &'static str {
    words(mistake).0
}

/// What the program does, as a clause.
pub fn title(mistake: Mistake) -> &'static str {
    words(mistake).1
}

#[rustfmt::skip]
fn words(mistake: Mistake) -> (&'static str, &'static str) {
    match mistake {
        Mistake::MissingStart => ("Start not printed", "the program takes a step before it prints"),
        Mistake::Transposed => ("Rows and columns exchanged", "rows and columns are exchanged"),
        Mistake::WrongSize => ("Wrong size", "the printed board is not the assigned size"),
        Mistake::UnsetPrintArray => ("Print array not set", "part of the print array is never set"),
        Mistake::WrongStart => ("Wrong start", "the program begins from a different start"),
        Mistake::BoardWiped => ("Board wiped", "the board is wiped clean after the start"),
        Mistake::NotCopiedBack => ("Not copied back", "the new generation never reaches the board"),
        Mistake::WrongBoardCount => ("Wrong number of boards", "the generations are not each printed once"),
        Mistake::InPlace => ("Updated in place", "the board changes while it is still being counted"),
        Mistake::CountsItself => ("Counts itself", "each organism is counted as its own neighbor"),
        Mistake::CounterNotReset => ("Sum not reset", "the sum runs on from one cell to the next"),
        Mistake::StalePrintArray => ("Print array not cleared", "dead organisms are never erased from the picture"),
        Mistake::StartReapplied => ("Start set again", "the start cells are set again in every generation"),
        Mistake::StaleWorkArray => ("Stale work array", "old values in the work array show through"),
        Mistake::WrongBorder => ("Wrong border", "the edge of the board is not treated as assigned"),
        Mistake::WrongRule => ("Wrong laws", "the laws decide some cases wrongly"),
        Mistake::WrongNeighbors => ("Wrong neighbors", "the sum does not add each neighbor once"),
        Mistake::WrongArithmetic => ("Wrong arithmetic", "the sum is not a plain count of the neighbors"),
        Mistake::ShortLoops => ("Loops too short", "the loops leave out a part of the board"),
        Mistake::WrongTest => ("Wrong test", "a test in the laws does not ask about the cell being decided"),
        Mistake::WrongResult => ("Result written wrongly", "a result is not written as it was decided"),
        Mistake::WrongCopy => ("Wrong copy", "the copy back to the board changes the results"),
        Mistake::WrongPicture => ("Wrong picture", "what is printed is not the board"),
        Mistake::MisplacedStatement => ("Statement in the wrong loop", "a statement stands in the wrong loop"),
        Mistake::SharedRows => ("Rows shared", "all the rows of an array are one and the same row"),
    }
}

/// A part of a program, as a student knows it.
pub fn part(part: Part) -> &'static str {
    match part {
        Part::Start => "the setting up of the arrays and the start",
        Part::Loops => "the loops over the cells",
        Part::Sum => "the sum of the neighbors",
        Part::Laws => "the tests that decide a cell",
        Part::Copy => "the copy back to the board",
        Part::Print => "the printing",
    }
}
