//! Definitions and manifests as files, and the pages that are made from the templates.

use glowkiln_vfx::{Effect, LoopMode, Manifest, Templates};
use serde_json::Value;

const LAYERED: &str = include_str!("../frozen/layered-v1.json");
const SINGLE: &str = include_str!("../frozen/single-shader-v1.json");
const MANIFEST: &str = include_str!("../frozen/manifest-v1.json");

fn read(json: &str) -> Effect {
    Effect::from_json(json, &Templates::standard()).unwrap()
}

#[test]
fn the_frozen_definitions_give_the_frozen_manifest() {
    let manifest = Manifest::new(vec![read(LAYERED).entry(), read(SINGLE).entry()]);
    assert_eq!(Manifest::from_json(MANIFEST.as_bytes()).unwrap(), manifest);
    assert_eq!(manifest.to_json().parse::<Value>().unwrap(), MANIFEST.parse::<Value>().unwrap());
}

#[test]
fn a_single_shader_is_one_layer() {
    let layered =
        SINGLE.replace(r#""shader":"#, r#""layers": [{ "template":"#).replace("0.9 },", "0.9 } }],");
    assert_eq!(read(SINGLE).definition(), read(&layered).definition());
    assert_eq!(read(SINGLE).frames().loop_mode, LoopMode::Once);
}

#[test]
fn a_saved_definition_reads_back_the_same() {
    for json in [LAYERED, SINGLE, &SINGLE.replace("Pop", r#"a [\"{"#)] {
        assert_eq!(read(&read(json).definition().to_json()).definition(), read(json).definition());
    }
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let saved = |json: &str| format!("\u{feff}{}\r\n", json.replace('\n', "\r\n"));
    assert_eq!(read(&saved(LAYERED)).definition(), read(LAYERED).definition());
    assert_eq!(Manifest::from_json(saved(MANIFEST).as_bytes()), Manifest::from_json(MANIFEST.as_bytes()));
}

#[test]
fn a_manifest_that_cannot_be_played_is_refused() {
    for (from, to, expected) in [
        (r#""version": 1"#, r#""version": 2"#, "newer release"),
        (r#""gridCols": 2"#, r#""gridCols": 0"#, "do not agree"),
        (r#""gridRows": 2"#, r#""gridRows": 4000000000"#, "do not agree"),
        (r#""frameCount": 3"#, r#""frameCount": 5"#, "do not agree"),
        (r#""fps": 30"#, r#""fps": 0"#, "do not agree"),
        ("{", "<!doctype html>", "expected value"),
    ] {
        let mistake = Manifest::from_json(MANIFEST.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(mistake.problem.contains(expected), "{to}: {mistake}");
    }
    assert!(Manifest::from_json(b"\xff\xfe{\0}\0").unwrap_err().problem.contains("not UTF-8"));
}

#[test]
fn the_published_schema_and_reference_are_current() {
    let templates = Templates::standard();
    for (name, fresh) in
        [("effect.schema.json", templates.json_schema()), ("effect-templates.md", templates.reference())]
    {
        let path = format!("{}/../../docs/{name}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("GLOWKILN_BLESS").is_some() {
            std::fs::write(&path, &fresh).unwrap();
        }
        let published = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(published == fresh, "docs/{name} is out of date: run this test with GLOWKILN_BLESS=1");
    }
}
