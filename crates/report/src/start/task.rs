//! What an assignment asks for, in the sentences of a handout. Backticks mark what is typed.

use lifeteach_assignment::{Assignment, Case, Field, Input, Piece, Printed};
use lifeteach_reference::{Border, Rule};

use crate::words::{count, list, spans};

/// The board, the laws and what is printed. Equal cases give equal sentences.
pub fn task(case: &Case) -> Vec<String> {
    let size = case.size();
    let border = match case.border {
        Border::Infertile => {
            "The border is infertile: the outermost rows and columns are a part of the board, and always stay empty."
        }
        Border::Dead => {
            "The border is dead: every cell of the board may live, and all beyond the edge counts as empty."
        }
        Border::Wrap => {
            "The board wraps around: the first row is next to the last row, and the first column to the last column."
        }
    };
    let stop = "Stop early at the first board that equals the one before. You may print that board or leave it out.";
    let transposed = "Boards with rows and columns exchanged are accepted too.";
    [
        Some(format!(
            "The board has {} and {}.",
            count(size.rows, "row"),
            count(size.cols, "column")
        )),
        Some(border.to_owned()),
        Some(laws(case.rule)),
        Some(printing(case)),
        case.stop_when_stable.then(|| stop.to_owned()),
        case.accept_transposed.then(|| transposed.to_owned()),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn laws(rule: Rule) -> String {
    let sums = |alive| {
        (0..=8).filter(|&sum| rule.lives(alive, sum)).map(|sum| sum.to_string()).collect::<Vec<_>>()
    };
    let birth = match &sums(false)[..] {
        [] => "No organism is ever born".to_owned(),
        sums => format!("An organism is born in an empty cell with {} neighbors", list(sums, "or")),
    };
    let survival = match &sums(true)[..] {
        [] => "Every organism dies after one generation".to_owned(),
        sums => {
            format!("An organism survives with {} neighbors, and dies otherwise", list(sums, "or"))
        }
    };
    format!("{birth}. {survival}.")
}

fn printing(case: &Case) -> String {
    let (last, generations) = (case.generations, count(case.generations, "generation"));
    let boards = match case.stop_when_stable {
        true => String::new(),
        false => format!(" That makes {}.", count(case.printed_generations().len(), "board")),
    };
    match &case.printed {
        _ if last == 0 => "Print the start, and nothing after it.".to_owned(),
        Printed::All if last == 1 => {
            format!("Print the start, and then the next generation.{boards}")
        }
        Printed::All => {
            format!("Print the start, and then each of the next {generations}.{boards}")
        }
        Printed::AfterStart | Printed::Last if last == 1 => {
            "Print the next generation, but not the start.".to_owned()
        }
        Printed::AfterStart => {
            format!("Print each of the next {generations}, but not the start.{boards}")
        }
        Printed::Last => format!("Run {generations}, and print only the last board."),
        Printed::Listed(listed) => format!(
            "Print only {} {}, where the start is generation 0.",
            if listed.len() == 1 { "generation" } else { "generations" },
            spans(listed)
        ),
    }
}

/// The parts of an input file, in order.
pub fn input_layout(input: &Input) -> Vec<String> {
    let describe = |piece: &Piece| {
        Some(match piece {
            Piece::Literal(text) if !text.contains(char::is_alphanumeric) => return None,
            Piece::Literal(text) => format!("The text `{}`.", text.split_whitespace().collect::<Vec<_>>().join(" ")),
            Piece::Field(Field::Rows) => "The number of rows.".to_owned(),
            Piece::Field(Field::Cols) => "The number of columns.".to_owned(),
            Piece::Field(Field::Generations) => "The number of generations.".to_owned(),
            Piece::Field(Field::Count) => "The number of organisms.".to_owned(),
            Piece::Field(Field::Text) => "A line of text.".to_owned(),
            Piece::Field(Field::Json) => "The board as a list of rows, each a list with `1` for an organism and `0` for an empty cell.".to_owned(),
            Piece::Field(Field::Cells) => format!("A row and a column for each organism, both counted from {}.", input.origin),
            Piece::Field(Field::Grid) => format!(
                "The board, a row to a line, with {} for an organism and {} for an empty cell.",
                symbol(&input.alive),
                symbol(&input.dead)
            ),
        })
    };
    input.layout.pieces().iter().filter_map(describe).collect()
}

/// What the output has to look like. It is empty if any layout will do.
pub fn output_layout(assignment: &Assignment) -> Vec<String> {
    let format = &assignment.first_case().format;
    let mut sentences: Vec<String> = [
        format.alive.as_ref().map(|alive| format!("Print {} for an organism.", symbol(alive))),
        format.dead.as_ref().map(|dead| format!("Print {} for an empty cell.", symbol(dead))),
        format.row_per_line.then(|| "Print each row of a board on a line of its own.".to_owned()),
        (assignment.visible_cases().any(|case| case.exact.is_some())).then(|| {
            "The text has to match the expected output exactly, headings and blanks included."
                .to_owned()
        }),
    ]
    .into_iter()
    .flatten()
    .collect();
    if format.required && !sentences.is_empty() {
        sentences.push("An output in any other form counts as incorrect.".to_owned());
    }
    sentences
}

/// How the program is built and run, if the assignment says.
pub fn program_commands(assignment: &Assignment) -> Vec<String> {
    let Some(program) = &assignment.program else {
        let given = "Under `lifeteach test`, it gets the input file on standard input.";
        return Vec::from_iter(assignment.input.as_ref().map(|_| given.to_owned()));
    };
    let command = |words: &[String]| (!words.is_empty()).then(|| words.join(" "));
    let run = command(&program.run).map(|run| match run.contains("{input}") {
        true => format!("It is run as `{run}`, where `{{input}}` is the path of the input file."),
        false => format!("It is run as `{run}`."),
    });
    let typed = match &program.stdin {
        Some(typed) => Some(format!(
            "These lines are typed at it: {}.",
            list(
                typed.lines().map(|line| if line.is_empty() {
                    "an empty one".to_owned()
                } else {
                    format!("`{line}`")
                }),
                "and"
            )
        )),
        None if assignment.input.is_some()
            && !program.run.iter().any(|word| word.contains("{input}")) =>
        {
            Some("It reads the input file from standard input.".to_owned())
        }
        None => None,
    };
    let build = command(&program.build).map(|build| format!("It is built with `{build}`."));
    let output = program.output.as_ref().map(|file| format!("It writes its boards to `{file}`."));
    [build, run, typed, output].into_iter().flatten().collect()
}

fn symbol(text: &str) -> String {
    match text {
        _ if text.trim().is_empty() => "a blank".to_owned(),
        "`" => "a backtick".to_owned(),
        _ => format!("`{text}`"),
    }
}
