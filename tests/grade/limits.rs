//! Past a limit, a download is refused, but a student's file only costs that student.

use super::*;

/// A zip of empty files, each of which claims to unpack to `size` bytes.
fn claiming(files: usize, size: u32) -> Vec<u8> {
    let names: Vec<String> = (0..files).map(|number| format!("{number}.out")).collect();
    let mut zip = zipped(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>());
    set_sizes(&mut zip, size);
    zip
}

/// Changes the size of each file in the zip's central directory.
fn set_sizes(zip: &mut [u8], size: u32) {
    for at in 0..zip.len() - 28 {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
}

fn of_folders(count: usize) -> Vec<u8> {
    let names: Vec<String> = (0..count).map(|number| format!("{number}/")).collect();
    zipped(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>())
}

fn nested(zips: usize) -> Vec<u8> {
    (1..zips).fold(zipped(&[("mp3ou.out", right())]), |inner, _| zipped(&[("in.zip", &inner)]))
}

#[track_caller]
fn assert_refused(download: &[u8], message: &str) {
    let scratch = Scratch::new();
    let error =
        scratch.write("class.zip", download).run(&["grade", "class.zip", "--out", "out"]).refusal();
    assert!(error.contains(message) && !scratch.path("out").exists(), "{error}");
}

/// Student b, who hands in `contents`, is flagged with `message`, and student a is graded.
#[track_caller]
fn assert_flagged(name: &str, contents: &[u8], message: &str) {
    let files = [("a/mp3ou.out", right()), (name, contents)];
    let scratch = class(&files);
    scratch.write("class.zip", zipped(&files));
    for path in ["class", "class.zip"] {
        grade(&scratch, path, &[]);
        let rows = sheet(&scratch, "student|verdict|score|look");
        assert_eq!((rows.len(), rows[0].as_str()), (2, "a|correct|100|"));
        assert!(rows[1].starts_with("b|unreadable||") && rows[1].contains(message), "{}", rows[1]);
    }
}

#[test]
fn files_in_a_download() {
    assert_refused(&of_folders(200_001), "limit of 200000 files");
}

#[test]
fn bytes_in_a_download() {
    assert_refused(&claiming(129, 16 << 20), "limit of 2 GiB");
    let inner = claiming(16, 16 << 20);
    let names: Vec<String> = (0..9).map(|number| format!("{number}.zip")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), &inner[..])).collect();
    assert_refused(&zipped(&files), "limit of 2 GiB");
}

#[test]
fn files_in_a_students_zip() {
    assert_flagged("b.zip", &of_folders(20_001), "limit of 20000 files");
}

#[test]
fn bytes_in_a_students_zip() {
    assert_flagged("b.zip", &claiming(17, 16 << 20), "limit of 256 MiB");
}

#[test]
fn bytes_in_a_file() {
    assert_flagged("b/mp3ou.out", &vec![b'.'; (16 << 20) + 1], "limit of 16 MiB");
}

#[test]
fn a_zip_that_understates_a_size() {
    let mut zip = zipped(&[("mp3ou.out", right())]);
    set_sizes(&mut zip, 100);
    assert_flagged("b.zip", &zip, "cannot be opened");
}

#[test]
fn zips_within_zips() {
    assert_flagged("b.zip", &nested(5), "limit of 4 zips");
    let scratch = class(&[("b.zip", &nested(4))]);
    assert_eq!(grade(&scratch, "class", &[])["counts"]["correct"], 1);
}

#[test]
fn folders_within_folders() {
    assert_flagged(&format!("b/{}mp3ou.out", "d/".repeat(32)), right(), "limit of 32 folders");
}

#[test]
fn what_holds_no_class_is_refused() {
    assert_refused(right(), "use `lifeteach check`");
    assert_refused(&zipped(&[("a.out", right())])[..100], "fetch it again");
    assert_refused(&zipped(&[(".DS_Store", b"")]), "holds no submissions");
    assert!(
        lifeteach(&["grade", "class", "--out", "out"]).refusal().contains("no folder or zip class")
    );
}
