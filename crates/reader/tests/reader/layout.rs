//! Prints boards in a layout that is put together at random.

use fastrand::Rng;
use lifeteach_reference::{Board, Cell};

/// The empty cell and the organism.
const SYMBOLS: [(&str, &str); 28] = [
    (".", "X"),
    (".", "X"),
    (".", "X"),
    (".", "*"),
    (".", "#"),
    (".", "O"),
    (".", "0"),
    ("-", "X"),
    ("-", "*"),
    ("_", "#"),
    ("0", "1"),
    ("0", "1"),
    ("F", "T"),
    ("X", "O"),
    ("o", "@"),
    ("False", "True"),
    ("dead", "alive"),
    ("0.0", "1.0"),
    ("░░", "██"),
    ("⬜", "⬛"),
    ("..", "[]"),
    ("·", "■"),
    (" ", "X"),
    (" ", "*"),
    (" ", "O"),
    (" ", "█"),
    ("  ", "██"),
    ("  ", "[]"),
];
/// What stands before a cell, after it, and between two.
const CELLS: [(&str, &str, &str); 12] = [
    ("", "", ""),
    ("", "", ""),
    ("", "", ""),
    (" ", "", ""),
    ("", " ", ""),
    ("", "", " "),
    ("    ", "", ""),
    ("", "", "\t"),
    ("", "", ", "),
    ("[", "]", ""),
    ("'", "'", ", "),
    (" ", " ", "|"),
];
const SIDES: [(&str, &str); 7] =
    [("", ""), ("", ""), ("", ""), ("|", "|"), ("| ", " |"), ("│", "│"), ("[", "]")];
/// `{}` is the generation and `{n}` the population.
const HEADINGS: [&str; 10] = [
    "",
    "Generation {}",
    "Generation {}\n",
    "\n GENERATION           {}",
    "{}",
    "=== Step {} ===",
    "--- gen {} ---",
    "After {} generations there are {n} organisms:",
    "\x1b[H\x1b[2J",
    "Generation: {}\nAlive: {n}",
];
const FOOTERS: [&str; 7] = [
    "",
    "",
    "\n",
    "\n\n",
    "Population: {n}\n",
    "Press Enter to go on...\n",
    "==========================\n",
];
const TITLES: [&str; 5] = [
    "",
    "",
    "Conway's Game of Life\n\n",
    "$ ./a.out\nHow many generations? 12\n",
    "*********************\n*   GAME OF LIFE    *\n*********************\nX = alive, . = dead\n",
];

#[derive(Debug)]
pub struct Layout {
    pub symbols: (&'static str, &'static str),
    cell: (&'static str, &'static str, &'static str),
    sides: (&'static str, &'static str),
    rule: Option<char>,
    heading: &'static str,
    footer: &'static str,
    title: &'static str,
    indent: usize,
    first_row_number: Option<usize>,
    has_ruler: bool,
    is_double_spaced: bool,
    across: usize,
    wrap: Option<usize>,
    is_trimmed: bool,
    line_end: &'static str,
}

impl Layout {
    pub fn random(rng: &mut Rng) -> Self {
        let mut layout = Self {
            symbols: pick(rng, &SYMBOLS),
            cell: pick(rng, &CELLS),
            sides: pick(rng, &SIDES),
            rule: pick(rng, &[None, None, None, None, Some('-'), Some('='), Some('─')]),
            heading: pick(rng, &HEADINGS),
            footer: pick(rng, &FOOTERS),
            title: pick(rng, &TITLES),
            indent: pick(rng, &[0, 0, 1, 4]),
            first_row_number: pick(rng, &[None, None, None, None, Some(0), Some(1)]),
            has_ruler: rng.u8(..8) == 0,
            is_double_spaced: rng.u8(..12) == 0,
            across: pick(rng, &[1, 1, 1, 1, 1, 1, 2, 3]),
            wrap: pick(rng, &[None, None, None, None, None, None, None, None, Some(6), Some(7)]),
            is_trimmed: rng.u8(..4) == 0,
            line_end: pick(rng, &["\n", "\n", "\r\n"]),
        };
        layout.make_legible();
        layout
    }

    pub fn has_blank_cells(&self) -> bool {
        self.symbols.0.trim().is_empty()
    }

    /// Undoes the choices that no person could read together either.
    fn make_legible(&mut self) {
        if self.symbols.0.len() > 2 && self.symbols.0.is_ascii() && self.cell == ("", "", "") {
            self.cell.2 = " ";
        }
        if self.symbols.1 == "[]" && self.cell.0 == "[" {
            self.cell = ("", "", "");
        }
        if self.across > 1 || self.has_blank_cells() {
            self.wrap = None;
        }
        if self.wrap.is_some() {
            (self.sides, self.rule, self.first_row_number, self.has_ruler) =
                (("", ""), None, None, false);
        }
        if self.across > 1 {
            (self.heading, self.footer) = ("Gen {}", "\n");
            (self.first_row_number, self.has_ruler) = (None, false);
        }
        if self.has_blank_cells() && self.sides.0.is_empty() && (self.is_trimmed || self.across > 1)
        {
            self.is_double_spaced = false;
        }
    }

    pub fn print(&self, boards: &[Board]) -> String {
        let mut text = self.title.to_owned();
        let blocks: Vec<Vec<String>> =
            boards.iter().enumerate().map(|(number, board)| self.block(number, board)).collect();
        for (band, board) in blocks.chunks(self.across).zip(boards.iter().step_by(self.across)) {
            let width = band.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0);
            for index in 0..band[0].len() {
                let (last, others) = band.split_last().unwrap();
                text += &" ".repeat(self.indent);
                others.iter().for_each(|block| text += &format!("{:width$}    ", block[index]));
                text += &format!("{}\n", last[index]);
            }
            text += &self.footer.replace("{n}", &board.population().to_string());
        }
        let end = |line: &str| {
            format!("{}{}", if self.is_trimmed { line.trim_end() } else { line }, self.line_end)
        };
        text.lines().map(end).collect()
    }

    fn block(&self, number: usize, board: &Board) -> Vec<String> {
        let heading = self
            .heading
            .replace("{}", &number.to_string())
            .replace("{n}", &board.population().to_string());
        let mut lines: Vec<String> = heading.split_terminator('\n').map(str::to_owned).collect();
        if self.has_ruler {
            lines.push((1..=board.size().cols).map(|col| format!("{col:3}")).collect());
        }
        let rows: Vec<String> =
            (1..=board.size().rows).flat_map(|row| self.row(board, row)).collect();
        let rule = self
            .rule
            .map(|rule| format!("+{}+", rule.to_string().repeat(rows[0].chars().count() + 1)));
        lines.extend(rule.clone());
        for row in rows {
            lines.push(row);
            lines.extend(self.is_double_spaced.then(String::new));
        }
        lines.extend(rule);
        lines
    }

    fn row(&self, board: &Board, row: usize) -> Vec<String> {
        let (before, after, between) = self.cell;
        let cells: Vec<String> =
            (1..=board.size().cols)
                .map(|col| {
                    if board.is_alive(Cell { row, col }) { self.symbols.1 } else { self.symbols.0 }
                })
                .map(|symbol| format!("{before}{symbol}{after}"))
                .collect();
        let number =
            self.first_row_number.map_or(String::new(), |first| format!("{:2} ", first + row - 1));
        let line = |cells: &[String]| {
            format!("{number}{}{}{}", self.sides.0, cells.join(between), self.sides.1)
        };
        cells.chunks(self.wrap.unwrap_or(cells.len())).map(line).collect()
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}
