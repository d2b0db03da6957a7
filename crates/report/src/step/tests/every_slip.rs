//! Each slip of the model is shown truthfully, at the first cell that it gets wrong.

use lifeteach_model::{
    Action as Does, Array, Language, Part, Slip, Statement, Style, Value, rare_slips,
};

use super::*;

fn soup(border: Border) -> Case {
    let picture = "....... .XX.X.. ..XX.X. .X..XX. .X.X... .......";
    let mut start = Board::from_picture(picture);
    for cell in [Cell::new(1, 3), Cell::new(4, 1), Cell::new(6, 6), Cell::new(3, 7)] {
        start.set(cell, border != Border::Infertile);
    }
    Case::new("", start, Rule::CONWAY, border, 3)
}

#[test]
fn every_slip_is_shown_truthfully_on_an_infertile_border() {
    // There a right program never leaves the array, so the language decides what a slip finds.
    let case = soup(Border::Infertile);
    let languages = [Some(Language::Fortran), Some(Language::C), None];
    let choices = languages.into_iter().cycle().zip(Scan::all().cycle());
    for (mut recipe, (language, scan)) in recipes(&case).zip(choices) {
        (recipe.language, recipe.scan) = (language, scan);
        assert_truthful(&case, &recipe);
    }
}

#[test]
fn every_slip_is_shown_truthfully_on_the_other_borders() {
    for case in [Border::Dead, Border::Wrap].map(soup) {
        // The slips in the other styles are the same on any border.
        let is_new = |slip: &Slip| {
            slip.style == Style::plain()
                || slip.style.is_guarded
                || slip
                    .replacements()
                    .any(|(_, wrong)| matches!(wrong, Statement::Add(Value::Wrapped(_), _)))
        };
        let languages = [None, Some(Language::FortranWithRing), Some(Language::C)];
        let new = recipes(&case).filter(|recipe| recipe.slips().all(is_new));
        for (mut recipe, language) in new.zip(languages.into_iter().cycle()) {
            recipe.language = language;
            assert_truthful(&case, &recipe);
        }
    }
}

#[test]
fn every_rare_slip_is_shown_truthfully() {
    let case = soup(Border::Wrap);
    let right = Recipe::right(case.rule, case.border);
    for recipe in rare_slips(case.border).filter_map(|slip| right.with(Cow::Borrowed(slip))) {
        assert_truthful(&case, &recipe);
    }
}

fn assert_truthful(case: &Case, recipe: &Recipe) {
    let mut stepper = beside(case, recipe);
    let decided = stepper.view(ROOM);
    let (run, side) = (stepper.cursor.other_run().unwrap().clone(), &decided.sides[1]);
    let context =
        format!("{:?}\n{}", recipe.slips().next().map(|slip| &slip.changes), decided.narration);
    assert!(side.code.iter().any(|line| line.mistaken && line.right.is_some()), "{context}");
    let [row, col] = decided.cell.unwrap();
    let (cell, generation) = (Cell { row, col }, decided.generation);
    let printed = run.printed(generation).unwrap().is_alive(cell);
    if generation == 0 || !side.differs {
        assert!(!side.differs || side.narration.contains("because"), "{context}");
        return;
    }

    // The last thing said of the cell's state is what is printed.
    let alive = ["is born", "survives", "an organism here.", "keeps an organism"];
    let empty = ["dies", "stays empty", "an empty cell here.", "keeps an empty cell"];
    let last_of =
        |phrases: [&str; 4]| phrases.map(|phrase| side.narration.rfind(phrase)).into_iter().max();
    assert!(last_of(alive) != last_of(empty), "{context}");
    assert_eq!(last_of(alive) > last_of(empty), printed, "{context}");

    let record = run.record(cell, generation).unwrap();
    if run.visits(cell, generation) {
        assert_eq!(side.sum, Some(record.steps.last().unwrap().sum), "{context}");
        let has_reason = side.narration.contains("because") || decided.sides[0].sum.is_none();
        assert!(side.sum == decided.sides[0].sum || has_reason, "{context}");
        assert_result_is_pointed_to(&run, &record, side, &context);
    }
    stepper.act(Action::Recount);
    while stepper.cursor.position() != decided.position.into() {
        let view = stepper.view(ROOM);
        assert!(
            view.sides.iter().all(|side| side.code.iter().any(|line| line.current)),
            "{context}"
        );
        assert_term_is_shown(&view, &context);
        stepper.act(Action::NextAddend);
    }
}

/// A term adds what its cell shows, and one that reads out of place is pointed to.
fn assert_term_is_shown(view: &StepView, context: &str) {
    let side = &view.sides[1];
    let Some(lit) = side.lit.iter().find(|lit| lit.current) else { return };
    let Some(read) = lit.cell else { return };
    let panel = if lit.on_writing { &side.writing } else { &side.reading };
    let is_reversed = side.code.iter().any(|line| line.current && line.text.contains(" is 0)"));
    let reasons = ["with the sum so far in it", "the other of the two", "outside the subscripts"];
    let has_reason = reasons.iter().any(|reason| side.narration.contains(reason));
    let is_as_shown = (lit.value != 0) == (shows_organism(panel, read) != is_reversed);
    assert!(is_as_shown || has_reason, "{context}");
    let right = view.sides[0].lit.iter().find(|right| right.offset == lit.offset);
    if right.is_some_and(|right| right.cell != lit.cell || lit.on_writing) {
        assert_eq!(panel.pointed, [read], "{context}");
        assert!(side.narration.contains(&format!("({},{})", read[0], read[1])), "{context}");
    }
}

fn assert_result_is_pointed_to(
    run: &Run,
    record: &lifeteach_trace::Record,
    side: &Side,
    context: &str,
) {
    let in_laws =
        record.steps.iter().filter(|step| run.program().lines()[step.line].part == Part::Laws);
    let write = in_laws.flat_map(|step| &step.events).rfind(|event| event.action == Does::Write);
    let Some(write) = write.filter(|write| write.cell().is_some_and(|cell| cell != record.cell))
    else {
        return;
    };
    let panel =
        if write.access.unwrap().array == Array::New { &side.writing } else { &side.reading };
    assert!(panel.pointed.contains(&pair(write.cell().unwrap())), "{context}");
}
