//! Which level of a download holds the students, and whose each file or folder on it is.

use std::collections::{BTreeMap, BTreeSet};

use super::metadata::gradescope_submitters;
use super::platform::{Label, Platform};
use crate::download::{Download, Entry, GRADESCOPE_METADATA, Skip};
use crate::names::{self, Kind};

/// A file, folder or zip, with all that is in it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// How many folders lie above it.
    pub depth: usize,
    pub entries: &'a [Entry],
}

/// A node that is one student's, or one team's.
pub struct Claim<'a> {
    pub node: Node<'a>,
    pub label: Label,
    /// It may not be a submission at all, so it counts as one only if it holds boards.
    pub is_doubtful: bool,
}

/// The claims on `entries`, which lie in one folder, `depth` folders down.
pub fn claims<'a>(download: &Download, entries: &'a [Entry], depth: usize) -> Vec<Claim<'a>> {
    let nodes = nodes(entries, depth);
    let labels = labels(download, &nodes);
    let work = nodes.iter().filter(|node| !node.is_housekeeping()).count();
    let is_loose = |(node, labels): &(&Node, &Vec<Label>)| !node.is_folder() && labels.is_empty();
    let loose = nodes.iter().zip(&labels).filter(|pair| !pair.0.is_housekeeping()).filter(is_loose);
    let is_mostly_loose = loose.count() * 2 > work;
    let folders = nodes.iter().filter(|node| node.is_folder()).count();

    let mut found = Vec::new();
    for (node, labels) in nodes.into_iter().zip(labels) {
        if !labels.is_empty() {
            found.extend(labels.into_iter().map(|label| Claim { node, label, is_doubtful: false }));
        } else if node.is_download(download)
            || node.is_section()
            || (folders == 1 && node.is_wrapper(work))
        {
            found.extend(claims(download, node.entries, depth + 1));
        } else if node.name() != GRADESCOPE_METADATA {
            let name = node.name();
            let is_file = !node.is_folder() || name.to_lowercase().ends_with(".zip");
            let student = if is_file { names::stem(name) } else { name }.to_owned();
            let is_sure = node.is_folder() || is_mostly_loose || Kind::of(name) == Kind::Output;
            let label = Label { student, file: name.to_owned(), ..Label::default() };
            found.push(Claim { node, label, is_doubtful: node.is_housekeeping() || !is_sure });
        }
    }
    found
}

impl<'a> Node<'a> {
    pub fn name(&self) -> &'a str {
        &self.entries[0].parts[self.depth]
    }

    fn is_folder(&self) -> bool {
        let last = &self.entries[self.entries.len() - 1];
        last.parts.len() > self.depth + 1
            || matches!(last.body, Err(Skip::Empty | Skip::NotAFile))
            || self.name().to_lowercase().ends_with(".zip")
    }

    fn is_housekeeping(&self) -> bool {
        !self.is_folder() && names::is_housekeeping(self.name())
    }

    fn children(&self) -> Vec<Node<'a>> {
        nodes(self.entries, self.depth + 1)
    }

    /// Whether a course system named most of what is in it.
    fn is_download(&self, download: &Download) -> bool {
        let children = self.children();
        let labels = labels(download, &children).concat();
        // One student's run_2026_02_03.out looks like a file from Canvas.
        let is_telling = |label: &Label| {
            label.platform != Platform::Canvas
                || (label.id != labels[0].id && label.student != labels[0].student)
        };
        labels.iter().any(is_telling) && labels.len() * 2 >= children.len()
    }

    /// Whether it is called `section 2`, `Section-B` or the like.
    fn is_section(&self) -> bool {
        let name = names::folded(self.name());
        let rest = name.strip_prefix("section").filter(|rest| rest.len() <= 5);
        rest.is_some() && !self.children().is_empty()
    }

    /// Whether, as the only folder among `peers` nodes, it holds the class and not one student's work.
    fn is_wrapper(&self, peers: usize) -> bool {
        let children = self.children();
        let may_be_student = |node: &&Node| {
            node.is_folder() || (!node.is_housekeeping() && Kind::of(node.name()) >= Kind::Text)
        };
        let name = names::folded(self.name());
        let says_so =
            ["submissions", "outputs", "class", "export"].iter().any(|word| name.contains(word));
        match children.iter().filter(may_be_student).collect::<Vec<_>>()[..] {
            [] => false,
            _ if says_so => true,
            [only] => peers == 1 && (only.is_wrapper(1) || Label::parse(only.name()).is_some()),
            ref several => several.len() >= 2 * peers,
        }
    }
}

/// What lies in a folder, without its clutter. `entries` are sorted.
fn nodes<'a>(entries: &'a [Entry], depth: usize) -> Vec<Node<'a>> {
    let is_node = |entries: &&[Entry]| match entries {
        [Entry { body: Err(Skip::Results), .. }] => false,
        [Entry { body: Err(Skip::Clutter), parts, .. }] => parts.len() > depth + 1,
        _ => entries[0].parts.len() > depth,
    };
    let groups = entries.chunk_by(|a, b| a.parts.get(depth) == b.parts.get(depth));
    groups.filter(is_node).map(|entries| Node { depth, entries }).collect()
}

/// For each of the `nodes` of one folder, the students that a course system says it belongs to.
fn labels(download: &Download, nodes: &[Node]) -> Vec<Vec<Label>> {
    let metadata = nodes.iter().find(|node| node.name() == GRADESCOPE_METADATA);
    let yaml = metadata.and_then(|node| download.read(&node.entries[0]).ok());
    let mut submitters = yaml.map_or_else(BTreeMap::new, |yaml| {
        gradescope_submitters(&encoding_rs::UTF_8.decode(&yaml).0)
    });
    let mut of =
        |name| submitters.remove(name).unwrap_or_else(|| Vec::from_iter(Label::parse(name)));
    let mut labels: Vec<Vec<Label>> = nodes.iter().map(|node| of(node.name())).collect();

    // Canvas numbers each file anew, unlike whoever names them mp3_2026_02_studenta.out.
    let is_canvas = |label: &Label| label.platform == Platform::Canvas;
    let canvas = labels.iter().flatten().filter(|label| is_canvas(label));
    let numbers: BTreeSet<_> = canvas.clone().map(|l| (&l.id, l.upload)).collect();
    if numbers.len() * 2 <= canvas.count() {
        labels.iter_mut().for_each(|labels| labels.retain(|label| !is_canvas(label)));
    }
    labels
}
