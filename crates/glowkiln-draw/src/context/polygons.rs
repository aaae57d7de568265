//! Convex polygons, fans and textured triangles: a quad around each, cut to its edges by the shader.

use glam::{Affine2, Vec2, vec2};
use glowkiln_paint::Rect;

use super::fill_style::Ink;
use super::pen::stretch;
use crate::frame::{Edge, Features, Kind, Paint, Quad};
use crate::{Context, Image};

/// Every pixel of a polygon tests every edge, so one with more is drawn as a fan.
const MAX_EDGES: usize = 12;

/// A corner of a textured triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    /// Where it is drawn.
    pub at: Vec2,
    /// The point of the image that it shows, in the image's own game units.
    pub source: Vec2,
}

impl Context {
    /// Fills a convex polygon, wound either way.
    pub fn fill_polygon(&mut self, points: &[Vec2]) {
        if points.len() < 3 || !points.iter().all(|point| point.is_finite()) {
            return;
        }
        if !is_convex(points) {
            return self.misuse("fill_polygon", "the polygon must be convex; see fill_fan, or bake a Shape");
        }
        if points.len() <= MAX_EDGES {
            self.put_polygon(self.state.fill, points, u32::MAX);
        } else {
            self.fill_fan(points.iter().sum::<Vec2>() / points.len() as f32, points);
        }
    }

    /// Fills a polygon whose whole rim can be seen from `center`, such as a star or what a lamp lights.
    pub fn fill_fan(&mut self, center: Vec2, rim: &[Vec2]) {
        for (a, b) in sides(rim) {
            self.put_polygon(self.state.fill, &[a, b, center], 0b001);
        }
    }

    /// Draws triangles of an image, each given by three indexes into `vertices`. The mesh's outline is
    /// smooth, and triangles that share two indexes meet without a seam.
    pub fn draw_triangles(&mut self, image: impl Into<Image>, vertices: &[Vertex], triangles: &[[u16; 3]]) {
        self.draw_mesh(image.into(), vertices, triangles);
    }

    fn draw_mesh(&mut self, image: Image, vertices: &[Vertex], triangles: &[[u16; 3]]) {
        if triangles.as_flattened().iter().any(|&index| usize::from(index) >= vertices.len()) {
            return self.misuse("draw_triangles", "an index is past the last vertex");
        }
        let edges_of =
            |&[a, b, c]: &[u16; 3]| [[a, b], [b, c], [c, a]].map(|[from, to]| [from.min(to), from.max(to)]);
        let mut edges = std::mem::take(&mut self.mesh_edges);
        edges.clear();
        edges.extend(triangles.iter().flat_map(edges_of));
        edges.sort_unstable();
        for triangle in triangles {
            let is_shared =
                |edge: &[u16; 2]| edges.get(edges.partition_point(|e| e < edge) + 1) == Some(edge);
            let soft =
                (0..).zip(edges_of(triangle)).map(|(bit, edge)| u32::from(!is_shared(&edge)) << bit).sum();
            let corners = triangle.map(|index| vertices[usize::from(index)]);
            let spanned = |[a, b, c]: [Vec2; 3]| Affine2::from_cols(b - a, c - a, a);
            let points = corners.map(|corner| corner.at);
            let to_image = spanned(corners.map(|corner| corner.source)) * spanned(points).inverse();
            if let Some(ink) = self.image_ink(image, to_image, [Paint::CLAMP; 2]) {
                self.put_polygon(ink, &points, soft);
            }
        }
        self.mesh_edges = edges;
    }

    /// Bit `i` of `soft` says whether the edge that starts at point `i` is part of the outline.
    fn put_polygon(&mut self, ink: Ink, points: &[Vec2], soft: u32) {
        let transform = self.settled_transform();
        let area: f32 = sides(points).map(|(a, b)| (a - points[0]).perp_dot(b - points[0])).sum();
        let winding = area * transform.matrix2.determinant();
        if winding == 0.0 || !winding.is_finite() {
            return;
        }
        let start = self.table.end();
        let mut longest = Vec2::ZERO;
        for (index, (a, b)) in sides(points).enumerate() {
            let [from, to] =
                if winding > 0.0 { [a, b] } else { [b, a] }.map(|at| transform.transform_point2(at));
            let soft = self.state.smoothing && soft >> index & 1 == 1;
            Edge::between(from, to, soft).map(|edge| self.table.push(edge));
            longest = if (b - a).length_squared() > longest.length_squared() { b - a } else { longest };
        }
        // A box along the longest edge wastes few pixels on thin triangles.
        let along = longest.normalize();
        let aligned =
            points.iter().map(|&at| vec2(along.dot(at - points[0]), along.perp_dot(at - points[0])));
        let (min, max) = aligned.fold((Vec2::ZERO, Vec2::ZERO), |(min, max), at| (min.min(at), max.max(at)));
        let bounds = Rect::between(min, max).expanded(1.0 / stretch(transform.matrix2).0);
        let rect = Rect::at(points[0] + along.rotate(bounds.min()), bounds.size());
        self.features.insert(Features::SHAPES);
        self.put_shape(Kind::Polygon, ink, rect, Quad::angle_of(along), [start, self.table.end() - start]);
    }
}

fn sides(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

/// Whether every corner turns the same way, and the outline goes round only once.
fn is_convex(points: &[Vec2]) -> bool {
    const STRAIGHT: f32 = 1e-3;
    let directions = sides(points).filter_map(|(a, b)| (b - a).try_normalize());
    let corners = directions.clone().zip(directions.cycle().skip(1));
    let (mut left, mut right, mut reversals) = (false, false, 0);
    for (before, after) in corners {
        left |= before.perp_dot(after) < -STRAIGHT;
        right |= before.perp_dot(after) > STRAIGHT;
        reversals += u32::from((before.x > STRAIGHT) != (after.x > STRAIGHT));
    }
    !(left && right) && reversals <= 2
}
