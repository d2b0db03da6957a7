//! Rows that are printed one to a line, for one board or for several side by side.

use std::rc::Rc;

use lifeteach_reference::Size;

use super::figures;
use super::lexer::ONLY_DIGITS;
use super::scan::{Cells, SLACK, Scan};
use super::sides::without_sides;
use crate::heading::names_generation;
use crate::hints::Hints;
use crate::rows::{Figure, OddLine, Row, RowKind, Rows};
use crate::symbol::{SURE_CELLS, draws_rules, has_prose, is_bar};
use crate::tally::by_weight;
use crate::text::Cleaning;
use crate::thresholds::{LEAST_SIDE, RING, SAMPLE_LINES, is_half};

/// The votes of a rule with something beside it, of any other line with one symbol, and of a line with both.
const RULE_VOTES: usize = 1;
const UNIFORM_VOTES: usize = 2;
const MIXED_VOTES: usize = 6;
/// A look is the rival of the usual one if it has one in so many of its votes.
const RIVAL_SHARE: usize = 3;

/// What is assumed in taking a line as long as a board for a row of several.
const ROW_OF_BOARDS: usize = 2;
/// The dots that may end a sentence.
const ELLIPSIS: usize = 3;

/// What the rows of a file have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    len: usize,
    margin: u32,
    is_packed: bool,
    is_barred: bool,
    has_total: bool,
}

/// What each line is held to.
struct Usual {
    model: Cells,
    width: usize,
    /// Whether wider gaps part the rows that share a line.
    has_gaps: bool,
    has_two_spacings: bool,
}

enum Verdict {
    Row(Cells),
    /// A row with a prompt or a heading on its line, unless it is only a heading.
    RowBesideWords(Cells),
    Odd,
    Other,
}

pub fn rows(scan: &Scan, hints: &Hints) -> Vec<Rows> {
    let mut all = Vec::new();
    for (width, model) in widths(scan, hints).into_iter().flat_map(|width| models(scan, width)) {
        let piece = scan.pieces(&model)[0];
        let has_gaps = model.len() > width && piece == width;
        // A row with a gap in it is as much of an assumption as two rows in a line are.
        let is_gapped = piece < width && Some(width) != hints.size().map(|size| size.cols);
        // A line that holds just a board is seldom a row of as many boards that touch, and a list
        // of lists never is.
        let is_nested = ["[[", "]]"].iter().all(|it| scan.text.whole(model.line()).contains(it));
        let is_flat = model.len() > width
            && (is_nested || piece > width && Some(piece) == hints.size().map(Size::area));
        // One board may be printed by lines of its own, which space its empty rows otherwise too.
        // But `- - -` is as likely a rule.
        let has_two_spacings = !scan.pair.has_digits()
            && !draws_rules(&scan.pair.ground)
            && sample(scan).any(|it| {
                (it.kind, it.len(), it.others) == (RowKind::Certain, width, 0)
                    && it.is_packed != model.is_packed
            });
        let usual = Usual { model, width, has_gaps, has_two_spacings };
        let verdicts: Vec<Verdict> = scan.lines.iter().map(|it| judge(scan, it, &usual)).collect();
        let has_words = verdicts.iter().any(|it| matches!(it, Verdict::RowBesideWords(_)));
        for takes_words in [false, true].into_iter().take(1 + usize::from(has_words)) {
            let mut rows = collect(scan, &verdicts, width, takes_words);
            rows.assumptions = usize::from(takes_words)
                + usize::from(model.len() > width || is_gapped)
                + ROW_OF_BOARDS * usize::from(is_flat);
            // Of two guesses that find as much, the one with evenly spaced cells is likelier.
            rows.windows[0].distance = usize::from(piece < width);
            all.extend(without_sides(scan, &rows, &model, hints));
            all.push(rows);
        }
    }
    all
}

/// A row of this width with the usual look, and one of any rival that is spaced the other way.
/// Tables of sums that hold only 0s and 1s may be told from the boards by nothing else.
///
/// ```text
/// 0110        0 1 1 0
/// a board     its sums
/// ```
fn models(scan: &Scan, width: usize) -> Vec<(usize, Cells)> {
    let fitting = sample(scan).filter_map(|cells| cells.as_rows_of(width));
    let looks: Vec<_> =
        by_weight(fitting.clone().map(|it| (look(scan, &it), votes(&it)))).take(2).collect();
    let is_model = |&&(look, votes): &&(Look, usize)| {
        look == looks[0].0
            || (scan.pair.has_digits()
                && look.is_packed != looks[0].0.is_packed
                && votes * RIVAL_SHARE > looks[0].1)
    };
    let model = |&(wanted, _): &(Look, usize)| fitting.clone().find(|it| look(scan, it) == wanted);
    looks.iter().filter(is_model).filter_map(model).map(|model| (width, model)).collect()
}

