//! Whom a request comes from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::header::FORWARDED;
use axum::http::{HeaderMap, HeaderName};

/// A client's address, which every request carries as an extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Client(pub IpAddr);

impl Client {
    /// The last address in `trusted_header`, which the nearest proxy wrote, or else the peer's.
    pub fn identify(
        peer: IpAddr,
        headers: &HeaderMap,
        trusted_header: Option<&HeaderName>,
    ) -> Self {
        let forwarded = trusted_header.and_then(|name| {
            let line = headers.get_all(name).iter().next_back()?.as_bytes();
            // What precedes the last element is the client's own writing, and may be any bytes.
            let line = String::from_utf8_lossy(line);
            let last = if name == FORWARDED {
                forwarded_for(&line)?
            } else {
                line.rsplit(',').next()?.trim().to_owned()
            };
            let bare = last.trim_matches(['[', ']']).parse().ok();
            bare.or_else(|| last.parse::<SocketAddr>().ok().map(|address| address.ip()))
        });
        Self(forwarded.unwrap_or(peer).to_canonical())
    }

    /// What counts as one client: an IPv4 address, or the /64 that an IPv6 host can roam in.
    pub fn network(self) -> IpAddr {
        match self.0 {
            IpAddr::V4(_) => self.0,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        }
    }
}

/// The `for` of the last element, as RFC 7239 has it, less any port that is obfuscated.
fn forwarded_for(line: &str) -> Option<String> {
    // Read from the end, past any separator in quotes, such as one in a Host that the client chose.
    let line = line.replace(r"\\", "").replace(r#"\""#, "");
    let unquoted = |separator| {
        let mut is_quoted = false;
        move |symbol| {
            is_quoted ^= symbol == '"';
            symbol == separator && !is_quoted
        }
    };
    let mut pairs = line.rsplit(unquoted(',')).next()?.rsplit(unquoted(';'));
    let node = pairs
        .find_map(|pair| {
            pair.split_once('=').filter(|(key, _)| key.trim().eq_ignore_ascii_case("for"))
        })?
        .1;
    node.trim().trim_matches('"').split(":_").next().map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn network(lines: &[&[u8]]) -> String {
        let name = HeaderName::from_static("x-forwarded-for");
        let line = |&line| (name.clone(), HeaderValue::from_bytes(line).unwrap());
        let headers = lines.iter().map(line).collect();
        Client::identify([127, 0, 0, 1].into(), &headers, Some(&name)).network().to_string()
    }

    #[test]
    fn the_client_is_the_last_address_that_the_proxy_wrote() {
        assert_eq!(network(&[b"192.0.2.1, 192.0.2.2"]), "192.0.2.2");
        assert_eq!(network(&[b"192.0.2.1", b"192.0.2.3:4711"]), "192.0.2.3");
        assert_eq!(network(&[b"\xff,192.0.2.4"]), "192.0.2.4");
        assert_eq!(network(&[b"::ffff:192.0.2.5"]), "192.0.2.5");
        assert_eq!(network(&[b"[2001:db8:0:1:2:3:4:5]:4711"]), "2001:db8:0:1::");
    }

    #[test]
    fn forwarded_is_read_as_its_rfc_has_it() {
        for (line, client) in [
            ("for=192.0.2.1", "192.0.2.1"),
            (r#"for="192.0.2.9, For="[2001:db8::1]:4711";proto=https"#, "2001:db8::1"),
            (r#"by=192.0.2.9; for="192.0.2.2:_hidden""#, "192.0.2.2"),
            (r#"for=192.0.2.3;host="a\",for=192.0.2.9;b=\"""#, "192.0.2.3"),
            ("for=192.0.2.9, for=unknown", "127.0.0.1"),
            ("for=192.0.2.9, proto=https", "127.0.0.1"),
        ] {
            let headers = HeaderMap::from_iter([(FORWARDED, HeaderValue::from_static(line))]);
            let Client(found) = Client::identify([127, 0, 0, 1].into(), &headers, Some(&FORWARDED));
            assert_eq!(found.to_string(), client, "{line}");
        }
    }

    #[test]
    fn without_a_usable_header_the_client_is_the_peer() {
        assert_eq!(network(&[]), "127.0.0.1");
        assert_eq!(network(&[b"192.0.2.1, unknown"]), "127.0.0.1");
    }
}
