//! A check that needs no assignment: the first board is the start, and the rest must follow from it.

mod numbering;

use std::cmp::Reverse;

use lifeteach_assignment::{Case, Printed};
use lifeteach_model::Mistake;
use lifeteach_reader::{Hints, PrintedBoard, Refusal, Remark, Symbols, read_output};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};

use self::numbering::{Numbering, number};
use crate::compare;
use crate::diagnosis::Diagnosis;
use crate::findings::{Findings, Verdict};
use crate::judge::judge;

/// The commonest first, since that one is reported where several fit alike.
const BORDERS: [Border; 3] = [Border::Dead, Border::Infertile, Border::Wrap];

/// A board with so many more cells on each side stands for one with no border. What happens at its
/// edge takes twice as many generations to come back, and nearly always never does.
const MARGIN: usize = 32;

const TITLE: &str = "its own start";

/// What an output shows when it is held to its own first board.
#[derive(Debug, Clone)]
pub struct AnyStart {
    /// Under the border that fits best, without the boards that are shown again.
    pub findings: Findings,
    /// Why they are `Unreadable`, although boards were read.
    pub undecided: Option<Undecided>,
    /// The borders under which every board is right.
    pub borders: Vec<Border>,
    /// Whether the border was named, so that no other was tried.
    pub is_border_given: bool,
    /// Whether the boards are right only as a part of a board that has no border.
    pub is_unbounded: bool,
    /// The line of an empty board that was passed over, since it stands before the start.
    pub empty_board: Option<usize>,
    /// The lines of the boards that were passed over, since each shows the one before it again.
    pub repeats: Vec<usize>,
    /// How many runs the file holds. The findings are of the first that is wrong, or of the first.
    pub runs: usize,
}

/// Why boards are neither right nor wrong.
#[derive(Debug, Clone)]
pub enum Undecided {
    /// There is no step to judge.
    LoneBoard,
    /// They have no numbers, and are right as these generations, and wrong as consecutive ones.
    Unnumbered(Vec<usize>, Box<Diagnosis>),
}

impl AnyStart {
    fn unjudged(rule: Rule, undecided: Option<Undecided>) -> Self {
        let nothing = Case::new(TITLE, Board::empty(Size::new(1, 1)), rule, Border::Dead, 0);
        Self { undecided, ..Self::new(Findings::new(&nothing, Verdict::Unreadable)) }
    }

    fn new(findings: Findings) -> Self {
        Self {
            findings,
            undecided: None,
            borders: Vec::new(),
            is_border_given: false,
            is_unbounded: false,
            empty_board: None,
            repeats: Vec::new(),
            runs: 1,
        }
    }

    /// Whether nothing shows which generation the first wrong board is meant for.
    pub fn has_guessed_generation(&self) -> bool {
        self.findings.diagnoses.is_empty()
            && self
                .findings
                .first_wrong()
                .is_some_and(|wrong| wrong.generation == 1 && wrong.printed.label.is_none())
    }
}

/// Checks an output by `rule` from its own first board, under `border` or else any that fits.
///
/// The `hints` hold what the user has said of the size and the symbols.
pub fn check_any_start(
    bytes: &[u8],
    rule: Rule,
    border: Option<Border>,
    hints: &Hints,
) -> AnyStart {
    let checked = read_and_check(bytes, rule, border, hints);
    // No start is known that could show which symbol is the organism, but right steps show it too.
    let with_alive = |symbol: &str| {
        let named = Symbols { alive: Some(symbol.to_owned()), dead: None };
        read_and_check(bytes, rule, border, &Hints { named, ..hints.clone() })
    };
    let others = other_organisms(&checked.findings).into_iter();
    let mut others = others.filter(|_| hints.named == Symbols::default()).map(with_alive);
    others.find(|it| it.findings.verdict == Verdict::Correct).unwrap_or(checked)
}

