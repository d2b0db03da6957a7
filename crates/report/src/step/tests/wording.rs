//! What is said of each kind of slip, at the first cell that it gets wrong.

use lifeteach_model::Language;

use super::*;

/// One slip for each pair of an edit and a mistake: the likeliest that shows on this start.
#[test]
fn each_kind_of_slip_is_told() {
    let start = Board::from_picture("....... ..XXX.. ..XX... ....XX. .X..X.. .XX.... .......");
    let case = Case::new("", start, Rule::CONWAY, Border::Infertile, 3);
    let mut recipes: Vec<Recipe> = recipes(&case).collect();
    recipes.sort_by_key(Recipe::cost);
    let (mut kinds, mut told) = (Vec::new(), String::new());
    for mut recipe in recipes {
        let slip = recipe.slips().next().unwrap();
        let kind = (slip.edit, slip.mistake, slip.parts[0]);
        if kinds.contains(&kind) {
            continue;
        }
        recipe.language = Some(Language::Fortran);
        let mut stepper = beside(&case, &recipe);
        let decided = stepper.view(ROOM);
        if !decided.sides[1].differs {
            continue;
        }
        kinds.push(kind);
        told += &format!("== {kind:?}: {}\n", decided.heading);
        for line in &decided.sides[1].code {
            told.extend(line.right.iter().map(|right| format!("! {}\n✓ {right}\n", line.text)));
        }
        stepper.act(Action::Recount);
        let mut remarks = Vec::new();
        while stepper.view(ROOM).position != decided.position {
            remarks.push(stepper.view(ROOM).sides.remove(1).narration);
            stepper.act(Action::NextAddend);
        }
        let first = remarks.iter().find(|remark| !remark.is_empty());
        told.extend(first.map(|remark| format!("- {remark}\n")));
        told += &format!("- {}\n\n", decided.narration);
    }
    insta::assert_snapshot!(told);
}
