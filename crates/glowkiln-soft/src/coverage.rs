//! How much of each pixel a shape or a clip covers, from 0 to 1.

use glam::{Mat2, Vec2, vec2};
use glowkiln_draw::frame::{Edge, Features, Kind, Quad, Table};

use crate::geometry::Geometry;

pub(crate) struct Shape<'a> {
    form: Form<'a>,
    smooth: bool,
}

enum Form<'a> {
    Box {
        outer: Vec2,
        inner: Vec2,
        radii: Vec2,
    },
    /// `steps` turns a direction into its rate of change for a pixel across and down.
    Disc {
        hole: f32,
        side: Option<Vec2>,
        steps: Mat2,
    },
    Polygon(&'a [Edge]),
}

impl<'a> Shape<'a> {
    /// `None` for an image, which covers its pixels wholly.
    pub fn new(quad: &Quad, smooth: bool, geometry: &Geometry, table: &'a Table) -> Option<Self> {
        let form = match (quad.kind(), quad.shape()) {
            (Kind::Image, _) => return None,
            (Kind::Box, [radius, rim]) => {
                let (outer, per_unit) = (geometry.thickness / 2.0, geometry.thickness / quad.scale.abs());
                let inner = if rim > 0.0 { outer - rim * per_unit } else { Vec2::ZERO };
                Form::Box { outer, inner, radii: radius * per_unit }
            }
            _ if !Features::SHAPES.is_linked() => return None,
            (Kind::Disc, [hole, half]) => {
                let side = (half < std::f32::consts::PI - 1e-4)
                    .then(|| Quad::turn(half).x_axis)
                    .map(|way| vec2(way.y, way.x));
                Form::Disc { hole, side, steps: geometry.to_uv.matrix2.transpose() }
            }
            (Kind::Polygon, _) => Form::Polygon(table.list(quad.source[0], quad.source[1])),
        };
        Some(Self { form, smooth })
    }

    /// Whether a pixel between two that are wholly covered is wholly covered too.
    pub fn is_convex(&self) -> bool {
        match self.form {
            Form::Box { inner, .. } => inner.min_element() <= 0.0,
            Form::Disc { hole, side, .. } => hole <= 0.0 && side.is_none(),
            Form::Polygon(_) => true,
        }
    }

    #[inline]
    pub fn coverage(&self, uv: Vec2, position: Vec2) -> f32 {
        match self.form {
            Form::Box { outer, inner, radii } => {
                let inner_radii = radii - (outer - inner);
                let hole = if inner.min_element() > 0.0 { self.in_box(uv, inner, inner_radii) } else { 0.0 };
                self.in_box(uv, outer, radii) - hole
            }
            _ if !Features::SHAPES.is_linked() => 0.0,
            Form::Disc { hole, side, steps } => {
                let reach = uv.length().max(1e-6);
                let outward = (steps * ((uv + vec2(1e-6, 0.0)) / reach)).length();
                let hole = if hole > 0.0 { self.covered((hole - reach) / outward) } else { 0.0 };
                let ring = self.covered((1.0 - reach) / outward) - hole;
                let Some(side) = side else { return ring };
                let [first, second, ahead] = [side, vec2(side.x, -side.y), Vec2::X]
                    .map(|normal| uv.dot(normal) / (steps * normal).length());
                ring * self.covered(if side.y > 0.0 {
                    first.min(second).min(ahead)
                } else {
                    first.max(second)
                })
            }
            Form::Polygon(edges) => within_edges(edges, position),
        }
    }

    /// For a pixel whose centre is `inside` pixels inside an edge.
    #[inline]
    fn covered(&self, inside: f32) -> f32 {
        if self.smooth { (inside + 0.5).clamp(0.0, 1.0) } else { f32::from(inside >= 0.0) }
    }

    #[inline]
    fn in_box(&self, uv: Vec2, half_size: Vec2, radii: Vec2) -> f32 {
        let inside = half_size - uv.abs();
        let most = if self.smooth { 2.0 * half_size } else { Vec2::ONE };
        let square = vec2(self.covered(inside.x), self.covered(inside.y)).min(most).element_product();
        if radii.x < 0.01 || inside.cmpge(radii).any() {
            return square;
        }
        let past = 1.0 - inside / radii;
        let reach = past.length();
        square.min(self.covered((1.0 - reach) * reach / (past / radii).length()))
    }
}

#[inline]
pub(crate) fn within_edges(edges: &[Edge], position: Vec2) -> f32 {
    edges
        .iter()
        .map(|edge| edge.coverage(position))
        .fold(1.0, |least, each| if each < least { each } else { least })
}
