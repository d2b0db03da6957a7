//! `lifeteach run`: the right boards, printed as they are computed.

use std::io;

use lifeteach_assignment::Plan;
use lifeteach_reference::Board;

use crate::Status;
use crate::assignment::AssignmentArgs;
use crate::output::{self, Format};

const BOARDS_TO_A_PAGE: usize = 3;

/// Text is written once there is this much of it.
const BATCH_BYTES: usize = 32 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// Print three boards to a page, with a form feed between pages
    #[arg(long)]
    pages: bool,
    /// How to print the boards
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    assignment: AssignmentArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let boards = args.assignment.load_with("mp3", Plan::unkept_case)?.expected().enumerate();
    match args.format {
        Format::Text => stream(
            boards.map(|(index, (generation, board))| text(index, generation, &board, args.pages)),
        )?,
        Format::Json => {
            // Written by hand so that it streams. Rows hold only `.` and `X`, which need no escape.
            output::print(r#"{"schema":1,"boards":["#)?;
            stream(
                boards.map(|(index, (generation, board))| json_item(index, generation, &board)),
            )?;
            output::print("]}\n")?;
        }
    }
    Ok(Status::Done)
}

fn text(index: usize, generation: usize, board: &Board, pages: bool) -> String {
    let before = match index {
        0 => "",
        _ if pages && index.is_multiple_of(BOARDS_TO_A_PAGE) => "\u{c}\n",
        _ => "\n",
    };
    format!("{before}Generation {generation}\n{board}")
}

fn json_item(index: usize, generation: usize, board: &Board) -> String {
    let before = if index == 0 { "" } else { "," };
    let rows = board.rows().collect::<Vec<_>>().join(r#"",""#);
    format!(r#"{before}{{"generation":{generation},"rows":["{rows}"]}}"#)
}

fn stream(pieces: impl Iterator<Item = String>) -> io::Result<()> {
    let mut batch = String::new();
    for piece in pieces {
        batch += &piece;
        if batch.len() >= BATCH_BYTES {
            output::print(&batch)?;
            batch.clear();
        }
    }
    output::print(&batch)
}
