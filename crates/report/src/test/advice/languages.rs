//! How a mistake most often comes about in the program's own language, which `check` does not know.

use lifeteach_assignment::Field;
use lifeteach_check::{Diagnosis, Mistake};
use lifeteach_model::{Beyond, Edges, Edit};
use lifeteach_reference::Border;

use crate::test::language::Language::{self, C, Cpp, Java, Python};
use crate::test::outcome::CaseRun;
use crate::words::printable;

/// What to add to the question that leads to this `mistake` of the best diagnosis.
pub fn on_mistake(run: &CaseRun, best: &Diagnosis, mistake: Mistake) -> Vec<String> {
    let in_language = run.language.and_then(|language| in_language(language, best, mistake));
    in_language.map(str::to_owned).into_iter().chain(on_symbols(run, mistake)).collect()
}

fn in_language(language: Language, best: &Diagnosis, mistake: Mistake) -> Option<&'static str> {
    // A copy that is made too early is no matter of two names.
    let has_one_array = best.recipe.slips().any(|slip| {
        slip.mistake == Mistake::InPlace && matches!(slip.edit, Edit::OneArray | Edit::SecondName)
    });
    Some(match (mistake, language) {
        (Mistake::InPlace, Python) if has_one_array => {
            "In Python, = gives a list a second name. And board.copy(), list(board) and board[:] \
             copy only the outer list, so its rows are still shared."
        }
        (Mistake::InPlace, Java) if has_one_array => {
            "In Java, = gives an array a second name. And clone() and Arrays.copyOf copy only the \
             outer array, so its rows are still shared."
        }
        (Mistake::NotCopiedBack, Cpp) => {
            "In C++, a function changes only its own copy of a vector, unless its parameter has an &."
        }
        (Mistake::NotCopiedBack, C) => {
            "In C, a function that gives its pointer parameter a new value changes nothing outside."
        }
        (Mistake::BoardWiped, Java) => {
            "In Java, two Strings are compared with equals, and not with ==."
        }
        (Mistake::NotCopiedBack, Python | Java) => {
            "Inside a function, board = next changes only that function's own name for the board."
        }
        (Mistake::WrongBorder, Python) if takes_minus_one_for_last(best) => {
            "In Python, a subscript of -1 gives the last element, and no IndexError."
        }
        _ => return None,
    })
}

fn takes_minus_one_for_last(best: &Diagnosis) -> bool {
    let Edges::Sides([top, bottom, left, right]) = best.replay.program.edges_of_sum() else {
        return false;
    };
    let wraps_one_way = |(first, last)| first == Beyond::Wraps && last != Beyond::Wraps;
    best.recipe.border != Border::Wrap
        && [(top, bottom), (left, right)].into_iter().any(wraps_one_way)
}

/// A program that keeps the input's symbols, and tests for others, never finds an organism.
fn on_symbols(run: &CaseRun, mistake: Mistake) -> Option<String> {
    let input = &run.given.as_ref()?.input;
    let finds_nothing = matches!(mistake, Mistake::NotCopiedBack | Mistake::BoardWiped)
        && run.findings.board(1).is_none_or(|first| !first.wrong.is_empty());
    (finds_nothing && input.layout.has(Field::Grid)).then(|| {
        let alive = printable(&input.alive);
        format!("If the board holds the input's symbols, do your tests ask for \"{alive}\"?")
    })
}
