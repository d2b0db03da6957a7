//! The files that the benchmarks run on. All are made from fixed seeds or from the test fixtures.

use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use lifeteach_reference::{Board, Border, Cell, Rule, Size};
use lifeteach_trace::{Handover, Method, Offset, printed_boards};

use super::timer::Bench;

/// The output of a program with a slip.
pub struct Slip {
    pub name: String,
    /// A built-in name, or the path of a file.
    pub assignment: PathBuf,
    pub output: String,
}

/// The slips among the fixtures.
pub fn slips(fixtures: &Path) -> anyhow::Result<Vec<Slip>> {
    let folder = fixtures.join("slips");
    let mut archive = zip::ZipArchive::new(fs::File::open(folder.join("outputs.zip"))?)?;
    let slip = |line: &str| {
        let fields: serde_json::Value = serde_json::from_str(line)?;
        let [name, assignment, output] = ["name", "assignment", "output"]
            .map(|key| fields[key].as_str().unwrap_or_default().to_owned());
        let assignment =
            if assignment.ends_with(".toml") { folder.join(assignment) } else { assignment.into() };
        Ok(Slip { name, assignment, output })
    };
    std::io::read_to_string(archive.by_index(0)?)?.lines().map(slip).collect()
}

/// The wrong outputs of Machine Problem 3 among the fixtures.
fn wrong_outputs(fixtures: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let cases: Vec<serde_json::Value> =
        serde_json::from_slice(&fs::read(fixtures.join("mistakes/expected.json"))?)?;
    let wrong = cases
        .iter()
        .filter(|case| case["verdict"] == "incorrect" && case.get("assignment").is_none());
    let mut files: Vec<PathBuf> = wrong
        .filter_map(|case| Some(fixtures.join("mistakes").join(case["file"].as_str()?)))
        .collect();
    files.extend(outputs_in(&fixtures.join("printing"))?);
    Ok(files)
}

fn outputs_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "out"));
    files.sort();
    Ok(files)
}

/// A folder of loose files: the right layouts and the wrong outputs in turn.
pub fn write_class(
    bench: &Bench,
    folder: &str,
    students: usize,
    fixtures: &Path,
) -> anyhow::Result<()> {
    let mut right = outputs_in(&fixtures.join("layouts"))?;
    right.retain(|file| !file.ends_with("torus.out"));
    let halves = [right, wrong_outputs(fixtures)?];
    for student in 0..students {
        let half = &halves[student % 2];
        bench.write(
            &format!("{folder}/student-{student:05}.out"),
            fs::read(&half[student / 2 % half.len()])?,
        )?;
    }
    Ok(())
}

/// The same ten pages as a course in `course/` and as a book in `book/`.
pub fn write_prose(bench: &Bench) -> anyhow::Result<()> {
    const WORDS: [&str; 9] =
        ["the", "board", "cell", "*organism*", "neighbor", "of", "generation", "`sum`", "and"];
    let mut rng = Rng::with_seed(1);
    let mut summary = String::new();
    for page in 1..=10 {
        let mut paragraph =
            || (0..80).map(|_| WORDS[rng.usize(..WORDS.len())]).collect::<Vec<_>>().join(" ");
        let body: String = (1..=6)
            .map(|part| format!("## Part {part}\n\n{}.\n\n{}.\n\n", paragraph(), paragraph()))
            .collect();
        bench.write(
            &format!("course/lessons/{page:02}-page-{page}.md"),
            format!("+++\ntitle = \"Page {page}\"\n+++\n\n{body}"),
        )?;
        bench.write(&format!("book/src/page-{page}.md"), format!("# Page {page}\n\n{body}"))?;
        summary += &format!("- [Page {page}](page-{page}.md)\n");
    }
    bench.write("course/lessons/course.toml", "title = \"Prose\"\n")?;
    bench.write("book/book.toml", "[book]\ntitle = \"Prose\"\n")?;
    bench.write("book/src/SUMMARY.md", summary)?;
    Ok(())
}

/// A large assignment with a third of its cells alive.
pub struct Soup {
    start: Board,
    generations: usize,
}

impl Soup {
    pub fn new(side: usize, generations: usize) -> Self {
        let (size, mut rng) = (Size::new(side, side), Rng::with_seed(1));
        Self {
            start: Board::from_fn(size, |cell| !size.is_on_border(cell) && rng.u8(..3) == 0),
            generations,
        }
    }

    pub fn assignment(&self) -> String {
        let cells: Vec<[usize; 2]> =
            self.start.organisms().map(|cell| [cell.row, cell.col]).collect();
        let (Size { rows, cols }, generations) = (self.start.size(), self.generations);
        format!(
            "title = \"Soup\"\nrows = {rows}\ncols = {cols}\nborder = \"infertile\"\nrule = \"B3/S23\"\n\
             generations = {generations}\ncells = {cells:?}\n"
        )
    }

    pub fn right_output(&self) -> String {
        printed(&self.boards(|_| {}))
    }

    /// Each with its name and the ids that must be found in it.
    pub fn wrong_outputs(&self) -> [(&'static str, String, &'static [&'static str]); 3] {
        let one = self.boards(|method| method.handover = Handover::InPlace);
        let three = self.boards(|method| {
            method.edges = Border::Wrap.into();
            method.addends = method
                .addends
                .with(Offset { down: 1, right: 1 }, 2)
                .with(Offset { down: -1, right: 1 }, 0);
            method.table = Rule::new(&[3], &[2, 3, 4]).into();
        });
        let mut stray = self.boards(|_| {});
        stray[self.generations - 1].set(Cell::new(1, 50), true);
        [
            ("one mistake", printed(&one), &["in-place"]),
            ("three mistakes", printed(&three), &["wrong-border", "wrong-rule", "wrong-neighbors"]),
            ("a stray cell that nothing explains", printed(&stray), &[]),
        ]
    }

    fn boards(&self, spoil: impl Fn(&mut Method)) -> Vec<Board> {
        let mut method = Method::right(Rule::CONWAY, Border::Infertile);
        spoil(&mut method);
        printed_boards(&self.start, &method).take(self.generations + 1).collect()
    }
}

fn printed(boards: &[Board]) -> String {
    boards
        .iter()
        .enumerate()
        .map(|(generation, board)| format!("Generation {generation}\n{board}\n"))
        .collect()
}
