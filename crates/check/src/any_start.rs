//! A check that needs no assignment: the first board is the start, and the rest must follow from it.

use std::cmp::Reverse;

use lifeteach_assignment::{Case, Printed, limits};
use lifeteach_model::Mistake;
use lifeteach_reader::{Hints, PrintedBoard, Symbols, read_output};
use lifeteach_reference::{Board, Border, Rule, Size};

use crate::findings::{Findings, Verdict};
use crate::judge::judge;

/// The commonest first, since that one is reported where several fit alike.
const BORDERS: [Border; 3] = [Border::Dead, Border::Infertile, Border::Wrap];

const TITLE: &str = "its own start";

/// What an output shows when it is held to its own first board.
#[derive(Debug, Clone)]
pub struct AnyStart {
    /// Under the border that fits best. A lone board has no step to judge, and is `Unreadable`
    /// with no refusal.
    pub findings: Findings,
    /// The borders under which every board is right.
    pub borders: Vec<Border>,
    /// Whether the border was named, so that no other was tried.
    pub is_border_given: bool,
}

/// Checks an output by `rule` from its own first board, under `border` or else any that fits.
pub fn check_any_start(
    bytes: &[u8],
    rule: Rule,
    border: Option<Border>,
    symbols: &Symbols,
) -> AnyStart {
    let reading = read_output(bytes, &Hints { named: symbols.clone(), ..Hints::default() });
    let (findings, borders) = match reading.boards {
        Ok(printed) if printed.len() > 1 => best_fit(&printed, rule, border),
        unjudged => {
            let nothing = Case::new(TITLE, Board::empty(Size::new(1, 1)), rule, Border::Dead, 0);
            let findings = Findings::new(&nothing, Verdict::Unreadable);
            (Findings { refusal: unjudged.err(), ..findings }, Vec::new())
        }
    };
    let findings = Findings { remarks: reading.remarks, ..findings };
    AnyStart { findings, borders, is_border_given: border.is_some() }
}

fn best_fit(
    printed: &[PrintedBoard],
    rule: Rule,
    given: Option<Border>,
) -> (Findings, Vec<Border>) {
    let start = &printed[0].board;
    let is_ring_empty = !start.organisms().any(|cell| start.size().is_on_border(cell));
    let borders: Vec<Border> = match given {
        Some(border) => vec![border],
        None => {
            BORDERS.into_iter().filter(|&one| one != Border::Infertile || is_ring_empty).collect()
        }
    };
    let consecutive = |border| Case::new(TITLE, start.clone(), rule, border, printed.len() - 1);
    let as_headed = |border| {
        let listed = headed_generations(printed)?;
        let generations = *listed.last()?;
        Some(Case { generations, printed: Printed::Listed(listed), ..consecutive(border) })
    };
    let is_right = |case: &Case| {
        case.expected().zip(printed).all(|((_, expected), board)| expected == board.board)
    };
    let right: Vec<Case> = (borders.iter())
        .filter_map(|&border| {
            Some(consecutive(border))
                .filter(is_right)
                .or_else(|| as_headed(border).filter(is_right))
        })
        .collect();
    if let Some(case) = right.first() {
        return (judge(printed.to_vec(), case), right.iter().map(|case| case.border).collect());
    }
    let judged = |&border| {
        judge(printed.to_vec(), &as_headed(border).unwrap_or_else(|| consecutive(border)))
    };
    (borders.iter().map(judged).min_by_key(blame).expect("there is a border"), Vec::new())
}

/// The generations by the boards' headings, if those rise and skip some, as in 0, 5 and 10.
fn headed_generations(printed: &[PrintedBoard]) -> Option<Vec<usize>> {
    let first = printed[0].label?;
    let listed: Vec<usize> =
        printed.iter().map(|board| board.label?.checked_sub(first)).collect::<Option<_>>()?;
    let most = limits::GENERATIONS.min(limits::CELLS_IN_ALL / printed[0].board.size().area());
    let skips = (printed.len()..=most).contains(listed.last()?);
    (skips && listed.is_sorted_by(|one, next| one < next)).then_some(listed)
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
