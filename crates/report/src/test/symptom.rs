//! The words for a mistake that the runs show, where no slip prints them.

use lifeteach_check::{Miscount, Symptom};

use crate::mistakes;
use crate::view::Cause;
use crate::words::list;

/// What the program does, as a clause.
pub fn title(symptom: &Symptom) -> &'static str {
    match (symptom, symptom.mistake()) {
        // The output may be right, in a layout that cannot be read.
        (Symptom::Misprinted, _) => "the trouble is in the printing, and not in the steps",
        (_, Some(mistake)) => mistakes::title(mistake),
        (_, None) => "something is left over from an earlier generation",
    }
}

/// The cause, unless the refusal of a damaged board has told it.
pub fn cause(symptom: &Symptom) -> Option<Cause> {
    let (evidence, look_at) = match symptom {
        Symptom::Damage(..) => return None,
        Symptom::NoResult(generation, cell) => (
            format!(
                "The start is printed whole, but {cell} in generation {generation} is neither an \
                 organism nor an empty cell."
            ),
            "does every path through your tests write a result, with = and not ==? Do the loops \
             and the copy reach every cell?",
        ),
        Symptom::Misprinted => (
            "What your program prints for generation 1 of a crowded start is just what it prints \
             when it is given the right generation 1 as its start. The same goes for the next \
             generations. So your steps are right, as far as your output shows them."
                .to_owned(),
            "the lines that print. Which array do they read, with which subscripts, and where does \
             each loop and each row end?",
        ),
        Symptom::CarriedOver { generation, is_at_edge } => (
            format!(
                "Your generation {} is right, and the next is not. But when lifeteach gives your \
                 program that same board as its start, the step from it comes out right. So \
                 something besides the board counts. If you do not find it in the step, see \
                 whether the printing differs from one generation to the next.",
                generation - 1
            ),
            match is_at_edge {
                true => {
                    "what lies just outside the board. Do the loops put an organism there, or does \
                         the copy leave one, which the next sum then counts?"
                }
                false => {
                    "are there still two arrays after the copy or the swap? Does every cell get a \
                          result in every generation, from the board alone? Does each count begin at 0?"
                }
            },
        ),
        Symptom::Miscounted(miscount) => (
            miscounted(miscount),
            "the subscripts of each term, and the bounds of each loop or slice, in the sum. For \
             that one cell, print the row and the column of every cell that is added.",
        ),
    };
    Some(Cause {
        id: symptom.id(),
        lead: if symptom.is_thin() { "Possible cause" } else { "Likely cause" },
        title: title(symptom).to_owned(),
        paragraphs: vec![evidence],
        look_at: look_at.to_owned(),
    })
}

fn miscounted(Miscount { cell, neighbors, itself, stranger }: &Miscount) -> String {
    let ways = [
        (0, "leaves out", ""),
        (2, "counts", " twice"),
        (3, "counts", " three times"),
        (-1, "subtracts", ""),
    ];
    let with = |weight| neighbors.iter().filter(move |it| it.1 == weight).map(|it| it.0);
    let told = |(weight, verb, times)| {
        with(weight).next().map(|_| format!("{verb} {}{times}", list(with(weight), "and")))
    };
    let mut faults: Vec<String> = ways.into_iter().filter_map(told).collect();
    faults.extend((*itself > 0).then(|| "counts the cell itself".to_owned()));
    faults.extend((*itself < 0).then(|| "subtracts the cell itself".to_owned()));
    faults.extend(stranger.map(|it| format!("counts {it}, which is not a neighbor")));
    format!(
        "Your sum for {cell} {}. That shows when your program is run on starts of a few \
         organisms. On those, your laws do just what that sum calls for.",
        faults.join(". It ")
    )
}
