//! The built-in templates. [`Templates::standard`](crate::Templates::standard) has them all; a game that bakes at
//! boot can download less by adding only those that it uses to `Templates::default()`.

/// Declares a file's templates. Each one's doc comment is also its summary.
macro_rules! templates {
    ($(#[doc = $summary:literal] $id:ident = $name:literal, $group:ident, $timing:ident, $draw:expr,
        [$($param:expr),* $(,)?];)*) => {
        $(#[doc = $summary]
        pub const $id: super::Builtin = super::Builtin {
            about: crate::About {
                name: $name,
                summary: $summary.trim_ascii(),
                group: crate::Group::$group,
                timing: crate::Timing::$timing,
                params: &[$($param),*],
            },
            draw: $draw,
        };)*

        pub(super) const ALL: &[super::Builtin] = &[$($id),*];
    };
}

mod clouds;
mod electric;
mod energy;
mod fills;
mod glows;
mod impacts;
mod masks;
mod particles;
mod shapes;
mod strokes;

pub use clouds::*;
pub use electric::*;
pub use energy::*;
pub use fills::*;
pub use glows::*;
pub use impacts::*;
pub use masks::*;
pub use particles::*;
pub use shapes::*;
pub use strokes::*;

use crate::keyframes::fract;
use crate::{About, Canvas, Ease, Inputs, Template};

/// One of the built-in templates.
#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    about: About,
    draw: fn(&Inputs, &mut Canvas),
}

impl Template for Builtin {
    fn about(&self) -> About {
        self.about
    }

    fn draw(&self, inputs: &Inputs, canvas: &mut Canvas) {
        (self.draw)(inputs, canvas);
    }
}

pub(crate) fn all() -> impl Iterator<Item = Builtin> {
    let solid = [shapes::ALL, strokes::ALL, fills::ALL, masks::ALL];
    let lively = [glows::ALL, particles::ALL, electric::ALL, energy::ALL, impacts::ALL, clouds::ALL];
    solid.into_iter().chain(lively).flatten().copied()
}

/// The strength of something that lives from 0 to 1: it rises over `attack`, and falls over the last `release`.
fn envelope(age: f32, attack: f32, release: f32) -> f32 {
    (age / attack).clamp(0.0, 1.0) * Ease::InOut.apply((1.0 - age) / release)
}
