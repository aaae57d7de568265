//! The browser's own 2D canvas says what the context's calls should draw.

mod calls;
mod random;

use calls::{Call, Style, canvas_of, context_2d};
use random::{BLENDS, Dice};
use web_sys::HtmlCanvasElement;

use crate::rig::*;

const SIDE: u32 = 64;
const BACKDROPS: [Color; 3] = [Color::hex(0x4080c0), Color::rgba(200, 120, 40, 128), Color::CLEAR];
/// A dozen blends in 8 bits, each rounded its own way.
const ALIGNED: Tolerance = Tolerance { mean: 1.0, worst_pixel: 8, worst_block: 2.5 };
/// Every rasteriser smooths edges its own way.
const FREE: Tolerance = Tolerance { mean: 1.5, worst_pixel: 255, worst_block: 8.0 };

struct Oracle {
    rig: Rig,
    sprite: Sprite,
    image: HtmlCanvasElement,
}

impl Oracle {
    fn new() -> Self {
        let mut rig = Rig::new(SIDE, SIDE);
        let art = painted(14, 14, |x, y| {
            Color::rgba(18 * x as u8, 255 - 18 * y as u8, 90, if x + y < 9 { 140 } else { 255 })
        });
        let art = art.padded(1).unwrap();
        Self { image: canvas_of(&art), sprite: rig.add(art), rig }
    }

    /// How far GL's and the software renderer's pictures of `ours` are from the browser's of `browsers`.
    fn gaps(&mut self, backdrop: Color, ours: &[Call], browsers: &[Call]) -> [testing::Difference; 2] {
        let canvas = context_2d(&canvas_of(&solid(SIDE, SIDE, backdrop)));
        browsers.iter().for_each(|call| call.browsers(&canvas, &self.image));
        let data = canvas.get_image_data(0.0, 0.0, SIDE.into(), SIDE.into()).unwrap().data();
        let right = Picture::from_straight_rgba(SIDE, SIDE, &data).unwrap();
        self.rig.background = backdrop;
        let gl = self.rig.draw_unchecked(|ctx| ours.iter().for_each(|call| call.ours(ctx, self.sprite)));
        [difference(&gl, &right), difference(self.rig.soft.picture(), &right)]
    }

    /// Describes the first call after which a picture is wrong, if the last one is.
    fn check(&mut self, backdrop: Color, calls: &[Call], tolerance: Tolerance) -> Option<String> {
        let mut wrong_after = |count: usize| {
            let gaps = self.gaps(backdrop, &calls[..count], &calls[..count]);
            gaps.iter()
                .any(|&gap| !tolerance.allows(gap))
                .then(|| format!("{gaps:?} after {:?}", &calls[..count]))
        };
        wrong_after(calls.len()).and_then(|_| (1..=calls.len()).find_map(wrong_after))
    }
}

#[track_caller]
fn assert_none_wrong(wrong: impl Iterator<Item = String>) {
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong[..wrong.len().min(8)].join("\n\n"));
}

fn check_sequences(aligned: bool, tolerance: Tolerance) {
    let mut oracle = Oracle::new();
    assert_none_wrong((0..150).filter_map(|seed| {
        oracle.check(BACKDROPS[seed as usize % 3], &Dice::sequence(seed, aligned), tolerance)
    }));
}

#[picture_test]
fn random_calls_on_whole_pixels_match_canvas_2d() {
    check_sequences(true, ALIGNED);
}

#[picture_test]
fn random_calls_at_any_angle_match_canvas_2d() {
    check_sequences(false, FREE);
}

#[picture_test]
fn polygons_that_cross_themselves_match_canvas_2d() {
    let mut oracle = Oracle::new();
    assert_none_wrong((0..40).filter_map(|seed| {
        let calls = Dice::polygon(seed, 4 + seed as usize / 3);
        oracle.check(BACKDROPS[seed as usize % 3], &calls, FREE)
    }));
}

fn color(css: &str) -> Call {
    Call::Style(Style::Css(css.into()))
}

#[picture_test]
fn each_blend_is_right_on_each_backdrop_and_a_wrong_one_is_caught() {
    let overlapping = |blend| {
        let [first, second] = [4.0, 20.0].map(|corner| Call::FillRect(Rect::new(corner, corner, 36.0, 36.0)));
        [Call::Blend(blend), color("#e06020a0"), first, color("#40c0ffc0"), second]
    };
    let mut oracle = Oracle::new();
    for backdrop in BACKDROPS {
        for (ours, browsers) in BLENDS.into_iter().flat_map(|a| BLENDS.map(|b| (a, b))) {
            for gap in oracle.gaps(backdrop, &overlapping(ours), &overlapping(browsers)) {
                let passes = if ours == browsers { ALIGNED } else { FREE }.allows(gap);
                assert_eq!(
                    passes,
                    ours == browsers,
                    "{ours:?} against {browsers:?} on {backdrop:?}: {gap:?}"
                );
            }
        }
    }
}

