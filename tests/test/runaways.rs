//! Programs that do not end, or that leave children.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use super::{LIFETEACH, assert_says, folder_with, test_in, wait_until};
use crate::support::Scratch;

/// Starts a child that would outlive the test, and writes its id to `pid`.
const LEAVE_A_CHILD: &str = "sleep 1000 & echo $! > new; mv new pid";

pub fn signal(name: &str, pid: &str) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", "kill -s $0 $1", name, pid.trim()]).stderr(Stdio::null());
    kill.status().unwrap().success()
}

fn ended(scratch: &Scratch, seconds: &str, script: &str) -> (i32, String) {
    let args = ["test", "--format=json", "--timeout", seconds, "--", "sh", "-c", script, LIFETEACH];
    let outcome = scratch.run(&args);
    (outcome.status, outcome.json()["cases"][0]["ended"].as_str().unwrap().to_owned())
}

#[test]
fn a_program_that_never_ends_is_stopped_at_the_timeout() {
    assert_eq!(ended(&Scratch::new(), "0.2", "sleep 1000"), (1, "timeout".into()));
}

#[test]
fn output_without_end_is_stopped_wherever_it_goes() {
    for script in ["yes", "yes >&2", "while :; do printf %8000s x; done > big"] {
        assert_eq!(
            ended(&Scratch::new(), "300", script),
            (1, "too-much-output".into()),
            "{script}"
        );
    }
}

#[test]
fn a_program_that_waits_for_input_gets_none() {
    assert_eq!(ended(&Scratch::new(), "300", "read -r answer"), (1, "crash".into()));
}

#[test]
fn no_child_is_left_running() {
    // Only Linux lets a child be found that has left its process group.
    let ways: &[&str] = if cfg!(target_os = "linux") { &["", "setsid "] } else { &[""] };
    for way in ways {
        let scratch = Scratch::new();
        let script = format!("{way}{LEAVE_A_CHILD}; \"$0\" run");
        assert_eq!(ended(&scratch, "300", &script), (0, "exit".into()));
        wait_until("the child is gone", || !signal("0", &scratch.read("pid")));
    }
}

