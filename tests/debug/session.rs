//! The real binary in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::support::Scratch;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The terminal's settings before the program started.
    settings: String,
}

impl Session {
    /// Starts it at 80 by 24, with `env` set.
    pub fn start(scratch: &Scratch, args: &[&str], env: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_lifeteach"));
        command.args(args);
        command.cwd(scratch.path(""));
        command.env("TERM", "xterm-256color");
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"].iter().for_each(|name| command.env_remove(name));
        env.iter().for_each(|(name, value)| command.env(name, value));
        let settings = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            child,
            master: pty.master,
            keyboard,
            output,
            parser: vt100::Parser::new(24, 80, 0),
            settings,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(self.receive(), "it ended without showing {text:?}:\n{}", self.text());
        }
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn has_color(&self) -> bool {
        let (screen, (rows, cols)) = (self.parser.screen(), self.parser.screen().size());
        let mut cells =
            (0..rows).flat_map(|row| (0..cols).filter_map(move |col| screen.cell(row, col)));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
    }

    /// Waits for the end, after which the terminal has to be as it was.
    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        while self.receive() {}
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{}", self.text());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
        self.child.wait().unwrap()
    }

    /// Takes in more output, unless the program has ended.
    #[track_caller]
    fn receive(&mut self) -> bool {
        let received = self.output.recv_timeout(PATIENCE);
        assert_ne!(received, Err(RecvTimeoutError::Timeout), "it stands still:\n{}", self.text());
        received.map(|bytes| self.parser.process(&bytes)).is_ok()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
