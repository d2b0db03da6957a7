//! The preview server, on a free loopback port.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use super::{assert_has, course_of};
use crate::support::Scratch;

struct Server {
    process: Child,
    address: String,
    log: Lines<BufReader<ChildStderr>>,
}

impl Server {
    fn start(scratch: &Scratch) -> Self {
        let mut command = scratch.command(&["serve", "--port", "0", "--format", "json"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let report: serde_json::Value = serde_json::from_str(&line).unwrap();
        let address = report["address"].as_str().unwrap().split('/').nth(2).unwrap().to_owned();
        let log = BufReader::new(process.stderr.take().unwrap()).lines();
        Self { process, address, log }
    }

    fn get(&self, path: &str) -> String {
        self.get_as(&self.address, path)
    }

    fn get_as(&self, host: &str, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn wait_for(&mut self, news: &str) {
        assert!(self.log.any(|line| line.unwrap().contains(news)), "the server stopped");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// As an editor saves, so that the server never sees half a file.
fn save(scratch: &Scratch, lesson: &str) {
    scratch.write("draft", lesson);
    std::fs::rename(scratch.path("draft"), scratch.path("lessons/one.md")).unwrap();
}

#[test]
fn it_rebuilds_on_save_and_outlives_an_error() {
    let scratch = course_of("First words");
    let mut server = Server::start(&scratch);
    let version =
        |server: &Server| server.get("/.lifeteach/version").lines().last().map(str::to_owned);
    let first = version(&server);
    assert_has(
        &server.get("/one.html"),
        &["First words", "location.reload()", &first.clone().unwrap()],
    );

    save(&scratch, "```<borad>\n```");
    server.wait_for("one.md:1");
    assert_has(&server.get("/one.html"), &["First words", "The build failed", "&lt;borad&gt;"]);
    assert_ne!(version(&server), first);

    save(&scratch, "Second words");
    server.wait_for("Rebuilt");
    let page = server.get("/one.html?x=1");
    assert!(page.contains("Second words") && !page.contains("The build failed"), "{page}");
    assert!(!scratch.path("site").exists());

    scratch.write("draft", "title = 'Lab'\nrows=3\ncols=3\nborder='dead'\ngenerations=1\ncells=[]");
    std::fs::rename(scratch.path("draft"), scratch.path("assignment.toml")).unwrap();
    server.wait_for("Rebuilt");
    assert_has(&server.get("/check.html"), &[">Lab</option>"]);
}

#[test]
fn it_starts_on_a_broken_course() {
    let scratch = course_of("[a](two.md)");
    assert_has(&Server::start(&scratch).get("/"), &[" 500 ", "there is no two.html"]);
}

#[test]
fn it_serves_the_site_and_nothing_else() {
    let scratch = course_of("One");
    scratch.write("private.txt", "Not for students").write("lessons/key.txt", "Not for students");
    let server = Server::start(&scratch);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_has(&server.get("/css/theme.css"), &[" 200 ", "text/css"]);
    for path in ["/../private.txt", "/%2e%2e/private.txt", "/private.txt", "/key.txt", "/one.md"] {
        assert_has(&server.get(path), &[" 404 "]);
    }
    assert_has(&server.get_as("example.org", "/"), &[" 403 "]);

    let port = server.address.split(':').next_back().unwrap();
    assert_has(&scratch.run(&["serve", "--port", port]).refusal(), &["--port"]);
}

/// A browser opens six connections at once, and keeps each open after its answer.
#[test]
fn connections_that_stay_open_hold_up_no_other() {
    let scratch = course_of("One");
    let server = Server::start(&scratch);
    let streams: Vec<_> = (0..24).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    for mut stream in streams.iter().rev() {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        write!(stream, "HEAD /one.html HTTP/1.1\r\nHost: {}\r\n\r\n", server.address).unwrap();
        let status = BufReader::new(stream).lines().next().unwrap().unwrap();
        assert_eq!(status, "HTTP/1.1 200 OK");
    }
}
