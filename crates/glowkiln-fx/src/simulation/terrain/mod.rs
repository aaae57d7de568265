//! Ground that can be dug and blasted, whose cut-off pieces fall.

mod support;

use glam::{IVec2, UVec2, Vec2, vec2};
use glowkiln_draw::Context;
use glowkiln_paint::{Color, Picture, PixelRect};

use self::support::{Support, is_solid};
use super::grid::{self, SimulationError};
use crate::cells::pixel_at;
use crate::{Emitter, Particles};

/// About how many bits fly from one crater, however large.
const DEBRIS: f32 = 48.0;

/// Destructible ground. A pixel that is at least half opaque is solid, and whatever is not joined to the
/// bottom row or to a [pin](Self::pin) falls straight down until it lands.
pub struct Terrain {
    /// In cells a second squared. It starts at 300.
    pub gravity: f32,
    /// The colour that a crater's rim is burnt to, if any.
    pub scorch: Option<Color>,
    picture: Picture,
    pins: Vec<PixelRect>,
    /// As it was before the pieces began to fall.
    support: Support,
    /// The cells that are falling, from the bottom up.
    falling: Vec<u32>,
    needs_survey: bool,
    speed: f32,
    /// The part of a row that the pieces have fallen without moving yet.
    fallen: f32,
    debris: Particles,
}

impl Terrain {
    /// Ground in the shape and the colours of `picture`, one cell for each pixel.
    pub fn new(seed: u64, picture: Picture) -> Result<Self, SimulationError> {
        grid::check_size(picture.width(), picture.height())?;
        let cells = picture.pixels().len();
        Ok(Self {
            gravity: 300.0,
            scorch: None,
            picture: picture.with_density(1.0),
            pins: Vec::new(),
            support: Support::default(),
            falling: Vec::with_capacity(cells),
            needs_survey: true,
            speed: 0.0,
            fallen: 0.0,
            debris: Particles::new(seed, 512),
        })
    }

    /// Makes whatever is solid in `area` hold up all that is joined to it, as for a roof or a floating island.
    pub fn pin(&mut self, area: PixelRect) {
        self.pins.push(area.intersection(PixelRect::at(UVec2::ZERO, self.picture.size())));
        self.needs_survey = true;
    }

    /// Whether a cell is solid, falling or not. Nothing outside the grid is.
    pub fn is_solid(&self, cell: IVec2) -> bool {
        pixel_at(&self.picture, cell).is_some_and(is_solid)
    }

    /// Whether no piece is falling or about to.
    pub fn is_settled(&self) -> bool {
        !self.needs_survey && self.falling.is_empty()
    }

    /// Clears a disc, throws debris from it, and returns how many solid cells went.
    pub fn carve(&mut self, center: Vec2, radius: f32) -> u32 {
        let (size, mut removed) = (self.picture.size(), 0);
        let every = ((radius * radius * 3.0 / DEBRIS) as u32).max(1);
        for cell in grid::disc(size, center, radius + 1.2) {
            let pixel = &mut self.picture.pixels_mut()[(cell.y * size.x as i32 + cell.x) as usize];
            let at = cell.as_vec2() + 0.5;
            if at.distance(center) > radius {
                *pixel = self
                    .scorch
                    .filter(|_| is_solid(*pixel))
                    .map_or(*pixel, |ink| Color { a: 255, ..ink }.premultiplied());
                continue;
            }
            let old = std::mem::take(pixel);
            removed += u32::from(is_solid(old));
            if is_solid(old) && removed % every == 0 {
                let outward = (at - center - vec2(0.0, radius)).to_angle();
                let bit = Emitter::new(&[old.color()]).aim(outward, 1.0).speed(35.0..125.0).life(0.5..1.0);
                self.debris.burst(&bit.gravity(vec2(0.0, self.gravity)).size(2.4, 0.8).count(1), at);
            }
        }
        self.needs_survey |= removed > 0;
        removed
    }

    /// Moves falling pieces and debris on by `dt` seconds. Ground that is settled costs nothing.
    pub fn step(&mut self, dt: f32) {
        self.debris.update(dt);
        if self.needs_survey {
            self.survey();
        }
        self.speed += self.gravity.max(0.0) * dt.max(0.0);
        self.fallen += self.speed * dt.max(0.0);
        while self.fallen >= 1.0 && !self.falling.is_empty() {
            self.fallen -= 1.0;
            self.drop_by_a_row();
        }
        if self.falling.is_empty() {
            (self.speed, self.fallen) = (0.0, 0.0);
        }
    }

    /// Finds what nothing holds up.
    fn survey(&mut self) {
        let bottom = PixelRect::new(0, self.picture.height() - 1, self.picture.width(), 1);
        self.support.survey(&self.picture, self.pins.iter().copied().chain([bottom]));
        self.falling.clear();
        self.support.each_loose(|index| self.falling.push(index as u32));
        self.needs_survey = false;
    }

    fn drop_by_a_row(&mut self) {
        let (width, pixels) = (self.picture.width(), self.picture.pixels_mut());
        let mut has_landed = false;
        for index in &mut self.falling {
            pixels[(*index + width) as usize] = std::mem::take(&mut pixels[*index as usize]);
            *index += width;
            has_landed |= self.support.bears((*index + width) as usize);
        }
        if has_landed {
            self.survey();
        }
    }

    /// The ground as it is now.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Draws it and its debris, with its top left corner at `at`.
    pub fn draw(&self, ctx: &mut Context, at: Vec2) {
        ctx.saving(|ctx| {
            ctx.translate(at.x, at.y);
            ctx.draw_pixels(&self.picture, 0.0, 0.0);
            self.debris.draw(ctx);
        });
    }
}
