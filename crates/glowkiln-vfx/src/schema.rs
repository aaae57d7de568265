//! The JSON Schema of a definition, made from what the templates declare.

use serde_json::{Map, Value, json};

use crate::{About, Blend, Definition, Ease, LoopMode, Param, ParamKind, Templates, limits, post_steps};

impl Templates {
    /// A JSON Schema (draft 7) for definitions that use these templates, for editors to complete and check with.
    pub fn json_schema(&self) -> String {
        let coordinate =
            json!({ "type": "number", "minimum": -f64::from(limits::GRID), "maximum": limits::GRID });
        let name = |pattern: &str, description: &str| json!({ "type": "string", "pattern": pattern, "maxLength": limits::NAME, "description": description });
        let mut schema = object(
            &["id", "name", "category", "kind", "baked"],
            json!({
                "$schema": { "type": "string" },
                "version": { "type": "integer", "minimum": 1, "maximum": Definition::VERSION },
                "id": name(r#"^[^./\\:*?"<>|][^/\\:*?"<>|]*$"#, "The name that a game finds it by, and the name of its PNG."),
                "name": { "type": "string", "description": "The name that people read." },
                "category": name(r#"^[^./\\:*?"<>|][^.\\:*?"<>|]*$"#, "The folder of its PNG."),
                "kind": { "const": "baked" },
                "pivot": object(&["x", "y"], json!({ "x": coordinate, "y": coordinate })),
                "anchors": list(0, limits::LIST, object(
                    &["name", "x", "y"],
                    json!({ "name": { "type": "string" }, "x": coordinate, "y": coordinate }),
                )),
                "baked": self.recipe(),
            }),
        );
        let mut definitions = Map::new();
        definitions
            .insert("palette".into(), list(1, limits::LIST, json!({ "type": "string", "format": "color" })));
        let key = json!({ "t": { "type": "number", "minimum": 0, "maximum": 1 }, "value": { "type": "number" }, "ease": { "enum": Ease::WORDS } });
        definitions.insert("key".into(), object(&["t", "value"], key));
        for param in Param::OF_EVERY_LAYER {
            definitions.insert(format!("layer.{}", param.name), value(param));
        }
        for about in self.iter() {
            let mut schema = params(&about);
            for param in Param::OF_EVERY_LAYER {
                schema["properties"][param.name] = reference(&format!("layer.{}", param.name));
            }
            definitions.insert(format!("template.{}", about.name), schema);
        }
        definitions.extend(post_steps().map(|about| (format!("step.{}", about.name), params(&about))));
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema["title"] = "A glowkiln effect".into();
        schema["definitions"] = definitions.into();
        crate::layout::to_json(&schema)
    }

    fn recipe(&self) -> Value {
        let number = |min: f64, max: f64| json!({ "type": "number", "minimum": min, "maximum": max });
        let whole = |min: u32, max: u32| json!({ "type": "integer", "minimum": min, "maximum": max });
        let layer = json!({
            "blend": { "enum": Blend::WORDS },
            "opacity": value(&Param::OPACITY),
            "phase": number(-limits::PHASE, limits::PHASE),
            "frequency": number(-limits::FREQUENCY, limits::FREQUENCY),
            "palette": reference("palette"),
            "muted": { "type": "boolean" },
        });
        let layer = with_params(object(&["template"], layer), "template", "template", self.iter());
        let step = with_params(
            object(&["step"], json!({ "muted": { "type": "boolean" } })),
            "step",
            "step",
            post_steps(),
        );
        let frames = json!({
            "frameCount": whole(1, limits::FRAMES),
            "fps": number(limits::MIN_FPS, limits::FPS),
            "tileSize": whole(limits::MIN_TILE, limits::TILE),
            "loopMode": { "enum": ([LoopMode::WORDS, &["oneshot"]].concat()) },
        });
        let mut recipe = object(
            &["bake", "palette"],
            json!({
                "bake": object(&["frameCount", "fps", "tileSize", "loopMode"], frames),
                "palette": reference("palette"),
                "layers": list(0, limits::LAYERS, layer),
                "postChain": list(0, limits::LAYERS, step),
            }),
        );
        recipe["oneOf"] = json!([
            { "required": ["layers"], "properties": { "layers": { "minItems": 1 } } },
            { "required": ["shader"] },
        ]);
        with_params(recipe, "shader", "template", self.iter())
    }
}

fn object(required: &[&str], properties: Value) -> Value {
    json!({ "type": "object", "required": required, "properties": properties, "additionalProperties": false })
}

fn list(least: usize, most: usize, items: Value) -> Value {
    json!({ "type": "array", "minItems": least, "maxItems": most, "items": items })
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

/// Adds a `field` that names one of `abouts`, and the `params` that go with each.
fn with_params(
    mut owner: Value,
    field: &str,
    prefix: &str,
    abouts: impl Iterator<Item = About> + Clone,
) -> Value {
    owner["properties"][field] =
        json!({ "enum": abouts.clone().map(|about| about.name).collect::<Vec<_>>() });
    owner["properties"]["params"] = json!({ "type": "object" });
    let cases = abouts.map(|About { name, .. }| {
        json!({
            "if": { "required": [field], "properties": { field: { "const": name } } },
            "then": { "properties": { "params": reference(&format!("{prefix}.{name}")) } },
        })
    });
    owner["allOf"] = cases.collect();
    owner
}

fn params(about: &About) -> Value {
    let properties: Map<_, _> =
        about.params.iter().map(|param| (param.name.to_owned(), value(param))).collect();
    json!({ "description": about.summary, "properties": properties, "additionalProperties": false })
}

fn value(param: &Param) -> Value {
    let mut schema = match param.kind {
        ParamKind::Number { min, max } => {
            let (min, max) = (Param::as_written(min), Param::as_written(max));
            let in_range = json!({ "properties": { "value": { "minimum": min, "maximum": max } } });
            json!({ "type": ["number", "array"], "minimum": min, "maximum": max, "items": { "allOf": [reference("key"), in_range] } })
        }
        ParamKind::Whole { min, max } => json!({ "type": "integer", "minimum": min, "maximum": max }),
        ParamKind::Toggle => json!({ "type": "boolean" }),
        ParamKind::Choice(options) => json!({ "enum": options }),
    };
    schema["default"] = json!(param.default_value());
    schema["description"] = param.summary.into();
    schema
}
