//! The widgets as a script drives them, with templates that only print their variables.

use lifeteach_web::{Course, Widget};
use serde_json::{Value, json};

const BLINKER: &str =
    "rows = 5\ncols = 5\nborder = 'dead'\ngenerations = 2\ncells = [[3, 2], [3, 3], [3, 4]]\n";

/// The blinker with its last generation left as the one before.
const STUCK: &str = ".....\n.....\n.XXX.\n.....\n.....\n\n.....\n..X..\n..X..\n..X..\n.....\n\n\
                     .....\n..X..\n..X..\n..X..\n.....\n";

#[test]
fn a_debugger_opens_where_its_block_says() {
    let block = json!({"assignment": BLINKER, "generation": 2, "cell": [3, 2]});
    let mut debugger = course().debugger(&block.to_string()).unwrap();
    assert_eq!(view(&debugger)["step"]["heading"], "Generation 2 of 2, cell (3,2)");
    act(&mut debugger, [json!("next-addend"), json!("next-addend")]);
    let reading = &view(&debugger)["sheets"][0][0];
    assert_eq!(cells(reading, "lit", true), [[2, 1], [2, 2]]);
    assert_eq!(cells(reading, "current", true), [[2, 2]]);
}

#[test]
fn a_debugger_with_no_cell_opens_on_the_first_change() {
    let block = json!({"assignment": BLINKER, "generation": 2});
    assert_eq!(
        view(&course().debugger(&block.to_string()).unwrap())["step"]["cell"],
        json!([2, 3])
    );
}

#[test]
fn a_prediction_keeps_its_answer_until_it_is_revealed() {
    let block = json!({"assignment": BLINKER, "generation": 1});
    let mut prediction = course().predict(&block.to_string()).unwrap();
    act(&mut prediction, [json!("copy"), json!({"cell": [3, 4]}), json!({"cell": [2, 3]})]);
    assert_eq!(view(&prediction)["misses"], json!([]));
    act(&mut prediction, [json!("reveal"), json!("clear")]);
    let view = view(&prediction);
    assert_eq!(cells(&view["guess"], "mark", "extra"), [[3, 2]]);
    assert_eq!(view["misses"][1]["explanation"]["headline"], "(4,3) is born in generation 1");
}

#[test]
fn drawing_in_mid_run_makes_a_new_start() {
    let mut play = course().play();
    act(&mut play, [json!({"assignment": BLINKER}), json!("next-generation")]);
    act(&mut play, [json!({"cell": [2, 3]}), json!({"paint": [3, 3]}), json!({"paint": [1, 1]})]);
    let view = view(&play);
    assert_eq!(cells(&view["sheet"], "mark", "alive"), [[4, 3]]);
    assert_eq!((&view["generation"], &view["fate"]["outcome"]), (&json!(0), &json!("dies")));
}

#[test]
fn nothing_can_be_drawn_on_an_infertile_border() {
    let mut play = course().play();
    act(&mut play, [json!({"cell": [1, 5]}), json!({"border": "infertile"})]);
    act(&mut play, [json!({"cell": [25, 5]}), json!({"cell": [2, 5]}), json!({"cell": [99, 0]})]);
    assert_eq!(cells(&view(&play)["sheet"], "mark", "alive"), [[2, 5]]);
}

#[test]
fn an_address_brings_back_the_drawing_with_its_board() {
    let mut play = course().play();
    act(&mut play, [json!({"assignment": BLINKER}), json!({"cell": [1, 5]})]);
    act(&mut play, [json!({"border": "infertile"}), json!({"rule": "b2/s"})]);
    let address = play.address().unwrap();
    assert_eq!(address, "size=5x5&border=infertile&rule=B2/S&at=1,2&rle=3bo2$3o");
    let mut other = course().play();
    act(&mut other, [json!({"begin": address})]);
    assert_eq!((other.address(), &view(&other)["can_undo"]), (play.address(), &json!(false)));
}

#[test]
fn a_damaged_address_is_refused_with_its_reason() {
    let whole = "size=5x5&border=dead&rule=B3/S23&at=3,2&rle=3o";
    let damages = [
        ("3o", "9o", "off its board"),
        ("5x5", "99999x99999", "at most 60"),
        ("&rle=3o", "", "no rle"),
        ("dead", "dad", "infertile, dead or wrap"),
    ];
    for (right, wrong, reason) in damages {
        let mut play = course().play();
        act(&mut play, [json!({"link": whole.replace(right, wrong)})]);
        assert!(view(&play)["trouble"].as_str().unwrap().contains(reason), "{wrong}");
    }
}

#[test]
fn a_board_too_large_for_the_page_is_refused() {
    let mut play = course().play();
    let large = json!({"assignment": BLINKER.replace("rows = 5", "rows = 500")});
    assert_eq!(play.act(&large.to_string()), Ok(false));
    assert!(view(&play)["trouble"].as_str().unwrap().contains("at most 60"));
}

#[test]
fn what_an_assignment_withholds_cannot_be_asked() {
    let check = |keys| course().check(STUCK.as_bytes(), &format!("{keys}{BLINKER}"), "", "");
    let open = check("").unwrap();
    assert_eq!(open.report("a.out").unwrap(), "incorrect true");
    assert_eq!(open.explain(3, 2, 2).unwrap(), "(3,2) is born in generation 2");
    assert!(open.explain(6, 1, 2).unwrap_err().contains("not on the board"));
    let withheld = check("feedback = 'diagnosis'\n").unwrap();
    assert_eq!(withheld.report("a.out").unwrap(), "incorrect false");
    assert!(withheld.replay().is_err());
}

fn course() -> Course {
    let view = "{{ view|tojson }}";
    let templates = json!({
        "widgets/debugger.html": view,
        "widgets/predict.html": view,
        "widgets/play.html": view,
        "widgets/checked.html": "{{ report.verdict }} {{ can_ask|tojson }}",
        "report/explain.html": "{{ explanation.headline }}",
    });
    Course::new(&json!({"templates": templates}).to_string()).unwrap()
}

fn act(widget: &mut Widget, actions: impl IntoIterator<Item = Value>) {
    for action in actions {
        widget.act(&action.to_string()).unwrap();
    }
}

fn view(widget: &Widget) -> Value {
    serde_json::from_str(&widget.draw("{}").unwrap()).unwrap()
}

/// The cells of a whole sheet whose `field` has this value.
fn cells(sheet: &Value, field: &str, value: impl Into<Value>) -> Vec<[usize; 2]> {
    let (value, mut cells) = (value.into(), Vec::new());
    for (row, line) in (1..).zip(sheet["rows"].as_array().unwrap()) {
        let squares = (1..).zip(line["squares"].as_array().unwrap());
        cells.extend(
            squares.filter(|(_, square)| square[field] == value).map(|(col, _)| [row, col]),
        );
    }
    cells
}
