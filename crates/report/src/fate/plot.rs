//! The population over time, as bars in a terminal.

use anstyle::{AnsiColor, Style};

const HEIGHT: usize = 8;
const MOST_COLUMNS: usize = 64;
const WIDEST_BAR: usize = 6;

/// A character cell filled from below, in eighths.
const FILLS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

const BEFORE: Style = AnsiColor::Cyan.on_default();
const REPEATING: Style = AnsiColor::Green.on_default();

pub(super) fn caption(populations: &[usize]) -> String {
    let peak = populations.iter().max().unwrap_or(&0);
    match populations.iter().position(|population| population == peak) {
        Some(generation) if populations.iter().any(|population| population != peak) => {
            format!("Population (highest here: {peak}, in generation {generation})")
        }
        _ => format!("Population (always {peak} here)"),
    }
}

/// Bars with both axes. The generation `marked` gets a tick, and the bars after it another color.
pub(super) fn draw(populations: &[usize], marked: usize) -> String {
    let generations = populations.len();
    let columns = match generations {
        ..=MOST_COLUMNS => generations * (MOST_COLUMNS / generations).min(WIDEST_BAR),
        _ => MOST_COLUMNS,
    };
    // A column that stands for several generations shows the highest, so that no peak is lost.
    let highest = |column: usize| {
        let first = column * generations / columns;
        let end = ((column + 1) * generations / columns).max(first + 1);
        populations[first..end].iter().copied().max().unwrap_or(0) as u64
    };
    let peak = (0..columns).map(highest).max().unwrap_or(0).max(1);
    let eighths: Vec<usize> = (0..columns)
        .map(|column| (highest(column) * 8 * HEIGHT as u64).div_ceil(peak) as usize)
        .collect();

    let last = generations - 1;
    let column_of =
        |generation: usize| (generation * columns).div_ceil(generations).min(columns - 1);
    let split = if marked < last { column_of(marked) } else { columns };
    let margin = peak.to_string().len() + 2;
    let mut text = String::new();
    for row in (0..HEIGHT).rev() {
        let bars = |eighths: &[usize]| -> String {
            eighths.iter().map(|bar| FILLS[bar.saturating_sub(8 * row).min(8)]).collect()
        };
        let (before, after) = (bars(&eighths[..split]), bars(&eighths[split..]));
        let after = after.trim_end();
        let before = if after.is_empty() { before.trim_end() } else { &before };
        let (label, axis) =
            if row == HEIGHT - 1 { (peak.to_string(), '┤') } else { (String::new(), '│') };
        text += &format!(
            "{label:>margin$} {axis}{BEFORE}{before}{BEFORE:#}{REPEATING}{after}{REPEATING:#}\n"
        );
    }
    let ticks = [marked, 0, last].map(|generation| (column_of(generation), generation));
    let (axis, labels) = time_axis(columns, ticks);
    text + &format!("{:>margin$} └{axis}\n{:margin$}  {labels}\n", 0, "")
}

/// The axis and the line under it. A tick whose label has no room gives way to those before it.
fn time_axis(columns: usize, ticks: [(usize, usize); 3]) -> (String, String) {
    let mut axis = vec!['─'; columns];
    let mut labels = " ".repeat(2 * MOST_COLUMNS);
    for (column, generation) in ticks {
        let label = generation.to_string();
        let start = column.saturating_sub(label.len() / 2);
        let end = start + label.len();
        if labels[start.saturating_sub(1)..=end].trim().is_empty() {
            labels.replace_range(start..end, &label);
            axis[column] = '┬';
        }
    }
    (axis.into_iter().collect(), labels.trim_end().to_owned())
}
