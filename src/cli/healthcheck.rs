//! Asking a running server for `/health`, since the container image has no curl.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(2);
const MAX_STATUS_LINE_BYTES: u64 = 128;

/// Succeeds if the server that listens on `address` is up.
pub fn probe(mut address: SocketAddr) -> io::Result<()> {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let fault = match status_line(address) {
        Ok(line) if line.starts_with("HTTP/1.1 200 ") => return Ok(()),
        Ok(line) => format!("it answered {:?}", line.trim_end()),
        Err(error) => error.to_string(),
    };
    Err(io::Error::other(format!("the server at {address} is not healthy: {fault}")))
}

fn status_line(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, TIME_LIMIT)?;
    stream.set_read_timeout(Some(TIME_LIMIT))?;
    let request = format!("GET /health HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    let mut line = String::new();
    BufReader::new(stream.take(MAX_STATUS_LINE_BYTES)).read_line(&mut line)?;
    Ok(line)
}
