//! Pattern files as people save them, and files that lifeteach writes.

use lifeteach_assignment::{Assignment, Case, Overrides, Pattern, parse, to_toml};
use lifeteach_reference::{Board, Border, Rule, Size};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

#[track_caller]
fn assert_reads(file: &str, picture: &str) {
    let expected = Pattern::of(&Board::from_picture(picture));
    for line_end in ["\n", "\r\n", "\r", " \t\n"] {
        let text = format!("\u{feff}{}", file.replace('\n', line_end));
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &text.as_bytes()[3..], &utf16] {
            let pattern = Pattern::parse(bytes).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(pattern.organisms(), expected.organisms(), "{text:?}");
        }
    }
}

fn no_file(name: &str) -> Result<Vec<u8>, String> {
    Err(format!("no {name}"))
}

#[test]
fn every_way_to_write_a_glider() {
    let files = [
        "#N Glider\n#O someone\n# text\n\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
        "x=3,y=3,rule=23/3\nbob$bbo$ooo$!",
        "X = 3, Y = 3, RULE = b3s23\nBO$2BO$3O!",
        "My glider\nx = 3, y = 3\nbo$2bo$3o",
        "x = 99999999999999999999, y = 1\n2$4bo$5bo$3b3o!",
        "#CXRLE Pos=-7,9 Gen=99999999999\n#P 5 7\n#R -1 -1\nx = 3, y = 3\n.A$2.A$3A!",
        "x = 3, y = 3\nb x$\n#C inside\n\n2 by$z2o! 5o\nx = 1, y = 1\nfree text",
        "#C no header\nbo$2bo$3o!",
        "!Name: Glider\n!\n.O\n..O\nOOO\n",
        "!Name: Glider\n.*.\n..*\n***",
        "\n  . X .\n  . . X\n  X X X\n\n",
        "#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n\n..*\n***\n",
        "#Life 1.05\n#P\n.*\n..*\n***",
        "#life 1.05\n#P 0 1\n***\n#P 1 -1\n*\n.*",
        "#P 0 1\n***\n#P 1 -1\n*\n.*",
        "#Life 1.06\n1 1\n0 -1\n\n1\t0\n-1 1\n0 +1\n1 1\n",
        "0,-1\n1,0\n-1,1\n0,1\n1,1",
    ];
    files.into_iter().for_each(|file| assert_reads(file, ".X. ..X XXX"));
}

#[test]
fn empty_rows_are_kept() {
    for file in ["x=1,y=4\no3$o!", "o$$$o!", "O\n\n\nO", "#Life 1.05\n#P\n*\n.\n\n.\n*"] {
        assert_reads(file, "X . . X");
    }
}

#[test]
fn a_count_may_be_cut_by_a_line_break() {
    assert_reads("x = 12, y = 1\n1\n2\no!", "XXXXXXXXXXXX");
}

#[test]
fn a_rule_is_found_wherever_a_format_keeps_it() {
    let rule = |file: &str| Pattern::parse(file.as_bytes()).unwrap().rule();
    for file in ["x=1,y=1,rule=B36/S23\no!", "#r 23/36\nx=1,y=1\no!", "#Life 1.05\n#R 23/36\n*"] {
        assert_eq!(rule(file), Some(Rule::new(&[3, 6], &[2, 3])), "{file}");
    }
    assert_eq!(rule("#R 23 36\nx=1,y=1\no!"), None);
}

#[test]
fn a_bounded_grid_gives_its_width_first() {
    let board = |grid| {
        Pattern::parse(format!("x=1,y=1,rule=B3/S23:{grid}\no!").as_bytes()).map(|p| p.board())
    };
    assert_eq!(board("P40,25"), Ok(Some((Size::new(25, 40), Border::Dead))));
    assert_eq!(board("t20"), Ok(Some((Size::new(20, 20), Border::Wrap))));
    assert_eq!(board("P0,0"), Ok(None));
    for grid in ["T0,68", "T30+5,20", "C9,9", "S9", ""] {
        assert!(board(grid).is_err(), "{grid}");
    }
}

#[test]
fn every_listed_name_is_a_pattern() {
    for name in Pattern::names() {
        assert!(!Pattern::named(&name.to_uppercase()).unwrap().organisms().is_empty(), "{name}");
    }
}

#[test]
fn an_assignment_that_keeps_too_many_cells_is_refused() {
    let file = |last| format!("rows=1000\ncols=1000\nborder='wrap'\ncells=[]\ngenerations={last}");
    assert!(parse(file(50).as_bytes(), &no_file).is_ok());
    let error = parse(file(51).as_bytes(), &no_file).unwrap_err();
    assert_eq!(error.line(file(51).as_bytes()), Some(5));
}

#[test]
fn the_grading_keys_are_written_too() {
    let file = "rows=3\ncols=3\nborder='dead'\ncells=[]\ngenerations=1\nfeedback='verdict'\n\
                [rubric]\npoints=20\n[rubric.costs]\nin-place=12.5";
    let assignment = parse(file.as_bytes(), &no_file).unwrap();
    assert_eq!(assignment.rubric.cost("in-place"), Some(12.5));
    assert_eq!(parse(to_toml(&assignment).as_bytes(), &no_file), Ok(assignment));
}

