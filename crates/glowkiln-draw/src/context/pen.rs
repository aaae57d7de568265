//! The state boiled down to what each quad needs, worked out once for all the quads that share it.

use glam::{Mat2, Vec2};
use glowkiln_paint::{Color, Rect};

use super::Blend;
use crate::Context;
use crate::camera::bounds_after;
use crate::frame::{Features, Material, Placement, Quad, Table, Texture};

/// An image drawn smaller than this needs more than one tap for each pixel.
const SHRUNK: f32 = 0.98;

#[derive(Clone, Copy, Default)]
pub(super) struct Pen {
    /// A quad's placement and flags, or less than one placement if the state has changed since.
    bits: u32,
    /// One more than the dress that `bits` was worked out for, or 0.
    ready_for: usize,
    /// A box around all that can be seen, in the game's coordinates. NaN if nothing can.
    view_center: Vec2,
    view_reach: Vec2,
    /// The scale below which an image is shrunk; 0 if that makes no difference.
    shrunk_below: f32,
}

impl Pen {
    #[inline]
    pub fn lift(&mut self) {
        (self.bits, self.ready_for) = (0, 0);
    }

    /// Whether it is down, with the palette and maps of regions with this dress.
    #[inline(always)]
    pub fn is_ready_for(&self, dress: usize) -> bool {
        self.ready_for == dress + 1
    }

    #[inline]
    pub fn set_additive(&mut self, additive: bool) {
        self.bits = (self.bits & !Quad::ADDITIVE) | if additive { Quad::ADDITIVE } else { 0 };
    }

    /// Whether anything within `reach` of `at` may be seen. NaN never is.
    #[inline(always)]
    pub fn sees(&self, at: Vec2, reach: f32) -> bool {
        let outside = (at - self.view_center).abs() - self.view_reach;
        outside.x <= reach && outside.y <= reach
    }
}

/// The least and the most that `matrix` stretches any direction by.
pub(super) fn stretch(matrix: Mat2) -> (f32, f32) {
    let (x, y) = (matrix.x_axis, matrix.y_axis);
    let (turn, mirror) = ((x - y.perp()).length() / 2.0, (x + y.perp()).length() / 2.0);
    ((turn - mirror).abs(), turn + mirror)
}

impl Context {
    /// Brings the pen up to date. Every drawing call starts here.
    #[inline(always)]
    pub(super) fn lower_pen(&mut self) {
        if self.state.pen.bits < 1 << Quad::PLACEMENT_SHIFT {
            self.refill_pen();
        }
    }

    #[inline(never)]
    fn refill_pen(&mut self) {
        let blind = Pen { view_center: Vec2::NAN, ..Pen::default() };
        if self.table.end() as usize >= Table::MAX_TEXELS - 8 {
            self.state.pen = blind;
            return self.misuse("draw", "a frame holds at most a million changes of transform or style");
        }
        self.record_style();
        let state = &mut self.state;
        let placement =
            Placement { matrix: state.transform.to_cols_array(), style: state.style_offset, unused: 0 };
        let bits = self.table.push(placement) << Quad::PLACEMENT_SHIFT
            | if state.smoothing { Quad::SMOOTH } else { 0 }
            | if state.blend == Blend::Lighter { Quad::ADDITIVE } else { 0 };
        let ready_for = state.dress.map_or(0, |dress| dress + 1);
        let clip = Rect::at(state.style.clip_min, state.style.clip_max - state.style.clip_min);
        // Soft edges and snapping reach a little past a quad.
        let view = bounds_after(state.transform.inverse(), clip.expanded(1.0));
        state.pen = if view.is_finite() && !clip.is_empty() {
            let watch = state.smoothing && !self.features.contains(Features::SHRINKING);
            let shrunk_below = if watch { SHRUNK / stretch(state.transform.matrix2).0 } else { 0.0 };
            Pen { bits, ready_for, view_center: view.center(), view_reach: view.size() / 2.0, shrunk_below }
        } else {
            Pen { bits, ready_for, ..blind }
        };
    }

    #[inline]
    pub(super) fn record_style(&mut self) {
        if self.state.style_offset == 0 {
            self.state.style_offset = self.table.push(self.state.style);
        }
    }

    /// Records a quad whose `bits` hold only its page and kind. The pen must be down.
    #[inline(always)]
    pub(super) fn put(&mut self, quad: Quad) {
        let modulation = self.state.modulation;
        let color = if bytemuck::cast::<Color, u32>(modulation) == u32::MAX {
            quad.color
        } else {
            quad.color.tinted(modulation)
        };
        self.quads.push(Quad { bits: quad.bits | self.state.pen.bits, color, ..quad });
    }

    /// Like [`put`](Self::put), for an image.
    #[inline(always)]
    pub(super) fn put_image(&mut self, quad: Quad) {
        let (scale, limit) = (quad.scale.abs(), self.state.pen.shrunk_below);
        if scale.x < limit || scale.y < limit {
            self.features.insert(Features::SHRINKING);
            self.state.pen.shrunk_below = 0.0;
        }
        self.put(quad);
    }

    /// Starts a new stretch of quads if the state calls for another material or target.
    #[inline]
    pub(crate) fn choose_material(&mut self) {
        self.choose_material_with(self.passes.material().texture);
    }

    #[inline]
    pub(super) fn choose_material_with(&mut self, texture: Texture) {
        let material = Material { blending: self.state.blend.blending(), texture, shader: self.state.shader };
        self.passes.continue_with(self.state.drawing.id, material, self.quads.len());
    }
}
