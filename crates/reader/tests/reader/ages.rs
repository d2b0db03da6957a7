//! Crowded runs whose organisms are printed as their ages, which look like sums, totals and rulers.

use fastrand::Rng;
use lifeteach_reader::{Hints, Refusal, read_output};
use lifeteach_reference::{Board, Border, Rule, Size, generations};

use crate::layout::pick;
use crate::support::{BLANKS, DIGITS, boards, each, lines, picture, run, small_run};

const CASES: u64 = 300;

#[test]
fn ages_read_back_in_any_frame_and_spacing() {
    let mut faults = Vec::new();
    for seed in 0..CASES {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.usize(5..13), rng.usize(5..13));
        let start = Board::from_fn(size, |_| rng.u8(..100) < 40);
        let run: Vec<Board> = generations(&start, Rule::CONWAY, Border::Dead).take(6).collect();
        let dead = pick(&mut rng, &[" ", ".", "-", "0"]);
        let newborn = if dead == "0" { 1 } else { rng.usize(..2) };
        let (side, end) = pick(&mut rng, &[("", ""), ("|", "|"), (" |", "| ")]);
        let joint = pick(&mut rng, &["", " "]);
        let (mut ages, mut text) = (vec![None; size.area()], String::new());
        for (number, board) in run.iter().enumerate() {
            for (age, cell) in ages.iter_mut().zip(size.cells()) {
                *age = board.is_alive(cell).then(|| age.map_or(newborn, |age| age + 1));
            }
            text += &format!("Generation {number}\n");
            for row in ages.chunks(size.cols) {
                let cell = |age: &Option<usize>| age.map_or(dead.to_owned(), |age| age.to_string());
                let cells: Vec<String> = row.iter().map(cell).collect();
                text += &format!("{side}{}{end}\n", cells.join(joint));
            }
        }
        let mut hints = Hints { boards: run.len(), ..Hints::of_start(&start) };
        hints.named.dead = Some(dead.to_owned());
        let found = boards(read_output(text.as_bytes(), &hints));
        if found != Ok(run) {
            let found = found.map(|boards| (boards.len(), boards[0].size()));
            faults.push(format!("@ {dead:?} {side:?} {joint:?} {found:?} seed {seed}\n{text}"));
        }
    }
    assert!(faults.is_empty(), "{} faults\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn a_named_empty_cell_alone_makes_no_ages_of_sums_or_of_a_size() {
    let run = run();
    let read = |text: String, dead: &str| {
        let mut hints = Hints { boards: run.len(), ..Hints::of_start(&run[0]) };
        hints.assigned.dead = Some(dead.to_owned());
        assert!(boards(read_output(text.as_bytes(), &hints)).as_ref() == Ok(&run), "{text}");
    };
    let table = "0 1 2 3 0 0 0 0 0 0 0 0 0 0 0\n2 1 2 3 0 0 0 0 0 0 0 0 0 0 0\n3 1 2 3 0 0 0 0 0 0 0 0 0 0 0\n";
    let with_sums = |_, it: &Board| {
        format!("Step\n{}Around each:\n{}", picture(it, (".", "1", " ")), table.repeat(5))
    };
    read(each(with_sums), ".");
    let tagged =
        |_, it: &Board| format!("Step\n{}", lines(it, BLANKS, |_, row| format!("INFO:root:{row}")));
    read(format!("15 15\n{}", each(tagged)), " ");
}

#[test]
fn a_tag_before_a_narrower_board_of_digits_is_no_age() {
    let start = &run()[0];
    for (cols, style) in [(13, DIGITS), (14, DIGITS), (13, (".", "1", " "))] {
        let narrow = |board: &Board| Board::with_organisms(Size::new(15, cols), board.organisms());
        let text = each(|_, it| lines(&narrow(it), style, |_, row| format!("[1] {row}")) + "\n");
        let mut hints = Hints::of_start(start);
        hints.assigned.dead = Some(".".to_owned());
        assert_eq!(boards(read_output(text.as_bytes(), &hints)).unwrap()[0], narrow(start));
    }
}

#[test]
fn ages_are_not_taken_for_sums() {
    let (blinker, glider) = ([(3, 2), (3, 3), (3, 4)], [(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)]);
    for (run, heading) in
        [(small_run(12, &blinker, 13), "Generation"), (small_run(7, &glider, 4), "")]
    {
        let mut ages = vec![0; run[0].size().area()];
        let mut text = String::new();
        for (number, board) in run.iter().enumerate() {
            for (age, cell) in ages.iter_mut().zip(board.size().cells()) {
                *age = if board.is_alive(cell) { *age + 1 } else { 0 };
            }
            text += &if heading.is_empty() { "\n".into() } else { format!("{heading} {number}\n") };
            for row in ages.chunks(board.size().cols) {
                text += &(row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ") + "\n");
            }
        }
        let mut hints = Hints { boards: run.len(), ..Hints::of_start(&run[0]) };
        hints.named.dead = Some("0".to_owned());
        assert_eq!(boards(read_output(text.as_bytes(), &hints)), Ok(run.clone()), "{text}");
    }
}

#[test]
fn an_empty_file_is_refused_where_ages_may_be_printed() {
    let start = &run()[0];
    let mut hints = Hints::of_start(start);
    hints.named.dead = Some("0".to_owned());
    assert_eq!(boards(read_output(b"", &hints)), Err(Refusal::Empty));
}
