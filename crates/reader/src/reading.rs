//! What the reader hands on.

use std::mem::swap;

use crate::appearance::{Appearance, Lines};
use crate::clean::Cleaned;
use crate::deliver::Delivery;
use crate::printed::PrintedBoard;
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::sum_table::SumTable;

/// What was found in a file.
#[derive(Debug, Clone)]
pub struct Reading {
    /// At least one board, all of one size and in printed order; or why there are none.
    pub boards: Result<Vec<PrintedBoard>, Refusal>,
    /// What the reader assumed or noticed. A run-time error comes first.
    pub remarks: Vec<Remark>,
    /// The student's own neighbor sums, in printed order.
    pub sums: Vec<SumTable>,
    /// How the boards are laid out.
    pub appearance: Appearance,
    /// Whether the other symbol may be the organism: no start is printed to tell, or the start is
    /// only found with the symbols against their custom.
    pub may_be_inverted: bool,
}

impl Reading {
    pub(crate) fn of(cleaned: &Cleaned, delivery: Result<Delivery, Refusal>) -> Self {
        let mut remarks = Vec::from_iter(cleaned.crash.clone());
        let Delivery { mut boards, remarks: assumed, mut appearance, spans, may_be_inverted } =
            match delivery {
                Ok(delivery) => delivery,
                Err(refusal) => return Self::refused(refusal, remarks),
            };
        remarks.extend(cleaned.first_sums.map(|line| Remark::Sums { line }));
        remarks.extend(assumed);
        let placed = |(index, table): &(usize, SumTable)| {
            let after = spans.partition_point(|span| span.start < *index).checked_sub(1);
            SumTable { after, ..table.clone() }
        };
        let sums = cleaned.sums.iter().map(placed).collect();
        appearance.debug_line = appearance.debug_line.into_iter().chain(cleaned.first_sums).min();
        if !cleaned.gathered.is_empty() {
            boards.iter_mut().for_each(|board| board.scatter(&cleaned.gathered));
            appearance.lines = Lines::CellPerLine;
        }
        Self { boards: Ok(boards), remarks, sums, appearance, may_be_inverted }
    }

    pub(crate) fn refused(refusal: Refusal, remarks: Vec<Remark>) -> Self {
        let (boards, appearance) = (Err(refusal), Appearance::default());
        Self { boards, remarks, sums: Vec::new(), appearance, may_be_inverted: false }
    }

    /// Gives up the boards, and all that was assumed of them.
    pub fn refuse(&mut self, refusal: Refusal) {
        self.boards = Err(refusal);
        self.remarks.retain(|remark| matches!(remark, Remark::RuntimeError { .. }));
        self.sums.clear();
    }

    /// Takes each symbol for what the other was taken for.
    pub fn invert(&mut self) {
        self.boards.iter_mut().flatten().for_each(PrintedBoard::invert);
        swap(&mut self.appearance.alive, &mut self.appearance.dead);
        for remark in &mut self.remarks {
            if let Remark::Symbols { alive, dead } = remark {
                swap(alive, dead);
            }
        }
    }
}
