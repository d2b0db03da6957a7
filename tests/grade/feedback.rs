//! The pages: what each level of feedback reveals, and to whom.

use super::*;

#[test]
fn each_level_reveals_its_share_and_no_more() {
    let signs = [
        ("data-verdict=\"incorrect\"", 0),
        ("(4,3)", 1),
        ("in-place", 2),
        ("<b>75</b> out of 100", 2),
        ("Updated in place", 2),
        ("Expected", 3),
        ("class=\"replay\"", 3),
    ];
    for (rank, level) in
        ["verdict", "first-wrong-cell", "diagnosis", "everything"].iter().enumerate()
    {
        let scratch = class(&[("a.out", wrong())]);
        scratch.write("assignment.toml", mp3_with(&format!("feedback = \"{level}\"\n")));
        grade(&scratch, "class", &[]);
        let page = body(&scratch, "feedback/a.html");
        for (sign, from) in signs {
            assert_eq!(page.contains(sign), rank >= from, "{sign} at the level {level}");
        }
        assert_eq!(sheet(&scratch, "score|mistakes"), ["75|in-place"]);
        assert!(body(&scratch, "index.html").contains("already emptied (3,4)"), "{level}");
    }
}

#[test]
fn no_page_shows_another_student() {
    let team = "submission_1:\n  :submitters:\n  - :name: Student A\n  - :name: Student B\n";
    let scratch = class(&[
        ("submission_metadata.yml", team.as_bytes()),
        ("submission_1/Student A and Student B/mp3ou.out", wrong()),
        ("Student C/mp3ou.out", wrong()),
    ]);
    grade(&scratch, "class", &[]);
    let names = sheet(&scratch, "student");
    assert_eq!(names.len(), 3);
    for (owner, page) in names.iter().zip(sheet(&scratch, "page")) {
        let page = scratch.read(&format!("out/{page}"));
        assert!(names.iter().all(|name| page.contains(name) == (name == owner)), "{owner}");
        assert!(!page.contains("src=") && !page.contains("<a "), "a page stands alone");
    }
}

#[test]
fn the_overview_puts_the_largest_group_first_and_replays_each() {
    let (typo, unknown) = (mistaken("start-typo"), mistaken("no-known-cause"));
    let scratch =
        class(&[("a.out", &typo), ("b.out", wrong()), ("c.out", wrong()), ("d.out", &unknown)]);
    let summary = grade(&scratch, "class", &[]);
    let groups =
        serde_json::json!([{"id": "in-place", "count": 2}, {"id": "wrong-start", "count": 1}]);
    assert_eq!(summary["mistakes"], groups);

    let page = body(&scratch, "index.html");
    assert!(page.find("id=\"in-place\"").unwrap() < page.find("id=\"wrong-start\"").unwrap());
    assert!(page.contains("No known mistake explains the boards"));
    let replays = page.split("<script type=\"application/json\">").skip(1);
    let frames =
        |rest: &str| serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    let replays: Vec<Vec<Value>> = replays.map(frames).collect();
    assert_eq!(replays.iter().map(Vec::len).collect::<Vec<_>>(), [13, 13]);
    assert_eq!(replays[0][1][0], "Generation 1: 6 cells differ");
    assert_eq!(&replays[0][1][1][0].as_str().unwrap()[45..60], "..-.X..........");
}

#[test]
fn names_stay_text() {
    let names = [
        "=1+1.out",
        "@a.out",
        "<img src=x>.out",
        "../../up.out",
        "/top.out",
        "b\x1b[2J.out",
        "B [2j.out",
    ];
    let scratch = Scratch::new();
    scratch.write("class.zip", zipped(&names.map(|name| (name, wrong()))));
    let printed = scratch.run(&["grade", "class.zip", "--out", "out"]).success();
    assert!(!printed.contains('\x1b'));
    let rows = [
        "<img src=x>|<img src=x>.out|feedback/img-src-x.html",
        "'=1+1|'=1+1.out|feedback/1-1.html",
        "'@a|'@a.out|feedback/a.html",
        "b\u{fffd}[2J|b\x1b[2J.out|feedback/b-2j.html",
        "B [2j|B [2j.out|feedback/b-2j-2.html",
        "top|/top.out|feedback/top.html",
        "up|../../up.out|feedback/up.html",
    ];
    assert_eq!(sheet(&scratch, "student|file|page"), rows);
    for page in ["index.html", "feedback/img-src-x.html"] {
        assert!(!body(&scratch, page).contains("<img"), "{page}");
    }
}
