//! Listing a folder on disk.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;

use super::{Body, Listing, MAX_DEPTH, Place, Skip, is_clutter, is_zip, size_limit};
use crate::Error;

/// The record that the program keeps in a folder of class results.
const RESULTS_RECORD: &str = ".lifeteach/grade";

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
            Ok(items) if items.is_empty() && !is_top => {
                return self.push(place.clone(), Err(Skip::Empty));
            }
            Ok(items) => items,
        };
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
            Ok(found) if found.is_dir() => {
                if Some(path.as_path()) == out || path.join(RESULTS_RECORD).exists() {
                    Err(Skip::Results)
                } else if place.parts.len() > MAX_DEPTH {
                    Err(Skip::TooDeep)
                } else {
                    return self.add_folder(&path, &place, out);
                }
            }
            Ok(found) if !found.is_file() => Err(Skip::NotAFile),
            Ok(_) if is_zip(&name) => match File::open(path) {
                Ok(file) => return self.add_inner_zip(file, place),
                Err(error) => Err(error.into()),
            },
            Ok(found) if found.len() > size_limit(&name) => Err(Skip::TooLarge(size_limit(&name))),
            Ok(_) => Ok(Body::OnDisk(path)),
        };
        self.push(place, body)
    }
}

/// A name with `%F6` for each byte that is not UTF-8, so that two such names stay two.
fn text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