/// The symbols that may as well be the organism: two that the reader could not choose between, or
/// the other of two letters, such as X and O.
fn other_organisms(findings: &Findings) -> Vec<&str> {
    let is_letter = |symbol: &str| symbol.chars().all(char::is_alphabetic);
    match (&findings.refusal, findings.verdict) {
        (Some(Refusal::EitherSymbol { symbols }), _) if symbols.len() == 2 => {
            symbols.iter().map(String::as_str).collect()
        }
        (_, Verdict::Incorrect) => {
            Vec::from_iter(findings.remarks.iter().find_map(|remark| match remark {
                Remark::Symbols { alive: Some(alive), dead: Some(dead) }
                    if is_letter(alive) && is_letter(dead) =>
                {
                    Some(dead.as_str())
                }
                _ => None,
            }))
        }
        _ => Vec::new(),
    }
}

fn read_and_check(bytes: &[u8], rule: Rule, border: Option<Border>, hints: &Hints) -> AnyStart {
    let reading = read_output(bytes, hints);
    let mut checked = match &reading.boards {
        Ok(printed) if printed.len() > 1 => check_runs(printed, rule, border),
        Ok(_) => AnyStart::unjudged(rule, Some(Undecided::LoneBoard)),
        Err(_) => AnyStart::unjudged(rule, None),
    };
    checked.findings.refusal = reading.boards.err();
    checked.findings.remarks = reading.remarks;
    // Two boards are as often the first and the last, and then no cell shows how it was decided.
    if checked.has_guessed_generation() && checked.findings.boards.len() == 2 {
        checked.findings.observations.clear();
        checked.findings.look_at.clear();
    }
    AnyStart { is_border_given: border.is_some(), ..checked }
}

fn check_runs(printed: &[PrintedBoard], rule: Rule, border: Option<Border>) -> AnyStart {
    let is_set_up = matches!(printed, [first, start, _, ..]
        if first.board.population() == 0 && start.board.population() > 0
            && first.label.is_none_or(|label| Some(label) >= start.label));
    let runs = runs(&printed[usize::from(is_set_up)..]);
    let mut all = runs.iter().map(|run| best_fit(run, rule, border));
    let first = all.next().expect("there is a run");
    let is_wrong = |run: &AnyStart| run.findings.verdict != Verdict::Correct;
    let shown = if is_wrong(&first) { first } else { all.find(is_wrong).unwrap_or(first) };
    AnyStart { empty_board: is_set_up.then(|| printed[0].line), runs: runs.len(), ..shown }
}

/// Splits the boards wherever the headings begin again, as in 0, 1, 2, 0, 1. Each run has a step.
fn runs(printed: &[PrintedBoard]) -> Vec<&[PrintedBoard]> {
    let labels = |index: usize| [printed[index].label, printed[index + 1].label];
    let is_first = |&index: &usize| labels(0)[0] < labels(0)[1] && labels(index) == labels(0);
    let mut firsts = vec![0];
    firsts.extend((2..printed.len() - 1).filter(is_first));
    firsts.push(printed.len());
    firsts.windows(2).map(|pair| &printed[pair[0]..pair[1]]).collect()
}

fn best_fit(printed: &[PrintedBoard], rule: Rule, given: Option<Border>) -> AnyStart {
    let start = &printed[0].board;
    let is_ring_empty = !start.organisms().any(|cell| start.size().is_on_border(cell));
    let is_tried = |&border: &Border| match given {
        Some(given) => border == given,
        None => border != Border::Infertile || is_ring_empty,
    };
    let numbered =
        |border| (border, number(printed, generations(start, rule, border), start.size().area()));
    let all: Vec<_> = BORDERS.into_iter().filter(is_tried).map(numbered).collect();
    let judged = |(border, numbering): &(Border, Numbering)| {
        let (kept, case, repeats) = without_repeats(printed, numbering, rule, *border);
        AnyStart { repeats, ..AnyStart::new(judge(kept, &case)) }
    };

    // Under another border, a board may pass for a much later generation.
    let right = all.iter().filter(|(_, numbering)| numbering.is_right);
    if let Some(best) = right.clone().min_by_key(|(_, it)| it.generations.last()) {
        let tried = all.iter().map(|(border, _)| *border).filter(|_| best.1.is_guess);
        if let Some(slip) = slip_if_consecutive(printed, rule, tried) {
            let undecided = Undecided::Unnumbered(best.1.generations.clone(), Box::new(slip));
            return AnyStart::unjudged(rule, Some(undecided));
        }
        let alike = right.filter(|(_, it)| it.generations == best.1.generations);
        return AnyStart { borders: alike.map(|(border, _)| *border).collect(), ..judged(best) };
    }
    let unbounded = given.is_none().then(|| as_unbounded(printed, rule)).flatten();
    let nearest = || all.iter().map(judged).min_by_key(|it| blame(&it.findings));
    unbounded.or_else(nearest).expect("there is a border")
}

