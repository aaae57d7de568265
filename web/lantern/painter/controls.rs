//! The faces of the touch controls, side by side: the pad, its knob, and the button up and down.

use glowkiln::prelude::*;

use crate::canvas::{CLEAR, Canvas, Named};
use crate::inks::*;

const CELL: i32 = 45;

pub fn all() -> Named {
    let sheet = Canvas::paint(ivec2(4 * CELL, CELL), |at| {
        let from_center = at % CELL - CELL / 2;
        match at.x / CELL {
            0 => pad(from_center),
            1 => button(from_center, 7.5, [NAVY, SLATE, MIST]),
            2 => button(from_center, 18.5, [BLACK, NAVY, SLATE]),
            _ => button(from_center, 17.5, [PLUM, PLUM, EMBER]),
        }
    });
    vec![("controls", sheet)]
}

/// A ring with an arrow to each side and one down. The scene shows through it.
fn pad(at: IVec2) -> Color {
    let is_arrow = |along: i32, across: i32| (13..=17 - across.abs()).contains(&along);
    match at.as_vec2().length() {
        20.5..21.5 => SLATE,
        _ if is_arrow(at.x.abs(), at.y) => MIST,
        _ if is_arrow(at.y, at.x) => SLATE,
        _ => CLEAR,
    }
}

fn button(at: IVec2, radius: f32, [shadow, face, rim]: [Color; 3]) -> Color {
    let within = |offset: f32, margin: f32| (at.as_vec2() + vec2(0.0, offset)).length() < radius - margin;
    match [within(0.0, -1.0), within(0.0, 0.0), within(0.0, 1.0), within(2.0, 1.0)] {
        [false, ..] => CLEAR,
        [_, false, ..] => BLACK,
        [_, _, false, _] => rim,
        [.., false] => shadow,
        _ => face,
    }
}
