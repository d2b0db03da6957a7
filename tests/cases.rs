//! Assignments with several cases, their own files, and any boards printed.

mod any_start;
mod courses;
mod matching;
mod one_course;
mod some_boards;
mod starts;

use crate::support::Scratch;

const GLIDER: &str = ".X.... ..X... XXX... ...... ...... ......";
const BLINKER: &str = "..... ..... .XXX. ..... .....";
const SECRET: &str = "....... ..XX... .XX.... ..X.... ....... .....XX .....XX";

const LAB: &str = r#"
title = "Lab 5"
border = "wrap"
generations = 4

[input]
layout = "{rows}\n{cols}\n{grid}"
dead = "-"

[[case]]
start = "inputs/glider.txt"

[[case]]
name = "blinker"
start = "inputs/blinker.txt"

[[case]]
name = "zebra"
start = "inputs/zebra.txt"
hidden = true
"#;

/// A board as rows of `.` and `X`.
type Rows = Vec<String>;

fn rows(picture: &str) -> Rows {
    picture.split(' ').map(str::to_owned).collect()
}

/// The start and `last` generations after it. It shares no code with the engines under test.
fn life(picture: &str, wraps: bool, last: usize) -> Vec<Rows> {
    life_by(picture, wraps, last, |alive, sum| sum == 3 || (alive && sum == 2))
}

fn life_by(picture: &str, wraps: bool, last: usize, lives: fn(bool, usize) -> bool) -> Vec<Rows> {
    let step = |board: &Rows| {
        let (height, width) = (board.len() as isize, board[0].len() as isize);
        let at = |row: isize, col: isize| {
            let is_inside = (0..height).contains(&row) && (0..width).contains(&col);
            let (row, col) = (row.rem_euclid(height) as usize, col.rem_euclid(width) as usize);
            (wraps || is_inside) && board[row].as_bytes()[col] == b'X'
        };
        let cell = |row, col| {
            let sum = (0..9).filter(|&n| n != 4 && at(row + n / 3 - 1, col + n % 3 - 1)).count();
            if lives(at(row, col), sum) { 'X' } else { '.' }
        };
        Some((0..height).map(|row| (0..width).map(|col| cell(row, col)).collect()).collect())
    };
    std::iter::successors(Some(rows(picture)), step).take(last + 1).collect()
}

/// Boards with an empty line after each.
fn printed(boards: &[Rows]) -> String {
    boards.iter().map(|board| board.join("\n") + "\n\n").collect()
}

/// Writes the lab of three cases, one of them hidden, as `file`, with `keys` at its top.
fn write_lab(scratch: &Scratch, file: &str, keys: &str) {
    let folder = file.rsplit_once('/').map_or(".", |(folder, _)| folder);
    scratch.write(file, format!("{keys}\n{LAB}"));
    for (name, picture) in [("glider", GLIDER), ("blinker", BLINKER), ("zebra", SECRET)] {
        let (side, grid) = (rows(picture).len(), picture.replace(' ', "\n").replace('.', "-"));
        scratch.write(&format!("{folder}/inputs/{name}.txt"), format!("{side}\n{side}\n{grid}\n"));
    }
}

fn lab(keys: &str) -> Scratch {
    let scratch = Scratch::new();
    write_lab(&scratch, "assignment.toml", keys);
    scratch
}

/// The start that lifeteach has loaded, as a picture.
#[track_caller]
fn loaded_start(scratch: &Scratch, flags: &[&str]) -> String {
    let outcome = scratch.run(&[&["start", "--as", "fortran"], flags].concat());
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    let numbers = |line: &str| -> Vec<usize> {
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
    };
    let size = numbers(outcome.stdout.split(" on a ").nth(1).unwrap());
    let mut board = vec![vec!['.'; size[1]]; size[0]];
    for cell in outcome.stdout.lines().filter(|line| !line.starts_with('!')).map(numbers) {
        board[cell[0] - 1][cell[1] - 1] = 'X';
    }
    board.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Fails unless `text` has `words`, wherever its lines were broken.
#[track_caller]
fn assert_says(text: &str, words: &str) {
    let unbroken = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unbroken.contains(words), "`{words}` is not in:\n{text}");
}
