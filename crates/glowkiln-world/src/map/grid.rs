//! Where a map's cells lie in the world.

use glam::{Affine2, IVec2, Mat2, Vec2, ivec2, vec2};
use glowkiln_paint::Rect;

use super::TileCells;

/// Converts between the world, where things are drawn, and map space, where a cell is 1 by 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapGrid {
    /// The width and height of a cell, or of its diamond, in the world.
    pub tile_size: Vec2,
    /// Whether cells are diamonds, with x running down to the right and y down to the left.
    pub isometric: bool,
    /// Where map space's (0, 0) lies in the world: the first cell's top left, or its diamond's top.
    pub origin: Vec2,
}

impl MapGrid {
    /// Upright cells.
    pub const fn orthogonal(width: f32, height: f32) -> Self {
        Self { tile_size: vec2(width, height), isometric: false, origin: Vec2::ZERO }
    }

    /// Diamonds, usually twice as wide as they are high.
    pub const fn isometric(width: f32, height: f32) -> Self {
        Self { isometric: true, ..Self::orthogonal(width, height) }
    }

    /// From map space to the world. A circle drawn through it lies flat on the ground.
    #[inline]
    pub fn transform(&self) -> Affine2 {
        let half = self.tile_size / 2.0;
        let axes = if self.isometric {
            Mat2::from_cols(half, vec2(-half.x, half.y))
        } else {
            Mat2::from_diagonal(self.tile_size)
        };
        Affine2::from_mat2_translation(axes, self.origin)
    }

    /// Where a point of map space lies in the world.
    #[inline]
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.transform().transform_point2(point)
    }

    /// The point of map space at a point of the world.
    #[inline]
    pub fn to_map(&self, point: Vec2) -> Vec2 {
        self.direction_to_map(point - self.origin)
    }

    /// The move in map space that looks like `motion` on the screen, such as a stick's.
    #[inline]
    pub fn direction_to_map(&self, motion: Vec2) -> Vec2 {
        let cells = motion / self.tile_size;
        if self.isometric { vec2(cells.y + cells.x, cells.y - cells.x) } else { cells }
    }

    /// The cell whose ground lies under a point of the world.
    #[inline]
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        self.to_map(point).floor().as_ivec2()
    }

    /// The middle of a cell, in the world.
    #[inline]
    pub fn center_of(&self, cell: IVec2) -> Vec2 {
        self.to_world(cell.as_vec2() + 0.5)
    }

    /// The upright rectangle around the cells from `first` to `last`, in the world.
    pub fn bounds_of(&self, first: IVec2, last: IVec2) -> Rect {
        let cells = Rect::between(first.as_vec2(), last.as_vec2() + 1.0);
        Rect::centered(self.to_world(cells.center()), self.transform().matrix2.abs() * cells.size())
    }

    /// The first and last cell of a block that covers `area` of the world.
    pub fn cells_under(&self, area: Rect) -> (IVec2, IVec2) {
        let limit = IVec2::splat(TileCells::REACH);
        let corners = area.corners().map(|corner| self.cell_at(corner).clamp(-limit, limit));
        corners.iter().fold((limit, -limit), |(first, last), &cell| (first.min(cell), last.max(cell)))
    }

    /// Calls `wall` with the outline of the `solid` cells in `area`, as segments of the world that are as
    /// long as they can be. Each has the solid side on its right, so outlines run clockwise.
    pub fn walls(&self, area: Rect, solid: impl Fn(IVec2) -> bool, wall: impl FnMut([Vec2; 2])) {
        let (first, last) = self.cells_under(area);
        self.walls_of(first, last, solid, wall);
    }

    /// Like [`walls`](Self::walls), for the cells from `first` to `last`.
    pub fn walls_of(
        &self,
        first: IVec2,
        last: IVec2,
        solid: impl Fn(IVec2) -> bool,
        mut wall: impl FnMut([Vec2; 2]),
    ) {
        for (along, across) in [(0, 1), (1, 0)] {
            let point = |a: i32, b: i32| if along == 0 { ivec2(a, b) } else { ivec2(b, a) };
            for line in first[across]..last[across] + 2 {
                let (mut start, mut side) = (0, 0);
                for at in first[along]..last[along] + 2 {
                    let faces = || i32::from(solid(point(at, line))) - i32::from(solid(point(at, line - 1)));
                    let next = if at > last[along] { 0 } else { faces() };
                    if next != side {
                        let [from, to] = [start, at].map(|end| self.to_world(point(end, line).as_vec2()));
                        if side != 0 {
                            wall(if (side > 0) == (along == 0) { [from, to] } else { [to, from] });
                        }
                        (start, side) = (at, next);
                    }
                }
            }
        }
    }
}
