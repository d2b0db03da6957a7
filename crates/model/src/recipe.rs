//! A recipe says how a program is written: in which styles, and with which slips.

use std::borrow::Cow;

use lifeteach_reference::{Border, Rule};

use crate::edges::{Beyond, Edges};
use crate::language::Language;
use crate::mistake::Part;
use crate::program::{Line, Program};
use crate::scan::Scan;
use crate::slip::{Change, Slip};
use crate::statement::{Array, Statement, Variable};
use crate::style::{Place, Style};

/// What each choice about the order of the cells adds to the cost, in bits.
const BY_COLUMN_COST: u32 = 1;
const BACKWARD_COST: u32 = 3;

/// All that it takes to write out a [`Program`].
#[derive(Debug, Clone, PartialEq)]
pub struct Recipe {
    /// The assigned laws.
    pub rule: Rule,
    /// The assigned border.
    pub border: Border,
    /// The order of the cells. It changes nothing in a right program.
    pub scan: Scan,
    /// What the language does with a subscript off the array, where a right program never has one.
    pub language: Option<Language>,
    /// The styles besides the plain one. No two write the same part.
    styles: Vec<&'static Style>,
    slips: Vec<Cow<'static, Slip>>,
}

/// A line on its way into a program.
struct Placed {
    place: Place,
    line: Line,
    /// The style that it comes from, and its line there.
    origin: (usize, usize),
}

impl Recipe {
    /// The plain right program.
    pub fn right(rule: Rule, border: Border) -> Self {
        Self {
            rule,
            border,
            scan: Scan::default(),
            language: None,
            styles: Vec::new(),
            slips: Vec::new(),
        }
    }

    /// The slips, in the order in which they were made.
    pub fn slips(&self) -> impl ExactSizeIterator<Item = &Slip> + Clone {
        self.slips.iter().map(|slip| &**slip)
    }

    /// In bits: each one halves how often a program is written so.
    pub fn cost(&self) -> u32 {
        let Scan { by_column, upward, leftward } = self.scan;
        self.styles.iter().map(|style| style.rarity).sum::<u32>()
            + self.slips().map(|slip| slip.cost).sum::<u32>()
            + BY_COLUMN_COST * u32::from(by_column)
            + BACKWARD_COST * (u32::from(upward) + u32::from(leftward))
    }

    /// See [`Slip::prints_its_decisions`].
    pub fn prints_its_decisions(&self) -> bool {
        // A result that is written off the array may land on a cell that is already decided.
        let leaves_array = self.border != Border::Infertile && self.slips().any(Slip::widens_loops);
        self.slips().all(Slip::prints_its_decisions)
            && !leaves_array
            && !self.styles.iter().any(|style| style.revises_results())
    }

    /// Whether its `program` prints a wrong board once it has decided a cell wrongly. That also
    /// holds for a few slips that no guided run can follow.
    pub fn keeps_its_decisions(&self, program: &Program) -> bool {
        let is_kept = matches!(&self.slips[..], [only] if only.leaves_result_in_place())
            && program.results() == Array::New
            && !self.styles.iter().any(|style| style.revises_results());
        is_kept || self.prints_its_decisions()
    }

    /// Whether the sum would be right but for its slips, whatever lies past the edge.
    fn is_sum_untested(&self) -> bool {
        let stays_inside =
            self.border == Border::Infertile && !self.styles.iter().any(|style| style.keeps_border);
        (stays_inside || self.styles.iter().any(|style| style.is_guarded))
            && self.slips().all(|slip| slip.edges().is_none())
    }

    /// The same program with a part written in `style`, unless that would undo a slip.
    pub fn in_style(&self, style: &'static Style) -> Option<Self> {
        let mut recipe = self.clone();
        recipe.add_style(style).then_some(recipe)
    }

    /// The same program in a language that does this with a subscript off the array.
    #[must_use]
    pub fn in_language(&self, language: Option<Language>) -> Self {
        Self { language, ..self.clone() }
    }

