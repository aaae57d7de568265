//! The glow behind a shape.

use glowkiln_paint::*;

use crate::{BLUE, RED, alpha};

#[test]
fn a_thin_stroke_glows_visibly_in_its_own_colour() {
    let baked = Shape::polyline(&[(0.0, 0.0), (0.0, 60.0)]).stroke(RED, 1.0).glow(6.0).bake(1.0).unwrap();
    let beside = |gap| baked.pixel(baked.width() / 2 + gap, 40).unwrap();
    assert!(beside(2).a > 80 && beside(2).a > beside(5).a && beside(5).a > 0);
    assert_eq!(beside(2).color().with_alpha(1.0), RED);
}

#[test]
fn a_faint_fill_stays_faint_inside_a_glowing_stroke() {
    let bubble = Shape::circle(40.0).fill(RED.with_alpha(0.2)).stroke(RED, 4.0).glow(8.0).bake(1.0).unwrap();
    let middle = bubble.pixels()[((bubble.height() / 2) * bubble.width() + bubble.width() / 2) as usize];
    // The fill over its own glow, as Canvas 2D has it: 0.2 + 0.8 × 0.2.
    assert!(middle.a.abs_diff(92) <= 2, "{}", middle.a);
}

/// The share of a normal curve that lies between two distances from its middle.
fn share(from: f32, to: f32, sigma: f32) -> f32 {
    let below = |distance: f32| libm::erff(distance / sigma / std::f32::consts::SQRT_2) / 2.0;
    below(to) - below(from)
}

#[test]
fn a_glow_of_any_width_follows_the_normal_curve_down_a_tall_picture() {
    for radius in [3.0, 7.0, 12.5, 30.0, 90.0, 300.0] {
        let mut picture = Picture::new(60, 700).unwrap();
        let bar =
            Shape::rect(Rect::new(-2000.0, 240.3, 2020.6, 280.0)).fill(BLUE).glow(radius).glow_color(RED);
        picture.draw_shape(&bar).unwrap();
        for (x, y) in (21..60).flat_map(|x| (0..700).map(move |y| (x, y))) {
            let (at, sigma) = (uvec2(x, y).as_vec2() + 0.5, radius / 2.0);
            let expected =
                255.0 * share(-2000.0, 20.6 - at.x, sigma) * share(240.3 - at.y, 520.3 - at.y, sigma);
            let found = alpha(&picture, x, y);
            assert!(
                (f32::from(found) - expected).abs() < 4.0,
                "radius {radius} at {at}: {found}, not {expected}"
            );
        }
    }
}

#[test]
fn a_thin_lines_glow_is_as_strong_on_both_sides_wherever_it_lies() {
    for (radius, width, y) in [(8.0, 1.0, 100.5), (30.0, 1.0, 101.5), (30.0, 3.0, 102.5), (60.0, 0.5, 103.5)]
    {
        let mut picture = Picture::new(1, 200).unwrap();
        picture
            .draw_shape(&Shape::polyline(&[(-500.0, y), (500.0, y)]).stroke(RED, width).glow(radius))
            .unwrap();
        // One deviation from the line, a bell that peaks at 0.55 has fallen to 0.61 of that.
        for side in [-0.5, 0.5] {
            let found = alpha(&picture, 0, (y + side * radius) as u32);
            assert!(found.abs_diff(85) <= 3, "radius {radius}, width {width}: {found}");
        }
    }
}
