//! Painting needs little more memory than its result.

use glowkiln_paint::*;

use crate::{RED, solid};

/// The most memory that `paint` holds at once, as a multiple of the picture that it gives.
fn peak(paint: impl FnOnce() -> Result<Picture, PaintError>) -> f32 {
    let mut bytes = 0;
    let counted = allocation_counter::measure(|| bytes = paint().unwrap().as_bytes().len());
    counted.bytes_max as f32 / bytes as f32
}

#[test]
fn a_glow_of_any_width_adds_little() {
    let tall = || Shape::round_rect(Rect::new(0.0, 0.0, 200.0, 4000.0), 50.0);
    for shape in
        [tall().fill(RED).glow(3.0), tall().stroke(RED, 1.0).glow(40.0), tall().fill(RED).glow(200.0)]
    {
        let found = peak(|| (&shape).bake(1.0));
        assert!(found < 1.25, "{found}");
    }
}

#[test]
fn a_glow_far_wider_than_the_picture_takes_under_a_megabyte() {
    let (mut picture, shape) = (Picture::new(16, 16).unwrap(), Shape::circle(1e5).fill(RED).glow(2e4));
    assert!(allocation_counter::measure(|| picture.draw_shape(&shape).unwrap()).bytes_max < 1 << 20);
    assert_eq!(picture, solid(16, 16, RED));
}

#[test]
fn rims_blurs_and_resizing_add_at_most_two_fifths() {
    let (picture, font) = (solid(500, 500, RED), Typeface::sans());
    let text = "A long text repeats its letters.\n".repeat(20);
    let found = [
        peak(|| picture.outlined(Outline::new(RED).glow(RED).tint(RED))),
        peak(|| picture.stickered(Sticker::default())),
        peak(|| Label::new(&font, &text, TextLayout::new(40.0)).outline(RED, 3.0).bake(1.0)),
        peak(|| picture.blurred(1.0)),
        peak(|| picture.blurred(2.6)),
        peak(|| picture.blurred(200.0)),
        peak(|| picture.resized(400, 300)),
    ];
    assert!(found.iter().all(|&found| found < 1.4), "{found:?}");
}

#[test]
fn masking_and_blending_add_little() {
    let (picture, shape) = (solid(100, 4000, RED), Shape::circle(5000.0).fill(RED).glow(4.0));
    let over = |paint: &dyn Fn(&mut Picture) -> Result<(), PaintError>| {
        peak(|| {
            let mut copy = picture.clone();
            paint(&mut copy).map(|()| copy)
        })
    };
    let found = [
        over(&|copy| copy.mask(&picture, (3.0, 3.0))),
        over(&|copy| copy.blend_shape(&shape, BlendMode::Multiply)),
        over(&|copy| copy.place(&picture, Placement::at(picture.pivot()).blend(BlendMode::Screen))),
    ];
    assert!(found.iter().all(|&found| found < 1.3), "{found:?}");
}
