//! The mistaken methods that are tried, each list with the forms that learners write most first.
//!
//! Wrong rules are not listed: they are read off the student's boards.

use lifeteach_trace::{
    Addends, Beyond, Counter, Edge, Edges, Entry, Handover, Method, Offset, Restart, Scan, Stale,
};

use crate::Mistake;

/// The mistakes by which `method` differs from the `right` one, in no order.
pub fn mistakes(method: &Method, right: &Method) -> impl Iterator<Item = Mistake> + use<> {
    let handover = match method.handover {
        Handover::InPlace | Handover::InPlaceLater | Handover::LineByLine => Some(Mistake::InPlace),
        Handover::NeverCopied | Handover::AlwaysFromStart => Some(Mistake::NotCopiedBack),
        Handover::Wiped => Some(Mistake::BoardWiped),
        Handover::Transposed => Some(Mistake::Transposed),
        Handover::StaleWork { .. } => Some(Mistake::StaleWorkArray),
        _ => None,
    };
    let others = [
        (method.counter != Counter::EachCell, Mistake::CounterNotReset),
        (method.restart != Restart::Never, Mistake::StartReapplied),
        (method.stale_picture, Mistake::StalePrintArray),
        (method.edges.sides != right.edges.sides, Mistake::WrongBorder),
        (method.table != right.table, Mistake::WrongRule),
    ];
    let others = others.into_iter().filter_map(|(differs, mistake)| differs.then_some(mistake));
    handover.into_iter().chain(others).chain(sum_mistakes(method.addends))
}

/// The mistakes in a sum. The cell itself in the place of one neighbor is a single typo.
pub fn sum_mistakes(addends: Addends) -> impl Iterator<Item = Mistake> {
    let wrong_neighbors = addends.with(Offset::ITSELF, 0) != Addends::NEIGHBORS;
    let is_typo = changed_terms(addends) == 2 && addends.terms().count() == 8;
    let counts_itself = addends.times(Offset::ITSELF) > 0 && !is_typo;
    counts_itself
        .then_some(Mistake::CountsItself)
        .into_iter()
        .chain(wrong_neighbors.then_some(Mistake::WrongNeighbors))
}

/// How many places of the block are added otherwise than they should be.
pub fn changed_terms(addends: Addends) -> usize {
    Offset::BLOCK
        .iter()
        .filter(|&&offset| addends.times(offset) != Addends::NEIGHBORS.times(offset))
        .count()
}

/// How many terms and table entries differ from the `right` method's.
pub fn distance(method: &Method, right: &Method) -> usize {
    let entries =
        Entry::all().filter(|&entry| method.table.lives(entry) != right.table.lives(entry));
    changed_terms(method.addends) + entries.count()
}

/// Whether `method` makes its mistake in a form that learners seldom write.
pub fn is_rare(method: &Method) -> bool {
    let Handover::StaleWork { stale, swapped } = method.handover else { return false };
    stale == Stale::SurvivalUnwritten || swapped && stale != Stale::StaysEmptyUnwritten
}

/// The right method, and those that differ from it in anything but addends, table and edges.
pub fn outlines(right: &Method) -> Vec<Method> {
    let mut outlines = Vec::new();
    for (handover, scan) in handovers() {
        for (counter, scan) in counters(handover, scan) {
            for restart in [Restart::Never, Restart::BeforePrinting, Restart::AfterPrinting] {
                for stale_picture in [false, true] {
                    let mut method = *right;
                    (method.handover, method.scan, method.counter) = (handover, scan, counter);
                    (method.restart, method.stale_picture) = (restart, stale_picture);
                    outlines.push(method);
                }
            }
        }
    }
    outlines
}

fn handovers() -> Vec<(Handover, Scan)> {
    let stale_work = |stale, swapped| Handover::StaleWork { stale, swapped };
    // The forms left out equal the right method, or a rule under which nothing survives.
    let in_any_order = [
        Handover::Copied,
        Handover::NeverCopied,
        Handover::AlwaysFromStart,
        Handover::Wiped,
        Handover::Transposed,
        stale_work(Stale::OnlyOrganismsWritten, false),
        stale_work(Stale::OwnState, false),
        stale_work(Stale::SurvivalUnwritten, false),
        stale_work(Stale::StaysEmptyUnwritten, true),
        stale_work(Stale::OnlyOrganismsWritten, true),
        stale_work(Stale::OwnState, true),
        stale_work(Stale::OnlyChangesWritten, true),
    ];
    let mut handovers = in_any_order.map(|handover| (handover, Scan::default())).to_vec();
    for scan in Scan::all() {
        let early = [Handover::InPlace, Handover::InPlaceLater, Handover::LineByLine];
        handovers.extend(early.map(|handover| (handover, scan)));
    }
    handovers
}

