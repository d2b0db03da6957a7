//! Rows that are printed through a logger.

use lifeteach_reference::Board;

use crate::support::{Style, assert_right_in_any_style, blinker, headed, picture, read_run};

const LOGGERS: [&str; 7] = [
    "2026-02-03 10:15:07,042 - INFO - ",
    "2026-02-03 10:15:07,042 - __main__ - DEBUG - ",
    "2026-02-03 10:15:07.042 | INFO     | __main__:show:12 - ",
    "10:15:07.042 [main] INFO  Life - ",
    "Feb 03, 2026 10:15:07 AM Life show\nINFO: ",
    "Tue Feb  3 10:15:07 2026 ",
    "life.c:42: ",
];
const DASHES: Style = ("-", "#", " ");

fn logged(logger: &str, text: &str) -> String {
    text.lines().map(|line| format!("{logger}{line}\n")).collect()
}

#[test]
fn a_heading_shows_where_the_messages_begin() {
    for logger in LOGGERS {
        assert_right_in_any_style(|number, board, style| {
            logged(logger, &format!("Generation {number}\n{}", picture(board, style)))
        });
        let text = logged(logger, &headed(&blinker(), DASHES));
        assert_eq!(read_run(&text, &blinker()), Ok(blinker()), "{text}");
    }
}

#[test]
fn with_no_heading_a_dash_is_the_loggers_only_if_it_has_others() {
    for logger in ["10:15:07,042 - INFO - ", "10:15:07,042 INFO "] {
        let print = |board: &Board| logged(logger, &picture(board, DASHES)) + "\n";
        let text: String = blinker().iter().map(print).collect();
        assert_eq!(read_run(&text, &blinker()), Ok(blinker()), "{text}");
    }
}

#[test]
fn an_empty_column_too_many_is_not_taken_for_the_loggers_dash() {
    let text = logged("INFO - ", &headed(&blinker(), DASHES)).replace("\nINFO - -", "\nINFO - - -");
    assert_eq!(read_run(&text, &blinker()).map(|boards| boards[0].size().cols), Ok(6));
}
