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

/// What stands between the words of a file's name.
const JOINTS: [char; 4] = ['_', '-', '.', ' '];

const CODE: &str = "f f77 f90 f95 f03 f08 for ftn c h cc cpp hpp cs java py ipynb js ts rs go jl m \
                    r rb hs ml kt swift pas bas cml lua pl sh bat ps1 mk cmake toml yml yaml md \
                    o obj mod exe class jar pyc dll so rle cells lif";
const DOCUMENTS: &str =
    "pdf doc docx odt rtf pages xls xlsx ps png jpg jpeg gif heic bmp zip tar gz tgz xz 7z rar";
const TEXTS: &str = "txt text log dat lst csv tsv html htm";

/// What `grade` writes in its output folder.
pub const RESULTS: [&str; 6] =
    ["index.html", "grades.csv", "grades-excel.csv", "gradebook.csv", "feedback", "feedback.zip"];

/// Words in the name of a file that was more likely handed out than handed in.
const HANDOUT_WORDS: &str = "expected reference ref sample example golden readme";
/// Words that a handout may have in its name, but that students also give to their own last try.
const PRAISE_WORDS: &str = "correct solution";

/// Words that say what a file or folder is, and not whose it is.
const GENERIC_WORDS: &str = "out output outputs ou result results grade grades graded grading \
    feedback marks run runs log stdout fort life game gameoflife gol conway of mp hw lab homework \
    project assignment main prog program code src source bin build doc docs data test tests case \
    probe glider blinker board boards gen generations input inputs in start my final try \
    copy fixed debug v notes report writeup";

/// Words in the name of a folder that holds a class.
const CLASS_WORDS: &str = "week term semester spring summer fall autumn winter course cohort \
    students download downloads uploads turnin batch all late unit pset exercise";

/// Names of the files that an instructor keeps beside the submissions.
const HOUSEKEEPING_STEMS: &str = "readme license makefile index notes roster handout instructions \
    syllabus rubric assignment grades gradebook adjustments manifest input";
const HOUSEKEEPING_EXTENSIONS: &str = "csv xlsx toml yml json rle cells sh";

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
        lists.into_iter().find(|(list, _)| is_listed(list, extension)).map(|(_, kind)| kind)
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

/// Whether a word of `name` says that it is not the student's own output.
pub fn suggests_handout(name: &str) -> bool {
    words(name).any(|word| is_listed(HANDOUT_WORDS, word))
        || name.to_lowercase().contains("expected")
}

/// Whether `name` is like `output_correct.txt`, which may be a handout or the student's own.
pub fn claims_to_be_right(name: &str) -> bool {
    words(name).any(|word| is_listed(PRAISE_WORDS, word))
}

/// Whether `name` is like `out.txt` or `result2.txt`.
pub fn suggests_output(name: &str) -> bool {
    words(name).any(|word| is_listed("out stdout result results log", word))
}

/// Whether `name` is like `out_old.txt`.
pub fn suggests_earlier_try(name: &str) -> bool {
    words(name).any(|word| is_listed("old older backup bak previous prev wrong broken", word))
}

/// Whether `name` is like `mp3ou.out` or `src`, and so names no person.
pub fn is_generic(name: &str) -> bool {
    let lists = [GENERIC_WORDS, HANDOUT_WORDS, PRAISE_WORDS];
    let mut words = words(stem(name)).peekable();
    words.peek().is_some() && words.all(|word| lists.iter().any(|list| is_listed(list, word)))
}

/// Whether a folder's `name` is like `mp3` or `week 5`, and so is likelier a class's than a student's.
pub fn suggests_class(name: &str) -> bool {
    is_generic(name) || words(name).any(|word| is_listed(CLASS_WORDS, word))
}

/// Whether a file beside the submissions is likely the instructor's own.
pub fn is_housekeeping(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    is_listed(HOUSEKEEPING_STEMS, stem(name)) || is_listed(HOUSEKEEPING_EXTENSIONS, extension)
}

