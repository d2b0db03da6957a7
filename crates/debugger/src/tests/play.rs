use insta::assert_snapshot;
use lifeteach_reference::{Board, Border, Rule, Size};
use lifeteach_report::play::Setup;

use super::{after, assert_fits_any_size, drawn};
use crate::{Player, Screen};

fn player(rows: usize, cols: usize, border: Border) -> Player<'static> {
    let save = |name: &str, setup: &Setup| format!("{name} gets {}", setup.start().population());
    let setup = Setup { drawing: Board::empty(Size::new(rows, cols)), rule: Rule::CONWAY, border };
    Player::new("A field", setup, Box::new(save))
}

fn screen() -> Player<'static> {
    player(25, 40, Border::Dead)
}

const R_PENTOMINO: &str = " < >a > <zz ";

#[test]
fn a_start_is_drawn_and_run() {
    let mut player = screen();
    assert_snapshot!("drawing", after(&mut player, R_PENTOMINO));
    assert_snapshot!("counts", after(&mut player, "]]]]]]]]c"));
    assert_snapshot!("help", after(&mut player, "?"));
}

#[test]
fn the_article_s_keys_and_the_arrows_agree() {
    assert_eq!(after(&mut screen(), "A Z>>. <,"), after(&mut screen(), "↑ ↓→→→ ←←"));
}

#[test]
fn steps_back_lead_to_the_start() {
    let mut player = screen();
    let start = after(&mut player, R_PENTOMINO);
    assert!(after(&mut player, "]]]").contains("Generation 3: 9 organisms"));
    assert_eq!(after(&mut player, "[[[["), start);
    assert_eq!(after(&mut player, "]]e"), start);
}

#[test]
fn the_view_follows_the_cursor_to_the_edge() {
    let mut player = screen();
    assert!(after(&mut player, &"↑".repeat(30)).contains("(1,20)"));
    assert!(after(&mut player, "").contains("rows 1-22 of 25"));
    assert!(after(&mut player, &"↓".repeat(30)).contains("rows 4-25 of 25"));
    assert!(!drawn(&mut player, 80, 27).contains("of 25"));
}

#[test]
fn it_pauses_when_the_colony_dies() {
    let mut player = screen();
    assert!(after(&mut player, "\n").contains("The start is empty."));
    after(&mut player, " \n");
    while player.interval().is_some() {
        player.tick();
    }
    let screen = after(&mut player, "");
    assert!(screen.contains("Generation 1: 0 organisms") && screen.contains("has died out"));
}

#[test]
fn a_cleared_start_comes_back() {
    let mut player = screen();
    let start = after(&mut player, R_PENTOMINO);
    assert!(after(&mut player, "⌫").contains("0 organisms"));
    assert_eq!(after(&mut player, "⌫"), start);
}

#[test]
fn a_change_is_undone_and_redone() {
    let mut player = screen();
    let start = after(&mut player, R_PENTOMINO);
    assert!(after(&mut player, "uu").contains("3 organisms"));
    assert_eq!(after(&mut player, "rrr"), start);
}

#[test]
fn nothing_is_placed_on_an_infertile_border() {
    let screen = after(&mut player(3, 3, Border::Infertile), "a ");
    assert!(screen.contains("0 organisms") && screen.contains("infertile border"));
}

#[test]
fn the_start_is_what_is_saved() {
    assert!(after(&mut screen(), &format!("{R_PENTOMINO}]]]sqx⌫r\n")).contains("qr gets 5"));
}

#[test]
fn any_size_of_terminal_will_do() {
    assert_fits_any_size(&mut screen(), "→ ↓ ]c↓?xesa\n");
    assert_fits_any_size(&mut player(1, 1, Border::Wrap), "→ ]e");
}
