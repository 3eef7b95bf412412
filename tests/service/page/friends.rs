//! Playing and watching by link.

use std::net::SocketAddr;

use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::Browser;
use crate::support::Server;

async fn link(page: &Browser, input: &str) -> String {
    page.find(input).await.prop("value").await.unwrap().unwrap()
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn two_windows_play_by_link_while_a_third_watches() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.start(&[("mode", "friend")]).await;
    let (invitation, public) = (link(&host, "#seat-link").await, link(&host, "#watch-link").await);
    assert!(invitation.starts_with(&server.url("/#")) && invitation.contains("token="));
    assert!(!public.contains("token"));
    let (guest, spectator) = (Browser::open(&invitation).await, Browser::open(&public).await);
    guest.reads("#status", "Waiting for X").await;

    for (player, cell) in [(&host, 1), (&guest, 4), (&host, 2)] {
        player.play(&[cell]).await;
    }
    for page in [&host, &guest, &spectator] {
        page.shows("XX.O.....").await;
        page.window.refresh().await.unwrap();
    }
    spectator.shows("XX.O.....").await;
    spectator.find("[data-cell='5'][aria-disabled=true]").await;
    guest.play(&[5]).await;
    host.play(&[3]).await;

    for (page, result) in [(host, "You win"), (guest, "X wins"), (spectator, "X wins")] {
        page.reads("#status", result).await;
        page.close().await;
    }
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_host_keeps_the_seat_through_a_dead_link_and_another_game() {
    let server = Server::start(&[]).await;
    let host = Browser::open(&server.url("/")).await;
    host.start(&[("mode", "friend"), ("mark", "O")]).await;
    assert!(!host.window.current_url().await.unwrap().as_str().contains("token"));
    host.window.goto(&server.url("/#game=dead")).await.unwrap();
    host.reads("#notice", "that link has expired").await;
    host.reads("#status", "Your turn, as O").await;

    host.start(&[("mode", "local")]).await;
    host.window.back().await.unwrap();
    host.reads("#status", "Your turn, as O").await;
    host.play(&[5]).await;
    host.reads("#status", "Waiting for X").await;
    host.close_after_failed_requests().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_link_takes_a_seat_in_a_game_that_was_made_through_the_api() {
    let server = Server::start(&[]).await;
    let page = Browser::open("about:blank").await;
    for protected in [false, true] {
        let game = server.create(json!({"protected": protected})).await;
        let mut link = server.url(&format!("/#game={}&seat=x", game.id()));
        if protected {
            page.window.goto(&link).await.unwrap();
            page.reads("#status", "You are watching").await;
            link = format!("{link}&token={}", game.seat("x").token.unwrap());
        }
        page.window.goto(&link).await.unwrap();
        page.play(&[1]).await;
        page.shows("X...O....").await;
        page.click("#undo").await;
        page.shows(".........").await;
    }
    page.close().await;
}

/// A way to `server` that carries nothing while its switch is off.
async fn unreliable_network(server: SocketAddr) -> (SocketAddr, watch::Sender<bool>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, (switch, is_up)) = (listener.local_addr().unwrap(), watch::channel(true));
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let (mut far, mut is_up) = (TcpStream::connect(server).await.unwrap(), is_up.clone());
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = is_up.wait_for(|&up| !up) => {}
                    _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
                }
            });
        }
    });
    (address, switch)
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_dropped_connection_is_announced_and_recovers_by_itself() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"o": "human"})).await;
    let (address, network) = unreliable_network(server.address).await;
    let page = Browser::open(&format!("http://{address}/#game={}", game.id())).await;
    page.shows(".........").await;

    network.send_replace(false);
    page.reads("#notice", "Reconnecting").await;
    game.play(5).await.ok();
    network.send_replace(true);
    page.shows("....X....").await;
    page.find("#notice:empty").await;

    game.delete().await;
    page.reads("#notice", "expired or been deleted").await;
    page.close_after_failed_requests().await;
}
