//! Tries the likely symbols in turn, and keeps the attempt that explains the most.

use std::ops::ControlFlow;

use crate::census::Census;
use crate::hint::{Hint, SAME};
use crate::lattice::{Ink, Lattice, variety};
use crate::text::{Text, is_junk, line_of};
use crate::visible::Alphabet;
use crate::{MAX_BYTES, Refusal, Symbols, blank, border, foreign, visible};

/// The bytes that all attempts together may read, so that the largest files get only the likeliest.
const BUDGET: usize = 4 * MAX_BYTES;

/// What came of reading the file with one pair of symbols.
pub struct Attempt {
    /// The ground, which may be a blank, and the figure if there is one.
    pub symbols: (String, Option<String>),
    pub outcome: Result<Lattice, Refusal>,
    /// The [`variety`] of the rows that were found.
    variety: usize,
    /// How many cells those rows hold.
    cells: usize,
}

/// Boards, or rows that fail to be boards, or not even rows.
pub type Outcome = Option<Result<Lattice, Failure>>;

/// Rows that were found, but that do not make boards.
pub struct Failure {
    pub refusal: Refusal,
    pub variety: usize,
    pub cells: usize,
}

/// The best attempt, unless none found so much as a few rows.
pub fn best(text: &Text, hint: &Hint, symbols: &Symbols) -> Option<Attempt> {
    let mut search = Search { text, hint, best: None, spent: 0 };
    let _ = search.run(symbols);
    let mut best = search.best?;
    if !best.is_convincing(hint)
        && let Some(refusal) = foreign::shorthand(text)
        && !best.outcome.as_ref().is_ok_and(|lattice| {
            lattice.size.rows + 2 >= hint.size.rows && lattice.size.cols + 2 >= hint.size.cols
        })
        && (best.variety < 8
            || !matches!(refusal, Refusal::Shorthand { form: crate::Shorthand::Coordinates, .. }))
    {
        best.outcome = Err(refusal);
    }
    best.outcome = best.outcome.and_then(|lattice| border::widen(text, lattice, hint));
    Some(best)
}

impl Attempt {
    pub fn new(ground: &str, figure: Option<&str>, outcome: Result<Lattice, Failure>) -> Self {
        let symbols = (ground.to_owned(), figure.map(str::to_owned));
        match outcome {
            Ok(lattice) => {
                let variety = variety(lattice.marks.chunks(lattice.size.cols));
                Self { symbols, variety, cells: lattice.marks.len(), outcome: Ok(lattice) }
            }
            Err(Failure { refusal, variety, cells }) => {
                Self { symbols, outcome: Err(refusal), variety, cells }
            }
        }
    }

    pub fn shows_two_symbols(&self) -> bool {
        self.outcome.is_ok() && self.variety > 0
    }

    /// Whether there are several boards, and the first is a start that chance would not give.
    pub fn is_convincing(&self, hint: &Hint) -> bool {
        let is_run = |lattice: &Lattice| lattice.count() > 1 && hint.is_met_by(lattice);
        self.variety > 0 && self.outcome.as_ref().is_ok_and(is_run)
    }

    /// A refusal beats boards that explain far less: those are some decoration, read by chance.
    fn beats(&self, other: &Self, hint: &Hint) -> bool {
        let dwarfs = |a: &Self, b: &Self| a.variety > 2 * b.variety + 4 && !b.is_convincing(hint);
        if dwarfs(self, other) || dwarfs(other, self) {
            return dwarfs(self, other);
        }
        match (&self.outcome, &other.outcome) {
            (Ok(a), Ok(b)) => (hint.score(a), self.variety) > (hint.score(b), other.variety),
            (Err(_), Err(_)) => (self.variety, self.cells) > (other.variety, other.cells),
            (Ok(lattice), Err(_)) => self.is_likelier_than_damage(lattice, other, hint),
            (Err(_), Ok(lattice)) => !other.is_likelier_than_damage(lattice, self, hint),
        }
    }

    fn is_likelier_than_damage(&self, lattice: &Lattice, damaged: &Self, hint: &Hint) -> bool {
        hint.score(lattice) > SAME * 2 / 3
            || self.variety > damaged.variety
            || (hint.fits(lattice.size) && self.cells * 2 > damaged.cells)
    }
}

struct Search<'a> {
    text: &'a Text,
    hint: &'a Hint<'a>,
    best: Option<Attempt>,
    spent: usize,
}

