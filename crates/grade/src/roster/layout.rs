//! Which level of a download holds the students, and whose each file or folder on it is.

use std::collections::{BTreeMap, BTreeSet};

use super::canvas;
use super::metadata::gradescope_submitters;
use super::node::Node;
use super::platform::{Label, Platform};
use super::submission::Certainty;
use crate::download::{Download, Entry, GRADESCOPE_METADATA, Skip};
use crate::names::{self, Kind};

/// The most outputs, besides one for each case, that one student keeps beside one program.
const MOST_SPARE_OUTPUTS: usize = 4;

/// A download, with the names of the cases that its files may be named after.
pub struct Layout<'a, 'c> {
    pub download: &'a Download,
    pub cases: &'c [String],
}

/// A node that is one student's, or one team's.
pub struct Claim<'a> {
    pub node: Node<'a>,
    pub label: Label,
    pub certainty: Certainty,
}

impl<'a> Layout<'a, '_> {
    /// The claims on `entries`, which lie in one folder, `depth` folders down.
    pub fn claims(&self, entries: &'a [Entry], depth: usize) -> Vec<Claim<'a>> {
        let nodes = Node::all(entries, depth);
        let labels = self.labels(&nodes);
        let work = nodes.iter().zip(&labels).filter(|(node, _)| !node.is_housekeeping());
        let loose = work.clone().filter(|(node, labels)| !node.is_folder() && labels.is_empty());
        let is_mostly_loose = loose.count() * 2 > work.clone().count();
        let peers = work.count();
        let folders = nodes.iter().filter(|node| node.is_folder()).count();

        let mut found = Vec::new();
        for (node, labels) in nodes.into_iter().zip(labels) {
            if !labels.is_empty() {
                let certainty = Certainty::Sure;
                found.extend(labels.into_iter().map(|label| Claim { node, label, certainty }));
            } else if self.is_download(node)
                || node.is_section()
                || (folders == 1 && self.is_wrapper(node, peers))
            {
                found.extend(self.claims(node.entries, depth + 1));
            } else if node.name() != GRADESCOPE_METADATA {
                found.push(self.plain_claim(node, is_mostly_loose));
            }
        }
        found
    }

    /// Whether the download is itself one student's folder: it has at least `fewest` files, and
    /// no name among them is a person's.
    pub fn is_one_students_folder(&self, fewest: usize) -> bool {
        let mut nodes = Node::all(&self.download.entries, 0);
        nodes.retain(|node| !node.is_housekeeping());
        nodes.len() >= fewest
            && self.generic_names(&nodes) == nodes.len()
            && self.labels(&nodes).iter().all(Vec::is_empty)
            && !nodes.iter().any(|&node| self.is_download(node) || self.is_wrapper(node, 1))
    }

    fn plain_claim(&self, node: Node<'a>, is_mostly_loose: bool) -> Claim<'a> {
        let name = node.name();
        let owner = if node.is_folder() { names::stem(name) } else { self.owner_in(name) };
        let student = if node.is_folder() && !node.is_zip() { name } else { owner };
        let holds_results = node.entries[0].parts.len() == node.depth + 1
            && matches!(node.entries[0].body, Err(Skip::Results));
        let certainty = match Kind::of(name) {
            _ if node.is_housekeeping() || holds_results => Certainty::Unlikely,
            _ if node.is_folder() => Certainty::Sure,
            Kind::Output => Certainty::Sure,
            _ if student.is_empty() => Certainty::Unlikely,
            _ if is_mostly_loose => Certainty::Sure,
            _ if names::suggests_handout(name) || names::claims_to_be_right(name) => {
                Certainty::Unlikely
            }
            _ => Certainty::Stray,
        };
        let student = if student.is_empty() { names::stem(name) } else { student }.to_owned();
        Claim {
            node,
            label: Label { student, file: name.to_owned(), ..Label::default() },
            certainty,
        }
    }

    /// What is left of a file's name without its extension and its case.
    fn owner_in<'n>(&self, name: &'n str) -> &'n str {
        names::without_case(names::stem(name), self.cases)
    }

    /// Whether a course system named most of what is in `node`.
    fn is_download(&self, node: Node) -> bool {
        let children = node.children();
        let labels = self.labels(&children).concat();
        // One student's run_2026_02_03.out looks like a file from Canvas.
        let is_telling = |label: &Label| {
            label.platform != Platform::Canvas
                || (label.id != labels[0].id && label.student != labels[0].student)
        };
        labels.iter().any(is_telling) && labels.len() * 2 >= children.len()
    }

    /// Whether `node`, the only folder among `peers` nodes, holds the class and not one student's work.
    fn is_wrapper(&self, node: Node, peers: usize) -> bool {
        let mut children = node.children();
        children.retain(|child| !child.is_housekeeping());
        let (students, others): (Vec<_>, Vec<_>) = (children.into_iter())
            .partition(|child| child.is_folder() || Kind::of(child.name()) >= Kind::Text);
        let name = names::folded(node.name());
        let says_so = ["submissions", "class", "export"].iter().any(|word| name.contains(word));
        match students[..] {
            [] => false,
            _ if says_so => true,
            [only] if self.labels(&[only])[0].len() == 1 => peers == 1,
            [only] if only.is_folder() => peers == 1 && self.is_wrapper(only, 1),
            _ if self.generic_names(&students) * 2 >= students.len() => false,
            _ if name.contains("outputs") => true,
            _ => students.len() >= 2 * peers && !self.may_be_one_students(node, &students, &others),
        }
    }

    /// Whether `folder`, with a few `texts` and `others` in it, is likelier a student's than a class's.
    fn may_be_one_students(&self, folder: Node, texts: &[Node], others: &[Node]) -> bool {
        let name = names::folded(folder.name());
        let are_few = texts.len() <= self.cases.len() + MOST_SPARE_OUTPUTS
            && texts.iter().filter(|text| text.is_folder()).count() < 2;
        // The name cs101 or s1234 may be either's, and then the files have to tell.
        let is_person = !name.contains(char::is_numeric)
            || texts.iter().all(|text| names::folded(text.name()).contains(&name))
            || (!others.is_empty() && self.generic_names(others) == others.len());
        are_few && is_person && !names::suggests_class(folder.name())
    }

    /// How many of `nodes` are named for what they are and not for a person. A series such as
    /// out1.txt to out30.txt, longer than there are cases, is a numbered class and counts for none.
    fn generic_names(&self, nodes: &[Node]) -> usize {
        let owners = nodes.iter().map(|node| self.owner_in(node.name()));
        let (cases, rest): (Vec<&str>, Vec<&str>) = owners.partition(|owner| owner.is_empty());
        let generic: Vec<&str> =
            rest.into_iter().filter(|owner| names::is_generic(owner)).collect();
        let kinds: BTreeSet<String> =
            generic.iter().map(|name| names::words(name).collect()).collect();
        let is_series = generic.len() >= kinds.len() + self.cases.len();
        cases.len() + if is_series { 0 } else { generic.len() }
    }

    /// For each of the `nodes` of one folder, the students that a course system says it belongs to.
    fn labels(&self, nodes: &[Node]) -> Vec<Vec<Label>> {
        let metadata = nodes.iter().find(|node| node.name() == GRADESCOPE_METADATA);
        let yaml = metadata.and_then(|node| self.download.read(&node.entries[0]).ok());
        let mut submitters = yaml.map_or_else(BTreeMap::new, |yaml| {
            gradescope_submitters(&encoding_rs::UTF_8.decode(&yaml).0)
        });
        let mut of =
            |name| submitters.remove(name).unwrap_or_else(|| Vec::from_iter(Label::parse(name)));
        let mut labels: Vec<Vec<Label>> = nodes.iter().map(|node| of(node.name())).collect();
        let unlabeled: Vec<usize> = (0..nodes.len()).filter(|&at| labels[at].is_empty()).collect();
        let names: Vec<&str> = unlabeled.iter().map(|&at| nodes[at].name()).collect();
        for (at, label) in unlabeled.into_iter().zip(canvas::labels(&names)) {
            labels[at].extend(label);
        }
        labels
    }
}
