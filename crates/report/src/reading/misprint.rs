//! What a slip in the lines that print has made of the boards, and where to look for it.

use lifeteach_reader::Misprint;

use super::symbol::symbol;

/// It goes on from "From line 2". The first board that is due is of that `generation`.
pub fn describe(misprint: &Misprint, generation: usize) -> String {
    let board =
        if generation == 0 { "the start".to_owned() } else { format!("generation {generation}") };
    let shown = |text: &str| if text.is_empty() { "nothing".to_owned() } else { symbol(text) };
    match misprint {
        Misprint::UnevenSymbols { organism, empty } => format!(
            "the rows are those of {board}, but an organism prints {} and an empty cell {}, so \
             they differ in length. Each cell has to print one symbol: look at the test that \
             chooses it, and at where its else stands.",
            shown(organism),
            shown(empty)
        ),
        Misprint::ElseOfLoop => format!("each row has the organisms of {board}, and then just one empty \
             cell. So the empty cell is printed after the loop over the columns, and not inside it. \
             In Python, does the else line up with the for, and not with the if?"),
        Misprint::LineEndAfter { organism } => format!(
            "the cells are those of {board}, but the line ends after each {}. The statement that \
             prints that symbol must not end the line: compare it with the one for the other symbol.",
            if *organism { "organism" } else { "empty cell" }
        ),
        Misprint::LineEndAfterFirstCell => format!("the cells are those of {board}, but the line ends \
             after the first cell of each row, and not after the last. Look at the test that ends \
             the line: a remainder is 0 at the beginning of a row."),
        Misprint::PrintedAfterEachCell => "each line is one cell longer than the one before, until \
             it is a whole row. Is the row printed inside the loop over the columns? It belongs \
             after that loop, and inside the one over the rows."
            .to_owned(),
        Misprint::NeverEmptied => "each line is one row longer than the one before. The text that \
             a row is built in has to be emptied for each row: does that happen inside the loop \
             over the rows?"
            .to_owned(),
        Misprint::OneRowOfEachBoard => "there is only one row for each board. Is the row printed \
             after the loop over the rows, and not inside it? Or does something end that loop after \
             its first round?"
            .to_owned(),
        Misprint::OneCellOfEachRow => "there is only one cell for each row. Is the cell printed \
             after the loop over the columns, and not inside it? If a row is built up as text, is \
             each cell added to it, or put in its place?"
            .to_owned(),
    }
}
