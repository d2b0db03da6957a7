//! Listing and unpacking a zip, within limits.
//!
//! Past a limit, the download itself is refused, but a zip inside it only costs its own student.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufReader, Read, Seek, Write};

use zip::result::ZipError;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::entry::{Body, Skip};
use super::listing::{Listing, Place, is_clutter, is_zip, size_limit};
use crate::error::Error;
use crate::limits::{
    MAX_DEPTH, MAX_FILES, MAX_INNER_FILES, MAX_INNER_UNPACKED, MAX_NESTING, MAX_UNPACKED,
};

type Archive = ZipArchive<BufReader<File>>;

/// What is left for a zip and those within it.
struct Allowance {
    files: usize,
    bytes: u64,
}

/// Why a zip was given up.
enum Stop {
    Zip(Skip),
    Run(Error),
}

/// A file in a zip, with the size that the zip claims for it.
struct Item {
    index: usize,
    place: Place,
    size: Result<u64, Skip>,
}

impl Listing {
    pub(super) fn add_download(&mut self, file: File) -> Result<(), Error> {
        let mut allowance = Allowance { files: MAX_FILES, bytes: MAX_UNPACKED };
        self.add_zip(file, &Place::default(), 0, &mut allowance).map_err(|stop| match stop {
            Stop::Zip(Skip::TooManyFiles) => Error::TooManyFiles,
            Stop::Zip(Skip::UnpacksTooLarge) => Error::UnpacksTooLarge,
            Stop::Zip(_) => Error::NotAZip,
            Stop::Run(error) => error,
        })
    }

    pub(super) fn add_inner_zip(&mut self, file: File, place: Place) -> Result<(), Error> {
        let mut allowance = Allowance { files: MAX_INNER_FILES, bytes: MAX_INNER_UNPACKED };
        self.add_zip_or_skip(file, place, 1, &mut allowance)
    }

    fn add_zip_or_skip(
        &mut self,
        file: File,
        place: Place,
        nesting: usize,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        match self.add_zip(file, &place, nesting, allowance) {
            Ok(()) => Ok(()),
            Err(Stop::Run(error)) => Err(error),
            Err(Stop::Zip(skip)) => self.push(place, Err(skip)),
        }
    }

    fn add_zip(
        &mut self,
        file: File,
        place: &Place,
        nesting: usize,
        allowance: &mut Allowance,
    ) -> Result<(), Stop> {
        let mut zip =
            Archive::new(BufReader::new(file)).map_err(|error| Stop::Zip(broken(error)))?;
        allowance.files =
            allowance.files.checked_sub(zip.len()).ok_or(Stop::Zip(Skip::TooManyFiles))?;
        let items = items(&zip, place, nesting, self.most_bytes);
        // A zip is held to the sizes that it claims, so their sum decides before any work is done.
        let bytes = items.iter().filter_map(|item| item.size.as_ref().ok()).sum();
        allowance.bytes =
            allowance.bytes.checked_sub(bytes).ok_or(Stop::Zip(Skip::UnpacksTooLarge))?;
        self.unpacked += bytes;
        if self.unpacked > MAX_UNPACKED {
            return Err(Stop::Run(Error::UnpacksTooLarge));
        }
        match (zip.has_duplicate_names(), items.is_empty(), nesting) {
            (true, _, 0) => return Err(Stop::Run(Error::RepeatedNames)),
            (true, _, _) => self.push(place.clone(), Err(Skip::RepeatedNames))?,
            (_, true, 1..) => self.push(place.clone(), Err(Skip::Empty))?,
            _ => {}
        }
        for Item { index, place, size } in items {
            match size.and_then(|size| unpack(&mut zip, index, size)) {
                Err(skip) => self.push(place, Err(skip))?,
                Ok(bytes) if place.parts.last().is_some_and(|name| is_zip(name)) => {
                    match (temporary(bytes)?, nesting) {
                        (file, 0) => self.add_inner_zip(file, place)?,
                        (file, _) => self.add_zip_or_skip(file, place, nesting + 1, allowance)?,
                    }
                }
                Ok(bytes) => {
                    let body = self.spool(&bytes).map_err(Error::Unpacking)?;
                    self.push(place, Ok(body))?;
                }
            }
        }
        Ok(())
    }

    fn spool(&mut self, bytes: &[u8]) -> std::io::Result<Body> {
        let spool = match &mut self.spool {
            Some(spool) => spool,
            none => none.insert(tempfile::tempfile()?),
        };
        let offset = spool.stream_position()?;
        spool.write_all(bytes)?;
        Ok(Body::Spooled { offset, length: bytes.len() as u64 })
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Run(error)
    }
}

/// The files and empty folders of a zip. A folder of clutter stands once, for all that is in it.
fn items(zip: &Archive, above: &Place, nesting: usize, most_bytes: u64) -> Vec<Item> {
    let (mut items, mut folders, mut clutter) = (Vec::new(), Vec::new(), BTreeSet::new());
    for index in 0..zip.len() {
        let Ok(entry) = zip.by_index_data(index) else { continue };
        let written = entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()));
        // Some tools of Windows write backslashes.
        let names = written.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        let parts: Vec<&str> = names.take(MAX_DEPTH + 2).collect();
        let Some(name) = parts.last() else { continue };
        if let Some(at) = parts.iter().position(|part| is_clutter(part)) {
            let path = parts[..=at].join("/");
            if clutter.insert(path.clone()) {
                let place = above.join(&path, &parts[..=at]);
                items.push(Item { index, place, size: Err(Skip::Clutter) });
            }
            continue;
        }
        let limit = if is_zip(name) { MAX_INNER_UNPACKED } else { size_limit(name, most_bytes) };
        let size = match entry.size() {
            _ if parts.len() > MAX_DEPTH + 1 => Err(Skip::TooDeep),
            _ if entry.is_dir() => Err(Skip::Empty),
            _ if entry.is_symlink() => Err(Skip::NotAFile),
            _ if entry.encrypted() => Err(Skip::Encrypted),
            _ if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) => {
                Err(Skip::UnknownMethod)
            }
            _ if is_zip(name) && nesting == MAX_NESTING => Err(Skip::TooNested),
            size if size > limit => Err(Skip::TooLarge(limit)),
            size => Ok(size),
        };
        let list = if entry.is_dir() { &mut folders } else { &mut items };
        list.push(Item { index, place: above.join(&written, &parts), size });
    }
    let parents = items.iter().chain(&folders).map(|item| item.place.parts.as_slice());
    let filled: BTreeSet<&[String]> =
        parents.flat_map(|parts| (1..parts.len()).map(move |end| &parts[..end])).collect();
    let is_filled: Vec<bool> =
        folders.iter().map(|folder| filled.contains(folder.place.parts.as_slice())).collect();
    items.extend(folders.into_iter().zip(is_filled).filter(|(_, filled)| !filled).map(|(f, _)| f));
    items
}

fn unpack(zip: &mut Archive, index: usize, size: u64) -> Result<Vec<u8>, Skip> {
    let mut bytes = Vec::new();
    zip.by_index(index).map_err(broken)?.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(Skip::Broken("it is larger than its zip says".to_owned()));
    }
    Ok(bytes)
}

fn temporary(bytes: Vec<u8>) -> Result<File, Error> {
    let mut file = tempfile::tempfile().map_err(Error::Unpacking)?;
    file.write_all(&bytes).map_err(Error::Unpacking)?;
    Ok(file)
}

fn broken(error: ZipError) -> Skip {
    Skip::Broken(error.to_string())
}
