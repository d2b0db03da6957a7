//! `cargo xtask bench`: whole processes timed beside their peers in one run, as ratios.

mod inputs;
mod test;
mod timer;

use std::path::Path;

use self::timer::{Bench, Job};
use crate::{release_binary, root};

#[derive(clap::Args)]
pub struct Args {
    /// Run only these groups
    #[arg(value_parser = GROUPS.map(|(name, _)| name))]
    groups: Vec<String>,
}

const PASSES_OVER_SLIPS: usize = 5;

type Group = fn(&mut Bench) -> anyhow::Result<()>;

const GROUPS: [(&str, Group); 6] = [
    ("check", check),
    ("read", read),
    ("fate", fate),
    ("build", build),
    ("grade", grade),
    ("test", test::test),
];

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut bench = Bench::new(release_binary()?)?;
    for (name, group) in GROUPS {
        if args.groups.is_empty() || args.groups.iter().any(|chosen| chosen == name) {
            group(&mut bench)?;
        }
    }
    bench.finish()
}

fn check(bench: &mut Bench) -> anyhow::Result<()> {
    let fixtures = root().join("tests/fixtures");
    let right = fixtures.join("layouts/plain.out");
    let pair = |bench: &Bench, file: &Path| {
        (bench.lifeteach(["check"]).arg(file), bench.program("diff").arg(&right).arg(file))
    };
    // A copy, since diff does not read a file that it is to compare with itself.
    let (ours, peer) = pair(bench, &bench.write("right.out", std::fs::read(&right)?)?);
    bench.compare("`check`, a right file", &ours, "`diff`", &peer, Some(3.0))?;

    let mut timed = Vec::new();
    for slip in inputs::slips(&fixtures)? {
        let (ours, peer) = pair(bench, &bench.write(&format!("{}.out", slip.name), &slip.output)?);
        let ours = ours.arg("--assignment").arg(&slip.assignment);
        timed.push((f64::MAX, slip.name, ours, peer));
    }
    // A machine has slow spells, so each slip is ranked by its best time in passes over them all.
    for _ in 0..PASSES_OVER_SLIPS {
        for (best, _, ours, _) in &mut timed {
            *best = best.min(ours.seconds()?);
        }
    }
    timed.sort_by(|one, other| one.0.total_cmp(&other.0));
    for (which, index, target) in
        [("median", timed.len() / 2, 15.0), ("slowest", timed.len() - 1, 30.0)]
    {
        let (_, name, ours, peer) = &timed[index];
        let name = format!("`check`, the {which} of {} slips ({name})", timed.len());
        bench.compare(&name, ours, "`diff`", peer, Some(target))?;
    }

    let soup = inputs::Soup::new(100, 100);
    let assignment = bench.write("large.toml", soup.assignment())?;
    let large = |bench: &Bench, name: &str, output: String| -> anyhow::Result<Job> {
        Ok(bench
            .lifeteach(["check", "--assignment"])
            .arg(&assignment)
            .arg(bench.write(name, output)?))
    };
    let right = large(bench, "large.out", soup.right_output())?;
    for (name, output, planted) in soup.wrong_outputs() {
        let wrong = large(bench, "large-wrong.out", output)?;
        let report: serde_json::Value =
            serde_json::from_slice(&wrong.clone().arg("--format=json").output()?)?;
        let best = report["diagnoses"][0]["mistakes"].as_array().cloned().unwrap_or_default();
        let is_named = best.iter().map(|mistake| &mistake["id"]).eq(planted);
        if !is_named {
            bench.miss(format!("{name} was taken for {best:?}"));
        }
        bench.compare(
            &format!(
                "`check`, 100 by 100 by 100, {name}{}",
                if is_named { "" } else { " (not named)" }
            ),
            &wrong,
            "the right file",
            &right,
            Some(30.0),
        )?;
    }
    Ok(())
}

/// Reading grows in line with the file: the same board for 10 and 100 times as many generations.
fn read(bench: &mut Bench) -> anyhow::Result<()> {
    let of_length = |bench: &Bench, boards: usize| -> anyhow::Result<Job> {
        let flags =
            ["--pattern", "glider", "--border", "wrap", "--gens", &(boards - 1).to_string()]
                .map(String::from);
        let file = bench
            .write(&format!("{boards}.out"), bench.lifeteach(["run"]).args(&flags).output()?)?;
        Ok(bench.lifeteach(["check"]).args(&flags).arg(file))
    };
    let usual = of_length(bench, 13)?;
    for times in [10, 100] {
        let longer = of_length(bench, 13 * times)?;
        bench.compare(
            &format!("`check`, a file {times} times as long"),
            &longer,
            "13 boards",
            &usual,
            Some(times as f64),
        )?;
    }
    Ok(())
}

fn fate(bench: &mut Bench) -> anyhow::Result<()> {
    let pattern = bench.write("r.rle", "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n")?;
    let ours = bench.lifeteach(["fate", "--pattern", "r-pentomino", "--unbounded"]);
    let peer = bench.program("bgolly").args(["-m", "1103", "-i", "1103"]).arg(pattern);
    bench.compare("`fate`, the unbounded R-pentomino", &ours, "`bgolly`", &peer, Some(15.0))
}

fn build(bench: &mut Bench) -> anyhow::Result<()> {
    inputs::write_prose(bench)?;
    let peer = bench.program("mdbook").args(["build", "book"]).starting_without("book/book");
    let ours = bench.lifeteach(["build", "course", "--out", "site"]).starting_without("site");
    bench.compare("`build`, ten pages of prose", &ours, "`mdbook build`", &peer, Some(2.0))?;
    let built_in = bench.lifeteach(["build", "--out", "site"]).starting_without("site");
    bench.compare("`build`, the built-in course", &built_in, "the same", &peer, None)
}

fn grade(bench: &mut Bench) -> anyhow::Result<()> {
    let fixtures = root().join("tests/fixtures");
    let class = |bench: &Bench, students: usize| -> anyhow::Result<Job> {
        let folder = format!("class-{students}");
        inputs::write_class(bench, &folder, students, &fixtures)?;
        Ok(bench.lifeteach(["grade", &folder, "--out", "results"]).starting_without("results"))
    };
    let (ours, larger) = (class(bench, 1_000)?, class(bench, 10_000)?);
    let script = r#"for file in class-1000/*; do diff "$1" "$file"; done"#;
    let peer =
        bench.program("sh").args(["-c", script, "sh"]).arg(fixtures.join("layouts/plain.out"));
    bench.compare(
        "`grade`, 1,000 outputs, half wrong",
        &ours,
        "a loop of `diff`",
        &peer,
        Some(1.0),
    )?;
    bench.compare("`grade`, 10,000 outputs", &larger, "1,000 outputs", &ours, Some(12.0))
}
