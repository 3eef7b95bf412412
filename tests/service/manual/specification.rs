//! `openapi.yaml` itself. That replies keep to it is checked in every other test.

use serde_json::{Value, json};

use crate::support::Server;
use crate::support::spec::{DOCUMENT, check};

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().unwrap().iter()
}

#[tokio::test]
async fn the_served_document_is_this_releases() {
    let server = Server::start(&[]).await;
    assert_eq!(server.get("/openapi.yaml").await.text, include_str!("../../../openapi.yaml"));
    assert_eq!(DOCUMENT["info"]["version"], env!("CARGO_PKG_VERSION"));
}

#[tokio::test]
async fn every_documented_operation_is_served_and_counted_under_its_pattern() {
    let server = Server::start(&[]).await;
    for (path, item) in entries(&DOCUMENT["paths"]) {
        for (method, operation) in entries(item).filter(|(key, _)| *key != "parameters") {
            assert!(operation["description"].is_string(), "{method} {path} is not described");
            let request =
                server.request(method.to_uppercase().parse().unwrap(), &path.replace("{id}", "0"));
            let reply = server.send(request).await;
            assert!(reply.status != 405 && !reply.text.contains(r#""code":"route_not_found""#));
            let series =
                format!(r#"http_requests_total{{route="{path}",status="{}"}}"#, reply.status);
            assert!(server.metric(&series).await > 0, "{series}");
        }
    }
}

#[tokio::test]
async fn the_examples_are_true() {
    let server = Server::start(&[]).await;
    let schemas = &DOCUMENT["components"]["schemas"];
    for (name, schema) in entries(schemas) {
        for example in schema["examples"].as_array().into_iter().flatten() {
            check(&json!({"$ref": format!("#/components/schemas/{name}")}), example);
        }
    }
    assert_eq!(
        server.get("/best-move?board=XOXOXO.XO").await.ok(),
        schemas["Analysis"]["examples"][0]
    );
    let refusal = server.create(json!({})).await.play(10).await;
    assert_eq!(refusal.json(), schemas["Problem"]["examples"][0]);

    for path in ["/games", "/games/{id}/moves"] {
        let body = &DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"];
        for (_, example) in entries(&body["examples"]) {
            check(&body["schema"], &example["value"]);
            let target = path.replace("{id}", server.create(json!({})).await.id());
            server.post(&target, &example["value"]).await.ok();
        }
    }
}

#[test]
#[should_panic(expected = "surplus")]
fn the_check_of_replies_notices_an_undocumented_field() {
    let mut game = DOCUMENT["components"]["schemas"]["Game"]["examples"][0].clone();
    game["moves"][0]["surplus"] = true.into();
    crate::support::spec::check_event("game", &game);
}

#[test]
#[should_panic(expected = "paused")]
fn the_check_of_replies_notices_an_undocumented_value() {
    let mut game = DOCUMENT["components"]["schemas"]["Game"]["examples"][0].clone();
    game["status"] = "paused".into();
    crate::support::spec::check_event("game", &game);
}

#[test]
fn the_schemas_avoid_what_generators_of_clients_get_wrong() {
    fn visit(name: &str, node: &Value) {
        assert!(node.get("anyOf").is_none(), "{name}: Python would wrap each value in an object");
        assert!(node.get("allOf").is_none() || node["type"] == "object", "{name}: needs a type");
        assert!(node["items"].get("oneOf").is_none(), "{name}: TypeScript would not compile");
        match node {
            Value::Object(children) => children.values().for_each(|child| visit(name, child)),
            Value::Array(children) => children.iter().for_each(|child| visit(name, child)),
            _ => {}
        }
    }

    let document: Value = serde_norway::from_str(include_str!("../../../openapi.yaml")).unwrap();
    for (name, schema) in entries(&document["components"]["schemas"]) {
        assert!(schema.get("oneOf").is_none(), "{name} would become an empty model");
        visit(name, schema);
    }
}
