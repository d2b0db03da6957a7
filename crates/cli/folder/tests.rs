use tempfile::TempDir;

use super::*;

fn write(out: &Path, files: &[(&str, &str)]) -> anyhow::Result<()> {
    replace(out, files.iter().map(|&(name, text)| Ok((name.to_owned(), text.into()))))
}

/// Each file outside [`STATE`] as `name=text`, and each empty folder as `name/`.
fn contents(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_file() {
            found.push(format!("{name}={}", fs::read_to_string(path).unwrap()));
        } else if name != STATE {
            let below = Some(contents(&path)).filter(|below| !below.is_empty());
            let below = below.unwrap_or(vec![String::new()]);
            found.extend(below.iter().map(|file| format!("{name}/{file}")));
        }
    }
    found.sort();
    found
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let out = TempDir::new().unwrap();
    write(out.path(), files).unwrap();
    out
}

#[test]
fn removes_its_own_old_files_and_no_others() {
    let out = folder_with(&[("a", "1"), ("gone/deep/b", "1"), ("c/d", "1"), ("edited", "1")]);
    fs::write(out.path().join("c/theirs"), "x").unwrap();
    fs::write(out.path().join("edited"), "x").unwrap();
    write(out.path(), &[("a", "2")]).unwrap();
    assert_eq!(contents(out.path()), ["a=2", "c/theirs=x", "edited=x"]);
}

#[test]
fn refuses_to_overwrite_a_foreign_or_edited_file() {
    for (name, why) in [("b", "has been edited"), ("c", "was not written")] {
        let out = folder_with(&[("a", "1"), ("b", "1")]);
        fs::write(out.path().join(name), "x").unwrap();
        let before = contents(out.path());
        let error = write(out.path(), &[("a", "2"), ("b", "2"), ("c", "2")]).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
        assert_eq!(contents(out.path()), before);
    }
}

#[test]
fn one_command_leaves_the_files_of_another() {
    let out = folder_with(&[("index.html", "site")]);
    let grade = |name| {
        let mut update = Update::begin(out.path(), "grade")?;
        update.add(name, b"class")?;
        update.commit()
    };
    assert!(grade("index.html").is_err());
    grade("grades.csv").unwrap();
    assert_eq!(contents(out.path()), ["grades.csv=class", "index.html=site"]);
}

#[test]
fn an_error_while_staging_leaves_no_trace() {
    let scratch = TempDir::new().unwrap();
    let files = [Ok(("a".to_owned(), Vec::new())), Err(anyhow::anyhow!("broken"))];
    assert!(replace(&scratch.path().join("out"), files).is_err());
    assert_eq!(contents(scratch.path()), [""; 0]);
}

#[test]
fn an_error_while_moving_puts_the_old_files_back() {
    let out = folder_with(&[("a", "1"), ("old/b", "1")]);
    // The last cannot be placed, since the one before it takes its folder's name.
    assert!(write(out.path(), &[("a", "2"), ("new/c", "2"), ("z", "2"), ("z/z", "2")]).is_err());
    assert_eq!(contents(out.path()), ["a=1", "old/b=1"]);
}

#[test]
fn recovers_from_an_interruption_among_the_moves() {
    let out = folder_with(&[("a", "1"), ("b", "1")]);
    let (state, record) = (out.path().join(STATE), out.path().join(STATE).join("build"));
    let next: Record =
        ["a", "c"].map(|name| (name.into(), Fingerprint::of(b"2"))).into_iter().collect();
    fs::create_dir(state.join("staging")).unwrap();
    Record::read(&record).unwrap().union(&next).write(&record, &state.join("staging")).unwrap();
    for moved in ["a", "c", ".lifeteach/staging/0"] {
        fs::write(out.path().join(moved), "2").unwrap();
    }
    write(out.path(), &[("a", "3")]).unwrap();
    assert_eq!(contents(out.path()), ["a=3"]);
    assert!(!state.join("staging").exists());
}

#[test]
fn two_runs_do_not_write_at_once() {
    let out = TempDir::new().unwrap();
    let _first = Update::begin(out.path(), "grade").unwrap();
    assert!(write(out.path(), &[]).unwrap_err().to_string().contains("another lifeteach"));
}

#[test]
fn neither_a_name_nor_the_record_leads_outside() {
    let scratch = folder_with(&[("theirs", "x")]);
    let out = scratch.path().join("out");
    for name in ["../a", "/a", "a/../../a", "", "a//b", "./a", ".lifeteach/build", "a\nb"] {
        assert!(write(&out, &[(name, "1")]).is_err(), "{name}");
    }
    write(&out, &[("theirs", "x")]).unwrap();
    let record = out.join(STATE).join("build");
    fs::write(&record, fs::read_to_string(&record).unwrap().replace(' ', " ../")).unwrap();
    write(&out, &[]).unwrap();
    assert_eq!(contents(scratch.path()), ["out/theirs=x", "theirs=x"]);
}

#[cfg(unix)]
#[test]
fn links_are_not_followed() {
    let (out, elsewhere) = (folder_with(&[("sub/a", "1")]), folder_with(&[("a", "1")]));
    fs::remove_dir_all(out.path().join("sub")).unwrap();
    std::os::unix::fs::symlink(elsewhere.path(), out.path().join("sub")).unwrap();
    assert!(write(out.path(), &[("sub/a", "2")]).unwrap_err().to_string().contains("is a link"));
    write(out.path(), &[]).unwrap();
    assert_eq!(contents(elsewhere.path()), ["a=1"]);
}
