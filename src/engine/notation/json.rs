//! Boards written as JSON arrays: nine cells, three rows of three cells, or three row strings.

use serde_json::Value;

use super::Fault;
use super::layout::{Layout, one_cell};
use super::symbol::{Rows, Symbol};
use crate::engine::Cell;

pub(super) fn rows(text: &str) -> Result<Rows, Fault> {
    let items: Vec<Value> =
        serde_json::from_str(text).map_err(|error| Fault::BrokenArray(error.to_string()))?;
    if items.iter().any(Value::is_array) {
        if items.len() != usize::from(Cell::PER_SIDE) {
            return Err(Fault::RowCount(items.len()));
        }
        let row =
            |item: &Value| cells(item.as_array().map_or(std::slice::from_ref(item), |row| row));
        return items.iter().map(row).collect();
    }
    if let [Value::String(top), Value::String(middle), Value::String(bottom)] = items.as_slice() {
        let rows = [top.as_str(), middle, bottom];
        let layout = Layout::of(&rows.concat());
        return rows.into_iter().map(|row| layout.cells(row)).collect();
    }
    Ok(vec![cells(&items)?])
}

fn cells(items: &[Value]) -> Result<Vec<Symbol>, Fault> {
    let cell = |item: &Value| match item {
        Value::Null => Ok(None),
        Value::String(text) => one_cell(text),
        Value::Number(number) => match number.to_string().as_str() {
            "-1" => Err(Fault::Digit('1')),
            digits => one_cell(digits),
        },
        other => Err(Fault::NotOneCell(other.to_string())),
    };
    items.iter().map(cell).collect()
}