/// A running sum depends on the order too, unless the handover has already fixed that.
fn counters(handover: Handover, scan: Scan) -> Vec<(Counter, Scan)> {
    let is_fixed =
        matches!(handover, Handover::InPlace | Handover::InPlaceLater | Handover::LineByLine);
    let scans: Vec<Scan> = if is_fixed { vec![scan] } else { Scan::all().take(2).collect() };
    let mut counters = vec![(Counter::EachCell, scan)];
    for counter in [Counter::EachGeneration, Counter::Once, Counter::EachLine] {
        counters.extend(scans.iter().map(|&scan| (counter, scan)));
    }
    counters
}

/// The ways to get the `right` edges wrong. Those that treat all four sides alike come first.
pub fn wrong_edges(right: Edges) -> Vec<Edges> {
    const SIDES: [&[usize]; 9] =
        [&[0, 1, 2, 3], &[0, 2], &[1, 3], &[0, 1], &[2, 3], &[0], &[1], &[2], &[3]];
    let one_more_skipped =
        Edge { skipped: right.sides[0].skipped + 1, beyond: right.sides[0].beyond };
    let visited = |beyond| Edge { skipped: 0, beyond };
    let forms = [
        (visited(Beyond::Nothing), false),
        (visited(Beyond::Wraps), false),
        (one_more_skipped, false),
        (one_more_skipped, true),
        (visited(Beyond::Blind), false),
        (visited(Beyond::Repeats), false),
    ];
    let mut all = Vec::new();
    let mut add = |sides: &[usize], edge: Edge, other_sides: Edge, keeps_skipped| {
        let mut edges = right;
        edges.sides =
            std::array::from_fn(|side| if sides.contains(&side) { edge } else { other_sides });
        edges.keeps_skipped = keeps_skipped;
        if edges != right && !all.contains(&edges) {
            all.push(edges);
        }
    };
    let plain = visited(Beyond::Nothing);
    for sides in SIDES {
        for (edge, keeps_skipped) in forms {
            add(sides, edge, right.sides[0], keeps_skipped);
            // A program that reads some edges oddly may well ignore the assigned border on the rest.
            if edge.skipped == 0 && edge != plain {
                add(sides, edge, plain, false);
            }
        }
    }
    // Loops of the right length that begin a line early or late, as when counting from 0.
    add(&[1, 3], one_more_skipped, plain, false);
    add(&[0, 2], one_more_skipped, plain, false);
    all
}

/// The right sum, and those that one slip gives: terms left out, one twice, or one for another.
pub fn likely_sums() -> Vec<Addends> {
    let right = Addends::NEIGHBORS;
    let mut sums = subsets(right, 0, |_| true);
    for twice in Offset::neighbors() {
        sums.push(right.with(twice, 2));
        let others = Offset::neighbors().filter(|&other| other != twice);
        sums.extend(others.map(|left_out| right.with(twice, 2).with(left_out, 0)));
    }
    sums.iter().flat_map(|&sum| [sum, sum.with(Offset::ITSELF, 1)]).collect()
}

/// The sums of eight terms in which more than one neighbor stands in the place of another.
pub fn sums_with_more_typos() -> Vec<Addends> {
    let count = |sum: Addends, times| {
        Offset::neighbors().filter(|&offset| sum.times(offset) == times).count()
    };
    let shortened = subsets(Addends::NEIGHBORS, 0, |_| true)
        .into_iter()
        .filter(|&sum| (2..=4).contains(&count(sum, 0)));
    let doubled = shortened.flat_map(|sum| subsets(sum, 2, move |offset| sum.times(offset) == 1));
    doubled.filter(|&sum| count(sum, 2) == count(sum, 0)).collect()
}

/// `sum` with each subset of the `eligible` neighbors added that many `times`, the empty one first.
fn subsets(sum: Addends, times: u8, eligible: impl Fn(Offset) -> bool) -> Vec<Addends> {
    let mut sums = vec![sum];
    for offset in Offset::neighbors().filter(|&offset| eligible(offset)) {
        for index in 0..sums.len() {
            sums.push(sums[index].with(offset, times));
        }
    }
    sums
}