impl Search<'_> {
    fn run(&mut self, symbols: &Symbols) -> ControlFlow<()> {
        let named = [&symbols.dead, &symbols.alive].map(|symbol| symbol.as_deref().map(str::trim));
        match named {
            [None, None] => self.run_unaided(),
            [Some(""), Some(figure)] | [Some(figure), Some("")] => self.try_on_blanks(figure),
            [Some(ground), Some(figure)] => self.try_visible(&Alphabet::new(ground, Some(figure))),
            [Some(""), None] | [None, Some("")] => {
                let figures = Census::new(self.text).figures_on_blanks();
                figures.iter().try_for_each(|figure| self.try_on_blanks(figure))
            }
            [Some(symbol), None] | [None, Some(symbol)] => {
                let census = Census::new(self.text);
                for ground in census.grounds().into_iter().filter(|&ground| ground != symbol) {
                    self.try_visible(&Alphabet::new(ground, Some(symbol)))?;
                }
                census
                    .alphabets(symbol)
                    .iter()
                    .try_for_each(|alphabet| self.try_visible(alphabet))?;
                self.try_on_blanks(symbol)
            }
        }
    }

    fn run_unaided(&mut self) -> ControlFlow<()> {
        let assigned = Alphabet::new(".", Some("X"));
        self.try_visible(&assigned)?;
        let census = Census::new(self.text);
        let (grounds, figures) = (census.grounds(), census.figures_on_blanks());
        let mut alphabets: Vec<_> =
            grounds.iter().map(|ground| census.alphabets(ground).into_iter()).collect();
        let mut tried = vec![assigned];
        // The first guess of each kind is far likelier than the second of any.
        for round in 0..figures.len().max(6) {
            for alphabet in alphabets.iter_mut().filter_map(Iterator::next) {
                if !tried.iter().any(|other| other.has_symbols_of(&alphabet)) {
                    self.try_visible(&alphabet)?;
                    tried.push(alphabet);
                }
            }
            figures.get(round).into_iter().try_for_each(|figure| self.try_on_blanks(figure))?;
        }
        // A frame may hold no organism at all.
        self.try_on_blanks("X")
    }

    fn try_visible(&mut self, alphabet: &Alphabet) -> ControlFlow<()> {
        // Only an INTEGER printed as a CHARACTER has control characters for both symbols.
        let is_control = |symbol: &str| symbol.contains(char::is_control);
        let is_bytes = alphabet.ground == "\0" && alphabet.figure.as_deref() == Some("\x01");
        if !is_bytes
            && (is_control(&alphabet.ground) || alphabet.figure.as_deref().is_some_and(is_control))
        {
            let figure = alphabet.figure.as_deref().filter(|figure| !figure.contains(is_junk));
            return match figure {
                // Organisms in a print array that is otherwise unset.
                Some(figure) => self.try_visible(&Alphabet::new(figure, None)),
                None => ControlFlow::Continue(()),
            };
        }
        self.consider(visible::read(self.text, alphabet, self.hint))
    }

    fn try_on_blanks(&mut self, figure: &str) -> ControlFlow<()> {
        self.consider(blank::read(self.text, figure, self.hint))
    }

    fn consider(&mut self, attempt: Option<Attempt>) -> ControlFlow<()> {
        self.spent += self.text.bytes() + 16 * self.text.len();
        let is_better =
            |new: &Attempt| self.best.as_ref().is_none_or(|old| new.beats(old, self.hint));
        let mut is_done = self.spent > BUDGET;
        if let Some(attempt) = attempt.filter(is_better) {
            is_done |= self.leaves_no_room(&attempt);
            self.best = Some(attempt);
        }
        if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Whether the boards have the assigned size, and fill too much of the file for it to hold others.
    fn leaves_no_room(&self, attempt: &Attempt) -> bool {
        let Ok(lattice) = &attempt.outcome else { return false };
        let line = |index: usize| line_of(&self.text.lines, lattice.board(0)[index].position());
        let lines = (line(lattice.size.area() - 1) - line(0) + 1) * lattice.bands.len();
        let is_plain =
            attempt.symbols.0 != " " && lattice.bands[0] == 1 && lines * 4 > self.text.len() * 3;
        let is_assigned = attempt.symbols.0 == "." && !lattice.has(Ink::Figure);
        (attempt.is_convincing(self.hint) && lines * 2 > self.text.len())
            || (is_plain && lattice.size == self.hint.size && (attempt.variety > 8 || is_assigned))
    }
}
