//! Listing a folder on disk.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};

use super::entry::{Body, Skip};
use super::listing::{Listing, Place, is_clutter, is_zip, size_limit};
use crate::error::Error;
use crate::limits::MAX_DEPTH;
use crate::names;

/// The folder in which the program keeps its records, inside a folder of results.
const RECORDS: &str = ".lifeteach";

impl Listing {
    pub(super) fn add_folder(
        &mut self,
        folder: &Path,
        place: &Place,
        out: Option<&Path>,
    ) -> Result<(), Error> {
        let is_top = place.parts.is_empty();
        let mut items = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>)
        {
            Err(error) if is_top => return Err(error.into()),
            Err(error) => return self.push(place.clone(), Err(error.into())),
            Ok(items) => items,
        };
        if !is_top && holds_results(folder, out) {
            // Whatever else lies there is still listed, since it may be a student's.
            self.push(place.clone(), Err(Skip::Results))?;
            let is_ours = |name: &str| name == RECORDS || names::RESULTS.contains(&name);
            items.retain(|item| !is_ours(&text(&item.file_name())));
        } else if !is_top && items.is_empty() {
            self.push(place.clone(), Err(Skip::Empty))?;
        }
        items.sort_by_cached_key(DirEntry::file_name);
        items.iter().try_for_each(|item| self.add_item(item, place, out))
    }

    fn add_item(
        &mut self,
        item: &DirEntry,
        above: &Place,
        out: Option<&Path>,
    ) -> Result<(), Error> {
        let (name, path) = (text(&item.file_name()), item.path());
        let place = above.join(&name, &[&name]);
        // This does not follow a link, which could lead to any file of the instructor's.
        let body = match item.metadata() {
            _ if is_clutter(&name) => Err(Skip::Clutter),
            Err(error) => Err(error.into()),
            Ok(found) if found.is_dir() && place.parts.len() > MAX_DEPTH => Err(Skip::TooDeep),
            Ok(found) if found.is_dir() => return self.add_folder(&path, &place, out),
            Ok(found) if !found.is_file() => Err(Skip::NotAFile),
            Ok(_) if is_zip(&name) => match File::open(path) {
                Ok(file) => return self.add_inner_zip(file, place),
                Err(error) => Err(error.into()),
            },
            Ok(found) => self.body_on_disk(path, &name, found.len()),
        };
        self.push(place, body)
    }

    pub(super) fn body_on_disk(
        &self,
        path: PathBuf,
        name: &str,
        length: u64,
    ) -> Result<Body, Skip> {
        let limit = size_limit(name, self.most_bytes);
        if length > limit { Err(Skip::TooLarge(limit)) } else { Ok(Body::OnDisk(path)) }
    }
}

/// Whether `folder` has results in it, or was made for those of this run.
fn holds_results(folder: &Path, out: Option<&Path>) -> bool {
    let is_named_for_them = || names::is_generic(&text(folder.file_name().unwrap_or_default()));
    let records = folder.join(RECORDS);
    records.join("grade").exists()
        || (Some(folder) == out && (records.exists() || is_named_for_them()))
}

/// A name with `%F6` for each byte that is not UTF-8, so that two such names stay two.
pub fn text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
