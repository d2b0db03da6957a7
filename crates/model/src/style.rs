//! The right programs, read from `styles.txt` and `rare_styles.txt`.

use std::sync::LazyLock;

use lifeteach_reference::{Border, Rule};

use crate::mistake::Part;
use crate::parse;
use crate::statement::{Array, Statement, Value};

static STYLES: LazyLock<Vec<Style>> = LazyLock::new(|| read(include_str!("styles.txt"), 0));
static RARE_STYLES: LazyLock<Vec<Style>> =
    LazyLock::new(|| read(include_str!("rare_styles.txt"), STYLES.len()));

/// Where a statement stands in a program. The places are in the order in which they are run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// Before the loop over the generations.
    Once,
    /// At the top of that loop.
    First,
    /// Where the board is printed.
    Print,
    /// Before the loops over the cells.
    Before,
    /// Those two loops.
    Loops,
    /// In the outer of them, before the inner.
    LineBegin,
    /// At the top of the inner loop.
    Begin,
    /// Where the neighbors are counted.
    Count,
    /// In the inner loop over the offsets.
    InnerOffset,
    /// In the outer loop over the offsets.
    OuterOffset,
    /// Where the cell is decided.
    Decide,
    /// At the end of the inner loop over the cells.
    End,
    /// In the outer loop, after the inner.
    LineEnd,
    /// After both loops.
    After,
    /// At the end of the loop over the generations.
    Last,
}

/// The places that a style can name.
const PLACES: [(Place, &str); 9] = [
    (Place::Once, "once"),
    (Place::Print, "print"),
    (Place::Before, "before"),
    (Place::Loops, "loops"),
    (Place::Begin, "begin"),
    (Place::Count, "count"),
    (Place::Decide, "decide"),
    (Place::After, "after"),
    (Place::Last, "last"),
];

/// One right way to write some part of the program.
#[derive(Debug)]
pub struct Style {
    /// Its place among [`Style::all`], and after those among [`Style::rare`].
    pub index: usize,
    /// What it is known by.
    pub name: &'static str,
    /// In bits: each one halves how often it is met.
    pub rarity: u32,
    /// Whether it tests its subscripts, so that it is right whatever lies past the edge.
    pub is_guarded: bool,
    /// Whether slips in other parts are tried with it too.
    pub is_usual: bool,
    /// Whether the slips that every course meets are taken from it, to be tried together.
    pub is_classic: bool,
    /// Whether it is another way to keep the border.
    pub keeps_border: bool,
    /// Whether its arrays have spare cells around them, which its own lines fill.
    pub has_ring: bool,
    /// Whether an earlier style has the same elements, and so the slips in their subscripts.
    pub(crate) is_retold: bool,
    /// Whether no slip is made in it, and it is only tried around slips in other parts.
    pub(crate) is_context: bool,
    needs: Option<&'static str>,
    pub(crate) lines: Vec<StyleLine>,
}

/// One statement of a style.
#[derive(Debug, Clone, Copy)]
pub(crate) struct StyleLine {
    pub part: Part,
    pub place: Place,
    /// The indent within its place.
    pub depth: u8,
    /// Whether it is one of the few lines of its style in which slips are made.
    pub is_starred: bool,
    pub statement: Statement,
}

