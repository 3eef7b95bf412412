//! Boards written as JSON arrays: of cells, of rows of cells, or of row strings.

use serde_json::Value;

use super::fault::Fault;
use super::layout::{Layout, one_cell};
use super::symbol::{Rows, Symbol};
use crate::engine::board::Variant;

pub(super) fn is_array(text: &str) -> bool {
    serde_json::from_str::<Vec<Value>>(text).is_ok()
}

pub(super) fn rows(text: &str, variant: Variant) -> Result<Rows, Fault> {
    let items: Vec<Value> = serde_json::from_str(text).map_err(|_| Fault::Unclosed)?;
    let strings: Option<Vec<&str>> = items.iter().map(Value::as_str).collect();
    let layout = Layout::of(&strings.as_deref().unwrap_or_default().concat(), variant);
    if items.iter().any(Value::is_array) {
        if items.len() != usize::from(variant.rows()) {
            return Err(Fault::RowCount(items.len(), variant));
        }
        let row =
            |item: &Value| cells(item.as_array().map_or(std::slice::from_ref(item), |row| row));
        return items.iter().map(row).collect();
    }
    match strings {
        Some(rows) if rows.len() == usize::from(variant.rows()) => {
            rows.into_iter().map(|row| layout.cells(row)).collect()
        }
        Some(rows) if !rows.is_empty() && rows.iter().all(|row| one_cell(row).is_err()) => {
            Err(Fault::RowCount(rows.len(), variant))
        }
        _ => Ok(vec![cells(&items)?]),
    }
}

fn cells(items: &[Value]) -> Result<Vec<Symbol>, Fault> {
    let cell = |item: &Value| match item {
        Value::Null => Ok(Symbol::Blank),
        Value::String(text) => one_cell(text),
        Value::Number(number) => match number.to_string().as_str() {
            "-1" => Err(Fault::Digit('1')),
            digits => one_cell(digits),
        },
        other => Err(Fault::NotOneCell(other.to_string())),
    };
    items.iter().map(cell).collect()
}
