//! What is refused, and what is said about it.

use glowkiln_vfx::{Claims, Effect, Mistake, Rng, Templates};
use serde_json::{Value, json};

use crate::drafts::{draft, effect};

const SAMPLE: &str = include_str!("../frozen/layered-v1.json");

fn mistake(json: impl AsRef<[u8]>) -> Mistake {
    Effect::from_json(json, &Templates::standard()).unwrap_err()
}

#[test]
fn a_mistake_has_its_file_place_and_a_suggestion() {
    assert_eq!(
        mistake(SAMPLE.replace("stripes", "strpies")).in_file("ward.json"),
        "ward.json:17:21: baked.layers[1].template: there is no template `strpies`\n  help: did you mean `stripes`?"
    );
}

#[test]
fn each_kind_of_mistake_is_named() {
    for (from, to, expected) in [
        ("\"category\"", "\"catagory\"", "did you mean `category`?"),
        ("frameCount", "frame_count", "did you mean `frameCount`?"),
        ("tileSize", "TileSize", "did you mean `tileSize`?"),
        ("\"tone\"", "\"tome\"", "there is no circle parameter `tome`\n  help: did you mean `tone`?"),
        ("\"multiply\"", "\"overlay\"", "use one of alpha, additive, multiply, screen, erase"),
        ("\"bloom\"", "\"blom\"", "did you mean `bloom`?"),
        ("\"plus\"", "\"pluss\"", "did you mean `plus`?"),
        ("\"kind\": \"baked\"", "\"kind\": \"live\", \"emitter\": 1", "of kind `live` cannot be baked"),
        ("\"version\": 1", "\"version\": 2, \"sound\": 1", "newer release"),
        ("\"name\": \"Ward\",", "", "`name` is missing"),
        ("\"fps\": 12.5", "\"fps\": 12.5, \"fps\": 9", "`fps` is given twice"),
        ("12.5", "\"12.5\"", "a number, without quotes"),
        ("0.2 }", "null }", "`null` does not belong here"),
        ("12.5", "1e999", "baked.bake.fps"),
        ("\"frameCount\": 5", "\"frameCount\": 5.5", "use 5 or 6"),
        ("\"opacity\": 0.5", "\"opacity\": 50", "from 0 to 1"),
        ("\"frequency\": 2", "\"frequency\": 1.5", "would jump"),
        ("\"gold\"", "\"#ff00g\"", "`#ff00g` is not a colour"),
        ("[\"gold\"]", "[]", "give from 1 to 256"),
        ("\"t\": 0, \"value\": 1", "\"t\": 0.9, \"value\": 1", "in order of `t`"),
        ("\"layers\"", "\"shader\": \"flame\", \"layers\"", "cannot stand beside `layers`"),
        ("\"y\": 2 }", "\"y\": 2 }, { \"name\": \"top\", \"x\": 0, \"y\": 0 }", "two anchors"),
        ("\"y\": 2 }]", "\"y\": 2 },]", "no comma before"),
    ] {
        assert!(SAMPLE.contains(from), "{from}");
        let message = mistake(SAMPLE.replacen(from, to, 1)).to_string();
        assert!(message.contains(expected), "{to}: {message}");
    }
}

#[test]
fn what_is_not_a_definition_is_refused() {
    let utf16: Vec<u8> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(mistake(utf16).problem.contains("not UTF-8"));
    assert!(mistake(" ".repeat(5 << 20)).problem.contains("over 4 MiB"));
    assert!(mistake("[".repeat(100_000) + &"]".repeat(100_000)).problem.contains("a list"));
    assert!(mistake("").problem.contains("EOF"));
}

fn named(category: &str, id: &str) -> Value {
    let mut draft = draft(json!([{ "template": "circle" }]));
    (draft["category"], draft["id"]) = (category.into(), id.into());
    draft
}

#[test]
fn a_name_must_stay_in_the_folder_and_work_on_every_system() {
    for name in [
        "..",
        "../up",
        "a/../../b",
        "/root",
        "..\\up",
        "C:evil",
        "",
        ".hidden",
        "a//b",
        "a\0",
        "x?y",
        "%2e",
        "NUL",
        "com1",
        "a ",
    ] {
        assert_eq!(mistake(named("fx", name).to_string()).path, "id", "{name}");
        assert_eq!(mistake(named(name, "ok").to_string()).path, "category", "{name}");
    }
    assert_eq!(mistake(named("fx", "a/b").to_string()).path, "id");
    assert_eq!(mistake(named("manifest.json", "a").to_string()).path, "category");
    assert_eq!(effect(&named("魔法/feu", "éclair v1.2")).entry().atlas_path, "魔法/feu/éclair v1.2.png");
}

#[test]
fn ids_and_paths_may_not_collide_even_by_letter_case() {
    for (category, id, expected) in [
        ("fire", "ball", Some("first.json has the path `fire/ball.png` too")),
        ("fire", "Ball", Some("differs only by letter case")),
        ("FIRE", "wall", Some("differs only by letter case")),
        ("ice", "ball", Some("first.json has the id `ball` too")),
        ("fire", "wall", None),
    ] {
        let mut claims = Claims::default();
        let mut claim = |draft: Value, file| {
            claims.claim(effect(&draft).definition(), draft.to_string().as_bytes(), file)
        };
        claim(named("fire", "ball"), "first.json").unwrap();
        match (claim(named(category, id), "second.json"), expected) {
            (Err(mistake), Some(expected)) => assert!(mistake.problem.contains(expected), "{mistake}"),
            (outcome, _) => assert_eq!(outcome.is_ok(), expected.is_none(), "{category}/{id}"),
        }
    }
}

#[test]
fn sizes_are_accepted_up_to_the_limits_and_refused_past_them() {
    for (count, size, allowed) in [
        (256, 512, true),
        (257, 512, false),
        (1024, 256, true),
        (1025, 4, false),
        (64, 1024, true),
        (1, 1025, false),
        (0, 8, false),
        (1, 3, false),
    ] {
        let mut draft = named("fx", "big");
        (draft["baked"]["bake"]["frameCount"], draft["baked"]["bake"]["tileSize"]) =
            (count.into(), size.into());
        assert_eq!(
            Effect::from_json(draft.to_string(), &Templates::standard()).is_ok(),
            allowed,
            "{count} of {size}"
        );
    }
}

#[test]
fn a_damaged_definition_is_refused_or_bakes_but_never_panics() {
    let (templates, mut rng, mut accepted) = (Templates::standard(), Rng::new(3), 0);
    for _ in 0..1500 {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        let place = rng.below(bytes.len() as u32) as usize;
        bytes[place] = *rng.pick(b"0019-.e\"[]{},: \\\xc3").unwrap();
        match Effect::from_json(&bytes, &templates) {
            Ok(effect) => accepted += usize::from(!effect.bake().png_bytes.is_empty()),
            Err(mistake) => assert!(mistake.line >= 1 && !mistake.suggestion.is_empty()),
        }
    }
    assert!(accepted > 20);
}
