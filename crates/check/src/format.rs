//! How an output falls short of the layout that the handout asks for.

use lifeteach_assignment::Format;
use lifeteach_reader::{Appearance, Lines};

/// One thing to change before an output is handed in. Lines are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shortfall {
    /// What it is.
    pub kind: ShortfallKind,
    /// Where it first shows.
    pub line: usize,
}

/// The ways in which a layout falls short.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShortfallKind {
    /// Each of the two symbols stands for what the other should.
    ExchangedSymbols,
    /// Cells are printed as something else. A symbol that is as asked for is missing.
    OtherSymbols {
        /// What an organism is printed as.
        alive: Option<String>,
        /// What an empty cell is printed as.
        dead: Option<String>,
    },
    /// Cells are printed as colors or as ages.
    NoSymbols,
    /// The rows are not one to a line.
    RowsNotLines(Lines),
    /// Lines are left over from debugging.
    DebugLines,
    /// The text is not the case's `exact` one.
    NotExact {
        /// The output, with line feeds for its line ends.
        printed: String,
        /// The same of what it has to be.
        expected: String,
    },
}

impl ShortfallKind {
    /// The word that scripts rely on.
    pub fn id(&self) -> &'static str {
        match self {
            Self::ExchangedSymbols => "exchanged-symbols",
            Self::OtherSymbols { .. } | Self::NoSymbols => "other-symbols",
            Self::RowsNotLines(_) => "row-per-line",
            Self::DebugLines => "debug-lines",
            Self::NotExact { .. } => "exact",
        }
    }
}

/// What `format` asks for and the output lacks. An assignment with no format asks for nothing.
pub fn shortfalls(appearance: &Appearance, format: &Format) -> Vec<Shortfall> {
    if *format == Format::default() {
        return Vec::new();
    }
    let lines = Some(appearance.lines).filter(|&it| format.row_per_line && it != Lines::RowPerLine);
    let of_boards =
        symbols(appearance, format).into_iter().chain(lines.map(ShortfallKind::RowsNotLines));
    let debugging =
        appearance.debug_line.map(|line| Shortfall { kind: ShortfallKind::DebugLines, line });
    of_boards.map(|kind| Shortfall { kind, line: appearance.line }).chain(debugging).collect()
}

fn symbols(appearance: &Appearance, format: &Format) -> Option<ShortfallKind> {
    // The blanks around a symbol are spacing, which is free.
    let is_same = |printed: &Option<String>, asked: &Option<String>| {
        printed.as_ref().zip(asked.as_ref()).map(|(printed, asked)| printed.trim() == asked.trim())
    };
    let wrong = |printed: &Option<String>, asked| {
        printed.clone().filter(|_| is_same(printed, asked) == Some(false))
    };
    let (alive, dead) =
        (wrong(&appearance.alive, &format.alive), wrong(&appearance.dead, &format.dead));
    let crossed =
        [is_same(&appearance.alive, &format.dead), is_same(&appearance.dead, &format.alive)];
    if appearance.has_no_symbols {
        format.alive.is_some().then_some(ShortfallKind::NoSymbols)
    } else if crossed == [Some(true); 2] {
        Some(ShortfallKind::ExchangedSymbols)
    } else {
        (alive.is_some() || dead.is_some()).then_some(ShortfallKind::OtherSymbols { alive, dead })
    }
}

/// The shortfall, if the output is not the `expected` text. The encoding and the line ends are the
/// system's choice and not the program's, so they do not count.
pub fn unless_exact(output: &[u8], expected: &str) -> Option<Shortfall> {
    let [printed, expected] =
        [&*lifeteach_reader::text_of(output), expected].map(|it| it.replace("\r\n", "\n"));
    let same = printed
        .split_inclusive('\n')
        .zip(expected.split_inclusive('\n'))
        .take_while(|(a, b)| a == b);
    let line = same.count() + 1;
    (printed != expected)
        .then_some(Shortfall { kind: ShortfallKind::NotExact { printed, expected }, line })
}
