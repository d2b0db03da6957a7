//! One search for all the students whose programs print the same boards, in whatever layout.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use lifeteach_assignment::Case;
use lifeteach_check::{ComparedBoard, Findings, Found, Symbols, check_remembering};
use lifeteach_reference::{Board, Cell};

/// The most cells of boards whose searches are kept, which is some 5,000 outputs of the usual size.
const MOST_CELLS: usize = 16 << 20;

/// The name of a case, and each board with its label and its unset cells.
type Key = (String, Vec<(Board, Option<usize>, Vec<Cell>)>);

type Slot = Arc<OnceLock<Found>>;

/// The answers of the searches so far, and how many cells their keys hold.
#[derive(Default)]
pub struct Searches(Mutex<(HashMap<Key, Slot>, usize)>);

impl Searches {
    pub fn check(&self, bytes: &[u8], case: &Case, symbols: &Symbols) -> Findings {
        let remember = |boards: &[ComparedBoard], search: &dyn Fn() -> Found| {
            self.slot_for(case, boards).get_or_init(search).clone()
        };
        check_remembering(bytes, case, symbols, &remember)
    }

    fn slot_for(&self, case: &Case, boards: &[ComparedBoard]) -> Slot {
        let printed = boards.iter().map(|board| &board.printed);
        let cells: usize = printed.clone().map(|it| it.board.size().area()).sum();
        let key = (
            case.name.clone(),
            printed.map(|it| (it.board.clone(), it.label, it.unset.clone())).collect(),
        );
        let (slots, kept) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !slots.contains_key(&key) {
            if *kept + cells > MOST_CELLS {
                return Arc::default();
            }
            *kept += cells;
        }
        Arc::clone(slots.entry(key).or_default())
    }
}