    /// The same program with its cells in this order.
    #[must_use]
    pub fn in_order(&self, scan: Scan) -> Self {
        Self { scan, ..self.clone() }
    }

    /// The same program with one more slip, if it can have that too.
    pub fn with(&self, slip: Cow<'static, Slip>) -> Option<Self> {
        let is_replaced =
            |line: usize| self.styles.iter().any(|style| style.replaces(&slip.style.lines[line]));
        if slip.style == Style::plain() && slip.lines().any(is_replaced)
            || self.slips().any(|made| made.clashes_with(&slip))
        {
            return None;
        }
        let mut recipe = self.in_style(slip.style)?;
        let has_all_it_needs = slip.changes.iter().all(|change| match change {
            Change::Needs(style) => recipe.add_style(style),
            _ => true,
        });
        recipe.slips.push(slip);
        has_all_it_needs.then_some(recipe)
    }

    /// The same program with the slip at `index` mended.
    #[must_use]
    pub fn without(&self, index: usize) -> Self {
        let mut recipe = self.clone();
        recipe.slips.remove(index);
        recipe
    }

    /// The program, written out.
    pub fn program(&self) -> Program {
        self.program_and_origins().0
    }

    /// The program, and for each line of `style` the line of the program that it has become.
    pub fn program_with_lines_of(&self, style: &Style) -> (Program, Vec<Option<usize>>) {
        let (program, origins) = self.program_and_origins();
        let position = |line| origins.iter().position(|&origin| origin == (style.index, line));
        (program, (0..style.lines.len()).map(position).collect())
    }

    fn add_style(&mut self, style: &'static Style) -> bool {
        if style == Style::plain() || self.styles.contains(&style) {
            return true;
        }
        let would_be_undone = |slip: &Slip| {
            slip.style == Style::plain()
                && slip.lines().any(|line| style.replaces(&slip.style.lines[line]))
        };
        let is_possible = style.suits(self.rule, self.border)
            && !self.styles.iter().any(|chosen| chosen.overlaps(style))
            && !self.slips().any(would_be_undone);
        self.styles.extend(is_possible.then_some(style));
        is_possible
    }

    fn program_and_origins(&self) -> (Program, Vec<(usize, usize)>) {
        let mut lines = self.right_lines();
        let mut table = self.rule.into();
        let mut edges = match self.styles.iter().any(|style| style.has_ring) {
            true => Edges::Sides([Beyond::Spare; 4]),
            false => self.border.into(),
        };
        for (slip, index) in self.slips().zip(0..) {
            for change in &slip.changes {
                match *change {
                    Change::Edges(changed) => edges = changed,
                    Change::Table(changed) => table = changed,
                    _ => apply(change, slip, index, &mut lines),
                }
            }
        }
        // This comes last, since it also renames what the other slips have written.
        if let Some(index) = self.slips().position(|slip| slip.changes.contains(&Change::OneArray))
        {
            for Placed { line, .. } in &mut lines {
                set_statement(line, line.statement.with_one_array(), index as u8);
            }
        }
        put_in_order(&mut lines, self.scan);
        let origins = lines.iter().map(|placed| placed.origin).collect();
        let lines = lines.into_iter().map(|placed| placed.line).collect();
        let mut program =
            Program::new(lines, table, edges, (self.border == Border::Infertile).into());
        (program.language, program.is_sum_untested) = (self.language, self.is_sum_untested());
        (program, origins)
    }

    fn right_lines(&self) -> Vec<Placed> {
        let mut lines = Vec::with_capacity(32);
        for style in [Style::plain()].into_iter().chain(self.styles.iter().copied()) {
            for (index, line) in style.lines.iter().enumerate() {
                let is_replaced =
                    style == Style::plain() && self.styles.iter().any(|other| other.replaces(line));
                if !is_replaced && line.statement != Statement::Nothing {
                    let (place, origin) = (line.place, (style.index, index));
                    lines.push(Placed {
                        place,
                        origin,
                        line: Line::new(line.depth, line.part, line.statement),
                    });
                }
            }
        }
        lines
    }
}

