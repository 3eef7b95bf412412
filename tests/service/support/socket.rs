//! A bare connection, for requests that no HTTP client would send.

use reqwest::Method;
use reqwest::header::{HeaderName, HeaderValue};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;

use super::{Client, PATIENCE, Reply, spec};

pub struct Socket(BufReader<TcpStream>);

impl Socket {
    pub async fn open(server: &Client) -> Self {
        Self(BufReader::new(TcpStream::connect(server.address).await.unwrap()))
    }

    /// With buffers so small, at both ends, that some kilobytes left unread stall the server.
    pub async fn narrow(server: &Client) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(2048).unwrap();
        // The server's kernel sizes its buffer by the segments.
        #[cfg(unix)]
        socket2::SockRef::from(&socket).set_tcp_mss(536).unwrap();
        Self(BufReader::new(socket.connect(server.address).await.unwrap()))
    }

    /// The next line of a stream.
    pub async fn line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(timeout(PATIENCE, self.0.read_line(&mut line)).await.unwrap().unwrap(), 0);
        line
    }

    pub async fn send(&mut self, text: &str) {
        self.0.write_all(text.as_bytes()).await.unwrap();
    }

    pub async fn get(&mut self, target: &str) -> Reply {
        self.send(&format!("GET {target} HTTP/1.1\r\nHost: test\r\n\r\n")).await;
        self.reply_to(Method::GET, target).await
    }

    pub async fn reply_to(&mut self, method: Method, target: &str) -> Reply {
        let reply = self.any_reply().await.expect("closed without a reply");
        spec::check_reply(&method, target, &reply);
        reply
    }

    /// The next reply, unchecked, or `None` if the server closes. A stream's body is left unread.
    pub async fn any_reply(&mut self) -> Option<Reply> {
        let mut reply = self.head().await?;
        let length = reply.header("content-length").parse().unwrap_or(0);
        (&mut self.0).take(length).read_to_string(&mut reply.text).await.unwrap();
        Some(reply)
    }

    /// The next reply without its body.
    pub async fn head(&mut self) -> Option<Reply> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            timeout(PATIENCE, self.0.read_line(&mut head))
                .await
                .unwrap()
                .ok()
                .filter(|&n| n > 0)?;
        }
        let mut fields = [httparse::EMPTY_HEADER; 16];
        let mut parsed = httparse::Response::new(&mut fields);
        parsed.parse(head.as_bytes()).unwrap();
        let header = |field: &httparse::Header| {
            (
                field.name.parse::<HeaderName>().unwrap(),
                HeaderValue::from_bytes(field.value).unwrap(),
            )
        };
        let headers = parsed.headers.iter().map(header).collect();
        Some(Reply { status: parsed.code.unwrap(), headers, text: String::new() })
    }
}
