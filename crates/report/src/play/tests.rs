use super::*;

fn playground(picture: &str) -> Playground {
    let drawing = Board::from_picture(picture);
    Playground::new(Setup { drawing, rule: Rule::CONWAY, border: Border::Dead })
}

#[test]
fn a_change_in_mid_run_is_undone_to_the_old_start_and_generation() {
    let mut playground = playground("... XXX ...");
    playground.go_to(3);
    playground.toggle(Cell::new(1, 1));
    assert_eq!(playground.start(), &Board::from_picture("XX. .X. .X."));
    assert!(playground.notice().unwrap().starts_with("Generation 3"));
    playground.undo();
    assert_eq!(playground.start(), &Board::from_picture("... XXX ..."));
    assert_eq!((playground.generation(), playground.can_undo()), (3, false));
    playground.redo();
    assert_eq!(playground.board(), &Board::from_picture("XX. .X. .X."));
}

#[test]
fn a_stroke_is_undone_whole() {
    let mut playground = playground("X.. ... ...");
    playground.toggle(Cell::new(2, 1));
    playground.paint(Cell::new(1, 1));
    playground.paint(Cell::new(1, 2));
    assert_eq!(playground.board(), &Board::from_picture("XX. X.. ..."));
    playground.undo();
    assert_eq!(playground.board(), &Board::from_picture("X.. ... ..."));
    playground.clear();
    assert!(!playground.can_redo());
}

#[test]
fn an_infertile_border_sets_the_edge_aside_and_gives_it_back() {
    let mut playground = playground("XX. ... ..X");
    playground.change(Setup { border: Border::Infertile, ..playground.setup().clone() });
    assert!(playground.notice().unwrap().starts_with("3 organisms"));
    playground.toggle(Cell::new(1, 3));
    playground.toggle(Cell::new(2, 2));
    assert_eq!(playground.board(), &Board::from_picture("... .X. ..."));
    playground.change(Setup { border: Border::Wrap, ..playground.setup().clone() });
    assert_eq!(playground.board(), &Board::from_picture("XX. .X. ..X"));
}
