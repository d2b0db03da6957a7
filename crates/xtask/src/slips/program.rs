//! The right programs in `slips/programs/`, and the assignments that they are run on.
//!
//! A comment that begins with `@` labels its line with the parts that it belongs to, and only
//! labelled lines are mutated. `@border` gives the program's border, and `@alike` the groups of
//! words that are mistaken for one another. `{rows}`, `{cols-1}` and the like become numbers. The
//! line that names `organism_row` is carried out for each organism of the start.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Fortran,
    C,
    Python,
}

#[derive(Clone, Deserialize)]
pub struct Assignment {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub path: PathBuf,
    pub border: String,
    rows: i32,
    cols: i32,
    generations: i32,
    cells: Vec<(u32, u32)>,
    /// The generations that are asked for, unless it is all of them.
    #[serde(skip)]
    only: Vec<usize>,
}

#[derive(Clone)]
pub struct Line {
    pub code: String,
    pub parts: Vec<String>,
}

#[derive(Clone)]
pub struct Program {
    /// The file's name.
    pub name: String,
    pub language: Language,
    pub border: String,
    pub alike: Vec<Vec<String>>,
    pub lines: Vec<Line>,
}

impl Assignment {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let name = path.file_stem().context("no file name")?.display().to_string();
        Ok(Self { name, path: path.to_owned(), ..toml::from_str(&fs::read_to_string(path)?)? })
    }

    /// The same with only the boards of these `generations` asked for. Its file is written to `folder`.
    pub fn asking_for(self, generations: &[usize], folder: &Path) -> anyhow::Result<Self> {
        let Some(&last) = generations.iter().max() else { return Ok(self) };
        let mut table: toml::Table = fs::read_to_string(&self.path)?.parse()?;
        let printed = match generations {
            [_] => "last".into(),
            listed => toml::Value::try_from(listed)?,
        };
        table.insert("printed".into(), printed);
        table.insert("generations".into(), i64::try_from(last)?.into());
        let numbers: String = generations.iter().map(|number| format!("-{number}")).collect();
        let path = folder.join(format!("{}{numbers}.toml", self.name));
        fs::create_dir_all(folder)?;
        fs::write(&path, table.to_string())?;
        Ok(Self { path, only: generations.to_vec(), ..self })
    }

    /// The boards of a program's `output` that are asked for. Each begins with its heading.
    pub fn asked_part(&self, output: String) -> String {
        if self.only.is_empty() {
            return output;
        }
        let boards = output.split("Generation").skip(1).enumerate();
        let asked = boards.filter(|(generation, _)| self.only.contains(generation));
        asked.map(|(_, board)| format!("Generation{board}")).collect()
    }

    /// Replaces `{rows}`, `{cols-1}`, `{generations+1}` and the like with numbers.
    pub fn fill_in(&self, code: &str) -> String {
        let mut code = code.to_owned();
        let sizes = [("rows", self.rows), ("cols", self.cols), ("generations", self.generations)];
        for (name, value) in sizes {
            for (suffix, offset) in [("", 0), ("-1", -1), ("+1", 1)] {
                code = code.replace(&format!("{{{name}{suffix}}}"), &(value + offset).to_string());
            }
        }
        code
    }
}

impl Program {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let name = path.file_name().context("no file name")?.display().to_string();
        let (language, marker) = match name.rsplit('.').next() {
            Some("f90") => (Language::Fortran, "!@"),
            Some("c") => (Language::C, "//@"),
            Some("py") => (Language::Python, "#@"),
            _ => bail!("{name} is not Fortran, C or Python"),
        };
        let words = |text: &str| text.split_whitespace().map(str::to_owned).collect();
        let (mut border, mut alike, mut lines) = (String::new(), Vec::new(), Vec::new());
        for line in fs::read_to_string(path)?.lines() {
            let (code, label) = line.split_once(marker).unwrap_or((line, ""));
            match label.split_once(' ') {
                Some(("border", name)) => border = name.to_owned(),
                Some(("alike", groups)) => alike = groups.split(',').map(words).collect(),
                _ => lines.push(Line { code: code.trim_end().to_owned(), parts: words(label) }),
            }
        }
        Ok(Self { name, language, border, alike, lines })
    }

    /// The program with the assignment's numbers in it.
    pub fn sized_for(&self, assignment: &Assignment) -> Self {
        let mut program = self.clone();
        for line in &mut program.lines {
            line.code = assignment.fill_in(&line.code);
        }
        program
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.code)).collect()
    }
}

/// The source with the assignment's start written into it.
pub fn holding_start(text: &str, assignment: &Assignment) -> String {
    replace_start_line(text, |line| {
        let place = |(row, col): &(u32, u32)| {
            line.replace("organism_row", &row.to_string()).replace("organism_col", &col.to_string())
        };
        assignment.cells.iter().map(place).collect::<Vec<_>>().join("\n")
    })
}

/// How `reading_start` takes the start, as a table of an assignment file.
pub const INPUT_TABLE: &str = "[input]\nlayout = \"{count}\\n{cells}\"\n";

/// The source with a loop that reads the start from standard input.
pub fn reading_start(text: &str, language: Language) -> String {
    replace_start_line(text, |line| match language {
        Language::Fortran => format!(
            "block\ninteger :: organisms, organism, organism_row, organism_col\nread *, organisms\n\
             do organism = 1, organisms\nread *, organism_row, organism_col\n{line}\nend do\nend block"
        ),
        Language::C => format!(
            "int organism_row, organism_col;\nscanf(\"%*d\");\n\
             while (scanf(\"%d %d\", &organism_row, &organism_col) == 2)\n{line}"
        ),
        Language::Python => {
            let indent = &line[..line.len() - line.trim_start().len()];
            format!(
                "{indent}for _ in range(int(input())):\n    \
                 {indent}organism_row, organism_col = map(int, input().split())\n    {line}"
            )
        }
    })
}

fn replace_start_line(text: &str, replacement: impl Fn(&str) -> String) -> String {
    let replace = |line: &str| match line.contains("organism_") {
        true => replacement(line) + "\n",
        false => format!("{line}\n"),
    };
    text.lines().map(replace).collect()
}
