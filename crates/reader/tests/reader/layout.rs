//! Prints boards in a layout that is put together at random. It shares nothing with the reader.

use fastrand::Rng;
use lifeteach_reference::{Board, Size};

use crate::parts::{AGE, PARTS};

/// The cells in a line of a wrapped row.
const WRAP: usize = 6;

/// A cell as it is printed: empty, alive, or neither.
pub type Grid = Vec<Vec<Option<bool>>>;

/// The index of a row, and the rows of its board.
type Row = (usize, usize);

#[derive(Clone, PartialEq)]
pub struct Layout([&'static str; PARTS.len()]);

impl Layout {
    pub fn random(rng: &mut Rng, size: Size) -> Self {
        loop {
            let layout = Self(PARTS.map(|(_, choices)| pick(rng, choices)));
            let lacks_letters = layout.get("row number") == "{A} " && size.rows > 24;
            if layout.is_legible() && !lacks_letters {
                return layout;
            }
        }
    }

    /// The layout with these parts, and all others plain.
    pub fn with(parts: &[(&str, &'static str)]) -> Self {
        let mut layout = Self(PARTS.map(|(_, choices)| choices[0]));
        parts.iter().for_each(|&(name, choice)| layout.0[part(name)] = choice);
        layout
    }

    /// The layouts that have one part plainer.
    pub fn plainer(&self) -> impl Iterator<Item = Self> {
        let plainer = |part: usize| {
            let mut layout = self.clone();
            layout.0[part] = PARTS[part].1[0];
            layout
        };
        (0..PARTS.len()).map(plainer).filter(move |layout| layout != self && layout.is_legible())
    }

    pub fn get(&self, name: &str) -> &'static str {
        self.0[part(name)]
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    pub fn symbols(&self) -> (&'static str, &'static str) {
        self.get("symbols").split_once('~').unwrap()
    }

    pub fn has_blank_cells(&self) -> bool {
        self.symbols().0.trim().is_empty()
    }

    pub fn has_whole_rows(&self) -> bool {
        !["wrapped", "flat", "cells"].contains(&self.get("arrangement"))
    }

    /// Whether something other than empty lines stands between the boards.
    pub fn is_divided(&self) -> bool {
        self.get("heading").contains(|c: char| c.is_alphabetic() && c != 'H' && c != 'J')
            || self.get("heading") == "{}"
    }

    fn across(&self) -> usize {
        self.get("arrangement").parse().unwrap_or(1)
    }

    /// Rules out the choices that no person could read together either.
    fn is_legible(&self) -> bool {
        let (dead, alive) = self.symbols();
        let (cell, is_blank) = (self.get("cell"), self.has_blank_cells());

        let is_number = alive == AGE || [dead, alive].iter().any(|it| it.parse::<f64>().is_ok());
        let shows_end = self.get("sides") != "~"
            || !(self.has("trimmed") || self.has("after") || self.across() > 1);
        let clashes = [
            dead.is_ascii()
                && dead.len() + alive.len() > 3
                && is_number
                && cell == "~~"
                && dead != "78"
                && alive != AGE,
            dead.is_empty() && !["~~,", "~~;", "~~\t"].contains(&cell),
            dead.is_empty() && cell == "~~\t" && (self.has("trimmed") || self.get("sides") != "~"),
            alive == "[]" && (cell.contains('[') || self.get("sides") == "[~]"),
            // Blanks that are stripped or never printed cannot be counted off.
            is_blank && !self.has_whole_rows() && (self.has("trimmed") || dead.is_empty()),
            // The time after an empty first row is just like a tag.
            is_blank && self.get("arrangement") == "flat" && self.get("after").contains("{t}"),
            // Where bars divide blank cells, the bar of a margin makes a cell more or one less.
            is_blank
                && cell.ends_with('|')
                && self.get("after").contains('|')
                && self.get("sides") != "~",
            is_blank && cell.ends_with('|') && self.get("row number").contains('|') && !shows_end,
            is_blank
                && self.across() > 1
                && (!self.is_divided() && self.get("sides") == "~"
                    || cell.contains('\t')
                    || dead.is_empty()),
            self.across() > 1 && (cell.contains('\t') || alive.contains('\x1b') || alive == "⬛"),
            // A logger writes its part once in a line, and does not clear the screen.
            ["INFO", "DEBUG"].iter().any(|level| self.get("tag").contains(level))
                && (self.has("logger") || self.across() > 1),
            self.has("logger")
                && (self.get("heading").contains('\x1b') || self.get("footer").contains('\x0c')),
            self.get("rule") == "grid" && self.get("arrangement") == "double",
            // A row of narrow cells that comes twice is a fault, and so is a row number that does.
            self.get("arrangement") == "tall"
                && (!["██", "[]"].contains(&alive)
                    || self.has("row number")
                    || self.get("after") == " {1}"),
            (self.get("heading") == "{}" || self.has("ruler"))
                && is_number
                && self.get("arrangement") == "cells",
            self.get("sums") == "\n" && is_number && !self.is_divided(),
            // Both are tables of small numbers, which only a heading and a symbol keep apart.
            alive == AGE && self.has("sums") && (is_blank || self.get("sums") == "\n"),
            self.get("row number") == "{A} "
                && [dead, alive].iter().any(|it| it.contains(char::is_alphabetic)),
        ];
        !clashes.contains(&true)
    }

    pub fn print(&self, boards: &[Grid]) -> String {
        let mut text = self.get("title").to_owned();
        let blocks: Vec<_> = (0..boards.len()).map(|at| self.block(&boards[..=at])).collect();
        let width = blocks.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0);
        for (band, board) in blocks.chunks(self.across()).zip(boards.iter().step_by(self.across()))
        {
            for index in 0..band.iter().map(Vec::len).max().unwrap_or(0) {
                let mut pieces =
                    band.iter().map(|block| block.get(index).map_or("", String::as_str));
                let last = pieces.next_back().unwrap();
                text += self.get("indent");
                pieces.for_each(|piece| text += &format!("{piece:width$}    "));
                text += &format!("{last}\n");
            }
            text +=
                &self.get("footer").replace("{n}", &organisms(board.iter().flatten()).to_string());
        }
        let end = |line: &str| {
            let line = if self.has("trimmed") { line.trim_end_matches([' ', '\t']) } else { line };
            format!("{}{line}{}", self.get("logger"), self.get("line end"))
        };
        text.lines().map(end).collect()
    }

    /// The lines for the last of these boards.
    fn block(&self, boards: &[Grid]) -> Vec<String> {
        let (index, board) = (boards.len() - 1, &boards[boards.len() - 1]);
        let number = index + usize::from(self.get("first number") == "1");
        let heading = self.get("heading").replace("{}", &number.to_string());
        let heading = heading.replace("{n}", &organisms(board.iter().flatten()).to_string());
        let heading =
            if self.across() > 1 { heading.replace("\x1b[H\x1b[2J", "") } else { heading };
        let mut lines: Vec<String> = heading.split_terminator('\n').map(str::to_owned).collect();
        let cols = board[0].len();
        let label = |col: usize| match self.get("ruler") {
            "spaced" => format!("{:3}", col + 1),
            _ => (col % 10).to_string(),
        };
        if self.has("ruler") {
            let labels: Vec<String> = (0..cols).map(label).collect();
            lines.extend(labels.chunks(self.cells_in_line()).map(<[String]>::concat));
        }
        let (dead, alive) = self.symbols();
        let symbol = |row: usize, col: usize| match board[row][col] {
            None => "?",
            Some(false) => dead,
            Some(true) if alive == AGE => age(boards, row, col),
            Some(true) => alive,
        };
        let symbols = |row: usize| (0..board[row].len()).map(|col| symbol(row, col)).collect();
        let cells: Vec<Vec<&str>> = (0..board.len()).map(symbols).collect();
        let tag = |row: usize| fill(self.get("tag"), index, (row, board.len()), 0);
        let pieces = |row: usize| {
            self.pieces(index, (row, board.len()), &cells[row], organisms(&board[row]))
        };
        let tagged = |row: usize| pieces(row).iter().map(|it| tag(row) + it).collect();
        let rows: Vec<Vec<String>> = match self.get("arrangement") {
            "flat" => {
                let rows: Vec<String> = (0..cells.len()).flat_map(pieces).collect();
                let is_bare =
                    self.get("sides") == "~" && !self.has("row number") && !self.has("after");
                let between = self.get("cell").rsplit('~').next().unwrap();
                vec![vec![tag(0) + &rows.join(if is_bare { between } else { " " })]]
            }
            _ => (0..cells.len()).map(tagged).collect(),
        };
        let rule = self.get("rule").replace("grid", "+-+").chars().collect::<Vec<_>>();
        let rule = rule.get(2).map(|right| {
            let len = self
                .cells(&vec![dead; cols])
                .replace("\x1b[90m", "")
                .replace("\x1b[0m", "")
                .chars()
                .count();
            format!("{}{}{right}", rule[0], rule[1].to_string().repeat(len + 1))
        });
        lines.extend(rule.clone());
        for row in rows {
            lines.extend((self.get("arrangement") == "tall").then(|| row[0].clone()));
            lines.extend(row);
            lines.extend((self.get("arrangement") == "double").then(String::new));
            lines.extend(rule.clone().filter(|_| self.get("rule") == "grid"));
        }
        lines.extend(rule.filter(|_| self.get("rule") != "grid"));
        if self.has("sums") {
            lines.push(self.get("sums").trim_end().to_owned());
            let tag = if self.get("tag") == "[1] " { "[1]" } else { "" };
            let sums = |row: usize| (0..cols).map(move |col| format!(" {}", sum(board, row, col)));
            let sums: Vec<String> = (0..board.len()).flat_map(sums).collect();
            let rows =
                sums.chunks(if self.get("arrangement") == "flat" { sums.len() } else { cols });
            let pieces = rows.flat_map(|row| row.chunks(self.cells_in_line()));
            lines.extend(pieces.map(|piece| format!("{tag}{}", piece.concat())));
        }
        lines
    }

    fn cells_in_line(&self) -> usize {
        match self.get("arrangement") {
            "wrapped" => WRAP,
            "cells" => 1,
            _ => usize::MAX,
        }
    }

    /// The lines of a row, without their tags.
    fn pieces(&self, board: usize, row: Row, cells: &[&str], organisms: usize) -> Vec<String> {
        let (left, right) = self.get("sides").split_once('~').unwrap();
        let [number, after] =
            ["row number", "after"].map(|part| fill(self.get(part), board, row, organisms));
        let mut pieces: Vec<String> =
            cells.chunks(self.cells_in_line()).map(|cells| self.cells(cells)).collect();
        let (front, back) = (number + left, right.to_owned() + &after);
        if self.get("arrangement") == "cells" {
            // Whatever is printed gets a line.
            pieces.splice(..0, Some(front).filter(|it| !it.is_empty()));
            pieces.extend(Some(back).filter(|it| !it.is_empty()));
        } else {
            pieces[0].insert_str(0, &front);
            *pieces.last_mut().unwrap() += &back;
        }
        pieces
    }

    fn cells(&self, cells: &[&str]) -> String {
        let [before, after, between] = self.get("cell").split('~').collect::<Vec<_>>()[..] else {
            unreachable!()
        };
        cells.iter().map(|cell| format!("{before}{cell}{after}")).collect::<Vec<_>>().join(between)
    }
}

/// Only the parts that are not plain.
impl std::fmt::Debug for Layout {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let chosen =
            PARTS.iter().zip(self.0).filter(|((_, choices), choice)| choices[0] != *choice);
        f.debug_map().entries(chosen.map(|((name, _), choice)| (name, choice))).finish()
    }
}

pub fn grids(run: &[Board]) -> Vec<Grid> {
    let row = |row: String| row.chars().map(|c| Some(c == 'X')).collect();
    run.iter().map(|board| board.rows().map(row).collect()).collect()
}

/// A margin as it stands beside this row of this board.
fn fill(margin: &str, board: usize, (row, rows): Row, organisms: usize) -> String {
    let digits = rows.to_string().len().max(2);
    margin
        .replace("{00}", &format!("{row:03}"))
        .replace("{0}", &format!("{row:digits$}"))
        .replace("{1}", &format!("{:digits$}", row + 1))
        .replace("{A}", &char::from(b'A' + (row % 26) as u8).to_string())
        .replace("{n}", &organisms.to_string())
        .replace("{t}", &format!("{:02}", (board * 3 + row / 4) % 60))
}

fn part(name: &str) -> usize {
    PARTS.iter().position(|part| part.0 == name).unwrap()
}

fn organisms<'a>(cells: impl IntoIterator<Item = &'a Option<bool>>) -> usize {
    cells.into_iter().filter(|&&cell| cell == Some(true)).count()
}

fn age(boards: &[Grid], row: usize, col: usize) -> &'static str {
    let is_alive = |board: &&Grid| board.get(row).and_then(|it| it.get(col)) == Some(&Some(true));
    let age = boards.iter().rev().take_while(is_alive).take(9).count();
    &"0123456789"[age..=age]
}

fn sum(board: &Grid, row: usize, col: usize) -> usize {
    let near = |at: usize| at.saturating_sub(1)..=at + 1;
    let others =
        near(row).flat_map(|r| near(col).map(move |c| (r, c))).filter(|&it| it != (row, col));
    organisms(others.filter_map(|(r, c)| board.get(r)?.get(c)))
}

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}
