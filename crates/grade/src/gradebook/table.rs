//! A CSV file as a course system exports it, or as a spreadsheet saves it again.

use crate::names::folded;

const BOM: &[u8] = b"\xef\xbb\xbf";

/// The cells are kept as bytes, so that those we do not fill come back in whatever encoding.
pub struct Table {
    pub headings: Vec<String>,
    /// The headings folded.
    keys: Vec<String>,
    /// From the row of headings on, without empty rows. A row may stop short.
    rows: Vec<Vec<Vec<u8>>>,
    /// For each of `rows`, its number in a spreadsheet.
    lines: Vec<u64>,
    pub delimiter: u8,
    has_bom: bool,
    has_crlf: bool,
}

impl Table {
    /// Reads from the first row that `is_headings`, which is given its cells folded.
    pub fn parse(bytes: &[u8], is_headings: impl Fn(&[String]) -> bool) -> Option<Self> {
        let has_bom = encoding_rs::Encoding::for_bom(bytes).is_some();
        let decoded = encoding_rs::UTF_8.decode(bytes).0;
        let bytes = if has_bom { decoded.as_bytes() } else { bytes };
        let has_crlf = bytes.windows(2).any(|pair| pair == b"\r\n");
        b",;\t|".iter().find_map(|&delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader.has_headers(false).flexible(true).delimiter(delimiter);
            let records = reader.from_reader(bytes).into_byte_records().map_while(Result::ok);
            let keys = |record: &csv::ByteRecord| -> Vec<String> {
                record.iter().map(|cell| folded(&text(cell))).collect()
            };
            let (lines, rows): (Vec<u64>, Vec<Vec<Vec<u8>>>) = records
                .skip_while(|record| record.len() < 2 || !is_headings(&keys(record)))
                .filter(|record| !record.as_slice().trim_ascii().is_empty())
                .map(|record| {
                    let line = record.position().map_or(0, csv::Position::line);
                    (line, record.iter().map(<[u8]>::to_vec).collect())
                })
                .unzip();
            let headings: Vec<String> = rows.first()?.iter().map(|cell| text(cell)).collect();
            let keys = headings.iter().map(|heading| folded(heading)).collect();
            Some(Self { headings, keys, rows, lines, delimiter, has_bom, has_crlf })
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
            .map_or_else(String::new, |cell| text(cell))
    }

    pub fn set(&mut self, row: usize, column: usize, value: &str) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), Vec::new());
        cells[column] = value.into();
    }

    /// Keeps a spreadsheet from running the cell as a formula.
    pub fn defuse(&mut self, row: usize, column: usize) {
        if crate::sheet::is_formula(&self.get(row, column)) {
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
        crate::sheet::written(writer.from_writer(bom), &self.rows)
    }
}

fn text(cell: &[u8]) -> String {
    String::from_utf8_lossy(cell).trim().to_owned()
}
