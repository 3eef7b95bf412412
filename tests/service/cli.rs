//! Flags, variables and `healthcheck`.

use std::process::Command;

use crate::support::{Process, Server, binary};

fn command(flags: &[&str], variables: &[(&str, &str)]) -> Command {
    let mut command = binary();
    command.args(flags).envs(variables.iter().copied());
    command
}

/// Whether it succeeded, and what it wrote.
async fn run(flags: &[&str], variables: &[(&str, &str)]) -> (bool, String) {
    let mut process = Process::spawn(command(flags, variables));
    (process.exit().await.success(), process.output())
}

#[tokio::test]
async fn a_bad_value_stops_the_start_and_names_its_setting() {
    for (flag, value) in [
        ("--host", "every"),
        ("--port", "65536"),
        ("--store", "postgres://db"),
        ("--game-ttl", "24"),
        ("--game-ttl", "0s"),
        ("--max-games", "0"),
        ("--max-connections", "many"),
        ("--idle-timeout", "75"),
        ("--store", "sqlite:"),
        ("--drain-delay", "5"),
        ("--search-threads", "0"),
        ("--rate-limit", "NaN"),
        ("--client-ip-header", "a b"),
        ("--cors-origin", "https://a.example/"),
        ("--log-format", "xml"),
    ] {
        let (succeeded, output) = run(&[flag, value], &[]).await;
        assert!(!succeeded && output.contains(flag), "{output}");

        let variable = format!("TICTACTOE_{}", flag[2..].replace('-', "_").to_uppercase());
        let (succeeded, output) = run(&[], &[(&variable, value)]).await;
        assert!(!succeeded && output.contains(&variable), "{output}");
    }
}

#[tokio::test]
async fn the_port_comes_from_the_flag_or_its_variable_or_plain_port() {
    let service_link = ("TICTACTOE_PORT", "tcp://192.0.2.1:80");
    for command in [
        command(&["--port", "0"], &[("TICTACTOE_PORT", "bad"), ("PORT", "bad")]),
        command(&[], &[("TICTACTOE_PORT", "0"), ("PORT", "bad")]),
        command(&[], &[("PORT", "0")]),
        command(&[], &[service_link, ("PORT", "0")]),
    ] {
        let server = Server::run(command).await;
        assert_ne!(server.address.port(), 8080);
        server.get("/health").await.ok();
    }
}

#[tokio::test]
async fn an_empty_variable_means_the_default() {
    let (_, help) = run(&["--help"], &[]).await;
    let names = help.split(['=', ' ', ']', '\n']).filter(|word| word.starts_with("TICTACTOE_"));
    let mut variables: Vec<_> = names.map(|name| (name, "")).collect();
    assert!(variables.len() > 10);
    variables.push(("PORT", "0"));
    Server::run(command(&[], &variables)).await.create(serde_json::json!({})).await;
    let (_, output) = run(&["healthcheck", "--help"], &[("PORT", "")]).await;
    assert!(!output.contains("env: PORT") && output.contains("8080"), "{output}");
}

#[tokio::test]
async fn an_ipv6_host_may_be_in_brackets() {
    let (_, output) = run(&["healthcheck", "--host", "[::1]", "--port", "0"], &[]).await;
    assert!(output.contains("the server at [::1]:0"), "{output}");
}

#[tokio::test]
async fn the_binary_carries_the_notices_of_what_is_built_in() {
    let (succeeded, notices) = run(&["notices"], &[]).await;
    assert!(
        succeeded
            && ["Swagger UI", "axum", "Apache License", "GNU C Library", "GNU LESSER"]
                .iter()
                .all(|it| notices.contains(it))
    );
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let server = Server::start(&[]).await;
    let (succeeded, output) = run(&["--port", &server.address.port().to_string()], &[]).await;
    assert!(!succeeded && output.contains(&format!("cannot listen on {}", server.address)));
}

#[tokio::test]
async fn neither_help_nor_a_refusal_shows_the_password() {
    let (succeeded, help) = run(&["--help"], &[("TICTACTOE_STORE", "redis://:hunter2@db")]).await;
    assert!(succeeded && help.contains("TICTACTOE_STORE") && !help.contains("hunter2"), "{help}");
    let (succeeded, output) = run(&["--store", "redis://:hunter2@db:port"], &[]).await;
    assert!(!succeeded && !output.contains("hunter2"), "{output}");
}

#[tokio::test]
async fn healthcheck_tells_a_running_server_from_a_dead_one() {
    let mut server = Server::start(&[]).await;
    let port = server.address.port().to_string();
    let as_in_the_image = [("TICTACTOE_HOST", "0.0.0.0"), ("PORT", &port)];
    assert_eq!(run(&["healthcheck"], &as_in_the_image).await, (true, String::new()));

    server.process.kill();
    let (succeeded, output) = run(&["healthcheck", "--port", &port], &[]).await;
    assert!(!succeeded && output.contains("not healthy"), "{output}");
}