/// The lengths that a row may have: the assigned one, that between gaps, and the usual line's.
fn widths(scan: &Scan, hints: &Hints) -> Vec<usize> {
    let usual =
        by_weight(sample(scan).map(|cells| (std::cmp::Reverse(cells.len()), votes(cells)))).next();
    let Some(usual) = usual.map(|(len, _)| len.0) else { return Vec::new() };
    let model = sample(scan).find(|cells| cells.len() == usual);
    let piece = model.map(|model| scan.pieces(model)[0]).filter(|piece| usual % piece == 0);
    let assigned = hints.size().map(|size| size.cols);
    let framed = assigned.map(|cols| cols + RING).filter(|framed| usual % framed == 0);
    let mut widths = Vec::new();
    for width in [assigned, piece, Some(usual), framed].into_iter().flatten() {
        if width >= hints.least().cols && !widths.contains(&width) {
            widths.push(width);
        }
    }
    widths
}

/// What a line is, beside the usual row `. X . .`.
///
/// ```text
/// . . X .                  a row
/// Press Enter... . X . .   a row beside words
/// . X .                    odd
/// -------                  something else
/// ```
fn judge(scan: &Scan, line: &Cells, usual: &Usual) -> Verdict {
    let &Usual { ref model, width, has_gaps, has_two_spacings } = usual;
    let cells = line.as_rows_of(width).or_else(|| without_control(scan, line, model));
    let is_whole = |cells: &Cells| !has_gaps || scan.pieces(cells).iter().all(|&it| it == width);
    let Some(cells) = cells.filter(is_whole) else { return odd_or_other(scan, line, width) };
    let is_uniform = cells.kind != RowKind::Certain;
    // `-----` is no row of `- - -`, nor is the heading `101` one of `1 0 1`.
    let is_spaced_otherwise = cells.is_packed != model.is_packed
        && cells.len() == line.len()
        && width > 1
        && !has_two_spacings
        && scan.pair.has_even_symbols()
        && !scan.pair.has_ages();
    let has_total = |cells: &Cells| !scan.text.right_margin(cells.line()).is_empty();
    let is_lid = is_uniform
        && (model.is_barred && !cells.is_barred)
        && draws_rules(scan.pair.symbol(scan.marks(&cells)[0].ink()));
    let is_too_long = || cells.len() > model.len() && scan.pieces(&cells)[0] != width;
    let is_rule = is_lid
        || cells.kind == RowKind::Rule && (cells.is_barred != model.is_barred || is_too_long());
    // A rule has no number, so this is a row whose number is out of step: `11 |-----`.
    let has_number = scan.text.lines[model.line()].cleaning == Cleaning::Unnumbered
        && cells.margin == ONLY_DIGITS
        && cells.is_one_strip()
        && scan.text.line(cells.line()).trim_ascii_start().starts_with(char::is_numeric);
    if has_number && is_uniform {
        Verdict::Row(cells)
    } else if is_rule
        || figures::is_part_of_text(scan, &cells)
        || (is_spaced_otherwise && (is_uniform || scan.pair.has_digits()))
    {
        Verdict::Other
    } else if scan.pair.has_digits() && has_total(model) && !has_total(line) && cells.others == 0 {
        // The total of a row that lacks a cell would take that cell's place: `00  0`.
        Verdict::Odd
    } else if has_other_symbol(scan, line) {
        Verdict::Odd
    } else if cells.margin == model.margin {
        Verdict::Row(cells)
    } else if (cells.has_words || cells.is_apart)
        && (cells.is_one_strip()
            || !is_uniform
            || (cells.kind == RowKind::Uniform && !cells.has_words))
    {
        // The dots of `Press Enter...` are no row of three, nor are the digits of `Generation 100`.
        let is_heading = || names_generation(scan.text.line(line.line()));
        let is_only_lent = line.has_lent()
            && cells.len() == line.len()
            && width <= ELLIPSIS
            && (is_uniform || is_heading());
        if is_only_lent { Verdict::Other } else { Verdict::RowBesideWords(cells) }
    } else if cells.kind == RowKind::Rule {
        Verdict::Other
    } else {
        Verdict::Odd
    }
}

/// Where the boards have one symbol only, a word beside a row may be the other: `dead dead alive`.
fn has_other_symbol(scan: &Scan, cells: &Cells) -> bool {
    let line = scan.text.line(cells.line());
    scan.pair.figure == Figure::Absent && cells.has_words && !line.contains('=') && !has_prose(line)
}

/// The row that follows a digit in column 1, which old printers took for an order to skip.
///
/// ```text
/// 1 0 0 1
///   0 1 0
/// ```
fn without_control(scan: &Scan, cells: &Cells, model: &Cells) -> Option<Cells> {
    let marks = scan.marks(cells);
    let is_controlled = scan.pair.has_digits()
        && cells.len() == model.len() + 1
        && marks[0].column() == 0
        && scan.text.line(model.line()).starts_with(' ')
        && marks[1].column() == scan.marks(model)[0].column();
    is_controlled.then(|| cells.without_first())
}

