//! A case as it was asked for, before its start is put on the board.

use std::ops::Range;

use lifeteach_reference::{Board, Border, Cell, Rule, Size};

use crate::probe::revealing_start;
use crate::{Case, Error, Overrides, Pattern, Printed, limits};

/// What a file and its overrides ask of one case. It may be too large, and its start may not fit.
#[derive(Debug, Clone, PartialEq)]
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
    /// The case's other fields. Those that this plan has too are not read from it.
    pub(crate) rest: Case,
    /// The names of the files that its start and its exact text were read from.
    pub(crate) files: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Start {
    Cells(Vec<Sourced<Cell>>),
    Pattern(Sourced<Pattern>),
    /// A whole board, and what may have been misread in its file.
    Board(Sourced<Board>, Option<String>),
    /// Searched for only when it is needed, since that takes a moment.
    Probe,
}

/// A value, and its place in the assignment file unless it came from elsewhere.
pub(crate) type Sourced<T> = (T, Option<Range<usize>>);

impl Plan {
    /// The plan with these changes.
    pub fn with(mut self, overrides: &Overrides) -> Self {
        // A probe is the one that the file asks for, whatever is changed afterward.
        if self.start == Start::Probe
            && *overrides != Overrides::default()
            && let Ok(start) = self.start()
        {
            self.start = Start::Board((start, None), None);
        }
        let before = (self.size.0, self.border, self.rule, self.generations.0);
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

        // The probe was made for the file's board, and the exact text for its start as well.
        let is_same_board = before == (self.size.0, self.border, self.rule, self.generations.0);
        self.rest.probe.take_if(|_| !is_same_board);
        self.rest.exact.take_if(|_| !is_same_board || overrides.pattern.is_some());
        self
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
        Ok(self.into_case(start, generations))
    }

    /// The case for a run that keeps no boards, and so may be far longer.
    pub fn unkept_case(self) -> Result<Case, Error> {
        let generations = self.generations(limits::GENERATIONS_UNKEPT)?;
        let start = self.start()?;
        Ok(self.into_case(start, generations))
    }

    /// The plan with every generation printed, for a figure that is about the boards themselves.
    pub fn with_all_printed(mut self) -> Self {
        (self.rest.printed, self.rest.stop_when_stable) = (Printed::All, false);
        self
    }

    /// Generation 0, if it fits. No organism is dropped to make it fit.
    pub fn start(&self) -> Result<Board, Error> {
        let size = self.size()?;
        let refuse_misplaced = |cell, span: &Option<Range<usize>>| {
            misplaced(cell, size, self.border)
                .map_or(Ok(()), |why| Err(Error::at(span.clone(), why)))
        };
        match &self.start {
            Start::Pattern((pattern, span)) => pattern
                .placed(size, self.border)
                .map_err(|error| Error::at(span.clone(), error.message)),
            Start::Cells(cells) => {
                cells.iter().try_for_each(|(cell, span)| refuse_misplaced(*cell, span))?;
                Ok(Board::with_organisms(size, cells.iter().map(|(cell, _)| *cell)))
            }
            Start::Board((board, span), _) => {
                board.organisms().try_for_each(|cell| refuse_misplaced(cell, span))?;
                Ok(Board::with_organisms(size, board.organisms()))
            }
            Start::Probe => Ok(revealing_start(size, self.rule, self.border, self.generations.0)),
        }
    }

    /// The organisms of the start, whatever the size of the board.
    pub fn organisms(&self) -> Vec<Cell> {
        match &self.start {
            Start::Pattern((pattern, _)) => pattern.organisms().to_vec(),
            Start::Cells(cells) => cells.iter().map(|(cell, _)| *cell).collect(),
            Start::Board((board, _), _) => board.organisms().collect(),
            Start::Probe => {
                self.start().map(|start| start.organisms().collect()).unwrap_or_default()
            }
        }
    }

    pub(crate) fn has_organisms(&self) -> bool {
        matches!(self.start, Start::Probe) || !self.organisms().is_empty()
    }

    pub(crate) fn name(&self) -> &str {
        &self.rest.name
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.rest.hidden
    }

    pub(crate) fn warnings(&self) -> Option<Error> {
        let (message, span) = match &self.start {
            Start::Pattern((pattern, span)) => (pattern.warning(self.start().ok().as_ref())?, span),
            Start::Board((_, span), warning) => (warning.clone()?, span),
            Start::Cells(_) | Start::Probe => return None,
        };
        Some(Error::at(span.clone(), message))
    }

    fn into_case(self, start: Board, generations: usize) -> Case {
        let Self { title, rule, border, rest, .. } = self;
        Case { title, start, rule, border, generations, ..rest }
    }

    /// The number of generations after the start, if it is at most `limit`.
    fn generations(&self, limit: usize) -> Result<usize, Error> {
        let (generations, span) = self.generations.clone();
        if generations > limit {
            let message = format!("{generations} generations are too many. The limit is {limit}.");
            return Err(Error::at(span, message));
        }
        Ok(generations)
    }

    fn size(&self) -> Result<Size, Error> {
        let (size, span) = self.size.clone();
        limits::allowed_size(size).map_err(|message| Error::at(span, message))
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
            start: Start::Board((case.start.clone(), None), None),
            rest: case.clone(),
            files: Vec::new(),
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
    border.forbids(size, cell).then(|| {
        format!(
            "the start has an organism at {cell}, on the infertile border of the {size} board, \
             which stays empty. Move it inward, or use the border `dead` or `wrap`."
        )
    })
}
