//! `grades.csv`.

use crate::grade::Grade;

const HEADINGS: [&str; 9] =
    ["student", "file", "verdict", "score", "mistakes", "id", "late", "look", "page"];

/// A row for each student. One with no readable output has no score, which is not a score of 0.
pub fn grades_csv(grades: &[Grade]) -> Vec<u8> {
    let row = |grade: &Grade| {
        let cells = [
            grade.student.shown.clone(),
            grade.file().unwrap_or_default().to_owned(),
            grade.verdict.to_owned(),
            grade.score.map(|score| score.to_string()).unwrap_or_default(),
            grade.mistake_ids().join(" "),
            grade.student.id.clone(),
            if grade.late { "late" } else { "" }.to_owned(),
            grade.look.join(" "),
            grade.student.page.clone(),
        ];
        cells.map(|cell| if is_formula(&cell) { format!("'{cell}") } else { cell })
    };
    let rows = [HEADINGS.map(String::from)].into_iter().chain(grades.iter().map(row));
    written(csv::Writer::from_writer(Vec::new()), rows)
}

/// Whether a spreadsheet might run `cell` as a formula.
pub fn is_formula(cell: &str) -> bool {
    cell.starts_with(['\t', '\r', '\n'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// What `writer` holds after `rows`.
pub fn written<Row: IntoIterator<Item: AsRef<[u8]>>>(
    mut writer: csv::Writer<Vec<u8>>,
    rows: impl IntoIterator<Item = Row>,
) -> Vec<u8> {
    rows.into_iter().for_each(|row| writer.write_record(row).expect("memory takes any row"));
    writer.into_inner().expect("memory takes any row")
}
