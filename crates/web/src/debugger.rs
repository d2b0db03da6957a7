//! The step debugger: `report`'s stepper, with its boards made ready to draw.

use lifeteach_assignment::Feedback;
use lifeteach_check::{Findings, Symbols};
use lifeteach_reference::{Border, Cell, Size};
use lifeteach_report::step::{Action, COLORS, Lit, Panel, StepView, Stepper, Window};
use serde::Serialize;
use serde_json::Value;

use crate::sheet::{Sheet, Square};
use crate::widget::Model;
use crate::{Block, message, parse_case};

/// The most rows, and the most columns, that are ever drawn.
const MOST_ROOM: u64 = 50;

pub struct Debugger {
    stepper: Stepper,
    border: Border,
}

#[derive(Serialize)]
struct View {
    step: StepView,
    /// For each side, the board being read and the board being written.
    sheets: Vec<[Sheet; 2]>,
    colors: [&'static str; 9],
}

impl Debugger {
    pub fn of_findings(findings: &Findings, feedback: Feedback) -> Result<Self, String> {
        let stepper = Stepper::with_findings(findings, feedback).map_err(message)?;
        Ok(Self { stepper, border: findings.case.border })
    }

    /// A replay opens on the wrong decision, and the right program just before it counts.
    pub fn of_block(block: &Block) -> Result<Self, String> {
        let mut case = parse_case(&block.assignment)?;
        case.generations = case.generations.max(block.generation);
        let mut debugger = match &block.output {
            Some(output) => {
                let findings =
                    lifeteach_check::check(output.as_bytes(), &case, &Symbols::default());
                // A lesson shows what its author put in it, whatever is withheld from students.
                Self::of_findings(&findings, Feedback::Everything)?
            }
            None => Self { stepper: Stepper::new(&case), border: case.border },
        };
        debugger.stepper = debugger.stepper.into_example();
        let scatters = block.counting.as_deref() == Some("scatter");
        let actions = [
            Some(Action::Generation(block.generation)),
            scatters.then_some(Action::SwitchCounting),
            Some(block.cell.map_or(Action::Step(0), Action::Cell)),
            (block.cell.is_none() && !scatters).then_some(Action::NextChange),
            block.output.is_none().then_some(Action::Recount),
        ];
        for action in actions.into_iter().flatten() {
            debugger.act(action);
        }
        Ok(debugger)
    }

    fn sheet(
        &self,
        window: Window,
        panel: &Panel,
        lit: Vec<&Lit>,
        counts: Option<&Vec<Vec<usize>>>,
    ) -> Sheet {
        Sheet::part(window.row_numbers(), window.col_numbers(), |cell @ Cell { row, col }| {
            let (down, right) = (row - window.rows[0], col - window.cols[0]);
            let mut terms = lit.iter().filter(|term| term.cell == Some([row, col]));
            let infertile = self.border.forbids(self.stepper.size(), cell);
            Square {
                focus: panel.focus == Some([row, col]),
                pointed: panel.pointed.contains(&[row, col]),
                lit: terms.clone().next().is_some(),
                current: terms.any(|term| term.current),
                count: counts.map(|counts| counts[down][right]),
                ..Square::marked(panel.marks[down][right], infertile)
            }
        })
    }
}

impl Model for Debugger {
    const TEMPLATE: &str = "widgets/debugger.html";
    type Action = Action;

    fn act(&mut self, action: Action) -> bool {
        self.stepper.act(action)
    }

    fn view(&self, options: &Value) -> impl Serialize {
        let room = options["room"].as_u64().filter(|_| options["whole"] != true);
        let room = room.unwrap_or(MOST_ROOM).min(MOST_ROOM) as usize;
        let step = self.stepper.view(Size::new(room, room));
        let sheets = step.sides.iter().map(|side| {
            let (on_writing, on_reading) = side.lit.iter().partition(|lit| lit.on_writing);
            let reading = self.sheet(side.window, &side.reading, on_reading, side.counts.as_ref());
            [reading, self.sheet(side.window, &side.writing, on_writing, None)]
        });
        View { sheets: sheets.collect(), step, colors: COLORS }
    }
}
