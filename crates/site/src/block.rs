//! The fenced blocks that ask the engine for a figure, so that no lesson holds a typed board.

mod figures;
mod scene;

use minijinja::{Value, context};

use self::scene::{Keys, Scene};
use crate::course::Course;
use crate::offered::Offered;
use crate::source::{Error, Fault, parse_keys};
use crate::theme::Theme;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Board,
    Run,
    Trace,
    Debugger,
    Predict,
    Check,
}

/// Why a block cannot be drawn.
pub enum Problem {
    /// In the block's own text.
    Here(Fault),
    /// In a template or an assignment file.
    Elsewhere(Error),
}

/// The keys that every block takes.
const SHARED_KEYS: [&str; 10] = [
    "assignment",
    "case",
    "pattern",
    "cells",
    "size",
    "border",
    "rule",
    "generations",
    "caption",
    "id",
];

/// The figure for a block with this `text`, in a lesson whose assignment is `default`.
/// `name_it` settles its id, given the author's if any.
pub fn render(
    kind: Kind,
    text: &str,
    course: &Course,
    default: &Offered,
    theme: &Theme,
    name_it: impl FnOnce(Option<String>) -> Result<String, String>,
) -> Result<String, Problem> {
    let keys: Keys = parse_keys(text, &[kind.own_keys(), &SHARED_KEYS].concat())?;
    let id = name_it(keys.id.as_ref().map(|id| id.get_ref().clone()))
        .map_err(|message| Fault { span: keys.id.as_ref().map(|id| id.span()), message })?;
    let offered = match &keys.assignment {
        Some(name) => &course.assignment(name.get_ref()).map_err(|why| Fault::at(name, why))??,
        None => default,
    };
    let scene = Scene::new(&keys, offered, course);
    let figure = scene.and_then(|scene| kind.figure(&scene)).map_err(|fault| {
        let message = format!("under the assignment `{}`, {}", offered.name, fault.message);
        Fault { message, ..fault }
    })?;
    let variables = context! { id, caption => keys.caption.as_deref(), ..figure };
    Ok(theme.render(&format!("blocks/{}.html", kind.name()), &variables)?)
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Board, Self::Run, Self::Trace, Self::Debugger, Self::Predict, Self::Check];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// The word after the backticks.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Run => "run",
            Self::Trace => "trace",
            Self::Debugger => "debugger",
            Self::Predict => "predict",
            Self::Check => "check",
        }
    }

    /// Whether a script brings it to life.
    pub fn is_widget(self) -> bool {
        matches!(self, Self::Debugger | Self::Predict)
    }

    fn figure(self, scene: &Scene) -> Result<Value, Fault> {
        match self {
            Self::Board => figures::board(scene),
            Self::Run => figures::run(scene),
            Self::Trace => figures::trace(scene),
            Self::Debugger => figures::debugger(scene),
            Self::Predict => figures::predict(scene),
            Self::Check => figures::check(scene),
        }
    }

    fn own_keys(self) -> &'static [&'static str] {
        match self {
            Self::Board => &["generation", "cell", "style"],
            Self::Run => &["show", "output"],
            Self::Trace => &["generation", "cell", "output"],
            Self::Debugger => &["generation", "cell", "counting", "output"],
            Self::Predict => &["generation"],
            Self::Check => &["output"],
        }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self::Here(fault)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::Elsewhere(error)
    }
}