/// One slip in the steps that prints these boards as consecutive generations, under any of the `borders`.
fn slip_if_consecutive(
    printed: &[PrintedBoard],
    rule: Rule,
    mut borders: impl Iterator<Item = Border>,
) -> Option<Diagnosis> {
    borders.find_map(|border| {
        let case = Case::new(TITLE, printed[0].board.clone(), rule, border, printed.len() - 1);
        let mut all = judge(printed.to_vec(), &case).diagnoses.into_iter();
        all.find(|it| it.mistakes.len() == 1 && it.recipe.slips().len() == 1)
    })
}

/// The boards that show a generation for the first time, the case that asks for just those, and the
/// lines of the others.
fn without_repeats(
    printed: &[PrintedBoard],
    numbering: &Numbering,
    rule: Rule,
    border: Border,
) -> (Vec<PrintedBoard>, Case, Vec<usize>) {
    let mut listed = numbering.generations.clone();
    let (mut kept, mut repeats) = (vec![printed[0].clone()], Vec::new());
    for (pair, board) in listed.windows(2).zip(&printed[1..]) {
        match pair[0] == pair[1] {
            true => repeats.push(board.line),
            false => kept.push(board.clone()),
        }
    }
    listed.dedup();
    let mut case = Case::new(TITLE, kept[0].board.clone(), rule, border, listed[listed.len() - 1]);
    if listed.len() <= case.generations {
        case.printed = Printed::Listed(listed);
    }
    (kept, case, repeats)
}

/// The findings, if the boards are right as a window on a colony that may grow past it.
fn as_unbounded(printed: &[PrintedBoard], rule: Rule) -> Option<AnyStart> {
    let (start, size) = (&printed[0].board, printed[0].board.size());
    let inside = |cell: Cell| Cell::new(cell.row + MARGIN, cell.col + MARGIN);
    let wide = Size::new(size.rows + 2 * MARGIN, size.cols + 2 * MARGIN);
    let wide = Board::with_organisms(wide, start.organisms().map(inside));
    let run = generations(&wide, rule, Border::Dead)
        .map(|board| Board::from_fn(size, |cell| board.is_alive(inside(cell))));
    let numbering = number(printed, run, wide.size().area());
    // Every glider leaves a window empty in the end.
    if !numbering.is_right
        || numbering.is_guess
        || printed.iter().any(|board| !board.unset.is_empty())
    {
        return None;
    }
    let (kept, case, repeats) = without_repeats(printed, &numbering, rule, Border::Dead);
    let boards = compare::exact(kept, case.printed_generations());
    let findings = Findings { boards, ..Findings::new(&case, Verdict::Correct) };
    Some(AnyStart { is_unbounded: true, repeats, ..AnyStart::new(findings) })
}

/// How much a border leaves to the student's fault. No border was assigned, so the least is fair.
fn blame(findings: &Findings) -> impl Ord + use<> {
    let mistakes = findings.diagnoses.first().map(|best| &best.mistakes);
    (
        mistakes.map_or(usize::MAX, Vec::len),
        mistakes.is_some_and(|mistakes| mistakes.contains(&Mistake::WrongBorder)),
        Reverse(findings.first_wrong().map_or(usize::MAX, |board| board.generation)),
        findings.first_wrong().map_or(0, |board| board.wrong.len()),
    )
}
