//! Makes boards of the rows that a template finds, or says which line is in the way.

use lifeteach_reference::Size;

use super::columns::Columns;
use super::picture::{FIGURE, Picture, figures};
use super::sighting::Sighting;
use super::template::Template;
use crate::attempt::{Failure, Outcome};
use crate::cut::{Cut, Row, Runs};
use crate::hint::Hint;
use crate::lattice::{Ink, Lattice, Mark, VARIETY_ROWS};
use crate::text::Text;
use crate::{MAX_BYTES, Refusal, Remark};

/// The rows that one template finds.
pub struct Sheet<'a> {
    pub text: &'a Text,
    pub hint: &'a Hint<'a>,
    pub picture: &'a Picture<'a>,
    pub template: &'a Template,
    pub sightings: Vec<Sighting>,
}

impl Sheet<'_> {
    pub fn read(&self, columns: &Columns) -> Outcome {
        let (text, hint) = (self.text, self.hint);
        let lines: Vec<&[Sighting]> =
            self.sightings.chunk_by(|a, b| a.line == b.line && !b.is_lost).collect();
        let rows: Vec<Row> = lines.iter().map(|line| self.row(line)).collect();
        if self.sightings.len().saturating_mul(columns.most().min(hint.size.cols + 2)) > MAX_BYTES {
            return self.fail(Refusal::TooManyBoards, &rows);
        }
        let runs = Runs::new(text, &rows);
        let cuts = runs.cuts(columns.likely_width(runs.usual_length(), hint), hint);
        let odd_line = self.odd_line(&rows, cuts.as_ref().map_or(3, |cuts| cuts[0].tops.len()));
        let cuts = match (cuts, odd_line) {
            (_, Some(line)) => return self.fail(self.describe(line), &rows),
            (Ok(cuts), _)
                if [hint.size.rows, hint.size.cols].contains(&cuts[0].height)
                    || !self.template.is_loose() =>
            {
                cuts
            }
            (Err(misfit), _) if !self.template.is_loose() => {
                let last = rows[misfit.run.end - 1].line;
                if last + 1 < text.len() && self.is_like(last, last + 1) {
                    return self.fail(self.describe(last + 1), &rows);
                }
                let line = text.number(rows[misfit.run.start].line);
                let (found, expected) = (misfit.run.len(), misfit.height);
                return self.fail(Refusal::UnevenRows { line, found, expected }, &rows);
            }
            _ => return self.fail(Refusal::NoEdges, &rows),
        };
        let Some((width, origins)) = columns.windows(cuts[0].height, hint) else {
            return self.fail(Refusal::NoEdges, &rows);
        };
        let build = |&(cut, origin): &(&Cut, isize), bands: usize| {
            let mut lattice = Lattice::stacked(Size::new(cut.height, width), Vec::new());
            for &top in cut.tops.iter().take(bands) {
                lattice.bands.push(lines[top].len());
                for board in 0..lines[top].len() {
                    for line in &lines[top..top + cut.height] {
                        self.add_row(
                            &line[board],
                            origin,
                            columns.pitch,
                            width,
                            &mut lattice.marks,
                        );
                    }
                }
            }
            lattice
        };
        let choices: Vec<_> =
            cuts.iter().flat_map(|cut| origins.iter().map(move |&origin| (cut, origin))).collect();
        let choice = hint.likeliest(&choices, build);
        let mut lattice = build(choice, usize::MAX);
        // Where only a period shows the edges, boards that jump about show that it is wrong.
        if self.template.is_loose()
            && runs.usual_length() >= 2 * lattice.size.rows
            && lattice.is_disjointed()
        {
            return self.fail(Refusal::NoEdges, &rows);
        }
        // Uneven columns, or words beside a row, give boards of any size at all.
        if !hint.is_near(lattice.size) && !hint.recognizes(&lattice) && !self.encloses(columns) {
            return self.fail(Refusal::NoEdges, &rows);
        }
        let unfinished = choice.0.unfinished.map(|top| text.number(rows[top].line));
        lattice.remarks.extend(unfinished.map(|line| Remark::CutShort { line }));
        if choices.len() > 1 {
            // The line itself may end before its first cell.
            let first = lines[choice.0.tops[0]][0];
            let mut corner = text.place(text.lines[first.line()].start);
            corner.column = corner.column.saturating_add_signed(first.at() + choice.1);
            lattice.remarks.push(Remark::Margin { corner });
        }
        Some(Ok(lattice))
    }

    /// Whether the template's ink stands around all the organisms in the rows' lines.
    fn encloses(&self, columns: &Columns) -> bool {
        let holds_all = |rows: &[Sighting]| {
            let line = rows[0].line();
            let held = rows.iter().map(|row| self.figures_in(row));
            !self.picture.may_be_row(line)
                || held.sum::<usize>() >= figures(self.picture.line(line))
        };
        columns.lie_in_ink() && self.sightings.chunk_by(|a, b| a.line == b.line).all(holds_all)
    }

    fn figures_in(&self, row: &Sighting) -> usize {
        figures(self.template.reach(self.picture, row).0)
    }

    fn row(&self, line: &[Sighting]) -> Row {
        let is_empty = line.iter().all(|row| self.figures_in(row) == 0);
        let is_margin = is_empty
            && self.template.may_have_margin()
            && !self.text.has_row_number(line[0].line());
        let is_full = self.figures_in(&line[0]) >= self.hint.size.cols.max(5);
        let is_spare = is_margin || is_full || self.picture.is_solid(line[0].line());
        Row { line: line[0].line(), across: line.len() as u32, is_uniform: is_spare, is_spare }
    }

    fn add_row(
        &self,
        row: &Sighting,
        origin: isize,
        pitch: usize,
        width: usize,
        marks: &mut Vec<Mark>,
    ) {
        let (line, drawn) = (self.text.lines[row.line()], self.template.drawn(self.picture, row));
        let characters = self.picture.characters(row.line());
        for cell in 0..width {
            let column = (row.at() + origin + (cell * pitch) as isize).max(0) as usize;
            let ink = if drawn.get(column) == Some(&FIGURE) { Ink::Figure } else { Ink::Ground };
            let character = characters.as_ref().and_then(|all| all.get(column)).unwrap_or(&column);
            marks.push(Mark::new(line.position(*character), ink));
        }
    }

    /// A line among the boards that holds organisms but is no row, heading or ornament.
    fn odd_line(&self, rows: &[Row], boards: usize) -> Option<usize> {
        let text = self.text;
        let is_row = |line: &usize| rows.binary_search_by_key(line, |row| row.line).is_ok();
        let first = rows.iter().find(|row| !row.is_spare)?.line;
        let whole_lines = text.len() - usize::from(text.is_unfinished);
        let lines =
            (first.saturating_sub(1)..whole_lines).filter(|&line| self.picture.may_be_row(line));
        let odd: Vec<usize> = lines.filter(|line| !is_row(line)).take(200).collect();
        // An ornament may hold the number of its generation.
        let ornament =
            |line: usize| text.line(line).chars().filter(|c| !c.is_numeric() && *c != ' ');
        let is_ornament = |line: usize| {
            let repeats = odd.iter().filter(|&&other| ornament(other).eq(ornament(line))).count();
            let is_blanks =
                self.picture.line(line).iter().all(|&byte| byte == FIGURE || byte == b' ');
            repeats + 1 >= boards.clamp(3, 50) && !(is_blanks && self.template.is_loose())
        };
        odd.iter().copied().find(|&line| !is_ornament(line))
    }

    /// Whether two lines differ in no more than a cell or two, organisms aside.
    fn is_like(&self, row: usize, other: usize) -> bool {
        let [row, other] = [row, other].map(|line| self.picture.line(line));
        let differences =
            row.iter().zip(other).filter(|&(&a, &b)| a != b && a != FIGURE && b != FIGURE);
        !other.is_empty() && differences.count() + row.len().abs_diff(other.len()) <= 2
    }

    fn describe(&self, index: usize) -> Refusal {
        let (line, figure) = (self.text.number(index), self.picture.figure);
        let sample = self.text.line(self.sightings[0].line());
        let is_other = |c: &char| *c != ' ' && !figure.contains(*c) && !sample.contains(*c);
        match self.text.body(index).1.chars().find(is_other) {
            Some(other) => {
                let usual = vec![" ".to_owned(), figure.to_owned()];
                Refusal::ThirdSymbol { line, usual, others: vec![other.to_string()] }
            }
            None => Refusal::CrookedRow { line },
        }
    }

    /// Nothing, unless the rows hold most of the organisms, and stand together as in boards.
    fn fail(&self, refusal: Refusal, rows: &[Row]) -> Outcome {
        let least = self.hint.least().rows;
        let runs = rows
            .chunk_by(|above, below| below.line - above.line <= 2)
            .filter(|run| run.len() >= least);
        let lines: Vec<usize> = runs.flatten().map(|row| row.line).collect();
        let mut drawn: Vec<&[u8]> = lines
            .iter()
            .map(|&line| self.picture.line(line))
            .filter(|line| line.contains(&FIGURE))
            .collect();
        let all = (0..self.text.len()).filter(|&line| self.picture.may_be_row(line)).count();
        let is_most = drawn.len() * 3 >= all * if self.template.is_loose() { 2 } else { 1 };
        drawn.dedup();
        let failure =
            Failure { refusal, variety: drawn.len().min(VARIETY_ROWS), rows: lines.len() };
        (is_most && drawn.len() >= 3).then_some(Err(failure))
    }
}
