//! How much of each pixel a path covers.
//!
//! tiny-skia can do this too, but any use of its rasteriser links every stage of both of its pipelines,
//! which a small game cannot afford. Sixteen lines a pixel are also smoother than its four.

use glam::{Vec2, uvec2, vec2};

use crate::rows::{Four, by_fours, group, whole_bits};
use crate::{Fill, Path, Picture, Pixel};

/// Lines sampled through each row of pixels.
const LINES: u32 = 16;
/// Steps across a pixel.
const STEPS: u32 = 256;
/// How far a curve's straight pieces may stray, in pixels.
const FLATNESS: f32 = 0.03;

/// More than this, starting on one line in any order, are too many for an insertion sort.
const MANY_EDGES: usize = 32;

/// Where a picture lies among a path's coordinates.
#[derive(Clone, Copy)]
pub(crate) struct View {
    /// Pixels for each unit.
    pub scale: f32,
    /// The picture's top left, in whole pixels from the origin.
    pub corner: Vec2,
}

impl View {
    /// Fills `row` with the colours of the pixels from column `x` of row `y` on.
    pub fn color_row(self, fill: &Fill, row: &mut [Pixel], x: u32, y: u32) {
        let first = (uvec2(x, y).as_vec2() + 0.5 + self.corner) / self.scale;
        fill.fill_row(row, first, vec2(self.scale.recip(), 0.0));
    }
}

/// A straight piece of a path, from the first line that it crosses. Its x is in steps.
#[derive(Clone, Copy)]
struct Edge {
    first: u32,
    /// The line after its last.
    end: u32,
    x: f32,
    slope: f32,
    /// 1 downward, -1 upward.
    winding: i32,
    /// The next edge with the same first line.
    next: usize,
}

impl Edge {
    #[inline(always)]
    fn x_at(&self, line: u32) -> f32 {
        self.x + self.slope * (line - self.first) as i32 as f32
    }
}

const NO_EDGE: usize = usize::MAX;

fn edges(path: &Path, view: View, height: u32) -> Vec<Edge> {
    let (mut edges, fine) = (Vec::new(), uvec2(STEPS, LINES).as_vec2());
    path.each_edge(FLATNESS / view.scale, &mut |from, to| {
        let [from, to] = [from, to].map(|point| (point * view.scale - view.corner) * fine - vec2(0.0, 0.5));
        let (top, bottom, winding) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        let (first, end) = (top.y.ceil() as u32, (bottom.y.ceil() as u32).min(height * LINES));
        if first < end {
            let slope = (bottom.x - top.x) / (bottom.y - top.y);
            let x = top.x + (first as f32 - top.y) * slope;
            edges.push(Edge { first, end, x, slope, winding, next: NO_EDGE });
        }
    });
    edges
}

/// What one row of pixels gathers: how much more each is covered than the one before.
struct Changes {
    changes: Vec<i32>,
    /// The right of the row, in steps.
    right: f32,
    /// The first and last pixel with a change.
    touched: (usize, usize),
}

impl Changes {
    const UNTOUCHED: (usize, usize) = (usize::MAX, 0);

    /// Adds `change` from `edge` rightward, on each of the lines from `first` to `last`.
    #[inline(always)]
    fn add(&mut self, edge: &Edge, first: u32, last: u32, change: i32) {
        let right = self.right;
        let step = |line| {
            let x = edge.x_at(line);
            whole_bits::<_, u32>(if x > 0.0 { if x < right { x } else { right } } else { 0.0 }) & 0x3f_ffff
        };
        let mut add = |pixel: u32, lines: u32, steps_left_out: u32| {
            self.changes[pixel as usize] += change * (lines * STEPS - steps_left_out) as i32;
            self.changes[pixel as usize + 1] += change * steps_left_out as i32;
        };
        let (top, bottom, lines) = (step(first), step(last), last + 1 - first);
        // An end that was held at the picture's left no longer tells where the lines between cross.
        if top / STEPS == bottom / STEPS && (top.min(bottom) > 0 || top == bottom) {
            add(top / STEPS, lines, (top % STEPS + bottom % STEPS) * lines / 2);
        } else {
            (first..last + 1).map(step).for_each(|x| add(x / STEPS, 1, x % STEPS));
        }
        let (left, right) = ((top.min(bottom) / STEPS) as usize, (top.max(bottom) / STEPS) as usize);
        self.touched = (self.touched.0.min(left), self.touched.1.max(right + 1));
    }

