//! Parts of a reply that are the same in most games. They are rendered once, since writing JSON
//! is the largest cost of a move outside the kernel.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// It serializes as `T` does.
#[derive(Clone)]
pub struct Stocked<T>(pub T);

pub trait Stock: Serialize + PartialEq + Sized + 'static {
    /// The usual values, each with its JSON.
    fn stock() -> &'static [(Self, Box<RawValue>)];
}

impl<T: Stock> Serialize for Stocked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match T::stock().iter().find(|(usual, _)| *usual == self.0) {
            Some((_, json)) => json.serialize(serializer),
            None => self.0.serialize(serializer),
        }
    }
}

/// A value that cannot be rendered is left out, and so fails in the reply that holds it.
pub fn render<T: Serialize>(usual: impl IntoIterator<Item = T>) -> Vec<(T, Box<RawValue>)> {
    let with_json = |value| serde_json::value::to_raw_value(&value).ok().map(|json| (value, json));
    usual.into_iter().filter_map(with_json).collect()
}

macro_rules! stock {
    ($($view:ty: $usual:expr;)+) => {$(
        impl super::stock::Stock for $view {
            fn stock() -> &'static [(Self, Box<serde_json::value::RawValue>)] {
                static STOCK: std::sync::LazyLock<Vec<($view, Box<serde_json::value::RawValue>)>> =
                    std::sync::LazyLock::new(|| super::stock::render($usual));
                &STOCK
            }
        }
    )+};
}
pub(super) use stock;
