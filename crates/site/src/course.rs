//! A course without its lessons: its settings, and the assignments that its checker offers.

use lifeteach_assignment::Feedback;
use serde::Serialize;

use crate::catalog::{BESIDE, Catalog, Lessons, Location};
use crate::files::{Sources, lesson_file};
use crate::offered::Offered;
use crate::settings::{self, Settings};
use crate::source::Error;

/// The address of the handout.
pub const HANDOUT: &str = "handout.html";

/// A course without its lessons.
#[derive(Serialize)]
pub struct Course<'a> {
    #[serde(flatten)]
    pub settings: Settings,
    /// Those that the checker offers. There is at least one, and the first is the default.
    pub assignments: Vec<Offered>,
    /// Whether the handout is made. It is not where the course has a file of that name.
    pub has_handout: bool,
    #[serde(skip)]
    sources: &'a Sources,
}

impl<'a> Course<'a> {
    pub fn read(sources: &'a Sources) -> Result<Self, Error> {
        let bytes = || sources.lessons.read(settings::FILE).ok();
        let source = settings::source(bytes())?;
        let mut course = Self {
            settings: Settings::read(bytes())?,
            assignments: Vec::new(),
            has_handout: !sources.lessons.has(HANDOUT),
            sources,
        };
        for name in course.catalog().menu()? {
            let refuse = |message| source.error(name.span(), message);
            let offered = course.load(name.get_ref()).map_err(refuse)??;
            if course.offered(&offered.name).is_some() {
                return Err(refuse(format!("two assignments are named `{}`", offered.name)));
            }
            course.assignments.push(offered);
        }
        course.offer_probes()?;
        course.close_ways_around_a_limit();
        Ok(course)
    }

    /// The assignment with this name, or in this file. The outer error says that there is none,
    /// and the inner one points into its file.
    pub fn assignment(&self, name: &str) -> Result<Result<Offered, Error>, String> {
        self.offered(name).map_or_else(|| self.load(name), |offered| Ok(Ok(offered.clone())))
    }

    /// The file at `path` below `lessons/`.
    pub fn file(&self, path: &str) -> Result<&[u8], String> {
        lesson_file(&self.sources.lessons, path)
    }

    fn offered(&self, name: &str) -> Option<&Offered> {
        self.assignments.iter().find(|offered| offered.name == name)
    }

    fn catalog(&self) -> Catalog<'a> {
        let Sources { lessons, built_in, beside, .. } = self.sources;
        Catalog { lessons, built_in, has_beside: beside.contains_key(BESIDE) }
    }

    fn load(&self, name: &str) -> Result<Result<Offered, Error>, String> {
        if let Some(plan) = self.sources.beside.get(name) {
            return Ok(Offered::beside(name, plan));
        }
        Ok(match self.catalog().locate(name)? {
            Location::Lessons(path) => Offered::load(&self.sources.lessons, &path),
            Location::BuiltIn(path) => Offered::load(&self.sources.built_in, &path),
            Location::Beside => unreachable!("it is among the sources"),
        })
    }

    /// A report sends students to the probe, so the menu has it, under the name in the `probe` key.
    /// The probe of a built-in assignment is left off a menu that does not list it.
    fn offer_probes(&mut self) -> Result<(), Error> {
        for index in 0..self.assignments.len() {
            let owner = self.assignments[index].name.clone();
            for key in self.assignments[index].plan.probes() {
                let probe = self.assignment(&key).map_err(|why| Error {
                    path: owner.clone(),
                    text: String::new(),
                    span: None,
                    message: format!("`probe` names another assignment, but {why}"),
                })??;
                let is_offered = self.offered(&probe.name).is_some();
                let name =
                    (is_offered || !self.catalog().is_built_in(&owner)).then(|| probe.name.clone());
                let cases = self.assignments[index].assignment.cases.iter_mut();
                for case in cases.filter(|case| case.probe.as_ref() == Some(&key)) {
                    case.probe.clone_from(&name);
                }
                self.assignments.extend((name.is_some() && !is_offered).then_some(probe));
            }
        }
        Ok(())
    }

    /// A built-in assignment on the menu would tell a student all that a limit withholds. So under
    /// a limit it is offered only if it was asked for, and then the limit holds for it too, as it
    /// does for the probe of a limited assignment.
    fn close_ways_around_a_limit(&mut self) {
        let levels = self.assignments.iter().map(|offered| offered.assignment.feedback);
        let Some(strictest) = levels.min().filter(|&level| level < Feedback::Everything) else {
            return;
        };
        let limited = self.assignments.iter().filter(|offered| offered.limited);
        let probes: Vec<String> = limited
            .flat_map(|offered| &offered.assignment.cases)
            .filter_map(|case| case.probe.clone())
            .collect();
        let (catalog, listed) = (self.catalog(), &self.settings.assignments);
        let default = self.assignments[0].name.clone();
        self.assignments.retain_mut(|offered| {
            let (is_built_in, is_probe) =
                (catalog.is_built_in(&offered.name), probes.contains(&offered.name));
            if offered.limited || !(is_built_in || is_probe) {
                return true;
            }
            offered.limit(strictest);
            is_probe
                || offered.name == default
                || listed.iter().any(|name| *name.get_ref() == offered.name)
        });
    }
}