/// Makes one change to the lines, on behalf of the slip with this `index`.
fn apply(change: &Change, slip: &Slip, index: u8, lines: &mut Vec<Placed>) {
    let position = |line| lines.iter().position(|placed| placed.origin == (slip.style.index, line));
    let added = |place, line: Line| Placed {
        place,
        line: Line { right: Statement::Nothing, slip: Some(index), ..line },
        origin: NO_ORIGIN,
    };
    match *change {
        Change::Replace(line, statement) => {
            let Some(at) = position(line) else { return };
            set_statement(&mut lines[at].line, statement, index);
        }
        Change::Move(line, place) => {
            let Some(first) = position(line) else { return };
            let depth = lines[first].line.depth;
            let is_within = |placed: &&Placed| {
                placed.line.depth > depth
                    || placed.line.depth == depth && placed.line.right.continues_chain()
            };
            for at in first..=first + lines[first + 1..].iter().take_while(is_within).count() {
                lines.push(added(
                    place,
                    Line { depth: lines[at].line.depth - depth, ..lines[at].line },
                ));
                // A start that is set after the printing is set before it too, or none would show.
                if (lines[at].line.statement, place) != (Statement::Start(1), Place::Before) {
                    set_statement(&mut lines[at].line, Statement::Nothing, index);
                }
            }
        }
        Change::Insert(place, statement) => {
            lines.insert(0, added(place, Line::new(0, slip.parts[0], statement)));
        }
        Change::OneArray | Change::Edges(_) | Change::Table(_) | Change::Needs(_) => {}
    }
}

const NO_ORIGIN: (usize, usize) = (usize::MAX, 0);

fn set_statement(line: &mut Line, statement: Statement, slip: u8) {
    if line.statement != statement {
        (line.statement, line.slip) = (statement, line.slip.or(Some(slip)));
    }
}

/// Sorts the lines by their places, nests them, and turns the loops to the order of the `scan`.
fn put_in_order(lines: &mut Vec<Placed>, scan: Scan) {
    let first_loop =
        lines.iter().position(|placed| placed.place == Place::Loops).expect("two loops");
    if scan.by_column && !lines[first_loop + 1].line.statement.is_bounded_by_row() {
        lines.swap(first_loop, first_loop + 1);
    }
    for Placed { line, .. } in &mut lines[first_loop..first_loop + 2] {
        line.depth = 0;
        for statement in [&mut line.statement, &mut line.right] {
            if let Statement::Loop { variable, backward, .. } = statement {
                *backward = if *variable == Variable::Row { scan.upward } else { scan.leftward };
            }
        }
    }
    // The inner loop comes after whatever else stands at the beginning of the outer one.
    let mut inner = lines.remove(first_loop + 1);
    inner.place = Place::LineBegin;
    lines.push(inner);
    for Placed { place, line, .. } in lines.iter_mut() {
        line.depth += depth_of(*place);
    }
    let repeat = Line::new(0, Part::Print, Statement::Repeat);
    lines.push(Placed { place: Place::Once, line: repeat, origin: NO_ORIGIN });
    lines.sort_by_cached_key(|placed| placed.place as u32);
}

/// How many loops a place lies in.
fn depth_of(place: Place) -> u8 {
    match place {
        Place::Once => 0,
        Place::First | Place::Print | Place::Before | Place::Loops | Place::After | Place::Last => {
            1
        }
        Place::LineBegin | Place::LineEnd => 2,
        Place::Begin | Place::Count | Place::Decide | Place::End => 3,
        Place::OuterOffset => 4,
        Place::InnerOffset => 5,
    }
}
