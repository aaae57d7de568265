//! Tiled's JSON files, rebuilt as the elements of its XML, so that one reader serves both.

use serde_json::{Map, Value};

use super::document::Document;
use crate::FileProblem;

/// A parsed file takes up to sixteen times its size.
const MAX_BYTES: usize = 16 << 20;

/// For each key that holds a list: the element around its items, if there is one, and what they are called.
const LISTS: [(&str, &str, &str); 7] = [
    ("tilesets", "", "tileset"),
    ("tiles", "", "tile"),
    ("objects", "", "object"),
    ("colors", "", "wangcolor"),
    ("wangtiles", "", "wangtile"),
    ("wangsets", "wangsets", "wangset"),
    ("animation", "animation", "frame"),
];
/// The keys that are elements of the same name, where they hold an object or `true`.
const CHILDREN: [&str; 7] = ["tileset", "object", "objectgroup", "tileoffset", "ellipse", "capsule", "point"];

pub(super) fn read(text: &str, document: &mut Document<'_>) -> Result<(), FileProblem> {
    if text.len() > MAX_BYTES {
        return Err(FileProblem::TooLarge("a map's JSON file may have 16 MiB"));
    }
    let root: Value = serde_json::from_str(text)
        .map_err(|error| FileProblem::Damaged(format!("not valid JSON: {error}")))?;
    let name = ["map", "tileset", "template"].into_iter().find(|&name| root["type"] == name);
    add(document, name.ok_or_else(|| FileProblem::damaged("this JSON is not one of Tiled's files"))?, &root);
    Ok(())
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A value as an attribute has it. A list is joined by commas.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(flag) => u8::from(*flag).to_string(),
        Value::Array(list) => list.iter().fold(String::new(), |text, item| text + &plain(item) + ","),
        other => other.to_string(),
    }
}

/// Adds an element with those of `attributes` that are there, and then what `inside` adds.
fn element<'a>(
    document: &mut Document<'a>,
    name: &'static str,
    attributes: &[(&str, &Value)],
    content: &str,
    inside: impl FnOnce(&mut Document<'a>),
) {
    let index = document.open(name, 0);
    for (key, value) in attributes.iter().filter(|(_, value)| !value.is_null()) {
        document.add_attribute(key, &plain(value));
    }
    document.add_content(content);
    inside(document);
    document.close(index);
}

fn add(document: &mut Document<'_>, name: &'static str, value: &Value) {
    let members = value.as_object().into_iter().flat_map(Map::iter);
    let attributes: Vec<_> = members
        .filter(|(key, value)| *key == "wangid" || !(value.is_array() || value.is_object() || *key == "data"))
        .map(|(key, value)| (key.as_str(), value))
        .collect();
    let content = if name == "chunk" { plain(&value["data"]) } else { String::new() };
    element(document, name, &attributes, &content, |document| add_children(document, name, value));
}

fn add_children(document: &mut Document<'_>, name: &str, value: &Value) {
    element(document, "properties", &[], "", |document| {
        items(&value["properties"])
            .iter()
            .for_each(|each| add_property(document, &each["name"], &each["type"], &each["value"]));
    });
    for (key, around, item) in LISTS.into_iter().filter(|list| value[list.0].is_array()) {
        let add_all = |document: &mut Document<'_>| {
            items(&value[key]).iter().for_each(|each| add(document, item, each))
        };
        if around.is_empty() { add_all(document) } else { element(document, around, &[], "", add_all) }
    }
    for key in CHILDREN.into_iter().filter(|&key| value[key].is_object() || value[key] == true) {
        add(document, key, &value[key]);
    }
    for layer in items(&value["layers"]) {
        let kind = ["objectgroup", "imagelayer", "group"].into_iter().find(|&kind| layer["type"] == kind);
        add(document, kind.unwrap_or("layer"), layer);
    }
    for key in ["polygon", "polyline"].into_iter().filter(|&key| value[key].is_array()) {
        let points: String =
            items(&value[key]).iter().map(|point| format!("{},{} ", point["x"], point["y"])).collect();
        element(document, key, &[("points", &points.into())], "", |_| {});
    }
    if value["text"].is_object() {
        element(document, "text", &[], value["text"]["text"].as_str().unwrap_or_default(), |_| {});
    }
    if value["image"].is_string() {
        let [source, width, trans] = ["image", "imagewidth", "transparentcolor"].map(|key| &value[key]);
        element(document, "image", &[("source", source), ("width", width), ("trans", trans)], "", |_| {});
    }
    if name == "layer" && !(value["data"].is_null() && value["chunks"].is_null()) {
        let encoding = value["encoding"].as_str().unwrap_or("csv").into();
        let attributes = [("encoding", &encoding), ("compression", &value["compression"])];
        element(
            document,
            "data",
            &attributes,
            &value.get("data").map(plain).unwrap_or_default(),
            |document| {
                items(&value["chunks"]).iter().for_each(|chunk| add(document, "chunk", chunk));
            },
        );
    }
}

/// The members of a class have no stated `kind`, so theirs is that of their JSON.
fn add_property(document: &mut Document<'_>, name: &Value, kind: &Value, value: &Value) {
    let (own_kind, text) = match value {
        Value::Bool(flag) => ("bool", flag.to_string()),
        Value::Number(number) => (if number.is_f64() { "float" } else { "int" }, plain(value)),
        Value::Object(_) => ("class", String::new()),
        Value::Array(_) => ("list", String::new()),
        _ => ("string", plain(value)),
    };
    let kind = kind.as_str().unwrap_or(own_kind).into();
    element(
        document,
        "property",
        &[("name", name), ("type", &kind), ("value", &text.into())],
        "",
        |document| {
            element(document, "properties", &[], "", |document| {
                for (name, member) in value.as_object().into_iter().flatten() {
                    add_property(document, &name.as_str().into(), &Value::Null, member);
                }
            });
        },
    );
}
