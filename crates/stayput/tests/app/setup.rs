//! From a server with no settings to a working App.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;

use stayput_testkit::State::Red;
use stayput_testkit::{GitHub, Recording, Server};

use crate::{BIN, assert_says, open};

/// A new server, and the link that it prints.
fn invited(github: &GitHub) -> (Server, String) {
    let server = Server::unconfigured(BIN, github);
    let link = github.eventually("the link", || {
        server.log().split_whitespace().find(|word| word.contains("?token=")).map(str::to_owned)
    });
    (server, link)
}

/// The whole answer, headers included.
fn post_form(url: &str, body: &str) -> String {
    let (host, path) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    let headers = "Content-Type: application/x-www-form-urlencoded\r\nContent-Length";
    write!(stream, "POST /{path} HTTP/1.0\r\n{headers}: {}\r\n\r\n{body}", body.len()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn between<'a>(text: &'a str, start: &str, end: char) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start} in:\n{text}"));
    rest.split(end).next().unwrap()
}

/// Submits each form, and returns the path to which GitHub then sends the browser.
fn create_on_github(server: &Server, link: &str) -> String {
    let review = post_form(link, &format!("public_url={}&organization=acme", server.url()));
    let action = between(&review, "action=\"", '"');
    let manifest = between(&review, "name=\"manifest\" value=\"", '"').replace("&#34;", "\"");
    post_form(action, &format!("manifest={manifest}"));
    between(&post_form(action, ""), &format!("location: {}", server.url()), '\r').to_owned()
}

fn assert_reviews(github: &GitHub, server: &Server) {
    github.eventually("readiness", || (server.get("/readyz").0 == 200).then_some(()));
    let bucket = Recording::bucket();
    let pull = open(github, &bucket);
    pull.plan(&bucket.plan);
    assert_says(&pull.wait_for(Red).summary, "aws_s3_bucket");
    assert!(github.credentials().iter().all(|secret| !server.log().contains(secret)));
}

#[test]
#[ignore = "needs Chromium, and `npm ci` in tests/browser"]
fn a_browser_creates_an_app_that_reviews() {
    let github = GitHub::enterprise();
    let (server, link) = invited(&github);
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser/setup.ts");
    let screenshots = Path::new(env!("CARGO_TARGET_TMPDIR")).join("setup");

    let browser = Command::new("node").arg(script).arg(link).arg(screenshots).output().unwrap();

    assert!(browser.status.success(), "{}", String::from_utf8_lossy(&browser.stderr));
    assert_reviews(&github, &server);
    let workflow = String::from_utf8(browser.stdout).unwrap();
    assert_says(&workflow, between(&server.log(), "\"recipient\":\"", '"'));
}

#[test]
fn the_page_works_once_and_its_app_survives_a_restart() {
    let github = GitHub::enterprise();
    let (mut server, link) = invited(&github);
    assert_eq!(server.get("/readyz").0, 503);

    let way_back = create_on_github(&server, &link);
    let (status, page) = server.get(&way_back);

    assert_eq!(status, 200);
    assert_says(&page, "/installations/new");
    assert_says(&page, "age1");
    assert!(github.credentials().iter().all(|secret| !page.contains(secret)));
    for path in [&way_back, link.strip_prefix(server.url()).unwrap()] {
        assert_eq!(server.get(path).0, 404);
    }
    server.restart();
    assert_eq!(server.log().matches("?token=").count(), 1);
    assert_reviews(&github, &server);
}

#[test]
fn no_step_can_be_taken_without_its_secret() {
    let github = GitHub::enterprise();
    let (server, link) = invited(&github);
    let way_back = create_on_github(&server, &link);
    let (without_state, _) = way_back.split_once("&state=").unwrap();

    for path in ["/setup", "/setup?token=", "/setup?token=guess", without_state] {
        assert_eq!(server.get(path).0, 403, "{path}");
    }
    let unproven = post_form(&format!("{}/setup", server.url()), "public_url=https://a.test");
    assert_says(&unproven, " 403 ");
    assert_eq!(server.get(&way_back).0, 200);
}

#[test]
fn a_key_that_cannot_be_saved_is_kept_until_it_can() {
    let github = GitHub::enterprise();
    let (server, link) = invited(&github);
    let way_back = create_on_github(&server, &link);
    let obstacle = server.dir().join("stayput-credentials/private-key.pem");
    fs::create_dir(&obstacle).unwrap();

    let (status, page) = server.get(&way_back);
    assert_eq!(status, 500);
    assert_says(&page, "cannot write");

    fs::remove_dir(obstacle).unwrap();
    assert_eq!(server.get(&way_back).0, 200);
    assert_reviews(&github, &server);
}
