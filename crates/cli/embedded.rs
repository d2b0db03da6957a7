//! The built-in course and templates, carried inside the binary.

use include_dir::{Dir, File, include_dir};

/// `lessons/`: the course, its assignments and its example outputs.
pub static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// `templates/`: pages, styles, scripts and the WebAssembly module.
pub static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Every file below `folder`, by its path from the embedded root, with `/` between the parts.
pub fn files(folder: &'static Dir<'static>) -> Vec<(String, &'static [u8])> {
    let entry =
        |file: &'static File| (file.path().to_string_lossy().replace('\\', "/"), file.contents());
    folder.files().map(entry).chain(folder.dirs().flat_map(files)).collect()
}