#[test]
fn an_interrupt_kills_the_program_and_removes_the_scratch_folder() {
    let (scratch, temp) = (Scratch::new(), Scratch::new());
    let script = format!("{LEAVE_A_CHILD}; wait");
    let mut command = scratch.command(&["test", "--timeout=300", "--", "sh", "-c", &script]);
    let mut child = command.env("TMPDIR", temp.path("")).stderr(Stdio::null()).spawn().unwrap();
    wait_until("the program runs", || scratch.path("pid").exists());
    assert!(signal("INT", &child.id().to_string()));
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    wait_until("the child is gone", || !signal("0", &scratch.read("pid")));
    assert_eq!(temp.path("").read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs gfortran and Python"]
fn real_endless_loops_are_explained() {
    let silent = folder_with("mp3.f90", &[("  board = 0", "  do\n  end do")]);
    let outcome = silent.run(&["test", "mp3.f90", "--timeout=0.5"]);
    assert_says(&outcome, 1, &["stopped after 0.5 seconds", "did not come to an end"]);

    let printing = folder_with(
        "life.py",
        &[("for generation", "while True:\n    print('?' * 9999)\nfor generation")],
    );
    let outcome = test_in(&printing, &["life.py", "--case=glider"]);
    assert_says(&outcome, 1, &["stopped after printing 4 MB", "asks for 7 boards"]);
}

#[test]
#[ignore = "needs Python"]
fn memory_without_end_is_stopped_in_a_child_too() {
    let hoarding = "boards = []\nwhile len(boards) < 400:\n    boards.append(b'X' * 10_000_000)\n\
                    __import__('time').sleep(1000)\nfor generation";
    let scratch = folder_with("life.py", &[("for generation", hoarding)]);
    let outcome = test_in(&scratch, &["life.py", "--case=glider"]);
    assert_says(&outcome, 1, &["stopped after taking 2 GB of memory", "grows without end"]);

    let in_a_child = ["--case=glider", "--format=json", "--", "sh", "-c", "python3 life.py; exit"];
    assert_eq!(test_in(&scratch, &in_a_child).json()["cases"][0]["ended"], "crash");
}

#[test]
fn a_program_that_only_pauses_is_not_sent_to_look_for_an_endless_loop() {
    let outcome = Scratch::new().run(&["test", "--timeout=1", "--", "sleep", "1000"]);
    assert_says(&outcome, 1, &["It was asleep", "--timeout"]);
    assert!(!outcome.stdout.contains("each loop"), "{outcome:#?}");
}

#[test]
fn right_boards_before_an_endless_question_keep_their_credit() {
    let script = "\"$0\" run; yes 'Type q to quit:'";
    let args = ["test", "--timeout=300", "--", "sh", "-c", script, LIFETEACH];
    let phrases = ["over and over: Type q to quit:", "that last question", "and they are right"];
    assert_says(&Scratch::new().run(&args), 1, &phrases);
}

#[test]
fn a_menu_that_never_ends_is_asked_about_the_answers_that_are_typed() {
    let scratch = Scratch::new();
    let keys = "border = 'dead'\nrows = 8\ncols = 8\ngenerations = 1\npattern = 'glider'\n";
    scratch.write("assignment.toml", format!("{keys}[program]\nstdin = \"{{input}}\\nn\\nq\\n\""));
    let outcome = scratch.run(&["test", "--timeout=300", "--", "yes", "Invalid choice"]);
    assert_says(&outcome, 1, &["after the last answer", "Does it act on \"n\" and \"q\""]);
}

#[test]
fn a_program_that_goes_on_without_an_answer_is_told_that_it_got_none() {
    let test = |script| Scratch::new().run(&["test", "--", "sh", "-c", script, LIFETEACH]);
    let asking = test("read -r count; \"$0\" run --gens ${count:-0}");
    assert_says(&asking, 1, &["it waits for input", "Take out the question"]);

    for script in ["\"$0\" run --gens 0", "\"$0\" run --gens 0; read -r key; true"] {
        let outcome = test(script);
        assert_says(&outcome, 1, &["how many times does the loop over the generations run"]);
        assert!(!outcome.stdout.contains("crash or hang"), "{outcome:#?}");
    }
}

#[test]
fn words_without_end_that_ask_nothing_are_a_loop() {
    let args = [
        "test",
        "--timeout=300",
        "--",
        "sh",
        "-c",
        "\"$0\" run; yes Simulation finished.",
        LIFETEACH,
    ];
    let phrases =
        ["over: Simulation finished.", "The loop that prints it never ends", "they are right"];
    assert_says(&Scratch::new().run(&args), 1, &phrases);
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_program_that_is_stopped_shows_its_line_and_keeps_its_boards() {
    let c = ("memcpy(board", "while (generation == 2) row = 0;\nmemcpy(board");
    let python = ("for generation", "while True: rounds = 0\nfor generation");
    for (name, edit, phrases) in [
        ("life.c", c, ["while (generation == 2) row = 0;", "printed 3 boards, all right"]),
        ("life.py", python, ["while True: rounds = 0", "each loop around that line"]),
    ] {
        let scratch = folder_with(name, &[edit]);
        assert_says(&scratch.run(&["test", name, "--case=glider", "--timeout=3"]), 1, &phrases);
    }
}

#[test]
fn a_slip_is_named_though_the_boards_never_end() {
    let wrong = crate::support::project_file("tests/fixtures/mistakes/in-place.out");
    let script = "while :; do cat \"$0\" \"$0\" \"$0\"; done";
    let args = ["test", "--timeout=300", "--", "sh", "-c", script, wrong.to_str().unwrap()];
    let outcome = Scratch::new().run(&args);
    assert_says(&outcome, 1, &["A loop that prints never ends", "gives all 13 of your boards"]);
    assert!(!outcome.stdout.contains("The output has"), "{outcome:#?}");
}

#[test]
fn right_boards_without_end_are_read_wherever_they_are_cut_off() {
    for padding in 0..17 {
        let script = format!("printf '%{padding}s\\n' '' | tr ' ' =; \"$0\" run --gens 3000; yes");
        let args = ["test", "--timeout=300", "--", "sh", "-c", &script, LIFETEACH];
        assert_says(&Scratch::new().run(&args), 1, &["all its boards, and they are right"]);
    }
}
