//! A CSV file as a course system exports it, or as a spreadsheet saves it again.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::names::folded;

/// The most bytes of a gradebook, or of a file of adjustments.
pub const MAX_TABLE_BYTES: usize = 32 << 20;

/// The mark by which Excel knows UTF-8.
pub const BOM: &[u8] = b"\xef\xbb\xbf";

/// Why a file is not read as a table at all.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    /// It is past the limit.
    #[error("it is larger than the limit of {} MiB", MAX_TABLE_BYTES >> 20)]
    TooLarge,
    /// It is in a spreadsheet's own format.
    #[error("it is a workbook. Save it as CSV, or export it again as plain text.")]
    Workbook,
}

/// The cells are kept as bytes, so that those we do not fill come back in whatever encoding.
pub struct Table {
    pub headings: Vec<String>,
    /// The headings folded.
    keys: Vec<String>,
    /// From the row of headings on, without empty rows. A row may stop short.
    rows: Vec<Vec<Vec<u8>>>,
    /// For each of `rows`, the line of the file on which it begins.
    lines: Vec<u64>,
    pub delimiter: u8,
    /// If not, it is taken to be what Excel saves as plain "CSV" in Western countries.
    is_utf8: bool,
    has_bom: bool,
    has_crlf: bool,
}

impl Table {
    pub fn admit(bytes: &[u8]) -> Result<(), TableError> {
        match bytes {
            _ if bytes.len() > MAX_TABLE_BYTES => Err(TableError::TooLarge),
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(TableError::Workbook),
            _ => Ok(()),
        }
    }

    /// Reads from the first row that `is_headings`.
    pub fn parse(bytes: &[u8], is_headings: impl Fn(&[String]) -> bool) -> Option<Self> {
        let has_bom = encoding_rs::Encoding::for_bom(bytes).is_some();
        let decoded = UTF_8.decode(bytes).0;
        let bytes = if has_bom { decoded.as_bytes() } else { bytes };
        let is_utf8 = str::from_utf8(bytes).is_ok();
        let text = |cell: &[u8]| decoded_cell(cell, is_utf8).trim().to_owned();
        let has_crlf = bytes.windows(2).any(|pair| pair == b"\r\n");
        b",;\t|".iter().find_map(|&delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader.has_headers(false).flexible(true).delimiter(delimiter);
            let records = reader.from_reader(bytes).into_byte_records().map_while(Result::ok);
            let texts =
                |record: &csv::ByteRecord| -> Vec<String> { record.iter().map(text).collect() };
            let (lines, rows): (Vec<u64>, Vec<Vec<Vec<u8>>>) = records
                .skip_while(|record| record.len() < 2 || !is_headings(&texts(record)))
                .filter(|record| !record.as_slice().trim_ascii().is_empty())
                .map(|record| {
                    let line = record.position().map_or(0, |position| line_at(bytes, position));
                    (line, record.iter().map(<[u8]>::to_vec).collect())
                })
                .unzip();
            let headings: Vec<String> = rows.first()?.iter().map(|cell| text(cell)).collect();
            let keys = headings.iter().map(|heading| folded(heading)).collect();
            Some(Self { headings, keys, rows, lines, delimiter, is_utf8, has_bom, has_crlf })
        })
    }

    /// The rows below the headings.
    pub fn body(&self) -> std::ops::Range<usize> {
        1..self.rows.len()
    }

    pub fn line(&self, row: usize) -> u64 {
        self.lines[row]
    }

    /// The first column whose folded heading is one of `headings`.
    pub fn column(&self, headings: &[&str]) -> Option<usize> {
        self.keys.iter().position(|key| headings.contains(&key.as_str()))
    }

    /// A cell without the space around it. A column that does not exist is empty.
    pub fn get(&self, row: usize, column: impl Into<Option<usize>>) -> String {
        column
            .into()
            .and_then(|column| self.rows[row].get(column))
            .map_or_else(String::new, |cell| decoded_cell(cell, self.is_utf8).trim().to_owned())
    }

    /// The same, with the cells past the last heading, which a typed comma has split off the last.
    pub fn get_with_overflow(&self, row: usize, column: usize) -> String {
        let end = if column + 1 == self.headings.len() { usize::MAX } else { column + 1 };
        let cells: Vec<&[u8]> =
            self.rows[row].iter().take(end).skip(column).map(Vec::as_slice).collect();
        let used = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        decoded_cell(&cells[..used].join(&self.delimiter), self.is_utf8).trim().to_owned()
    }

    pub fn set(&mut self, row: usize, column: usize, value: &str) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), Vec::new());
        cells[column] =
            if self.is_utf8 { value.into() } else { WINDOWS_1252.encode(value).0.into() };
    }

    /// Keeps a spreadsheet from running the cell as a formula.
    pub fn defuse(&mut self, row: usize, column: usize) {
        if is_formula(&self.get(row, column)) {
            self.rows[row][column].insert(0, b'\'');
        }
    }

    pub fn add_column(&mut self, heading: &str) -> usize {
        let column = self.headings.len();
        let full_rows = self.rows.iter_mut().filter(|row| row.len() >= column);
        full_rows.for_each(|row| row.insert(column, Vec::new()));
        self.headings.push(heading.to_owned());
        self.set(0, column, heading);
        self.defuse(0, column);
        column
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let end = if self.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut writer = csv::WriterBuilder::new();
        let writer = writer.flexible(true).delimiter(self.delimiter).terminator(end);
        let bom = if self.has_bom { BOM.to_vec() } else { Vec::new() };
        written(writer.from_writer(bom), &self.rows)
    }
}

/// A number with either decimal mark, and perhaps the other between its thousands.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once([',', '.']).unwrap_or((cell, ""));
    let number: f64 =
        format!("{}.{fraction}", whole.replace([',', '.', ' ', '\u{a0}'], "")).parse().ok()?;
    Some(number).filter(|number| number.is_finite())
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

/// A record's position is the end of the one before, so the line ends after it are still to count.
fn line_at(bytes: &[u8], position: &csv::Position) -> u64 {
    let ends = bytes[position.byte() as usize..].iter().take_while(|byte| b"\r\n".contains(byte));
    position.line() + ends.filter(|&&byte| byte == b'\n').count() as u64
}

fn decoded_cell(cell: &[u8], is_utf8: bool) -> Cow<'_, str> {
    if is_utf8 { UTF_8 } else { WINDOWS_1252 }.decode_without_bom_handling(cell).0
}
