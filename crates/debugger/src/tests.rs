//! The screens, as a terminal without color shows them.

mod debug;
mod play;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;

use crate::Screen;

/// Presses a key for each character. Arrows stand for the arrow keys.
fn press(screen: &mut impl Screen, keys: &str) {
    for key in keys.chars() {
        screen.press(match key {
            '←' => KeyCode::Left,
            '→' => KeyCode::Right,
            '↑' => KeyCode::Up,
            '↓' => KeyCode::Down,
            '⌫' => KeyCode::Backspace,
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            letter => KeyCode::Char(letter),
        });
    }
}

fn drawn(screen: &mut impl Screen, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame = terminal.draw(|frame| screen.draw(frame)).unwrap();
    let rows = frame.buffer.content.chunks(width.max(1).into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}

/// The screen at 80 by 24 after `keys`.
fn after(screen: &mut impl Screen, keys: &str) -> String {
    press(screen, keys);
    drawn(screen, 80, 24)
}

/// Draws it at sizes on both sides of every threshold, with `keys` pressed in between.
fn assert_fits_any_size(screen: &mut impl Screen, keys: &str) {
    let mut keys = keys.chars().cycle();
    for width in [0, 1, 19, 20, 39, 40, 41, 55, 71, 72, 80, 133] {
        for height in [0, 1, 5, 6, 13, 14, 15, 19, 20, 21, 24, 45] {
            press(screen, &keys.next().unwrap().to_string());
            let text = drawn(screen, width, height);
            assert!(width < 19 || height < 5 || !text.trim().is_empty(), "{width} by {height}");
        }
    }
}
