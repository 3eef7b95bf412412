//! A way to a server that can be made to fail as networks do.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Up,
    Slow,
    /// Connections are closed.
    Down,
    /// Nothing gets through until the condition changes.
    Hung,
    /// Requests arrive, and the connection is closed before the reply does.
    LosingReplies,
}

pub struct Network {
    address: SocketAddr,
    condition: watch::Sender<Condition>,
    stalls: watch::Sender<()>,
}

impl Network {
    pub async fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, (condition, now)) =
            (listener.local_addr().unwrap(), watch::channel(Condition::Up));
        let (stalls, mut stalled) = watch::channel(());
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (mut far, mut now) = (TcpStream::connect(server).await.unwrap(), now.clone());
                stalled.mark_unchanged();
                let mut stalled = stalled.clone();
                tokio::spawn(async move {
                    let ((asked, to_client), (answered, to_server)) = (near.split(), far.split());
                    let requests = carry(asked, to_server, now.clone(), Condition::Down);
                    let replies = carry(answered, to_client, now.clone(), Condition::LosingReplies);
                    tokio::select! {
                        biased;
                        _ = stalled.changed() => std::future::pending().await,
                        () = now.wait_for(|&now| now == Condition::Down).map(drop) => {}
                        _ = requests => {}
                        _ = replies => {}
                    }
                });
            }
        });
        Self { address, condition, stalls }
    }

    pub fn url(&self, target: &str) -> String {
        format!("http://{}{target}", self.address)
    }

    /// They stay open, and carry nothing ever again.
    pub fn stall_open_connections(&self) {
        self.stalls.send_replace(());
    }

    pub fn set(&self, condition: Condition) {
        self.condition.send_replace(condition);
    }
}

async fn carry(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    mut now: watch::Receiver<Condition>,
    fatal: Condition,
) -> Option<()> {
    let mut buffer = vec![0; 16 * 1024];
    loop {
        let length = from.read(&mut buffer).await.ok().filter(|&length| length > 0)?;
        let condition = *now.wait_for(|&now| now != Condition::Hung).await.ok()?;
        if condition == Condition::Slow {
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        (condition != fatal).then_some(())?;
        to.write_all(&buffer[..length]).await.ok()?;
    }
}