/// The `studenta` of `studenta_glider`, `glider-studenta` or `studentaGlider output`, where `glider`
/// is one of `cases`. Nothing is left of a name that is only a case's.
pub fn without_case<'a>(stem: &'a str, cases: &[String]) -> &'a str {
    let cases: Vec<String> = cases.iter().map(|case| folded(case)).collect();
    let begins_case = |part: &str| cases.iter().any(|case| case.starts_with(&folded(part)));
    let (cuts, mut owners) = (word_ends(stem), Vec::new());
    for (nth, &from) in cuts.iter().enumerate() {
        for &to in cuts[nth + 1..].iter().take_while(|&&to| begins_case(&stem[from..to])) {
            if cases.contains(&folded(&stem[from..to])) {
                owners.extend(owner_among([&stem[..from], &stem[to..]]));
            }
        }
    }
    owners.into_iter().min_by_key(|owner| owner.len()).unwrap_or(stem)
}

/// The places in `stem` at which a word begins or ends, as they do in `a_b`, `aB` and `4B`.
fn word_ends(stem: &str) -> Vec<usize> {
    let is_between_words = |&at: &usize| {
        let (before, after) = stem.split_at(at);
        before.ends_with(JOINTS) != after.starts_with(JOINTS)
            || before.ends_with(|c: char| c.is_lowercase() || c.is_numeric())
                && after.starts_with(char::is_uppercase)
    };
    let inner = stem.char_indices().skip(1).map(|(at, _)| at).filter(is_between_words);
    [0].into_iter().chain(inner).chain([stem.len()]).collect()
}

/// Which of the parts before and after a case's name is a person's. `out` and `(1)` are nobody's.
fn owner_among(parts: [&str; 2]) -> Option<&str> {
    let is_no_name =
        |part: &str| is_generic(part) || part.starts_with('(') && words(part).next().is_none();
    match parts.map(|part| part.trim_matches(JOINTS)) {
        [owner, ""] | ["", owner] => Some(owner),
        [owner, other] | [other, owner] if is_no_name(other) && !is_no_name(owner) => Some(owner),
        _ => None,
    }
}

/// The 2 of `out-2.txt` or `out (2).txt`, which are how a second copy is renamed.
pub fn copy_number(name: &str) -> u32 {
    split_copy(name).1
}

/// The stem and the extension that a copy had before it was renamed.
pub fn original_name(name: &str) -> (&str, &str) {
    (split_copy(name).0, &name[stem(name).len()..])
}

fn split_copy(name: &str) -> (&str, u32) {
    let split = stem(name).trim_end_matches(')').rsplit_once(['-', '(']);
    let numbered = split.and_then(|(name, number)| Some((name.trim_end(), number.parse().ok()?)));
    numbered.unwrap_or((stem(name), 0))
}

/// The runs of letters in `name`.
pub fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `word` is among those of `list`, which stand apart by blanks.
pub fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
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
    fn the_longest_case_is_taken_off_either_end() {
        let cases = ["gun", "glider gun"].map(String::from);
        let stems = ["a_gun", "a_b-Glider_Gun", "gun - a", "gun", "gunn_a"];
        assert_eq!(stems.map(|stem| without_case(stem, &cases)), ["a", "a_b", "a", "", "gunn_a"]);
    }

    #[test]
    fn a_case_is_taken_from_the_middle_only_beside_words_that_name_nobody() {
        let cases = ["gun".to_owned()];
        let stems = [
            "Cal C - gun output",
            "deeGun",
            "out_gun_eve",
            "gus_gun (1)",
            "ann_gun_bob",
            "Ida4Gun",
        ];
        let owners = ["Cal C", "dee", "eve", "gus", "ann_gun_bob", "Ida4"];
        assert_eq!(stems.map(|stem| without_case(stem, &cases)), owners);
    }

    #[test]
    fn a_slug_is_a_plain_file_name() {
        let slugs = ["../A <b>", "E\u{301}le\u{300}ve", "NUL", "?", "学生 1"].map(slug);
        assert_eq!(slugs, ["a-b", "élève", "student-nul", "student", "学生-1"]);
        assert_eq!(slug(&"é".repeat(200)).len(), 120);
    }
}
