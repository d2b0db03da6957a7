//! Output that a student typed or pasted into the course system, which keeps it as HTML.

/// The names under which Canvas and Moodle hand such text over.
const NAMES: [&str; 2] = ["text.html", "onlinetext.html"];

/// The elements after which a line ends.
const LINE_ENDS: [&str; 8] = ["br", "/p", "/div", "/pre", "/tr", "/li", "/h1", "/h2"];

/// The entities that an editor writes for characters that can stand in a board.
const ENTITIES: [(&str, &str); 6] = [
    ("&nbsp;", " "),
    ("\u{a0}", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&amp;", "&"),
];

pub fn is_typed(name: &str) -> bool {
    NAMES.contains(&name)
}

/// The text that was typed, from a page or from Blackboard's receipt.
pub fn text(bytes: &[u8]) -> Vec<u8> {
    let whole = encoding_rs::UTF_8.decode(bytes).0;
    let html = match whole.split_once("Submission Field:") {
        Some((_, rest)) => rest.rsplit_once("\nComments:").map_or(rest, |(field, _)| field),
        None => whole.split_once("</head>").map_or(&*whole, |(_, body)| body),
    };
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let element = tag.split(' ').next().unwrap_or_default().trim_end_matches('/');
        if LINE_ENDS.iter().any(|known| known.eq_ignore_ascii_case(element)) {
            // A line end in the HTML after such a tag is the same line end.
            text.push('\n');
            text += after.trim_start_matches(['\r', '\n']);
        } else {
            text += after;
        }
    }
    ENTITIES.iter().fold(text, |text, (entity, plain)| text.replace(entity, plain)).into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_kept_and_tags_are_not() {
        let pages = [
            "<p>.X<br>X&nbsp;</p>",
            "<p>.X</p>\r\n<p><b>X</b> </p>",
            "<pre>.X\nX </pre>",
            "<head><title>a</title></head>.X<BR />\nX <br/>",
        ];
        for page in pages {
            assert_eq!(text(page.as_bytes()), b".X\nX \n", "{page}");
        }
    }
}