#[test]
fn cases_and_tables_are_written_too() {
    let file = "rows=3\ncols=3\nborder='dead'\ngenerations=4\nprobe='p'\nfeedback='verdict'\n\
                [input]\nlayout='{rows} {cells}'\n[format]\nalive='*'\nrequired=true\n\
                [program]\nrun=['./life']\ntimeout=2\n[rubric]\nlate=10\nformat=5\n\
                [[case]]\npattern='block'\nweight=2.5\nprinted=[0,4]\nexact_text=\"a\\r\\n'b \"\n\
                [[case]]\ncells=[]\nhidden=true\nstop_when_stable=true\nprinted='last'";
    let assignment = parse(file.as_bytes(), &no_file).unwrap();
    assert_eq!(parse(to_toml(&assignment).as_bytes(), &no_file).as_ref(), Ok(&assignment));
    assert!(!to_toml(&assignment.without_hidden().unwrap()).contains("case2"));
}

fn case() -> impl Strategy<Value = Case> {
    let cells = prop::collection::vec(prop::bool::weighted(0.3), 9 * 90);
    let board = (1..9usize, 1..90usize, cells).prop_map(|(rows, cols, alive)| {
        Board::from_fn(Size::new(rows, cols), |cell| alive[cell.row * 90 + cell.col])
    });
    let rule = select(vec![Rule::CONWAY, Rule::new(&[0, 2], &[])]);
    (".*", board, rule, select(&[Border::Dead, Border::Wrap]), any::<bool>()).prop_map(
        |(title, start, rule, border, accept_transposed)| Case {
            accept_transposed,
            ..Case::new(&title, start, rule, border, 3)
        },
    )
}

/// Text made of the pieces that the formats are made of, so that it gets deep into their readers.
fn near_miss() -> impl Strategy<Value = String> {
    let pieces = "#Life 1.05\n|#Life 1.06\n|x = 1, y = 1|, rule = B3/S23|:T|:P|#CXRLE Pos=|#P |#R |\
                  \n|\n|\r| |,|-|0|7|9223372036854775807|1152921504606846975|b|o|$|!|.|*|O|é";
    prop::collection::vec(select(pieces.split('|').collect::<Vec<_>>()), 0..14)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        cases: 100,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_assignment_reads_back(case in case()) {
        let assignment = Assignment::from(case);
        prop_assert_eq!(parse(to_toml(&assignment).as_bytes(), &no_file), Ok(assignment));
    }

    #[test]
    fn a_start_reads_back_from_the_file_that_is_written_for_it(
        case in case(),
        input in select(vec![
            "",
            "layout = '{text}\\n{rows} {cols} {generations}\\n\\n{grid}'\nalive = '*'\ndead = ' '",
            "layout = '{cols} {rows}\\n{count}\\n{cells}'\norigin = 0",
            "layout = '{rows} {cols}\\n{cells}\\n{generations}'\nbetween = ','",
            "layout = 'P1 {cols} {rows}{grid}'\nalive = '1'\ndead = '0'\nbetween = ' '",
            "layout = '{generations} {json}'",
        ]),
    ) {
        let keys = format!("border = 'dead'\ngenerations = 3\nstart = 's'\n[input]\n{input}");
        let sized = keys.replace("start = 's'", "rows = 1\ncols = 1\ncells = []");
        let written = parse(sized.as_bytes(), &no_file).unwrap().input.unwrap().write(&case);
        let read = parse(keys.as_bytes(), &|_| Ok(written.clone().into_bytes()));
        prop_assert_eq!(read.map(|read| read.first_case().start.clone()), Ok(case.start));
    }

    #[test]
    fn any_start_file_is_read_or_refused(
        files in prop::collection::vec(near_miss(), 20),
        layout in select(vec!["{grid}", "{rows} {cols}{grid}", "{count}{cells}", "{cells}q{rows}{cols}", "{text}{json}"]),
    ) {
        for (file, input) in files.iter().zip(["", &format!("[input]\nlayout = '{layout}'")].iter().cycle()) {
            let keys = format!("border = 'dead'\ngenerations = 1\nstart = 's'\n{input}");
            if let Err(error) = parse(keys.as_bytes(), &|_| Ok(file.clone().into_bytes())) {
                prop_assert_eq!(error.line(keys.as_bytes()), Some(3));
            }
        }
    }

    #[test]
    fn a_saved_start_reads_back_in_its_place(saved in case()) {
        let file = Pattern::of_start(&saved.start, saved.rule, saved.border).to_rle();
        prop_assert!(file.lines().all(|line| line.len() <= 70));
        let pattern = Some(Pattern::parse(file.as_bytes()).unwrap());
        let (start, border) = (Board::empty(Size::new(3, 3)), Border::Infertile);
        let other = Case { start, border, rule: Rule::new(&[], &[]), ..saved.clone() };
        prop_assert_eq!(Overrides { pattern, ..Overrides::default() }.apply(&other), Ok(saved));
    }

    #[test]
    fn any_file_is_read_or_refused(files in prop::collection::vec(near_miss(), 100)) {
        for file in files {
            match Pattern::parse(file.as_bytes()) {
                Ok(pattern) => prop_assert_eq!(Pattern::parse(pattern.to_rle().as_bytes()), Ok(pattern)),
                Err(error) => prop_assert!(error.span.is_none_or(|span| file.get(span).is_some())),
            }
        }
    }
}
