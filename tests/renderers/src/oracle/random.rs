//! Seeded sequences of calls.

use std::f32::consts::FRAC_PI_2;

use super::calls::{Call, Style, css};
use crate::rig::*;

pub const BLENDS: [Blend; 4] = [Blend::SourceOver, Blend::Lighter, Blend::DestinationOut, Blend::Multiply];

pub struct Dice {
    rng: Rng,
    /// Keeps every edge on whole pixels, where there is one right picture.
    aligned: bool,
}

impl Dice {
    pub fn sequence(seed: u64, aligned: bool) -> Vec<Call> {
        let mut dice = Self { rng: Rng::new(seed), aligned };
        let mut calls = vec![Call::LineWidth(2.0), Call::Style(dice.style())];
        for _ in 0..12 {
            calls.extend([dice.change(), dice.change(), dice.drawing()]);
        }
        calls
    }

    /// A polygon of any outline, in any style and under any transform.
    pub fn polygon(seed: u64, corners: usize) -> [Call; 3] {
        let mut dice = Self { rng: Rng::new(seed), aligned: false };
        let points = (0..corners).map(|_| dice.point()).collect();
        [Call::Transform(dice.transform()), Call::Style(dice.style()), Call::Polygon(points)]
    }

    fn number(&mut self, from: f32, to: f32) -> f32 {
        let number = self.rng.range(from..to);
        if self.aligned { number.round() } else { number }
    }

    fn point(&mut self) -> Vec2 {
        vec2(self.number(4.0, 60.0), self.number(4.0, 60.0))
    }

    fn rect(&mut self) -> Rect {
        let (from, to) = (self.point(), self.point());
        Rect::at(from, to - from)
    }

    fn color(&mut self) -> Color {
        Color::hex(self.rng.u32()).with_alpha(self.rng.range(0.2..1.6))
    }

    fn style(&mut self) -> Style {
        let gradient = match self.rng.below(6) {
            0 => Gradient::linear(self.point(), self.point()),
            1 => {
                let center = self.point();
                Gradient::between_circles(
                    center + self.point() / 8.0,
                    self.number(0.0, 6.0),
                    center,
                    self.number(20.0, 50.0),
                )
            }
            2 => return Style::Pattern(Repeat::Both),
            _ => return Style::Css(css(self.color())),
        };
        let count = 2 + self.rng.below(3);
        Style::Gradient(
            (0..count).fold(gradient, |so_far, i| so_far.stop(i as f32 / count as f32, self.color())),
        )
    }

    /// A transform about the middle, so that most of what follows stays in view.
    fn transform(&mut self) -> [f32; 6] {
        let linear = match (self.aligned, self.rng.below(3)) {
            (true, 0) => Affine2::from_cols(Vec2::Y, -Vec2::X, Vec2::ZERO),
            (true, _) => Affine2::from_scale(vec2(-1.0, 1.0)),
            (false, 0) => Affine2::from_angle(self.rng.range(0.0..4.0 * FRAC_PI_2)),
            (false, 1) => Affine2::from_scale(vec2(self.number(1.0, 1.5), -self.number(1.0, 1.5))),
            (false, _) => Affine2::from_cols(Vec2::X, vec2(self.number(-0.4, 0.4), 1.1), Vec2::ZERO),
        };
        let middle = Affine2::from_translation(Vec2::splat(32.0));
        (middle * linear * middle.inverse()).to_cols_array()
    }

    fn change(&mut self) -> Call {
        match self.rng.below(16) {
            0 | 1 => Call::Save,
            2 | 3 => Call::Restore,
            4 => Call::Translate(self.number(-6.0, 6.0), self.number(-6.0, 6.0)),
            5 => Call::Transform(self.transform()),
            6 => Call::SetTransform(self.transform()),
            7 if !self.aligned => Call::Rotate(self.number(-0.2, 0.2)),
            7 => Call::Smoothing(self.rng.chance(0.5)),
            8 => Call::Alpha(self.rng.range(0.3..1.1)),
            9 => Call::Clip(Rect::between(self.point() / 4.0, self.point() / 4.0 + 48.0))
                .aligned_if(self.aligned),
            10 => Call::LineWidth(2.0 * self.number(1.0, 3.0)),
            11 | 12 => Call::Blend(BLENDS[self.rng.below(4) as usize]),
            _ => Call::Style(self.style()),
        }
    }

    fn drawing(&mut self) -> Call {
        match self.rng.below(if self.aligned { 6 } else { 11 }) {
            0 | 1 => Call::FillRect(self.rect()),
            2 => Call::StrokeRect(self.rect()),
            3 if self.aligned => Call::ClearRect(self.rect()),
            3..=5 if self.aligned => {
                let from = Rect::new(self.number(-3.0, 6.0), self.number(-3.0, 6.0), 14.0, 12.0);
                Call::Image(from, Rect::at(self.point(), from.size()))
            }
            3..=5 => {
                let size = vec2(self.number(16.0, 40.0), self.number(16.0, 40.0));
                Call::Image(Rect::new(0.0, 0.0, 16.0, 16.0), Rect::centered(self.point(), size))
            }
            6 => Call::RoundRect(Rect::centered(self.point(), self.point()), self.number(0.0, 14.0)),
            7 => Call::Line(
                self.point(),
                self.point(),
                [LineCap::Butt, LineCap::Round, LineCap::Square][self.rng.below(3) as usize],
            ),
            8 => Call::Sector(
                self.point(),
                self.number(4.0, 30.0),
                self.number(-4.0, 4.0),
                self.number(-4.0, 9.0),
            ),
            9 => Call::Ring(self.point(), self.number(5.0, 24.0)),
            _ => Call::Polygon(vec![self.point(), self.point(), self.point()]),
        }
    }
}

impl Call {
    fn aligned_if(self, aligned: bool) -> Self {
        match self {
            Self::Clip(rect) if aligned => Self::Clip(Rect::between(rect.min().round(), rect.max().round())),
            other => other,
        }
    }
}
