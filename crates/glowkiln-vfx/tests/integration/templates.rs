//! What must hold for every template and post step.

use glowkiln_paint::Picture;
use glowkiln_paint::testing::difference;
use glowkiln_vfx::*;
use serde_json::{Value, json};

use crate::drafts::{SIZE, draft, frame, showing, templates_and_steps};

fn picture(draft: &Value, t: f32) -> Picture {
    Picture::from_straight_rgba(SIZE as u32, SIZE as u32, &frame(draft, t)).unwrap()
}

/// The value that is `part` of the way through what a parameter takes.
fn setting(param: &Param, part: f32) -> Value {
    match param.kind {
        ParamKind::Number { min, max } => (min + (max - min) * part).clamp(min, max).into(),
        ParamKind::Whole { min, max } => {
            (min + ((max.min(min + 12) - min) as f32 * part).round() as i32).into()
        }
        ParamKind::Toggle => (part >= 0.5).into(),
        ParamKind::Choice(options) => options[((options.len() - 1) as f32 * part).round() as usize].into(),
    }
}

fn settings(about: &About, mut part: impl FnMut() -> f32) -> Value {
    about.params.iter().map(|param| (param.name, setting(param, part()))).collect()
}

#[test]
fn every_loop_joins_up_whatever_the_settings() {
    for about in templates_and_steps() {
        let mut rng = Rng::new(1);
        for params in [json!({}), settings(&about, || rng.f32()), settings(&about, || rng.f32())] {
            let draft = showing(&about, params);
            let jump = difference(&picture(&draft, 0.999_999), &picture(&draft, 0.0));
            assert!(jump.mean < 0.1, "{} jumps by {jump:?} in {draft}", about.name);
        }
    }
}

#[test]
fn a_template_moves_unless_it_says_that_it_is_still() {
    for about in templates_and_steps().iter().filter(|about| about.group != Group::Post) {
        let draft = showing(about, settings(about, || 0.3));
        assert_eq!(frame(&draft, 0.2) == frame(&draft, 0.4), about.timing == Timing::Still, "{}", about.name);
    }
}

#[test]
fn every_parameter_changes_the_picture() {
    for about in templates_and_steps() {
        let shared = if about.name == "flame" { Param::OF_EVERY_LAYER } else { &[] };
        for param in about.params.iter().chain(shared) {
            let with = |part: f32| {
                let mut params = settings(&about, || 0.3);
                params[param.name] = setting(param, part);
                frame(&showing(&about, params), 0.3)
            };
            assert!(
                [0.4, 0.6].iter().any(|&part| with(part) != with(0.1)),
                "{}'s {} does nothing",
                about.name,
                param.name
            );
        }
    }
}

/// Not-a-number is where SSE, NEON and wasm part ways, and debug builds check that none is painted.
#[test]
fn the_ends_of_every_range_paint_without_fault() {
    for about in templates_and_steps() {
        let mut rng = Rng::new(2);
        for round in 0..12 {
            let params = settings(&about, || if round < 2 { round as f32 } else { rng.below(2) as f32 });
            for t in [0.0, 0.4] {
                assert_eq!(frame(&showing(&about, params.clone()), t).len(), SIZE * SIZE * 4);
            }
        }
    }
}

#[test]
fn a_beam_and_cells_tile_without_a_seam() {
    for template in ["beam", "cells"] {
        let moved = |x: f32| picture(&draft(json!([{ "template": template, "params": { "x": x } }])), 0.3);
        assert!(difference(&moved(-1.0), &moved(1.0)).mean < 0.1, "{template}");
    }
}

struct Flat(&'static str, &'static [Param]);

impl Template for Flat {
    fn about(&self) -> About {
        About {
            name: self.0,
            summary: "One tone.",
            group: Group::Fill,
            timing: Timing::Still,
            params: self.1,
        }
    }

    fn draw(&self, inputs: &Inputs, canvas: &mut Canvas) {
        let level = inputs.get("level");
        canvas.paint(Area::EVERYWHERE, |_| Shade::new(level, 1.0));
    }
}

const LEVEL: &[Param] = &[Param::number("level", 0.1, 0.0, 1.0, "Which tone.")];

#[test]
fn a_users_template_is_painted_checked_and_documented() {
    let templates = Templates::standard().with(Flat("flat", LEVEL));
    let read = |level: f32| {
        Effect::from_json(
            draft(json!([{ "template": "flat", "params": { "level": level } }])).to_string(),
            &templates,
        )
    };
    assert_eq!(read(0.0).unwrap().picture().pixel(0, 0).unwrap().b, 0x80);
    assert_eq!(read(2.0).unwrap_err().suggestion, "use a value from 0 to 1");
    assert!(templates.reference().contains("| `level` | 0 to 1 | 0.1 | Which tone. |"));
    let schema: Value = templates.json_schema().parse().unwrap();
    assert_eq!(schema["definitions"]["template.flat"]["properties"]["level"]["default"], 0.1);
}

#[test]
fn a_users_template_replaces_a_built_in_one_of_its_name() {
    let templates = Templates::default().with(builtin::FLAME).with(Flat("flame", LEVEL));
    assert_eq!(templates.iter().map(|about| about.summary).collect::<Vec<_>>(), ["One tone."]);
}

#[test]
#[should_panic(expected = "declares `x`, which its layer already has")]
fn a_template_cannot_hide_a_layers_parameter() {
    Templates::default().with(Flat("flat", Param::OF_EVERY_LAYER));
}
