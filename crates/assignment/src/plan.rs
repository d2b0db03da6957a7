//! An assignment as it was asked for, before its start is put on the board.

use std::ops::Range;

use lifeteach_reference::{Board, Border, Cell, Rule, Size};

use crate::{Assignment, Case, Error, Feedback, Overrides, Pattern, Rubric, limits};

/// What a file and its overrides ask for. It may be too large, and its start may not fit.
#[derive(Debug, Clone)]
pub struct Plan {
    /// Shown in reports.
    pub title: String,
    /// The laws.
    pub rule: Rule,
    /// What happens at the edge.
    pub border: Border,
    pub(crate) size: Sourced<Size>,
    pub(crate) generations: Sourced<usize>,
    pub(crate) start: Start,
    pub(crate) accept_transposed: bool,
    pub(crate) feedback: Feedback,
    pub(crate) rubric: Rubric,
}

#[derive(Debug, Clone)]
pub(crate) enum Start {
    Cells(Vec<Sourced<Cell>>),
    Pattern(Sourced<Pattern>),
}

/// A value, and its place in the assignment file unless it came from elsewhere.
pub(crate) type Sourced<T> = (T, Option<Range<usize>>);

impl Plan {
    /// The plan with these changes.
    pub fn with(mut self, overrides: &Overrides) -> Self {
        if let Some(pattern) = &overrides.pattern {
            self.rule = pattern.rule().unwrap_or(self.rule);
            if let Some((size, border)) = pattern.board() {
                (self.size, self.border) = ((size, None), border);
            }
            self.start = Start::Pattern((pattern.clone(), None));
        }
        self.size = overrides.size.map_or(self.size, |size| (size, None));
        self.generations = overrides.generations.map_or(self.generations, |last| (last, None));
        self.border = overrides.border.unwrap_or(self.border);
        self.rule = overrides.rule.unwrap_or(self.rule);
        self
    }

    /// The assignment, if its case can be made.
    pub fn assignment(self) -> Result<Assignment, Error> {
        let (feedback, rubric) = (self.feedback, self.rubric.clone());
        Ok(Assignment { feedback, rubric, ..self.case()?.into() })
    }

    /// The case, if its start fits and all its boards can be kept at once.
    pub fn case(self) -> Result<Case, Error> {
        let start = self.start()?;
        let generations = self.generations(limits::GENERATIONS)?;
        let most = limits::CELLS_IN_ALL / start.size().area();
        if generations > most {
            let size = start.size();
            let message = format!(
                "a {size} board can be checked for at most {most} generations, not {generations}. \
                 Ask for fewer, or for a smaller board."
            );
            return Err(Error::at(self.generations.1, message));
        }
        let case = Case::new(&self.title, start, self.rule, self.border, generations);
        Ok(Case { accept_transposed: self.accept_transposed, ..case })
    }

    /// Generation 0, if it fits. No organism is dropped to make it fit.
    pub fn start(&self) -> Result<Board, Error> {
        let size = self.size()?;
        match &self.start {
            Start::Pattern((pattern, span)) => pattern
                .placed(size, self.border)
                .map_err(|error| Error::at(span.clone(), error.message)),
            Start::Cells(cells) => {
                for (cell, span) in cells {
                    if let Some(message) = misplaced(*cell, size, self.border) {
                        return Err(Error::at(span.clone(), message));
                    }
                }
                Ok(Board::with_organisms(size, cells.iter().map(|(cell, _)| *cell)))
            }
        }
    }

    /// The organisms of the start, whatever the size of the board.
    pub fn organisms(&self) -> Vec<Cell> {
        match &self.start {
            Start::Pattern((pattern, _)) => pattern.organisms().to_vec(),
            Start::Cells(cells) => cells.iter().map(|(cell, _)| *cell).collect(),
        }
    }

    /// The number of generations after the start, if it is at most `limit`.
    pub fn generations(&self, limit: usize) -> Result<usize, Error> {
        let (generations, span) = self.generations.clone();
        if generations > limit {
            let message = format!("{generations} generations are too many. The limit is {limit}.");
            return Err(Error::at(span, message));
        }
        Ok(generations)
    }

    fn size(&self) -> Result<Size, Error> {
        let (size, span) = self.size.clone();
        let allowed = 1..=limits::SIDE;
        if !allowed.contains(&size.rows) || !allowed.contains(&size.cols) {
            let message = format!(
                "a board cannot be {size}. It has from 1 to {} rows, and as many columns.",
                limits::SIDE
            );
            return Err(Error::at(span, message));
        }
        Ok(size)
    }
}

impl From<&Case> for Plan {
    fn from(case: &Case) -> Self {
        Self {
            title: case.title.clone(),
            rule: case.rule,
            border: case.border,
            size: (case.size(), None),
            generations: (case.generations, None),
            start: Start::Cells(case.start.organisms().map(|cell| (cell, None)).collect()),
            accept_transposed: case.accept_transposed,
            feedback: Feedback::default(),
            rubric: Rubric::default(),
        }
    }
}

/// Why a start cannot have an organism in `cell`.
fn misplaced(cell: Cell, size: Size, border: Border) -> Option<String> {
    if !size.contains(cell) {
        return Some(format!(
            "the start has an organism at {cell}, which is off the {size} board. \
             Use a larger board or another start."
        ));
    }
    // Right programs would differ on whether such an organism stays, so no output could be judged.
    (border == Border::Infertile && size.is_on_border(cell)).then(|| {
        format!(
            "the start has an organism at {cell}, on the infertile border of the {size} board, \
             which stays empty. Move it inward, or use the border `dead` or `wrap`."
        )
    })
}
