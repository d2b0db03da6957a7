//! The reader's tests.

mod clutter;
mod composed;
mod kinds;
mod layout;
mod layouts;
mod refusals;
mod remarks;
mod support;
#[test]
#[ignore]
fn debug_file() {
    let t = std::fs::read_to_string(std::env::var("F").unwrap()).unwrap();
    let start = lifeteach_reference::Board::from_picture(&std::env::var("S").unwrap());
    let r = support::read_from(t, &start);
    eprintln!("{:?} {:?}", r.remarks.clone(), support::boards(r).map(|b| (b.len(), b[0].size())));
} // DEBUG
