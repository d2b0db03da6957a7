//! The built-in course and templates, carried inside the binary.

use include_dir::{Dir, File, include_dir};
use lifeteach_report::html::Templates;
use lifeteach_site::Files;

/// `lessons/`: the course, its assignments and its example outputs.
pub static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// `templates/`: pages, styles, scripts and the WebAssembly module.
pub static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The built-in templates and stylesheets, compiled.
pub fn templates() -> anyhow::Result<Templates> {
    let sources = files(&TEMPLATES)
        .into_iter()
        .filter(|(name, _)| name.ends_with(".html") || name.ends_with(".css"))
        .map(|(name, bytes)| (name, String::from_utf8_lossy(bytes)));
    Ok(Templates::new(sources)?)
}

/// Every file below `folder`, as a site is made from them.
pub fn carried(folder: &'static Dir<'static>) -> Files {
    files(folder).into_iter().map(|(name, bytes)| (name, bytes.into())).collect()
}

/// Every file below `folder`, by its path from the embedded root, with `/` between the parts.
pub fn files(folder: &'static Dir<'static>) -> Vec<(String, &'static [u8])> {
    let entry =
        |file: &'static File| (file.path().to_string_lossy().replace('\\', "/"), file.contents());
    folder.files().map(entry).chain(folder.dirs().flat_map(files)).collect()
}
