//! A camera that keeps a figure in view.

use glowkiln_draw::{Camera, Context};
use glowkiln_paint::{Rect, Vec2};

use crate::{Smooth, Tick};

/// Follows a point at each step, and stays within bounds.
///
/// ```
/// # use glowkiln::prelude::*;
/// # fn both(tick: &mut Tick, ctx: &mut Context, map: &TileMap, hero: Vec2) {
/// let mut camera = FollowCamera::new(hero).within(map.bounds());
/// camera.follow(tick, hero); // in a step
/// ctx.set_camera(camera.at(ctx)); // in a frame
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FollowCamera {
    /// The part of the world that it may show. One smaller than the view is kept in the middle.
    pub bounds: Option<Rect>,
    /// The seconds that it takes to cover two thirds of the way to its target. 0 sticks to it.
    pub lag: f32,
    /// The size of a box in the middle of the view, in which the target moves freely.
    pub dead_zone: Vec2,
    /// It aims at where the target will be in this many seconds.
    pub look_ahead: f32,
    /// Game units on screen for each unit of the world.
    pub zoom: f32,
    center: Smooth,
    target: Vec2,
}

impl FollowCamera {
    /// Looks at `target`, with a short lag and no bounds.
    pub const fn new(target: Vec2) -> Self {
        Self {
            bounds: None,
            lag: 0.12,
            dead_zone: Vec2::ZERO,
            look_ahead: 0.0,
            zoom: 1.0,
            center: Smooth::new(target),
            target,
        }
    }

    /// Sets [`bounds`](Self::bounds).
    #[must_use]
    pub const fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Moves towards `target` in the course of this step.
    pub fn follow(&mut self, tick: &Tick, target: Vec2) {
        if tick.dt <= 0.0 || !target.is_finite() {
            return;
        }
        let view = tick.screen.size();
        let velocity = (target - std::mem::replace(&mut self.target, target)) / tick.dt;
        let (from, aim) = (self.kept_in(self.center.get(), view), target + velocity * self.look_ahead);
        let goal = self.kept_in(from.max(aim - self.dead_zone / 2.0).min(aim + self.dead_zone / 2.0), view);
        let left = if self.lag > 0.0 { libm::expf(-tick.dt / self.lag) } else { 0.0 };
        self.center.set(tick, goal + (from - goal) * left);
    }

    /// Cuts to `target`, as after a teleport.
    pub fn jump(&mut self, target: Vec2) {
        self.target = target;
        self.center.jump(target);
    }

    /// The camera for this frame.
    pub fn at(&self, ctx: &Context) -> Camera {
        self.looking_at(self.center.at(ctx), ctx.size())
    }

    /// The point of the world under `point` of the screen, such as a touch.
    pub fn to_world(&self, tick: &Tick, point: Vec2) -> Vec2 {
        self.looking_at(self.center.get(), tick.screen.size()).to_world(point, tick.screen.size())
    }

    fn looking_at(&self, center: Vec2, view: Vec2) -> Camera {
        Camera::at(self.kept_in(center, view)).zoom(self.zoom)
    }

    fn kept_in(&self, center: Vec2, view: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return center };
        let room = (bounds.size() - view / self.zoom).max(Vec2::ZERO) / 2.0;
        center.max(bounds.center() - room).min(bounds.center() + room)
    }
}
