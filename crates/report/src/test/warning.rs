//! The few warnings of a compiler that nearly always mean a slip.

use serde::Serialize;

use super::failure::{Place, ReadSource};

/// Phrases of gcc's, gfortran's and clang's warnings and what they mean, the surest signs of a slip first.
const MEANINGS: [(&[&str], &str); 14] = [
    (
        &["Line truncated"],
        "This line runs past column 72, and the rest of it is ignored. Go on in the next line, with \
         a mark in column 6.",
    ),
    (
        &["not set [-Wreturn-type]"],
        "This function never sets its result. Before it ends, give its own name a value, or the \
         name after RESULT.",
    ),
    (
        &["assignment used as truth value", "assignment as a condition"],
        "This test sets a value with =. To compare, write ==.",
    ),
    (
        &["statement with no effect", "statement has no effect", "comparison result unused"],
        "This statement changes nothing. To set a value, write = and not ==. If it goes on from the \
         line above, take out the semicolon there.",
    ),
    (
        &["comparison between pointer and integer"],
        "This test does not compare two cells or two numbers. One character goes in single quotes, \
         as in 'X', and a cell takes two subscripts.",
    ),
    (
        &["with string literal", "against a string literal"],
        "This test asks where two texts lie in memory, and not what they say. Compare words with \
         strcmp. One character goes in single quotes, as in 'X'.",
    ),
    (
        &["*’, but argument", "*', but argument", "*' but the argument"],
        "This format does not suit its variable. %d reads an int and %c a char, and each needs an \
         & before the variable.",
    ),
    (
        &["empty body"],
        "A semicolon ends this test or loop, so the lines under it do not belong to it.",
    ),
    (
        &["clause does not guard", "misleading indentation"],
        "Only one statement belongs to this test or loop, whatever the indent shows. Are its \
         braces missing, or is there a semicolon too many?",
    ),
    (
        &["do not have their mathematical meaning"],
        "Two comparisons in a row do not test a range. Write each whole, and join them with &&.",
    ),
    (
        &["-Wdangling-else"],
        "An else belongs to the nearest if, whatever the indent shows. Put braces around each branch.",
    ),
    (
        &[
            "control reaches end of non-void",
            "no return statement in function",
            "does not return a value",
        ],
        NO_RETURN,
    ),
    (&["implicit declaration of function"], UNDECLARED),
    (
        &["used uninitialized", "uninitialized when used"],
        "A variable in this line may be read before it has been given a value.",
    ),
];

const UNDECLARED: &str = "This function has not been declared, so C takes its result for an int. \
    That spoils a pointer. Declare it above, or include its header.";

const NO_RETURN: &str =
    "The function that ends here should give a value back, and may end without a return.";

/// Its place, an empty line, the source and a mark under it.
const LINES_OF_A_QUOTATION: usize = 4;

/// A line that compiles, and hardly does what was meant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Warning {
    /// What it means, in whole sentences.
    pub message: &'static str,
    /// Where it is.
    #[serde(flatten)]
    pub place: Place,
    /// Whether the compiler doubts it. Otherwise it was sought for the mistake that was diagnosed.
    #[serde(skip)]
    pub is_from_compiler: bool,
}

impl Warning {
    /// Whether right programs often have it too, so that it is no rival to a sure diagnosis.
    pub fn is_often_harmless(&self) -> bool {
        [NO_RETURN, UNDECLARED].contains(&self.message)
    }

    /// The surest in a compiler's `log` that is about the program's own source.
    pub fn surest_in(log: &str, read_source: ReadSource) -> Option<Self> {
        let lines: Vec<&str> = log.lines().collect();
        MEANINGS.into_iter().find_map(|(phrases, message)| {
            let says_it = |said: &str| phrases.iter().any(|phrase| said.contains(phrase));
            let place_of = |(index, line): (usize, &&str)| {
                let named = |line: &&str| Place::named_in(line, read_source);
                match line.split_once(": warning: ") {
                    Some((_, said)) => says_it(said).then(|| named(line))?,
                    // gfortran's warnings begin a line, under the source that they quote.
                    None => {
                        line.strip_prefix("Warning: ").filter(|said| says_it(said)).and_then(|_| {
                            lines[..index].iter().rev().take(LINES_OF_A_QUOTATION).find_map(named)
                        })
                    }
                }
            };
            let place = lines.iter().enumerate().find_map(place_of)?;
            Some(Self { message, place, is_from_compiler: true })
        })
    }
}
