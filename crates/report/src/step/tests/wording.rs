//! What is said of each kind of mistake, at the first cell that it gets wrong.

use super::*;

type Slip = fn(&mut Method);

const SLIPS: [(&str, Slip); 18] = [
    ("in place", |method| method.handover = Handover::InPlace),
    ("in place later", |method| method.handover = Handover::InPlaceLater),
    ("line by line, by columns", |method| {
        (method.handover, method.scan.by_column) = (Handover::LineByLine, true);
    }),
    ("counts itself", |method| method.addends = method.addends.with(Offset::ITSELF, 1)),
    ("one neighbor for another", |method| {
        method.addends = method.addends.with(Offset::BLOCK[7], 2).with(Offset::BLOCK[8], 0);
    }),
    ("survives four", |method| method.table = method.table.with(Entry::new(true, 4), true)),
    ("sum runs on", |method| method.counter = Counter::EachGeneration),
    ("fertile border", |method| method.edges = Border::Dead.into()),
    ("skips a row", |method| method.edges.sides[0].skipped = 2),
    ("never reads the edge", |method| {
        method.edges = Border::Dead.into();
        method.edges.sides[0].beyond = Beyond::Blind;
    }),
    ("never copied", |method| method.handover = Handover::NeverCopied),
    ("always from the start", |method| method.handover = Handover::AlwaysFromStart),
    ("wiped", |method| method.handover = Handover::Wiped),
    ("written transposed", |method| method.handover = Handover::Transposed),
    ("deaths not written", |method| {
        method.handover =
            Handover::StaleWork { stale: Stale::OnlyOrganismsWritten, swapped: false };
    }),
    ("own state from the work array", |method| {
        method.handover = Handover::StaleWork { stale: Stale::OwnState, swapped: true };
    }),
    ("start set again", |method| method.restart = Restart::BeforePrinting),
    ("picture never cleared", |method| method.stale_picture = true),
];

#[test]
fn each_mistake_is_told() {
    let start = Board::from_picture("....... ..XXX.. ..XX... ....X.. .X..... ....... .......");
    let case = Case::new("", start, Rule::CONWAY, Border::Infertile, 3);
    let mut told = String::new();
    for (name, slip) in SLIPS {
        let mut method = right_method(&case);
        slip(&mut method);
        let mut stepper = Stepper::with_method(&case, method);
        let decided = stepper.view(ROOM);
        told += &format!("== {name}: {}\n", decided.heading);
        for line in &decided.sides[1].code {
            told += &format!("{} {}\n", if line.mistaken { '!' } else { ' ' }, line.text);
        }
        stepper.act(Action::Recount);
        let mut shown = 0;
        while stepper.view(ROOM).position != decided.position {
            let narration = stepper.view(ROOM).narration;
            if narration.contains("mistaken") && !narration.contains(" too: ") && shown < 2 {
                shown += 1;
                told += &format!("- {narration}\n");
            }
            stepper.act(Action::NextAddend);
        }
        told += &format!("- {}\n\n", decided.narration);
    }
    insta::assert_snapshot!(told);
}
