//! The files in which Gradescope and Blackboard say who handed in what.

use std::collections::BTreeMap;

use yaml_rust2::parser::{Event, Parser};

use super::platform::{Label, Platform};

/// The submitters of each folder, from `submission_metadata.yml`, as far as it can be read.
///
/// It is read as events, since most of it is old results and none of that need be held.
pub fn gradescope_submitters(yaml: &str) -> BTreeMap<String, Vec<Label>> {
    let mut folders: BTreeMap<String, Vec<Label>> = BTreeMap::new();
    let mut open: Vec<Open> = Vec::new();
    let mut parser = Parser::new_from_str(yaml);
    while let Ok((event, _)) = parser.next_token() {
        match (event, open.as_mut_slice()) {
            (Event::StreamEnd, _) => break,
            (Event::MappingStart(..), path) => {
                if let [Open::Map(Some(folder)), Open::Map(Some(key)), Open::List] = path
                    && key == "submitters"
                {
                    let number = folder.rsplit('_').next().and_then(|id| id.parse().ok());
                    folders.entry(folder.clone()).or_default().push(Label {
                        platform: Platform::Gradescope,
                        attempt: number.unwrap_or(0),
                        ..Label::default()
                    });
                }
                open.push(Open::Map(None));
                continue;
            }
            (Event::SequenceStart(..), _) => {
                open.push(Open::List);
                continue;
            }
            (Event::Scalar(text, ..), [.., Open::Map(key @ None)]) => {
                *key = Some(text.trim_start_matches(':').to_owned());
                continue;
            }
            (
                Event::Scalar(text, ..),
                [Open::Map(Some(folder)), Open::Map(Some(list)), Open::List, Open::Map(Some(key))],
            ) if list == "submitters" && !matches!(text.as_str(), "" | "~" | "null") => {
                if let Some(label) = folders.get_mut(folder).and_then(|labels| labels.last_mut()) {
                    describe(label, key, text);
                }
            }
            (Event::MappingEnd | Event::SequenceEnd, _) => drop(open.pop()),
            _ => {}
        }
        // A value has ended, so a key comes next.
        if let Some(Open::Map(key)) = open.last_mut() {
            *key = None;
        }
    }
    folders.retain(|_, labels| {
        labels.retain(|label| !label.student.is_empty() || !label.id.is_empty());
        !labels.is_empty()
    });
    folders
}

/// The name and username in a receipt's line `Name: Student A (sa)`.
pub fn blackboard_name(receipt: &str) -> Option<(&str, Option<&str>)> {
    let line = receipt.lines().find_map(|line| line.strip_prefix("Name:"))?.trim();
    let both = line.strip_suffix(')').and_then(|line| line.rsplit_once('('));
    Some(both.map_or((line, None), |(name, username)| (name.trim(), Some(username))))
}

/// A collection that has begun and not ended.
enum Open {
    /// With the key whose value is being read.
    Map(Option<String>),
    List,
}

fn describe(label: &mut Label, key: &str, value: String) {
    match key {
        "name" => label.student = value,
        "sid" => label.id = value,
        "email" => label.aliases.push(value),
        _ => {}
    }
}