/// Whether a line that is no row is a damaged one.
///
/// ```text
/// .X..X.     is one, among rows of 7
/// 3.5 s      is not
/// ```
fn odd_or_other(scan: &Scan, cells: &Cells, width: usize) -> Verdict {
    let is_mostly_cells = cells.len() > cells.others as usize && !cells.has_words;
    let is_long_and_mixed =
        cells.len() + SLACK >= width.max(SURE_CELLS + SLACK) && cells.kind == RowKind::Certain;
    let is_ruled_heading = cells.kind == RowKind::Rule && cells.margin == ONLY_DIGITS;
    // A cell too many may have been wrapped onto a line of its own.
    let is_like_row = (cells.others == 0 && !scan.text.has_junk)
        || (is_half(cells.len(), width) && (is_mostly_cells || is_long_and_mixed));
    if is_like_row && !is_ruled_heading && !figures::are_in(scan, cells, width) {
        Verdict::Odd
    } else {
        Verdict::Other
    }
}

fn collect(scan: &Scan, verdicts: &[Verdict], width: usize, takes_words: bool) -> Rows {
    let (mut rows, mut odd_lines) = (Vec::with_capacity(verdicts.len()), Vec::new());
    for (at, (line, verdict)) in scan.lines.iter().zip(verdicts).enumerate() {
        let is_numbered = scan.text.lines[line.line()].cleaning == Cleaning::Unnumbered;
        let row = |cells: &Cells| {
            let kind = match cells.kind {
                _ if is_numbered => RowKind::Certain,
                // A rule has no total.
                RowKind::Rule if scan.text.has_total(line.line()) => RowKind::Uniform,
                kind => kind,
            };
            Row::new(cells.line(), cells.first, cells.len() / width, kind)
        };
        let is_sure = line.kind == RowKind::Certain && line.len() >= SURE_CELLS;
        // A row too many of one board may stand beside the frame of the next: `....    +----+`.
        let is_drawn_row = || {
            !line.has_words
                && (line.kind == RowKind::Uniform && !scan.pair.has_digits()
                    || scan.text.line(line.line()).contains(is_bar))
        };
        match verdict {
            Verdict::Row(cells) => rows.push(row(cells)),
            Verdict::RowBesideWords(cells) if takes_words && is_beside_row(scan, verdicts, at) => {
                rows.push(row(cells))
            }
            Verdict::Other => {}
            Verdict::RowBesideWords(_) if !is_sure && !is_drawn_row() => {}
            Verdict::RowBesideWords(_) | Verdict::Odd => {
                let is_plain = matches!(verdict, Verdict::Odd)
                    && (line.others == 0
                        || line.is_one_strip() && (line.is_apart || line.kind == RowKind::Rule));
                let kind = match line.kind {
                    _ if !is_plain || is_numbered => RowKind::Certain,
                    RowKind::Rule if line.len() <= SLACK => RowKind::Uniform,
                    kind => kind,
                };
                odd_lines.push(OddLine { line: line.line(), cells: line.len(), kind });
            }
        }
    }
    Rows { odd_lines, ..Rows::new(scan.pair, Rc::clone(&scan.marks), rows, width) }
}

/// Whether a row is next to the line `at`. A date or a time has digits too, but no row goes on from it.
fn is_beside_row(scan: &Scan, verdicts: &[Verdict], at: usize) -> bool {
    [at.wrapping_sub(1), at + 1].into_iter().filter(|&other| other < verdicts.len()).any(|other| {
        let [own, its] = [at, other].map(|it| scan.lines[it].line());
        let between = own.min(its) + 1..own.max(its);
        let is_row = match verdicts[other] {
            Verdict::Row(_) => true,
            Verdict::RowBesideWords(cells) => {
                cells.has_words && scan.text.letters(own).eq(scan.text.letters(its))
            }
            _ => false,
        };
        is_row && between.len() <= 1 && !scan.text.has_writing(between)
    })
}

fn sample<'a>(scan: &'a Scan) -> impl Iterator<Item = &'a Cells> + Clone {
    // Words stand beside short rows only if they do so line after line.
    let is_like_next = |at: usize| {
        scan.lines.get(at + 1).is_some_and(|next| {
            look(scan, next) == look(scan, &scan.lines[at])
                && next.line() == scan.lines[at].line() + 1
        })
    };
    let lines = scan.lines.iter().enumerate().take(SAMPLE_LINES);
    lines
        .filter(move |&(at, it)| !it.has_words || it.len() >= SURE_CELLS || is_like_next(at))
        .map(|(_, it)| it)
}

fn look(scan: &Scan, cells: &Cells) -> Look {
    let Cells { margin, is_packed, is_barred, .. } = *cells;
    Look {
        len: cells.len(),
        margin,
        is_packed,
        is_barred,
        has_total: scan.text.has_total(cells.line()),
    }
}

pub fn votes(cells: &Cells) -> usize {
    match cells.kind {
        RowKind::Certain if cells.len() >= LEAST_SIDE => MIXED_VOTES,
        RowKind::Rule if cells.others > 0 => RULE_VOTES,
        _ => UNIFORM_VOTES,
    }
}
