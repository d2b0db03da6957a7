//! The last good site and the last error, as answers to a browser.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{CACHE_CONTROL, CONTENT_TYPE, HOST};
use hyper::{Method, Request};
use lifeteach_report::html::Templates;
use lifeteach_site::{Files, file_named};

use crate::embedded;

/// Where a page asks whether it is out of date. No file of a site begins with a dot.
const VERSION_ADDRESS: &str = "/.lifeteach/version";

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const NO_PAGE: &str = "<!doctype html><title>No such page</title>\
                       <p>There is no such page. <a href=\"/\">Go to the home page.</a></p>";

type Response = hyper::Response<Full<Bytes>>;

pub struct Preview {
    latest: Mutex<Builds>,
    templates: Templates,
}

#[derive(Default)]
struct Builds {
    site: Files,
    error: Option<String>,
    count: usize,
}

impl Preview {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { latest: Mutex::default(), templates: embedded::templates()? })
    }

    /// Takes a new site, or lays an error over the old one.
    pub fn show(&self, built: Result<Files, String>) {
        let mut builds = self.builds();
        builds.count += 1;
        match built {
            Ok(site) => (builds.site, builds.error) = (site, None),
            Err(error) => builds.error = Some(anstream::adapter::strip_str(&error).to_string()),
        }
    }

    pub fn answer(&self, request: &Request<Incoming>) -> Response {
        let (builds, path) = (self.builds(), request.uri().path());
        // With the process in it, so that an open page reloads when `serve` is started again.
        let version = format!("{}-{}", std::process::id(), builds.count);
        if !is_addressed_here(request) {
            return response(403, TEXT, "Open this preview at 127.0.0.1 or localhost.\n");
        } else if ![Method::GET, Method::HEAD].contains(request.method()) {
            return response(405, TEXT, "The preview can only be read.\n");
        } else if path == VERSION_ADDRESS {
            return response(200, TEXT, version);
        }
        let found = file_named(path).and_then(|name| builds.site.get_key_value(&name));
        let (status, page) = match found {
            Some((name, bytes)) if media_type(name) == HTML => (200, &**bytes),
            Some((name, bytes)) => return response(200, media_type(name), bytes.to_vec()),
            None if builds.site.is_empty() => (500, &b"<!doctype html><title>No site</title>"[..]),
            None => (404, NO_PAGE.as_bytes()),
        };
        let variables = BTreeMap::from([
            ("error", builds.error.clone()),
            ("version", Some(version)),
            ("version_address", Some(VERSION_ADDRESS.to_owned())),
        ]);
        match self.templates.render("serve/preview.html", &variables) {
            Ok(addition) => response(status, HTML, [page, addition.as_bytes()].concat()),
            Err(error) => response(500, TEXT, error.to_string()),
        }
    }

    fn builds(&self) -> MutexGuard<'_, Builds> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Another site could point its own name at this machine and read the draft.
fn is_addressed_here(request: &Request<Incoming>) -> bool {
    request.headers().get_all(HOST).iter().all(|host| {
        let name = host.to_str().ok().and_then(|host| host.split(':').next());
        matches!(name, Some("127.0.0.1" | "localhost"))
    })
}

fn response(status: u16, media_type: &str, body: impl Into<Bytes>) -> Response {
    hyper::Response::builder()
        .status(status)
        .header(CONTENT_TYPE, media_type)
        .header(CACHE_CONTROL, "no-store")
        .body(Full::new(body.into()))
        .expect("our statuses and headers are valid")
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
