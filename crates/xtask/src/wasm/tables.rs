//! Empties the tables of old Chinese, Japanese and Korean encodings in a linked module.
//!
//! A page decodes only UTF-8 and UTF-16. encoding_rs has one decoder for all encodings, so the
//! linker keeps the tables of the others, which are a ninth of the packed module.

use anyhow::{Context, ensure};

/// What the names of those tables in `encoding_rs::data` have in them.
const UNUSED: [&str; 7] = ["BIG5_", "CP949_", "GB18030_", "GB2312_", "GBK_", "JIS02", "KSX1001_"];

/// `map` is the linker's map of the `module`.
pub fn empty_unused(module: &mut [u8], map: &str) -> anyhow::Result<()> {
    let mut emptied = 0;
    for (offset, size) in map.lines().filter_map(unused_table) {
        module.get_mut(offset..offset + size).context("the map is of another module")?.fill(0);
        emptied += size;
    }
    ensure!(emptied > 0, "the linker's map names no table of encoding_rs");
    Ok(())
}

/// The offset in the file and the size, if this line of the map is of such a table.
///
/// ```text
///     Addr      Off     Size Out     In      Symbol
///   10f2a4   23d1c7     9330         life.o:(.rodata._RNvNtCs6_11encoding_rs4data13BIG5_LOW_BITS)
/// ```
fn unused_table(line: &str) -> Option<(usize, usize)> {
    let (_, name) = line.split_once(":(.rodata.")?.1.split_once("encoding_rs4data")?;
    UNUSED.iter().find(|part| name.contains(*part))?;
    let mut numbers = line.split_whitespace().map(|it| usize::from_str_radix(it, 16).ok()).skip(1);
    numbers.next()?.zip(numbers.next()?)
}

#[test]
fn only_the_unused_tables_are_emptied() {
    let map = "  100  1  2  a.o:(.rodata._RNvNtC_11encoding_rs4data13BIG5_LOW_BITS)\n  \
               102  3  1  a.o:(.rodata._RNvNtC_11encoding_rs5utf_89UTF8_DATA)\n";
    let mut module = [7; 4];
    empty_unused(&mut module, map).unwrap();
    assert_eq!(module, [7, 0, 0, 7]);
    assert!(empty_unused(&mut module, "").is_err());
}
