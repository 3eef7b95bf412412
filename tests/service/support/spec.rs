//! Holding every reply to `openapi.yaml`.
//!
//! The document leaves room for new fields and values. The tests take that room away, so that
//! nothing is sent which it does not describe.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use boon::{Compiler, SchemaIndex, Schemas};
use reqwest::Method;
use serde_json::{Value, json};

use super::Reply;

pub static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let mut document = serde_norway::from_str(include_str!("../../../openapi.yaml")).unwrap();
    tighten(&mut document, false);
    document
});

/// The statuses that the `default` response describes.
const ON_ANY_ROUTE: [u16; 5] = [405, 408, 413, 500, 503];

fn tighten(node: &mut Value, is_part: bool) {
    match node {
        Value::Array(items) => items.iter_mut().for_each(|item| tighten(item, is_part)),
        Value::Object(schema) => {
            for (key, child) in schema.iter_mut() {
                tighten(child, key == "allOf");
            }
            if let Some(known) = schema.remove("x-known-values") {
                schema.insert("allOf".into(), json!([known]));
            }
            if !is_part && schema.contains_key("$ref") {
                schema.insert("unevaluatedProperties".into(), false.into());
            }
        }
        _ => {}
    }
}

/// The documented path that `target` falls under.
fn pattern(target: &str) -> Option<&'static str> {
    let steps = || target.split('?').next().unwrap().trim_end_matches('/').split('/');
    let fits = |pattern: &&str| {
        pattern.split('/').count() == steps().count()
            && pattern.split('/').zip(steps()).all(|(a, b)| a == b || a == "{id}" && !b.is_empty())
    };
    DOCUMENT["paths"].as_object().unwrap().keys().map(String::as_str).find(fits)
}

pub fn check_reply(method: &Method, target: &str, reply: &Reply) {
    let exchange = format!("{method} {target} gave {} {}", reply.status, reply.text);
    let responses = pattern(target)
        .and_then(|path| DOCUMENT["paths"][path].get(method.as_str().to_lowercase()))
        .map(|operation| &operation["responses"]);
    let listed = responses.and_then(|responses| responses.get(reply.status.to_string()));
    let mut response = listed.unwrap_or_else(|| {
        let no_route = responses.is_none() && reply.status == 404;
        assert!(no_route || ON_ANY_ROUTE.contains(&reply.status), "undocumented: {exchange}");
        &DOCUMENT["components"]["responses"]["Failure"]
    });
    if let Some(reference) = response["$ref"].as_str() {
        response = DOCUMENT.pointer(&reference[1..]).unwrap();
    }

    for (name, header) in response["headers"].as_object().into_iter().flatten() {
        assert!(
            header["required"] != true || reply.headers.contains_key(name),
            "{name}: {exchange}"
        );
    }
    let Some(content) = response.get("content") else { return assert_eq!(reply.text, "") };
    let media_type = reply.header("content-type").split(';').next().unwrap();
    let media = content.get(media_type).unwrap_or_else(|| panic!("{media_type}: {exchange}"));
    if media_type.ends_with("json") {
        check(&media["schema"], &reply.json());
    }
    if reply.status >= 400 {
        let problem = reply.json();
        assert_eq!(problem["status"], reply.status, "{exchange}");
        assert_eq!(problem.get("game").is_some(), reply.status == 409, "{exchange}");
        assert_eq!(reply.headers.contains_key("retry-after"), matches!(reply.status, 429 | 503));
    }
}

pub fn check_event(name: &str, data: &Value) {
    let schema = ["/games/{id}/events", "/best-move/events"].into_iter().find_map(|path| {
        let stream = &DOCUMENT["paths"][path]["get"]["responses"]["200"];
        stream["content"]["text/event-stream"]["x-events"].get(name)
    });
    check(schema.unwrap(), data);
}

pub fn check(schema: &Value, instance: &Value) {
    type Compiled = Arc<(Schemas, SchemaIndex)>;
    static COMPILED: LazyLock<Mutex<HashMap<String, Compiled>>> = LazyLock::new(Mutex::default);

    let compile = || {
        let root = json!({"allOf": [schema], "components": DOCUMENT["components"]});
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.enable_format_assertions();
        compiler.add_resource("urn:reply", root).unwrap();
        let index = compiler.compile("urn:reply", &mut schemas).unwrap();
        Arc::new((schemas, index))
    };
    let compiled =
        Arc::clone(COMPILED.lock().unwrap().entry(schema.to_string()).or_insert_with(compile));
    if let Err(fault) = compiled.0.validate(instance, compiled.1) {
        panic!("{fault:#} in {instance}");
    }
}