impl Style {
    /// Every style but the rare ones. The first is the plain one, which is a whole program.
    pub fn all() -> &'static [Self] {
        &STYLES
    }

    /// The styles that only the wider search tries.
    pub fn rare() -> &'static [Self] {
        &RARE_STYLES
    }

    /// The style that the others vary.
    pub fn plain() -> &'static Self {
        &STYLES[0]
    }

    /// Whether it is a right program under this rule and border.
    pub fn suits(&self, rule: Rule, border: Border) -> bool {
        match self.needs {
            None => true,
            Some("no-wrapping") => border != Border::Wrap,
            Some("wrapping") => border == Border::Wrap,
            Some("dead-border") => border == Border::Dead,
            Some("infertile-border") => border == Border::Infertile,
            Some("no-margin") => border != Border::Infertile,
            Some("conway") => rule == Rule::CONWAY,
            Some("births-survive") => {
                (0..=8).all(|sum| !rule.lives(false, sum) || rule.lives(true, sum))
            }
            Some(other) => unreachable!("styles.txt has the unknown need `{other}`"),
        }
    }

    /// Whether the work array is made a copy of the board before the first generation.
    pub fn starts_work_array_as_board(&self) -> bool {
        self.lines.iter().any(|line| line.place == Place::Once && line.part == Part::Copy)
    }

    /// Whether one work array is emptied and used again in every generation.
    pub fn clears_work_array(&self) -> bool {
        self.lines[0].statement == Statement::Fill(Array::New, 0)
    }

    /// Whether the start is printed by other lines than the later boards.
    pub fn prints_start_apart(&self) -> bool {
        self.lines.iter().any(|line| line.place == Place::Once && line.part == Part::Print)
    }

    /// Whether the laws only list their changes, which the copy then makes.
    pub fn lists_changes(&self) -> bool {
        matches!(self.lines[0].statement, Statement::Fill(Array::Births, _))
    }

    /// Whether each cell's sum is gathered into an array beforehand.
    pub fn stores_sums(&self) -> bool {
        self.lines.iter().any(|line| line.statement.stores_sum())
    }

    /// Whether what the laws write for a cell may be changed again before it is printed.
    pub(crate) fn revises_results(&self) -> bool {
        self.lists_changes()
            || self.lines.iter().any(|it| it.part == Part::Loops && it.statement.clears())
    }

    /// The style that prints an organism for any number but 0, and changes nothing else.
    pub fn printing_any_number() -> &'static Self {
        let is_it = |style: &&Self| {
            matches!(style.lines[..], [StyleLine { statement: Statement::PrintNonzero(_), .. }])
        };
        STYLES.iter().find(is_it).expect("styles.txt has such a style")
    }

    /// Whether it writes the laws and no other part.
    pub(crate) fn is_of_laws_alone(&self) -> bool {
        self.lines.iter().all(|line| line.part == Part::Laws)
    }

    /// The first style that adds all nine cells, and then takes the cell itself off.
    pub(crate) fn block_less_the_cell() -> &'static Self {
        let takes_off = |line: &StyleLine| matches!(line.statement, Statement::Add(_, -1));
        STYLES.iter().find(|style| style.lines.iter().any(takes_off)).expect("styles.txt has one")
    }

    /// The first style in which each organism adds to a table of counts.
    pub(crate) fn table_of_counts() -> &'static Self {
        let is_it =
            |style: &&Self| matches!(style.lines[0].statement, Statement::Fill(Array::Counts, _));
        STYLES.iter().find(is_it).expect("styles.txt has one")
    }

    /// The first style that copies the results back cell by cell, and leaves an infertile border alone.
    pub(crate) fn copying_inside_border() -> &'static Self {
        let is_it = |style: &&Self| {
            let StyleLine { part, statement, .. } = style.lines[0];
            part == Part::Copy && matches!(statement, Statement::Loop { .. })
        };
        STYLES.iter().find(is_it).expect("styles.txt has one")
    }

    /// Whether it has its own lines in the place of the plain style's `line`.
    pub(crate) fn replaces(&self, line: &StyleLine) -> bool {
        self.lines.iter().any(|own| (own.part, own.place) == (line.part, line.place))
    }

    /// Whether both styles write one part, so that a program can have only one of them.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.lines.iter().any(|own| other.lines.iter().any(|line| line.part == own.part))
    }
}

impl StyleLine {
    /// Whether it looks up the count that was made beforehand for the cell in hand.
    pub fn is_lookup(&self) -> bool {
        self.place == Place::Count && matches!(self.statement, Statement::SetSum(Value::Element(_)))
    }
}

impl PartialEq for Style {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Place {
    /// Whether it is run once for each cell.
    pub fn is_in_cell(self) -> bool {
        (Self::Begin..=Self::End).contains(&self)
    }
}

/// The text is ours, and a test reads it, so a fault in it is a panic.
fn read(text: &'static str, first_index: usize) -> Vec<Style> {
    let mut styles: Vec<Style> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix("= ") {
            styles.push(read_heading(heading, first_index + styles.len()));
        } else {
            let read =
                read_line(line).unwrap_or_else(|| panic!("styles.txt: cannot read `{line}`"));
            styles.last_mut().expect("styles.txt begins with a style").lines.push(read);
        }
    }
    styles
}

fn read_heading(heading: &'static str, index: usize) -> Style {
    let value_of = |key: &str| heading.split("; ").skip(1).find_map(|word| word.strip_prefix(key));
    Style {
        index,
        name: heading.split("; ").next().unwrap_or_default(),
        rarity: value_of("rarity ").and_then(|bits| bits.parse().ok()).expect("a rarity"),
        is_guarded: value_of("guarded").is_some(),
        is_usual: value_of("usual").is_some(),
        is_classic: value_of("classic").is_some(),
        keeps_border: value_of("border").is_some(),
        has_ring: value_of("ring").is_some(),
        is_retold: value_of("retold").is_some(),
        is_context: value_of("context").is_some(),
        needs: value_of("needs "),
        lines: Vec::new(),
    }
}

fn read_line(line: &str) -> Option<StyleLine> {
    let (labels, code) = line.split_once('|')?;
    let (part, place) = labels.trim_end_matches('*').split_once(' ')?;
    let text = code.trim_start();
    Some(StyleLine {
        part: Part::ALL.into_iter().find(|named| named.id() == part)?,
        place: PLACES.iter().find(|(_, name)| *name == place.trim())?.0,
        depth: u8::try_from((code.len() - text.len()) / 2).ok()?,
        is_starred: labels.ends_with('*'),
        statement: if text.is_empty() { Statement::Nothing } else { parse::statement(text)? },
    })
}