#[picture_test]
fn the_specifications_awkward_cases_match_canvas_2d() {
    use Call::*;
    let rect = Rect::new;
    let (nan, infinity) = (f32::NAN, f32::INFINITY);
    let (fill, whole) = (FillRect(rect(8.0, 8.0, 40.0, 30.0)), rect(0.0, 0.0, 16.0, 16.0));
    let gradient = |gradient: Gradient| Style(calls::Style::Gradient(gradient));
    let two_stops = |shape: Gradient| gradient(shape.stop(0.0, RED).stop(1.0, GREEN));
    let across = || Gradient::linear((8.0, 0.0), (48.0, 0.0));
    let pattern = |repeat| {
        vec![
            Translate(9.0, 9.0),
            Style(calls::Style::Pattern(repeat)),
            FillRect(rect(-9.0, -9.0, 60.0, 60.0)),
        ]
    };
    let mut cases = vec![
        vec![FillRect(rect(40.0, 40.0, -20.0, -30.0)), FillRect(rect(4.0, 4.0, 0.0, 30.0))],
        vec![
            LineWidth(4.0),
            StrokeRect(rect(40.0, 40.0, -20.0, -30.0)),
            StrokeRect(rect(50.0, 50.0, 0.0, 0.0)),
        ],
        vec![
            LineWidth(4.0),
            StrokeRect(rect(10.0, 10.0, 0.0, 30.0)),
            StrokeRect(rect(20.0, 10.0, 30.0, 0.0)),
        ],
        vec![LineWidth(20.0), StrokeRect(rect(20.0, 20.0, 6.0, 8.0))],
        vec![
            LineWidth(4.0),
            LineWidth(0.0),
            LineWidth(-2.0),
            LineWidth(nan),
            StrokeRect(rect(8.0, 8.0, 9.0, 9.0)),
        ],
        vec![Alpha(0.3), Blend(BLENDS[1]), ClearRect(rect(40.0, 40.0, -20.0, -20.0))],
        vec![Alpha(0.5), Alpha(1.5), Alpha(-0.5), Alpha(nan), fill.clone()],
        vec![
            Restore,
            Translate(9.0, 0.0),
            Restore,
            Save,
            Translate(0.0, 9.0),
            Restore,
            Restore,
            fill.clone(),
        ],
        vec![color("no such colour"), fill.clone(), color("hsl(120 100% 25% / 50%)"), fill.clone()],
        vec![Scale(0.0, 1.0), fill.clone(), Image(whole, whole), Scale(2.0, 2.0), fill.clone()],
        vec![
            Transform([1.0, 1.0, 1.0, 1.0, 0.0, 0.0]),
            fill.clone(),
            SetTransform([1.0, 0.0, 0.0, 1.0, 9.0, 20.0]),
            fill.clone(),
        ],
        vec![Clip(rect(40.0, 40.0, -20.0, -20.0)), Clip(rect(0.0, 0.0, 30.0, 64.0)), fill.clone()],
        vec![Clip(rect(20.0, 20.0, 0.0, 9.0)), fill.clone()],
        vec![Clip(rect(0.0, 0.0, 20.0, 20.0)), Clip(rect(30.0, 30.0, 9.0, 9.0)), fill.clone()],
        vec![Image(rect(-8.0, -8.0, 32.0, 32.0), rect(8.0, 8.0, 32.0, 32.0))],
        vec![Smoothing(false), Image(rect(8.0, 8.0, 16.0, 16.0), rect(8.0, 8.0, 48.0, 48.0))],
        vec![Image(rect(20.0, 20.0, 8.0, 8.0), whole), Image(rect(4.0, 4.0, 0.0, 8.0), whole)],
        vec![Image(rect(16.0, 16.0, -16.0, -16.0), whole), Image(whole, rect(50.0, 50.0, -16.0, -16.0))],
        vec![gradient(across()), fill.clone()],
        vec![gradient(across().stop(0.7, GREEN)), fill.clone()],
        vec![gradient(across().stop(0.5, RED).stop(0.5, BLUE).stop(0.5, GREEN)), fill.clone()],
        vec![gradient(across().stop(0.0, RED).stop(1.0, Color::CLEAR)), fill.clone()],
        vec![two_stops(Gradient::linear((20.0, 20.0), (20.0, 20.0))), fill.clone()],
        vec![two_stops(Gradient::between_circles((20.0, 20.0), 9.0, (20.0, 20.0), 9.0)), fill.clone()],
        vec![two_stops(Gradient::between_circles((20.0, 20.0), 30.0, (20.0, 20.0), 4.0)), fill.clone()],
        vec![two_stops(Gradient::between_circles((14.0, 20.0), 3.3, (40.0, 24.0), 8.1)), fill.clone()],
        vec![two_stops(Gradient::between_circles((20.0, 20.0), 0.0, (30.0, 20.0), 10.0)), fill.clone()],
    ];
    cases.extend([Repeat::Both, Repeat::X, Repeat::Y, Repeat::Neither].map(pattern));
    for bad in [nan, infinity] {
        let broken = [rect(bad, 8.0, 20.0, 20.0), rect(8.0, 8.0, 20.0, bad)];
        cases.extend(
            broken.map(|r| vec![FillRect(r), StrokeRect(r), ClearRect(r), Image(r, whole), Image(whole, r)]),
        );
        let matrix = [2.0, 0.0, 0.0, 2.0, bad, 0.0];
        cases.push(vec![
            Translate(bad, 9.0),
            Rotate(bad),
            Scale(2.0, bad),
            Transform(matrix),
            SetTransform(matrix),
            fill.clone(),
        ]);
    }
    let mut oracle = Oracle::new();
    assert_none_wrong(
        cases.into_iter().filter_map(|case| {
            oracle.check(BACKDROPS[1], &[&[color("#20e060")], &case[..]].concat(), ALIGNED)
        }),
    );
}
