//! Every method gives the results that it gave in the first release.

use std::fmt::Write;

use lifeteach_reference::{Board, Border, Cell, Rule, Size};
use lifeteach_trace::cursor::{Cursor, Direction, Grain};
use lifeteach_trace::{
    Beyond, Counter, Entry, Handover, Method, Offset, Restart, Run, Scan, Stale, printed_boards,
};

const GENERATIONS: usize = 5;

/// Numbers that no library's update can change.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

fn method(dice: &mut Dice) -> Method {
    use {Counter::*, Handover::*, Stale::*};
    let border = dice.one_of(&[Border::Infertile, Border::Dead, Border::Wrap]);
    let mut method = Method::right(Rule::CONWAY, border);
    let stale = dice.one_of(&[
        OnlyOrganismsWritten,
        StaysEmptyUnwritten,
        SurvivalUnwritten,
        OnlyChangesWritten,
        OwnState,
    ]);
    let stale = StaleWork { stale, swapped: dice.below(2) == 0 };
    let plain = [
        Copied,
        InPlace,
        InPlaceLater,
        LineByLine,
        NeverCopied,
        AlwaysFromStart,
        Wiped,
        Transposed,
    ];
    method.handover = if dice.below(3) == 0 { stale } else { dice.one_of(&plain) };
    method.scan = dice.one_of(&Scan::all().collect::<Vec<_>>());
    method.counter = dice.one_of(&[EachCell, EachCell, EachCell, EachLine, EachGeneration, Once]);
    method.restart =
        dice.one_of(&[Restart::Never, Restart::BeforePrinting, Restart::AfterPrinting]);
    for _ in 0..dice.below(3) {
        method.addends = method.addends.with(dice.one_of(&Offset::BLOCK), dice.below(4) as u8);
        let entry = Entry::new(dice.below(2) == 0, dice.below(10));
        method.table = method.table.with(entry, dice.below(2) == 0);
    }
    for _ in 0..dice.below(4) {
        let side = &mut method.edges.sides[dice.below(4)];
        side.skipped = dice.one_of(&[0, 0, 0, 1, 1, 2, 255]);
        side.beyond =
            dice.one_of(&[Beyond::Nothing, Beyond::Wraps, Beyond::Repeats, Beyond::Blind]);
    }
    (method.edges.keeps_skipped, method.stale_picture) = (dice.below(3) == 0, dice.below(4) == 0);
    method
}

/// All that the crate tells of one random method on one random board.
fn results(dice: &mut Dice) -> Result<String, std::fmt::Error> {
    let size = Size::new(dice.below(7), dice.below(7));
    let start = Board::from_fn(size, |_| dice.below(5) < 2);
    let (method, other) = (method(dice), method(dice));
    let run = Run::new(&start, method, GENERATIONS);
    let mut text = format!("{method:?}\n");
    for (generation, picture) in printed_boards(&start, &method).take(GENERATIONS + 2).enumerate() {
        writeln!(text, "{:?}", (picture, run.board(generation), run.printed(generation)))?;
        for cell in size.cells().chain([Cell::new(0, 2), Cell::new(2, 9), Cell::new(9, 0)]) {
            let frame = run.frame(cell, generation).map(|frame| (frame.reading, frame.writing));
            writeln!(text, "{cell} {frame:?}")?;
            let Some(record) = run.record(cell, generation) else { continue };
            let sums = (record.carried, record.sum, record.neighbors());
            let states = (record.was_alive, record.law, record.written, record.alive);
            writeln!(text, "{sums:?} {states:?}")?;
            for term in record.addends {
                writeln!(text, "{:?}", (term.offset, term.cell, term.alive, term.changed_early))?;
            }
        }
    }
    let mut cursor = Cursor::beside_run(run, Run::new(&start, other, GENERATIONS));
    writeln!(text, "{:?}", cursor.terms().collect::<Vec<_>>())?;
    for _ in 0..20 {
        cursor.step(dice.one_of(&[Grain::Addend, Grain::Cell]), Direction::Forward);
        if dice.below(3) == 0 {
            cursor.go_to_difference(Direction::Forward);
        }
        writeln!(text, "{:?}", (cursor.position(), cursor.last_step(), cursor.stage()))?;
    }
    Ok(text)
}

/// The digest is FNV-1a. It was taken by running this test against the first release.
#[test]
fn random_methods_give_the_released_results() {
    let (mut dice, mut digest) = (Dice(1970), 0xcbf2_9ce4_8422_2325_u64);
    for _ in 0..600 {
        for byte in results(&mut dice).unwrap().bytes() {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
    assert_eq!(digest, 0x5b5d_f640_90ef_5b80);
}
