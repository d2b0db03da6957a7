//! Layouts whose parts are easily taken for one another. Chance seldom composes them, so the
//! property tests always try these too.

use lifeteach_reference::Size;

use crate::layout::Layout;
use crate::parts::BANNER;

type Parts = &'static [(&'static str, &'static str)];

const PROMPT: &str = "$ ./a.out\nHow many generations? 12\n";
const COLORS: &str = "\x1b[90m■\x1b[0m~\x1b[32m■\x1b[0m";

/// The rows and columns of the boards, and the parts that are not plain.
const HARD: [(usize, usize, Parts); 98] = [
    // The first cells of each row may follow a logger's name just as a part of that does.
    (15, 5, &[("symbols", "0~1"), ("tag", "INFO:root:"), ("after", " | {n}")]),
    (3, 3, &[("symbols", "-~X"), ("cell", "    ~~"), ("tag", "DEBUG:__main__:")]),
    // Numbers on both sides of a row of blanks look like two boards, headings or a ruler.
    (4, 15, &[("symbols", "  ~██"), ("row number", "{1} "), ("after", "  {n}")]),
    (10, 10, &[("symbols", " ~O"), ("row number", "{0} "), ("after", " {1}")]),
    (8, 8, &[("symbols", " ~*"), ("tag", "[1] "), ("row number", "{0}: "), ("after", " {1}")]),
    (8, 8, &[("symbols", " ~O"), ("tag", "[10:15:{t}] "), ("row number", "{1} ")]),
    (
        5,
        3,
        &[("symbols", " ~O"), ("indent", "    "), ("after", "  {n}"), ("arrangement", "double")],
    ),
    // Any pitch fits a few organisms among blanks.
    (4, 5, &[("symbols", " ~O"), ("row number", "{1} |")]),
    (15, 15, &[("symbols", " ~O"), ("arrangement", "3")]),
    (3, 3, &[("symbols", " ~#"), ("cell", "~~\t"), ("sides", "│~│")]),
    (3, 3, &[("symbols", "~1"), ("cell", "~~;")]),
    // Titles, rules, bars and dots can be made into small boards.
    (3, 3, &[("symbols", " ~*"), ("title", BANNER)]),
    (7, 7, &[("symbols", " ~█"), ("title", BANNER)]),
    (3, 3, &[("rule", "===")]),
    (3, 3, &[("cell", " ~~")]),
    (3, 3, &[("symbols", "0~1"), ("cell", "~~|"), ("sides", "| ~ |")]),
    (3, 3, &[("symbols", "-~+"), ("rule", "grid")]),
    (3, 10, &[("sides", "|~|"), ("rule", "==="), ("footer", ""), ("row number", "Row {1}: ")]),
    // Wide cells have gaps, as boards that stand side by side do.
    (5, 5, &[("symbols", "0~1"), ("cell", "    ~~"), ("heading", "--- gen {} ---")]),
    (4, 6, &[("heading", "--- gen {} ---"), ("title", PROMPT), ("arrangement", "3")]),
    (
        6,
        6,
        &[("cell", "    ~~"), ("heading", ""), ("row number", "Row {1}: "), ("arrangement", "2")],
    ),
    (5, 5, &[("heading", ""), ("tag", "row: "), ("sums", "Counts:\n"), ("arrangement", "3")]),
    (20, 20, &[("symbols", " ~#"), ("sides", "|~|"), ("heading", ""), ("arrangement", "2")]),
    // Symbols of several digits look like sums, and sums like row numbers.
    (3, 3, &[("symbols", "78~120")]),
    (3, 3, &[("symbols", "0~255"), ("cell", "~~;"), ("sums", "\n")]),
    (4, 4, &[("symbols", "0~255"), ("cell", "    ~~"), ("after", "  {n}")]),
    (5, 5, &[("symbols", "  ~[]"), ("after", " | {n}"), ("sums", "Neighbor sums\n")]),
    (15, 15, &[("symbols", "0~1"), ("heading", ""), ("sums", "Neighbor sums\n")]),
    (6, 6, &[("symbols", "0~1"), ("cell", "~ ~"), ("row number", "# {1}. ")]),
    (6, 6, &[("row number", "# {1}. ")]),
    // Lines that are not rows have no run of tags, or nothing but a tag and a digit.
    (5, 5, &[("symbols", "0~1"), ("tag", "[1] "), ("arrangement", "cells")]),
    (7, 7, &[("symbols", "0~1"), ("cell", "[~]~"), ("tag", "[1] "), ("arrangement", "cells")]),
    (5, 5, &[("symbols", "0~1"), ("tag", "INFO:root:"), ("arrangement", "cells")]),
    (4, 4, &[("symbols", "F~T"), ("tag", "INFO:root:"), ("arrangement", "flat")]),
    (4, 4, &[("symbols", " ~O"), ("tag", "row: "), ("arrangement", "flat")]),
    (7, 5, &[("heading", ""), ("arrangement", "flat")]),
    (4, 15, &[("symbols", "0~1"), ("cell", "[~]~"), ("tag", "[1] "), ("arrangement", "flat")]),
    (7, 7, &[("symbols", "-~*"), ("arrangement", "wrapped")]),
    (3, 8, &[("symbols", "  ~[]"), ("row number", "Row {1}: "), ("arrangement", "double")]),
    (5, 15, &[("symbols", COLORS), ("arrangement", "wrapped")]),
    (10, 10, &[("symbols", " ~X"), ("tag", "INFO:root:"), ("arrangement", "flat")]),
    (6, 6, &[("symbols", ".~1"), ("tag", "[1] "), ("arrangement", "cells")]),
    // When a real margin is gone, the outermost ages look like another.
    (10, 10, &[("symbols", " ~age"), ("ruler", "packed")]),
    (8, 8, &[("symbols", ".~age"), ("cell", "~~|"), ("ruler", "spaced")]),
    (5, 5, &[("symbols", ".~age"), ("cell", "~~, "), ("tag", "[10:15:{t}] ")]),
    (15, 15, &[("symbols", " ~age"), ("sides", "[~]")]),
    (8, 15, &[("symbols", " ~age"), ("arrangement", "3")]),
    // Beside sums, the totals of rows of blanks are no ages.
    (10, 15, &[("symbols", " ~#"), ("after", "  {n}"), ("sums", "Neighbor sums\n")]),
    (12, 12, &[("symbols", "  ~[]"), ("after", "  {n}"), ("sums", "Counts:\n")]),
    // Ages keep their totals, and the gaps between boards that stand side by side.
    (20, 20, &[("symbols", ".~age"), ("after", "  {n}")]),
    (7, 7, &[("symbols", "0~age"), ("heading", ""), ("arrangement", "2")]),
    (
        6,
        12,
        &[("symbols", "0~age"), ("heading", ""), ("after", "  10:15:{t}"), ("arrangement", "3")],
    ),
    // Ages look like the sums between them, and in one column like row numbers.
    (
        15,
        15,
        &[
            ("symbols", "0~age"),
            ("heading", ""),
            ("footer", "Population: {n}\n"),
            ("sums", "Counts:\n"),
        ],
    ),
    (3, 20, &[("symbols", ".~age"), ("arrangement", "cells")]),
    (3, 3, &[("symbols", ".~age"), ("tag", "[10:15:{t}] "), ("arrangement", "cells")]),
    (3, 3, &[("heading", "{}"), ("row number", "Row {1}: ")]),
    // A sentence may have a blank just where the next board begins.
    (
        4,
        7,
        &[
            ("symbols", ".~o"),
            ("footer", "Press Enter to go on...\n"),
            ("sums", "Neighbor sums\n"),
            ("arrangement", "3"),
        ],
    ),
    // Side by side, frames may be nearly empty, and the last heading may stand alone.
    (
        4,
        15,
        &[
            ("symbols", " ~*"),
            ("sides", "[~]"),
            ("heading", ""),
            ("row number", "{0} "),
            ("arrangement", "2"),
        ],
    ),
    (
        3,
        7,
        &[
            ("symbols", " ~O"),
            ("rule", "+-+"),
            ("heading", "=== Step {} ==="),
            ("arrangement", "2"),
        ],
    ),
    // A piece of a symbol, a rule or a separator can make a board too.
    (7, 3, &[("symbols", "░░~██")]),
    (3, 3, &[("symbols", " ~X"), ("rule", "==="), ("trimmed", "yes")]),
    (3, 3, &[("cell", "~~;")]),
    (6, 8, &[("symbols", COLORS), ("cell", "~~,"), ("arrangement", "flat")]),
    (7, 3, &[("symbols", " ~X"), ("indent", "    "), ("arrangement", "flat")]),
    // The numbers of boards that stand side by side count up, as those of the rows on one line do.
    (3, 3, &[("tag", "2026-02-03 10:15:{t}.042 "), ("row number", "{1} |"), ("arrangement", "3")]),
    (
        3,
        15,
        &[("symbols", "0~age"), ("row number", "{0}: "), ("cell", "~~ "), ("arrangement", "3")],
    ),
    (3, 8, &[("after", " {1}"), ("arrangement", "flat")]),
    // A row can look like the rest of a ruler, of a table or of a margin.
    (4, 10, &[("symbols", "0~1"), ("ruler", "packed")]),
    (3, 20, &[("symbols", " ~age"), ("cell", "~ ~")]),
    (4, 4, &[("symbols", "~1"), ("cell", "~~,"), ("sides", "│~│")]),
    (12, 12, &[("symbols", "0~1"), ("heading", "{}"), ("footer", ""), ("ruler", "spaced")]),
    // Cleaning takes these cells for margins or these margins for cells, which a stencil does not.
    (15, 3, &[("symbols", " ~age"), ("row number", "{00} ")]),
    (5, 5, &[("symbols", " ~age"), ("after", " | {n}")]),
    (12, 12, &[("symbols", "·~■"), ("row number", "{00} "), ("arrangement", "cells")]),
    (6, 7, &[("symbols", "0~1"), ("cell", "[~]~"), ("sides", "| ~ |"), ("arrangement", "wrapped")]),
    (4, 4, &[("symbols", " ~█"), ("sides", "[~]"), ("tag", "[1] "), ("arrangement", "flat")]),
    // A label may hold a symbol of the cells.
    (8, 4, &[("symbols", "dead~alive"), ("after", "  ({n} alive)"), ("arrangement", "flat")]),
    (4, 4, &[("symbols", "_~#"), ("row number", "# {1}. "), ("arrangement", "cells")]),
    (
        4,
        12,
        &[
            ("symbols", "-~X"),
            ("row number", "Row {1}: "),
            ("arrangement", "cells"),
            ("logger", "10:15:07.042 [main] DEBUG Life - "),
        ],
    ),
    // The numbers and letters of the rows outnumber a few organisms.
    (4, 4, &[("symbols", "-~+"), ("row number", "{A} "), ("arrangement", "flat")]),
    (12, 5, &[("symbols", "78~120"), ("row number", "{1} "), ("arrangement", "flat")]),
    // A board on one line, a few rows of ages, or rows with empty fields are no table of sums.
    (5, 6, &[("symbols", "0~1"), ("cell", "[~]~"), ("after", " {1}"), ("arrangement", "flat")]),
    (20, 3, &[("symbols", ".~age"), ("heading", "\x1b[H\x1b[2J")]),
    (4, 8, &[("symbols", " ~age"), ("cell", "~~;")]),
    (20, 20, &[("symbols", "0~255"), ("cell", "~~;"), ("row number", "{A} "), ("sums", "\n")]),
    (
        4,
        4,
        &[
            ("symbols", "0~1"),
            ("cell", "~~ "),
            ("footer", "==========================\n"),
            ("after", "  10:15:{t}"),
            ("arrangement", "flat"),
        ],
    ),
    // Rows and their numbers are no headings, though they count up and have no words.
    (4, 4, &[("symbols", "_~#"), ("row number", "{1} "), ("arrangement", "double")]),
    (3, 3, &[("symbols", "-~*"), ("row number", "{0}: ")]),
    (4, 4, &[("row number", "{1} "), ("arrangement", "cells")]),
    // A cell or a tagged row above a table is not its heading.
    (8, 4, &[("symbols", "0~1"), ("sums", "\n"), ("arrangement", "cells")]),
    (4, 7, &[("symbols", "0~1"), ("tag", "row: "), ("sums", "\n"), ("arrangement", "flat")]),
    // The number of a total goes with its name.
    (5, 3, &[("symbols", "0~age"), ("after", "  ({n} alive)")]),
    (6, 6, &[("symbols", "~1"), ("cell", "~~\t"), ("after", "  ({n} alive)")]),
    // The letters of a word are no symbols, nor are the underscores of a name.
    (4, 4, &[("symbols", "dead~alive"), ("row number", "Row {1}: "), ("arrangement", "cells")]),
    (
        4,
        4,
        &[
            ("symbols", "_~#"),
            ("tag", "DEBUG:__main__:"),
            ("row number", "{00} "),
            ("arrangement", "cells"),
        ],
    ),
    // A banner or the number of a heading does not show how far apart the cells are.
    (3, 7, &[("symbols", " ~*"), ("cell", "~~\t"), ("title", BANNER), ("arrangement", "wrapped")]),
    (7, 12, &[("symbols", " ~age"), ("cell", "~~, "), ("arrangement", "flat")]),
    // The empty line below a row of blanks is not the rest of it.
    (
        12,
        12,
        &[
            ("symbols", " ~█"),
            ("cell", " ~~"),
            ("sides", "| ~ |"),
            ("indent", " "),
            ("arrangement", "double"),
        ],
    ),
];

pub fn layouts() -> impl Iterator<Item = (Size, Layout)> {
    HARD.into_iter().map(|(rows, cols, parts)| (Size::new(rows, cols), Layout::with(parts)))
}
