//! Runs one command to its end or to a limit, and leaves none of its processes running.

#[cfg(target_os = "linux")]
mod orphans;
mod usage;

use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use self::usage::UsageWatch;
use crate::error::Error;

/// Room for a compiler or a Java machine beside the largest run, and little enough to spare a laptop.
pub const MOST_MEMORY: u64 = 2 << 30;

/// The program is looked at after a tenth of the time that it has run so far, within these bounds.
/// So a quick one is not kept waiting, and a slow one costs little.
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// A program that works for less than one part in so many of its time is asleep for the rest.
const IDLE_SHARE: u32 = 10;

/// How long a program that is stopped gets to say where it was. A sanitizer has to look up the line.
#[cfg(unix)]
const TIME_FOR_LAST_WORDS: Duration = Duration::from_secs(2);

/// How long to wait for a pipe that a process out of our reach still holds open.
const PIPE_PATIENCE: Duration = Duration::from_secs(10);

pub struct Limits<'a> {
    pub time: Duration,
    /// For each of standard output and standard error.
    pub bytes: usize,
    /// Whether the files that the program writes have passed their own limit.
    pub has_written_too_much: &'a dyn Fn() -> bool,
    pub should_stop: &'a dyn Fn() -> bool,
    /// What is sent at the time limit, before the program is killed.
    pub last_signal: Option<Signal>,
}

/// A signal at which a program prints its calls and ends. POSIX fixes the numbers.
#[derive(Clone, Copy)]
pub enum Signal {
    Interrupt = 2,
    Abort = 6,
}

pub enum Stop {
    Exited(ExitStatus),
    Timeout { was_asleep: bool },
    TooMuchOutput,
    TooMuchMemory,
}

pub struct Finished {
    pub stop: Stop,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Runs `command` with `input` as all of its standard input, so a read past that fails at once.
pub fn run(mut command: Command, input: &str, limits: &Limits) -> Result<Finished, Error> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());

    #[cfg(target_os = "linux")]
    orphans::adopt();
    let mut child = spawn(command)?;
    let overflowed = Arc::new(AtomicBool::new(false));
    let stdout = collect(child.stdout().take(), limits.bytes, &overflowed);
    let stderr = collect(child.stderr().take(), limits.bytes, &overflowed);
    let stop = wait(child.inner_mut(), limits, &overflowed);
    if let (Ok(Stop::Timeout { .. }), Some(signal)) = (&stop, limits.last_signal) {
        ask_where_it_is(child.inner_mut(), signal);
    }

    // A program that has exited may have left children. If it has not, there is nothing to kill.
    let _ = child.start_kill();
    let _ = child.inner_mut().wait();
    #[cfg(target_os = "linux")]
    orphans::kill_all();

    let stop = stop?;
    let [stdout, stderr] =
        [stdout, stderr].map(|pipe| pipe.recv_timeout(PIPE_PATIENCE).unwrap_or_default());
    // Closing a full pipe can end the program before the wait has seen why.
    let stop = if overflowed.load(Ordering::SeqCst) { Stop::TooMuchOutput } else { stop };
    Ok(Finished { stop, stdout, stderr })
}

/// In a session or a job of its own, the whole tree can be killed, and it cannot use the terminal.
fn spawn(command: Command) -> Result<Box<dyn ChildWrapper>, Error> {
    let name = command.get_program().display().to_string();
    let mut wrapped = CommandWrap::from(command);
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn().map_err(|error| {
        let (reason, advice) = match error.kind() {
            io::ErrorKind::NotFound => (
                "there is no such program".to_owned(),
                "Build or install it first. A program in this folder needs `./` before its name.",
            ),
            _ => (error.to_string(), "Is it a program that you may run?"),
        };
        Error::CannotStart { command: name, reason, advice }
    })
}

fn wait(
    child: &mut dyn ChildWrapper,
    limits: &Limits,
    overflowed: &AtomicBool,
) -> Result<Stop, Error> {
    let (began, mut usage) = (Instant::now(), UsageWatch::new());
    loop {
        if (limits.should_stop)() {
            return Err(Error::Interrupted);
        }
        let status = child.try_wait()?;
        if overflowed.load(Ordering::SeqCst) || (limits.has_written_too_much)() {
            return Ok(Stop::TooMuchOutput);
        }
        match status {
            Some(status) => return Ok(Stop::Exited(status)),
            None if began.elapsed() > limits.time => {
                let was_asleep = usage.look().processor_time < limits.time / IDLE_SHARE;
                return Ok(Stop::Timeout { was_asleep });
            }
            None if usage.finds_more_than(MOST_MEMORY) => return Ok(Stop::TooMuchMemory),
            None => thread::sleep((began.elapsed() / 10).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)),
        }
    }
}

#[cfg(unix)]
fn ask_where_it_is(child: &mut dyn ChildWrapper, signal: Signal) {
    let (began, is_sent) = (Instant::now(), child.signal(signal as i32).is_ok());
    while is_sent && began.elapsed() < TIME_FOR_LAST_WORDS && matches!(child.try_wait(), Ok(None)) {
        thread::sleep(LONGEST_PAUSE);
    }
}

#[cfg(not(unix))]
fn ask_where_it_is(_: &mut dyn ChildWrapper, _: Signal) {}

/// Reads a pipe on a thread of its own, to its end or to just past `most` bytes.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    most: usize,
    overflowed: &Arc<AtomicBool>,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    let mut pipe = pipe.expect("the stream was piped").take(most as u64 + 1);
    let overflowed = Arc::clone(overflowed);
    thread::spawn(move || {
        let mut bytes = Vec::new();
        // After an error, what was read before it is still the output.
        let _ = pipe.read_to_end(&mut bytes);
        overflowed.fetch_or(bytes.len() > most, Ordering::SeqCst);
        let _ = sender.send(bytes);
    });
    receiver
}
