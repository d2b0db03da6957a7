//! Takes over the terminal, and gives it back however the program ends.

use std::io;
use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::{cursor, execute, style};
use ratatui::style::Color;

/// Something that fills the terminal and answers keys.
pub trait Screen {
    /// Draws all of it. It has to make sense without its colors.
    fn draw(&mut self, frame: &mut Frame);
    /// Answers a key.
    fn press(&mut self, key: KeyCode) -> Flow;
    /// The time between two ticks, while it runs by itself.
    fn interval(&self) -> Option<Duration>;
    /// Takes one step by itself.
    fn tick(&mut self);
}

/// Whether a screen stays after a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    /// It stays.
    Stay,
    /// The user has left.
    Quit,
}

/// Runs `screen` until the user leaves it.
pub fn show(screen: &mut impl Screen, colored: bool) -> io::Result<()> {
    #[cfg(unix)]
    restore_on_signal()?;
    // Left to itself, crossterm would heed NO_COLOR even after `--color always`.
    style::force_color_output(true);
    let _restores = RestoreOnDrop;
    // This also sets a panic hook that restores the terminal before the message is printed.
    let mut terminal = ratatui::try_init()?;
    // crossterm hears of a resize only once it has been polled, so do that before the first draw.
    event::poll(Duration::ZERO)?;
    let mut last_tick = Instant::now();
    loop {
        terminal.draw(|frame| {
            screen.draw(frame);
            if !colored {
                for cell in &mut frame.buffer_mut().content {
                    cell.set_fg(Color::Reset).set_bg(Color::Reset);
                }
            }
        })?;
        let wait = screen.interval().map(|interval| interval.saturating_sub(last_tick.elapsed()));
        if answer_keys(screen, wait)? == Flow::Quit {
            return Ok(());
        }
        if wait.is_none() {
            last_tick = Instant::now();
        } else if screen.interval().is_some_and(|interval| last_tick.elapsed() >= interval) {
            last_tick = Instant::now();
            screen.tick();
        }
    }
}

/// Answers all the keys that are waiting, so that a held key never outruns the drawing.
fn answer_keys(screen: &mut impl Screen, mut wait: Option<Duration>) -> io::Result<Flow> {
    while wait.map_or(Ok(true), event::poll)? {
        let flow = event::read()?.as_key_press_event().map(|key| answer(screen, key));
        if flow == Some(Flow::Quit) {
            return Ok(Flow::Quit);
        }
        wait = Some(Duration::ZERO);
    }
    Ok(Flow::Stay)
}

fn answer(screen: &mut impl Screen, key: KeyEvent) -> Flow {
    // AltGr arrives on Windows as Control and Alt together, and types a plain character.
    let control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char('c' | 'd') if control => Flow::Quit,
        KeyCode::Char('h') if control => screen.press(KeyCode::Backspace),
        KeyCode::Char('j') if control => screen.press(KeyCode::Enter),
        KeyCode::Char(_) if control => Flow::Stay,
        code => screen.press(code),
    }
}

struct RestoreOnDrop;

impl Drop for RestoreOnDrop {
    fn drop(&mut self) {
        // After a panic the hook has done it, and doing it again would move the cursor back.
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// A terminal that has gone away cannot be restored, nor told so.
fn restore() {
    let _ = ratatui::try_restore();
    let _ = execute!(io::stdout(), style::ResetColor, cursor::Show);
}

/// This needs a thread: once the terminal has hung up, crossterm never returns from reading it.
#[cfg(unix)]
fn restore_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _no_more_drawing = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
