//! The last good site and the last error, as answers to a browser.

use std::collections::BTreeMap;
use std::io::Cursor;

use lifeteach_report::html::Templates;
use lifeteach_site::{Files, file_named};
use tiny_http::{Header, Method, Request};

use crate::embedded;

/// Where a page asks whether it is out of date. No file of a site begins with a dot.
const VERSION_ADDRESS: &str = "/.lifeteach/version";

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const NO_PAGE: &str = "<!doctype html><title>No such page</title>\
                       <p>There is no such page. <a href=\"/\">Go to the home page.</a></p>";

type Response = tiny_http::Response<Cursor<Vec<u8>>>;

pub struct Preview {
    site: Files,
    error: Option<String>,
    builds: usize,
    templates: Templates,
}

impl Preview {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { site: Files::new(), error: None, builds: 0, templates: embedded::templates()? })
    }

    /// Takes a new site, or lays an error over the old one.
    pub fn show(&mut self, built: Result<Files, String>) {
        self.builds += 1;
        match built {
            Ok(site) => (self.site, self.error) = (site, None),
            Err(error) => self.error = Some(anstream::adapter::strip_str(&error).to_string()),
        }
    }

    pub fn answer(&self, request: &Request) -> anyhow::Result<Response> {
        if !is_addressed_here(request) {
            return Ok(response(403, TEXT, "Open this preview at 127.0.0.1 or localhost.\n"));
        } else if !matches!(request.method(), Method::Get | Method::Head) {
            return Ok(response(405, TEXT, "The preview can only be read.\n"));
        } else if request.url() == VERSION_ADDRESS {
            return Ok(response(200, TEXT, self.version()));
        }
        let found = file_named(request.url()).and_then(|name| self.site.get_key_value(&name));
        let (status, page) = match found {
            Some((name, bytes)) if media_type(name) == HTML => (200, &**bytes),
            Some((name, bytes)) => return Ok(response(200, media_type(name), &**bytes)),
            None if self.site.is_empty() => (500, &b"<!doctype html><title>No site</title>"[..]),
            None => (404, NO_PAGE.as_bytes()),
        };
        let variables = BTreeMap::from([
            ("error", self.error.clone()),
            ("version", Some(self.version())),
            ("version_address", Some(VERSION_ADDRESS.to_owned())),
        ]);
        let addition = self.templates.render("serve/preview.html", &variables)?;
        Ok(response(status, HTML, [page, addition.as_bytes()].concat()))
    }

    /// With the process in it, so that an open page reloads when `serve` is started again.
    fn version(&self) -> String {
        format!("{}-{}", std::process::id(), self.builds)
    }
}

/// Another site could point its own name at this machine and read the draft.
fn is_addressed_here(request: &Request) -> bool {
    let mut hosts = request.headers().iter().filter(|header| header.field.equiv("Host"));
    hosts.all(|host| {
        matches!(host.value.as_str().split(':').next(), Some("127.0.0.1" | "localhost"))
    })
}

fn response(status: u16, media_type: &str, body: impl Into<Vec<u8>>) -> Response {
    let header = |name, value| Header::from_bytes(name, value).expect("our headers are ASCII");
    Response::from_data(body)
        .with_status_code(status)
        .with_header(header("Content-Type", media_type))
        .with_header(header("Cache-Control", "no-store"))
}

fn media_type(name: &str) -> &'static str {
    match &*name.rsplit('.').next().unwrap_or_default().to_lowercase() {
        "html" | "htm" => HTML,
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "txt" | "out" | "toml" | "rle" | "cells" | "f90" => TEXT,
        "wasm" => "application/wasm",
        "pdf" => "application/pdf",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "mp4" => "video/mp4",
        _ => "application/octet-stream",
    }
}
