//! What a compile error means in Fortran, where the line says more than gfortran's message does.

use super::{Meanings, meaning, mentions};
use crate::test::failure::Failure;
use crate::test::language::{Language, is_fixed_form};

/// What another language has, as it looks with the blanks of its line taken out.
const OF_OTHER_LANGUAGES: &Meanings = &[
    (&["!="], "In Fortran, ! begins a comment. Not equal is written /=."),
    (&["&&", "||"], JOINED_TESTS),
    (&["]["], "An element of an array takes its subscripts in round brackets, as in board(i,j)."),
    (&["+=", "++", "-="], "Fortran has no += or ++. Write the sum out, as in n = n + 1."),
];

const JOINED_TESTS: &str = "Tests are joined with .and. and .or., each with its two points.";

const ERRORS: &Meanings = &[
    (
        &["if-clause"],
        "An IF whose statements follow on other lines has to end in THEN, and needs an END IF.",
    ),
    (
        &["if-expression", "else if expression"],
        "The test in brackets is not whole. To compare, write == and not =.",
    ),
    (
        &["unexpected data declaration", "unexpected implicit none", "unexpected attribute"],
        "All declarations have to stand before the first statement that does something. Move this \
         one up to the others.",
    ),
    (
        &["redefined inside loop"],
        "This variable already counts a loop around this line. Give each loop over rows, columns \
         or generations its own.",
    ),
    (
        &["nonconstant bounds"],
        "The size of this array has to be a constant. Declare it as in integer, parameter :: n = \
         15, or make the array allocatable.",
    ),
];

const UNCLASSIFIABLE: &str = "gfortran cannot tell what kind of statement this is. If it goes on \
    from the line above, end that line with &. If it sets an element of an array, is the array \
    declared with its size, in this very program or subroutine? A comment begins with !.";

const FIXED_FORM: &str = "A file that ends in .f or .for is read by columns: a statement stands in \
    columns 7 to 72, and a mark in column 6 goes on from the line above. Check this line and that \
    one. If the program is not written so, rename the file to end in .f90.";

/// `said` is the message in lower case. `None` for another language, or where nothing fits.
pub fn on_compile_error(failure: &Failure, said: &str) -> Option<&'static str> {
    let place = failure.place.as_ref()?;
    let code = place.code.to_lowercase();
    if Language::of(&place.file) != Some(Language::Fortran) {
        return None;
    }
    let lacks_points = mentions(&code, &["if (", "if("]) && mentions(&code, &[" and ", " or "]);
    meaning(OF_OTHER_LANGUAGES, &code.replace(' ', ""))
        .or(lacks_points.then_some(JOINED_TESTS))
        .or_else(|| meaning(ERRORS, said))
        .or(is_fixed_form(&place.file).then_some(FIXED_FORM))
        .or(said.contains("unclassifiable").then_some(UNCLASSIFIABLE))
}
