//! What the name of a file, or of a student, tells.

use unicode_normalization::UnicodeNormalization;

/// What a file is, by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A program, or something that goes with one.
    Code,
    /// A document, picture or archive, in which a person might find the output.
    Document,
    /// Anything else.
    Text,
    /// Named as an output is.
    Output,
}

const CODE: &str = "f f77 f90 f95 f03 f08 for ftn c h cc cpp hpp cs java py ipynb js ts rs go jl m \
                    r rb hs ml kt swift pas bas cml lua pl sh bat ps1 mk cmake toml yml yaml md \
                    o obj mod exe class jar pyc dll so";
const DOCUMENTS: &str =
    "pdf doc docx odt rtf pages xls xlsx ps png jpg jpeg gif heic bmp zip tar gz tgz xz 7z rar";
const TEXTS: &str = "txt text log dat lst csv tsv html htm";

/// Words in the name of a file that was more likely handed out than handed in.
const HANDOUT_WORDS: [&str; 10] = [
    "expected",
    "reference",
    "ref",
    "sample",
    "example",
    "solution",
    "correct",
    "golden",
    "input",
    "readme",
];

impl Kind {
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let by_extension = name.rsplit_once('.').and_then(|(_, extension)| Self::named(extension));
        match by_extension.unwrap_or(Self::Text) {
            // A compiler's a.out may still turn out to hold boards.
            _ if ["a.out", "makefile", "license"].contains(&name.as_str()) => Self::Code,
            Self::Text if name.contains("output") || name.contains(".out.") => Self::Output,
            kind => kind,
        }
    }

    fn named(extension: &str) -> Option<Self> {
        let lists = [
            ("out", Self::Output),
            (TEXTS, Self::Text),
            (DOCUMENTS, Self::Document),
            (CODE, Self::Code),
        ];
        let has_it =
            |list: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(extension));
        lists.into_iter().find(|(list, _)| has_it(list)).map(|(_, kind)| kind)
    }
}

/// A file's name without its extension. Only a known one is taken off, since `j.smith` has none.
pub fn stem(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if !stem.is_empty() && Kind::named(extension).is_some() => {
            stem.strip_suffix(".out").or(stem.strip_suffix(".tar")).unwrap_or(stem)
        }
        _ => name,
    }
}

/// Whether a word of `name` suggests that it is not the student's own output.
pub fn suggests_handout(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| HANDOUT_WORDS.contains(&word))
        || name.contains("expected")
}

/// Whether a file beside the submissions is likely the instructor's own.
pub fn is_housekeeping(name: &str) -> bool {
    let name = name.to_lowercase();
    let stems =
        ["readme", "license", "makefile", "index", "notes", "roster", "handout", "instructions"];
    stems.contains(&stem(&name))
        || [".csv", ".xlsx", ".toml", ".yml", ".json", ".rle", ".cells", ".sh"]
            .iter()
            .any(|extension| name.ends_with(extension))
}

/// The letters and digits of `text` in lower case and without accents, for comparing names.
pub fn folded(text: &str) -> String {
    text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).nfc().collect()
}

/// `text` as a file name that is safe on every system, and in a link.
pub fn slug(text: &str) -> String {
    let words = text.nfc().collect::<String>();
    let words = words.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<String> = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
    let slug = words.join("-");
    let slug = &slug[..slug.floor_char_boundary(120)];
    // Windows keeps these names for devices, whatever the extension.
    let device = slug.trim_end_matches(char::is_numeric);
    match device {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("student-{slug}"),
        _ if slug.is_empty() => "student".to_owned(),
        _ => slug.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_known_extension_is_taken_off() {
        let stems = ["a.b.OUT", "a.b", "a.out.txt", "a.tar.gz", "a"].map(stem);
        assert_eq!(stems, ["a.b", "a.b", "a", "a", "a"]);
    }

    #[test]
    fn a_slug_is_a_plain_file_name() {
        let slugs = ["../A <b>", "E\u{301}le\u{300}ve", "NUL", "?", "学生 1"].map(slug);
        assert_eq!(slugs, ["a-b", "élève", "student-nul", "student", "学生-1"]);
        assert_eq!(slug(&"é".repeat(200)).len(), 120);
    }
}
