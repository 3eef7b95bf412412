//! Sorting a query or a JSON object into named fields, so that a typo never picks a default.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::value::{Field, Value};
use crate::api::{Code, Problem};

/// What libraries append to get past caches.
const CACHE_BUSTER: &str = "_";

pub fn of_query<'a, const N: usize>(
    query: &'a str,
    names: [&'static str; N],
) -> Result<[Field<'a>; N], Problem> {
    let mut sorter = Sorter::new("query parameter", names);
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        sorter.put(&name, Value::Text(value));
    }
    sorter.finish()
}

pub fn of_json<'a, const N: usize>(
    body: &'a [u8],
    names: [&'static str; N],
) -> Result<[Field<'a>; N], Problem> {
    let mut sorter = Sorter::new("body field", names);
    if !body.trim_ascii().is_empty() {
        let mut json = serde_json::Deserializer::from_slice(body);
        json.deserialize_any(&mut sorter).and_then(|()| json.end()).map_err(|error| {
            let detail =
                format!("the body is not a JSON object ({error}); write {{\"name\": value}}");
            Problem::new(Code::InvalidJson, detail)
        })?;
    }
    sorter.finish()
}

struct Sorter<'a, const N: usize> {
    kind: &'static str,
    fields: [Field<'a>; N],
    /// Held back until the end, since broken JSON outranks it.
    first_fault: Option<Problem>,
}

impl<'a, const N: usize> Sorter<'a, N> {
    fn new(kind: &'static str, names: [&'static str; N]) -> Self {
        Self { kind, fields: names.map(|name| Field { name, value: None }), first_fault: None }
    }

    fn put(&mut self, name: &str, value: Value<'a>) {
        if name == CACHE_BUSTER || self.first_fault.is_some() {
            return;
        }
        let kind = self.kind;
        let detail = match self.fields.iter_mut().find(|field| field.name == name) {
            Some(field @ Field { value: None, .. }) => return field.value = Some(value),
            Some(_) => format!("the {kind} {name:?} is repeated; send it once"),
            None if N == 0 => {
                format!("the {kind} {name:?} is unknown; this route takes no {kind}s")
            }
            None => {
                let known = self.fields.each_ref().map(|field| field.name).join(", ");
                format!("the {kind} {name:?} is unknown; this route takes {known}")
            }
        };
        self.first_fault = Some(Problem::invalid_field(name, detail));
    }

    fn finish(self) -> Result<[Field<'a>; N], Problem> {
        self.first_fault.map_or(Ok(self.fields), Err)
    }
}

/// A key that is copied only if it holds an escape.
#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a, const N: usize> Visitor<'a> for &mut Sorter<'a, N> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    /// `null` means absent, and no body means `{}`.
    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some((Key(name), value)) = object.next_entry::<_, &RawValue>()? {
            self.put(&name, Value::Json(value.get()));
        }
        Ok(())
    }
}
