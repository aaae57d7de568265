//! How much of each pixel a path covers.
//!
//! tiny-skia can do this too, but any use of its rasteriser links every stage of both of its pipelines,
//! which a small game cannot afford. Sixteen lines a pixel are also smoother than its four.

use glam::{Vec2, vec2};

use crate::{Fill, Path, Picture};

/// Lines sampled through each row of pixels.
const LINES: u32 = 16;
/// Steps across a pixel.
const STEPS: u32 = 256;
/// How far a curve's straight pieces may stray, in pixels.
const FLATNESS: f32 = 0.03;

/// Where a picture lies among a path's coordinates.
#[derive(Clone, Copy)]
pub(crate) struct View {
    /// Pixels for each unit.
    pub scale: f32,
    /// The picture's top left, in whole pixels from the origin.
    pub corner: Vec2,
}

impl View {
    /// The middle of a pixel, in the path's coordinates.
    pub fn point(self, x: u32, y: u32) -> Vec2 {
        (vec2(x as f32, y as f32) + 0.5 + self.corner) / self.scale
    }
}

struct Edge {
    top: Vec2,
    bottom: Vec2,
    downward: bool,
}

/// Paints the inside of `path` over `picture`.
pub(super) fn fill_path(picture: &mut Picture, view: View, path: &Path, even_odd: bool, fill: &Fill) {
    let mut edges = Vec::new();
    path.each_edge(FLATNESS / view.scale, &mut |from, to| {
        let [from, to] = [from, to].map(|point| point * view.scale - view.corner);
        let downward = from.y < to.y;
        let (top, bottom) = if downward { (from, to) } else { (to, from) };
        edges.push(Edge { top, bottom, downward });
    });
    let inside_bits = if even_odd { 1 } else { !0 };
    let right = picture.width() * STEPS;
    let mut crossings: Vec<u32> = Vec::new();
    let mut changes = vec![0_i32; picture.width() as usize + 2];

    for (y, row) in (0..).zip(picture.rows_mut()) {
        // A crossing packs its line, its x and its direction, so that one sort orders them all.
        crossings.clear();
        for edge in edges.iter().filter(|edge| edge.top.y < (y + 1) as f32 && edge.bottom.y > y as f32) {
            let slope = (edge.bottom.x - edge.top.x) / (edge.bottom.y - edge.top.y);
            for line in 0..LINES {
                let line_y = y as f32 + (line as f32 + 0.5) / LINES as f32;
                if (edge.top.y..edge.bottom.y).contains(&line_y) {
                    let x = ((edge.top.x + (line_y - edge.top.y) * slope) * STEPS as f32 + 0.5) as u32;
                    crossings.push(line << 24 | x.min(right) << 1 | u32::from(edge.downward));
                }
            }
        }
        if crossings.is_empty() {
            continue;
        }
        crossings.sort_unstable();

        changes.fill(0);
        let mut winding = 0_i32;
        for crossing in &crossings {
            let was_inside = winding & inside_bits != 0;
            winding += if crossing & 1 == 1 { 1 } else { -1 };
            let change = i32::from(winding & inside_bits != 0) - i32::from(was_inside);
            let x = (crossing & 0x00ff_ffff) >> 1;
            changes[(x / STEPS) as usize] += change * (STEPS - x % STEPS) as i32;
            changes[(x / STEPS) as usize + 1] += change * (x % STEPS) as i32;
        }

        let mut covered = 0;
        for (x, (pixel, change)) in (0..).zip(row.iter_mut().zip(&changes)) {
            covered += change;
            if covered > 0 {
                let coverage = (covered as u32 * 255 + LINES * STEPS / 2) / (LINES * STEPS);
                *pixel = fill.pixel_at(view.point(x, y)).faded(coverage as u8).over(*pixel);
            }
        }
    }
}
