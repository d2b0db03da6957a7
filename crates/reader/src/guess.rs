//! The pairs of symbols to try, the likeliest first.

use crate::attempt::Attempt;
use crate::census::Census;
use crate::hint::Hint;
use crate::text::{Text, is_junk};
use crate::visible::Alphabet;
use crate::{Symbols, blank, visible};

/// The bytes of rows that are counted at first, and in full.
const GLANCE: usize = 600;
const SAMPLE: usize = 12 << 10;

#[derive(Debug, Clone)]
pub enum Guess {
    Visible(Alphabet),
    /// This figure, and a blank for the ground.
    OnBlanks(String),
}

impl Guess {
    /// What it makes of the text, unless it finds no rows at all.
    pub fn read(&self, text: &Text, hint: &Hint) -> Option<Attempt> {
        match self {
            Self::Visible(alphabet) => visible::read(text, alphabet, hint),
            Self::OnBlanks(figure) => blank::read(text, figure, hint),
        }
    }

    fn visible(ground: &str, figure: &str) -> Self {
        Self::Visible(Alphabet::new(ground, Some(figure)))
    }

    fn on_blanks(figure: &str) -> Self {
        Self::OnBlanks(figure.to_owned())
    }

    fn finds_the_rows_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Visible(own), Self::Visible(others)) => own.has_symbols_of(others),
            (Self::OnBlanks(own), Self::OnBlanks(others)) => own == others,
            _ => false,
        }
    }
}

/// Each guess is worked out only when those before it have failed to explain the file.
pub fn all<'a>(text: &'a Text, symbols: &'a Symbols) -> impl Iterator<Item = Guess> + 'a {
    let is_unaided = *symbols == Symbols::default();
    let guesses = (0..3).flat_map(move |round| match (round, is_unaided) {
        (0, true) if text.contains('.') || text.contains('X') => vec![Guess::visible(".", "X")],
        (1, true) => at_a_glance(&Census::new(text, GLANCE)),
        (2, true) => unaided(&Census::new(text, SAMPLE)),
        (0, false) => named(&Census::new(text, SAMPLE), symbols),
        _ => Vec::new(),
    });
    let mut tried = Vec::new();
    guesses.filter_map(without_junk).filter(move |guess| {
        let is_new = !tried.iter().any(|other| guess.finds_the_rows_of(other));
        tried.push(guess.clone());
        is_new
    })
}

/// The likeliest guess of each kind, from the first few rows.
fn at_a_glance(census: &Census) -> Vec<Guess> {
    let visible =
        census.grounds().first().and_then(|ground| census.alphabets(ground).into_iter().next());
    let on_blanks = census.figures_on_blanks().first().map(|figure| Guess::on_blanks(figure));
    visible.map(Guess::Visible).into_iter().chain(on_blanks).collect()
}

fn unaided(census: &Census) -> Vec<Guess> {
    let visible = |ground| census.alphabets(ground).into_iter().map(Guess::Visible).collect();
    let mut kinds: Vec<Vec<Guess>> = census.grounds().into_iter().map(visible).collect();
    // A frame may hold no organism at all.
    kinds.push(census.figures_on_blanks().into_iter().chain(["X"]).map(Guess::on_blanks).collect());
    kinds.push(Vec::from_iter(census.punctuated_pair().map(|[a, b]| Guess::visible(a, b))));
    // The first guess of each kind is far likelier than the second of any.
    let mut ranked: Vec<_> =
        kinds.into_iter().flat_map(|kind| kind.into_iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, guess)| guess).collect()
}

fn named(census: &Census, symbols: &Symbols) -> Vec<Guess> {
    let named = [&symbols.dead, &symbols.alive].map(|symbol| symbol.as_deref().map(str::trim));
    // A symbol that is printed twice over may be named once.
    let wider = named.map(|symbol| symbol.map(|it| census.wider(it).unwrap_or(it)));
    let guesses = |pair: [Option<&str>; 2]| match pair {
        [None | Some(""), None | Some("")] => {
            census.figures_on_blanks().into_iter().map(Guess::on_blanks).collect()
        }
        [Some(""), Some(figure)] | [Some(figure), Some("")] => vec![Guess::on_blanks(figure)],
        [Some(ground), Some(figure)] => vec![Guess::visible(ground, figure)],
        [Some(symbol), None] | [None, Some(symbol)] => {
            let grounds = census.grounds().into_iter().filter(|&ground| ground != symbol);
            let as_figure = grounds.map(|ground| Guess::visible(ground, symbol));
            let as_ground = census.alphabets(symbol).into_iter().map(Guess::Visible);
            as_figure.chain(as_ground).chain([Guess::on_blanks(symbol)]).collect()
        }
    };
    [wider, named].into_iter().flat_map(guesses).collect()
}

/// A control character is an unset cell and no symbol, but for an INTEGER printed as a CHARACTER.
fn without_junk(guess: Guess) -> Option<Guess> {
    let Guess::Visible(Alphabet { ground, figure: Some(figure), .. }) = &guess else {
        return Some(guess).filter(
            |guess| !matches!(guess, Guess::Visible(it) if it.ground.contains(char::is_control)),
        );
    };
    let is_text = !ground.contains(char::is_control) && !figure.contains(char::is_control);
    if is_text || (ground == "\0" && figure == "\x01") {
        return Some(guess);
    }
    (!figure.contains(is_junk)).then(|| Guess::Visible(Alphabet::new(figure, None)))
}
