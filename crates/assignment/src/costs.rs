//! What each mistake costs unless a rubric says otherwise.

/// The key for wrong steps that no known mistake explains.
pub const UNEXPLAINED: &str = "unexplained";

/// Slips in printing cost least. Those that leave no step to be seen cost most.
pub const DEFAULT_COSTS: &[(&str, f64)] = &[
    ("transposed", 5.0),
    ("missing-start", 10.0),
    ("wrong-board-count", 10.0),
    ("wrong-size", 10.0),
    ("unset-print-array", 10.0),
    ("unset-memory", 10.0),
    ("bad-ending", 10.0),
    ("stale-print-array", 15.0),
    ("wrong-picture", 15.0),
    ("wrong-start", 15.0),
    ("wrong-border", 15.0),
    ("in-place", 25.0),
    ("wrong-rule", 25.0),
    ("wrong-neighbors", 25.0),
    ("counts-itself", 25.0),
    ("counter-not-reset", 25.0),
    ("stale-work-array", 25.0),
    ("start-reapplied", 25.0),
    ("wrong-arithmetic", 25.0),
    ("short-loops", 25.0),
    ("wrong-test", 25.0),
    ("wrong-result", 25.0),
    ("wrong-copy", 25.0),
    ("misplaced-statement", 25.0),
    ("shared-rows", 25.0),
    ("not-copied-back", 70.0),
    ("board-wiped", 70.0),
    (UNEXPLAINED, 70.0),
];
