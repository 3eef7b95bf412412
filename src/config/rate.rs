//! How fast one client may create games.

use std::str::FromStr;
use std::time::Duration;

/// The requests that a client may make in a second, of which a second's worth may come at once. It
/// parses from that number, and from `off`.
#[derive(Clone, Copy, Debug)]
pub struct Rate(pub(crate) Option<Quota>);

#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// How long it takes to earn one request.
    pub interval: Duration,
    /// How many more than one may come at once.
    pub spare: u32,
}

impl Quota {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "range is checked")]
    pub fn per_second(rate: f64) -> Option<Self> {
        (0.001..=1e6).contains(&rate).then(|| Self {
            interval: Duration::from_secs_f64(rate.recip()),
            spare: rate.ceil() as u32 - 1,
        })
    }
}

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "off" {
            return Ok(Self(None));
        }
        let quota = text.parse().ok().and_then(Quota::per_second);
        quota
            .map(|quota| Self(Some(quota)))
            .ok_or("expected off, or a number from 0.001 to 1000000")
    }
}
