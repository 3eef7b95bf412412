//! The page's model, whose tests in `tests/page` need a server but no browser.

use std::process::Command;

use crate::support::Server;

#[tokio::test]
#[ignore = "needs node"]
async fn the_tests_of_the_model_pass() {
    let server = Server::start(&[]).await;
    let files = std::fs::read_dir("tests/page").unwrap().map(|file| file.unwrap().path());
    let tests: Vec<_> =
        files.filter(|file| file.to_string_lossy().ends_with(".test.mjs")).collect();
    assert!(!tests.is_empty());
    let mut node = Command::new("node");
    let output = node.arg("--test").args(tests).env("SERVER", server.url("")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