    /// Paints `colors` over `row`, which both start at the first touched pixel, and starts afresh.
    fn paint(&mut self, row: &mut [Pixel], colors: &[Pixel]) {
        const WHOLE: i32 = (LINES * STEPS) as i32;
        let (first, last) = std::mem::replace(&mut self.touched, Self::UNTOUCHED);
        let (changes, mut covered) = (self.changes[first..].as_chunks::<4>().0, 0);
        by_fours(row, |below, index| {
            let (colors, is_even) = (group(colors, index), changes[index] == [0; 4]);
            if is_even && covered == 0 {
                return below;
            } else if is_even && covered == WHOLE {
                return Four::new(colors).over(Four::new(below)).pixels();
            }
            let coverage = changes[index].map(|change| {
                covered += change;
                Pixel::white(((covered.clamp(0, WHOLE) * 255 + WHOLE / 2) / WHOLE) as u8)
            });
            Four::new(colors).times(Four::new(coverage)).over(Four::new(below)).pixels()
        });
        self.changes[first..=last].fill(0);
    }
}

/// Paints the inside of `path` over `picture`. `color_row` fills a row with the colours from a column and a row on.
pub(crate) fn fill_path(
    picture: &mut Picture,
    view: View,
    path: &Path,
    even_odd: bool,
    color_row: &dyn Fn(&mut [Pixel], u32, u32),
) {
    let (mut edges, width) = (edges(path, view, picture.height()), picture.width() as usize);
    let (top, bottom) =
        edges.iter().fold((u32::MAX, 0), |(top, end), edge| (top.min(edge.first), end.max(edge.end)));
    let (top, bottom) = (top / LINES, bottom.div_ceil(LINES));
    // For each line, an edge that starts there.
    let mut starting = vec![NO_EDGE; (bottom.saturating_sub(top) * LINES) as usize];
    for (index, edge) in edges.iter_mut().enumerate() {
        edge.next = std::mem::replace(&mut starting[(edge.first - top * LINES) as usize], index);
    }
    let inside_bits = if even_odd { 1 } else { !0 };
    let right = (picture.width() * STEPS) as f32;
    let mut changes = Changes { changes: vec![0; width + 4], right, touched: Changes::UNTOUCHED };
    let (mut active, mut colors) = (Vec::new(), vec![Pixel::CLEAR; width]);

    for ((y, row), starting) in
        (top..).zip(picture.rows_mut().skip(top as usize)).zip(starting.chunks(LINES as usize))
    {
        let mut done = 0;
        while done < starting.len() {
            let (first, mut index) = (y * LINES + done as u32, starting[done]);
            let before = active.len();
            while let Some(&edge) = edges.get(index) {
                active.push(edge);
                index = edge.next;
            }
            if active.len() - before > MANY_EDGES {
                order_roughly(&mut active, first);
            }
            let quiet = starting[done + 1..].iter().take_while(|&&index| index == NO_EDGE).count();
            let last = put_in_order(&mut active, first, first + quiet as u32);
            let mut winding = 0;
            for edge in &active {
                let was_inside = winding & inside_bits != 0;
                winding += edge.winding;
                if was_inside != (winding & inside_bits != 0) {
                    changes.add(edge, first, last, if was_inside { -1 } else { 1 });
                }
            }
            done += (last + 1 - first) as usize;
        }
        let (first, end) = (changes.touched.0, changes.touched.1.min(width));
        if changes.touched != Changes::UNTOUCHED {
            color_row(&mut colors[first..end], first as u32, y);
            changes.paint(&mut row[first..end], &colors[first..end]);
        }
    }
}

/// All but the last pass of a Shell sort, since the standard library's sort adds 5 KB to a download.
fn order_roughly(active: &mut [Edge], line: u32) {
    let mut gap = active.len() * 4 / 9;
    while gap > 1 {
        for index in gap..active.len() {
            let (edge, mut place) = (active[index], index);
            while place >= gap && active[place - gap].x_at(line) > edge.x_at(line) {
                active[place] = active[place - gap];
                place -= gap;
            }
            active[place] = edge;
        }
        gap = gap * 4 / 9;
    }
}

/// Drops the edges that have ended, and orders the rest from left to right on `line`. Gives the last line,
/// up to `most`, on which the same edges lie in the same order.
fn put_in_order(active: &mut Vec<Edge>, line: u32, most: u32) -> u32 {
    let (mut kept, mut last) = (0, most);
    // From line to line few edges change places, which suits an insertion sort.
    for index in 0..active.len() {
        let (edge, mut place) = (active[index], kept);
        if edge.end > line {
            while place > 0 && active[place - 1].x_at(line) > edge.x_at(line) {
                active[place] = active[place - 1];
                place -= 1;
            }
            (active[place], kept, last) = (edge, kept + 1, last.min(edge.end - 1));
        }
    }
    active.truncate(kept);
    if active.windows(2).all(|pair| pair[0].x_at(last) <= pair[1].x_at(last)) { last } else { line }
}
