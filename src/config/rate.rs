//! How fast one client may create games.

use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use governor::Quota;

/// Creations a second, of which a second's worth may come at once. `None` is no limit.
#[derive(Clone, Copy, Debug)]
pub struct Rate(pub Option<Quota>);

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "off" {
            return Ok(Self(None));
        }
        let quota = text.parse().ok().filter(|rate| (0.001..=1e6).contains(rate)).and_then(quota);
        quota
            .map(|quota| Self(Some(quota)))
            .ok_or("expected off, or a number from 0.001 to 1000000")
    }
}

fn quota(per_second: f64) -> Option<Quota> {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "range is checked")]
    let burst = NonZeroU32::new(per_second.ceil() as u32)?;
    Some(Quota::with_period(Duration::from_secs_f64(per_second.recip()))?.allow_burst(burst))
}
