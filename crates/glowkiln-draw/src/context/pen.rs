//! The state boiled down to what each quad needs, worked out once for all the quads that share it.

use glam::{Mat2, Vec2};
use glowkiln_paint::{Color, Rect};
use wide::f32x4;

use super::State;
use super::pose::Pose;
use crate::atlas::Stamp;
use crate::camera::bounds_after;
use crate::frame::{Cut, Features, Material, PackedQuad, Placement, Quad, Texture};
use crate::{Context, Sprite};

/// An image drawn smaller than this needs more than one tap for each pixel.
const SHRUNK: f32 = 0.98;

#[derive(Clone, Copy, Default)]
pub(super) struct Pen {
    /// Differs each time that the pen is filled. It is 0 if the state, apart from the pose, has changed since.
    serial: u64,
    /// The same, but 0 under a pose too.
    unposed_serial: u64,
    /// The table offset of the placement.
    placement: u32,
    /// The table offset of a plain rectangle's cut, or 0 until one is drawn.
    pub rect_cut: u32,
    /// A packed quad's flags. They outlast the rest.
    flags: u32,
    /// A box around all that can be seen, in the game's coordinates.
    view: Limits,
    /// The scale below which an image is shrunk; 0 without smoothing, and once the frame has such images.
    shrunk_below: f32,
}

/// A box, as its least x and y and minus its greatest, so that one comparison tests a point.
#[derive(Clone, Copy, Default)]
pub(super) struct Limits(f32x4);

impl Limits {
    const NONE: Self = Self(f32x4::from_array([f32::NAN; 4]));

    fn of(rect: Rect) -> Self {
        Self(f32x4::from_array([rect.x, rect.y, -rect.right(), -rect.bottom()]))
    }

    /// NaN is in no box.
    #[inline(always)]
    pub fn contain(self, at: Vec2) -> bool {
        self.meet(at, at)
    }

    /// Whether any of the box from `min` to `max` is in it.
    #[inline(always)]
    pub fn meet(self, min: Vec2, max: Vec2) -> bool {
        self.0.simd_le(f32x4::from_array([max.x, max.y, -min.x, -min.y])).all()
    }
}

/// Asks for the shader that averages texels once an image needs it.
pub(super) struct ShrinkWatch<'a>(&'a mut f32, &'a mut Features);

impl<'a> ShrinkWatch<'a> {
    #[inline(always)]
    pub fn new(pen: &'a mut Pen, features: &'a mut Features) -> Self {
        Self(&mut pen.shrunk_below, features)
    }

    #[inline(always)]
    pub fn see(&mut self, scale: Vec2) {
        let Self(limit, features) = self;
        if scale.x.abs() < **limit || scale.y.abs() < **limit {
            features.insert(Features::SHRINKING);
            **limit = 0.0;
        }
    }
}

impl Pen {
    pub fn new(smooth: bool) -> Self {
        Self { flags: if smooth { PackedQuad::SMOOTH } else { 0 }, ..Self::default() }
    }

    #[inline]
    pub fn lift(&mut self) {
        self.serial = 0;
        self.hold_back();
    }

    /// Keeps calls off the paths that know of no pose.
    #[inline]
    pub fn hold_back(&mut self) {
        (self.unposed_serial, self.rect_cut) = (0, 0);
    }

    #[inline]
    pub fn set_flag(&mut self, flag: u32, on: bool) {
        self.flags = (self.flags & !flag) | if on { flag } else { 0 };
    }

    /// Whether anything within `reach` of `at` may be seen. NaN never is.
    #[inline(always)]
    pub fn sees(&self, at: Vec2, reach: f32) -> bool {
        self.limits(reach).contain(at)
    }

    /// Where a thing of this reach may be seen.
    #[inline(always)]
    pub fn limits(&self, reach: f32) -> Limits {
        Limits(self.view.0 - reach)
    }

    /// The table offset of a cut, with a packed quad's flags.
    #[inline(always)]
    pub fn flagged(&self, cut: u32) -> u32 {
        cut | self.flags
    }

    /// `cut`, whose `bits` hold only its page and kind, with this placement.
    #[inline(always)]
    pub fn placed(&self, cut: Cut) -> Cut {
        Cut { bits: cut.bits | self.placement << Quad::PLACEMENT_SHIFT, ..cut }
    }

    /// One number for this pen and a sprite.
    #[inline(always)]
    pub fn key(&self, sprite: Sprite) -> u64 {
        key(self.unposed_serial, sprite)
    }

    /// What [`key`](Self::key) would be without a pose.
    #[inline(always)]
    pub fn key_under_pose(&self, sprite: Sprite) -> u64 {
        key(self.serial, sprite)
    }
}

#[inline(always)]
fn key(serial: u64, sprite: Sprite) -> u64 {
    serial ^ u64::from(sprite.0.generation) << 40
}

/// The least and the most that `matrix` stretches any direction by.
pub(super) fn stretch(matrix: Mat2) -> (f32, f32) {
    let (x, y) = (matrix.x_axis, matrix.y_axis);
    let (turn, mirror) = ((x - y.perp()).length() / 2.0, (x + y.perp()).length() / 2.0);
    ((turn - mirror).abs(), turn + mirror)
}

/// Skips the arithmetic, and keeps it out of the caller's loop, when either is white.
#[inline(always)]
pub(super) fn multiplied(color: Color, by: Color) -> Color {
    #[inline(never)]
    fn tinted(color: Color, by: Color) -> Color {
        color.tinted(by)
    }
    match [color, by].map(bytemuck::cast::<Color, u32>) {
        [_, u32::MAX] => color,
        [u32::MAX, _] => by,
        _ => tinted(color, by),
    }
}

impl Context {
    /// Forgets what was worked out for the state, though that has not changed.
    pub(crate) fn lift_pen(&mut self) {
        self.state.pen.lift();
    }

    /// Brings the pen up to date, with no pose left over. Every drawing call starts here, or with the next.
    #[inline(always)]
    pub(super) fn lower_pen(&mut self) {
        if self.state.pen.unposed_serial == 0 {
            self.refill_pen_unposed();
        }
    }

    /// Brings the pen up to date, for a call that gives its quads the pose that this returns.
    #[inline(always)]
    pub(super) fn lower_pen_posed(&mut self) -> Pose {
        // A dither starts at the matrix's origin.
        if self.state.pose.can_be_carried() && self.state.style.dithered_out == 0 {
            self.state.pose.carry_from(self.quads.len());
            self.fill_pen();
        } else {
            self.lower_pen();
        }
        self.state.pose
    }

    /// Puts the palette and maps of `sprite` into the style, if one quad can show it.
    #[inline(always)]
    pub(super) fn dress_for(&mut self, sprite: Sprite) -> Option<Stamp> {
        let stamp = *self.atlas.stamp(sprite)?;
        if self.state.dress != Some(stamp.dress) {
            self.dress(Some(sprite));
        }
        Some(stamp)
    }

    #[inline(always)]
    pub(super) fn fill_pen(&mut self) {
        if self.state.pen.serial == 0 {
            self.refill_pen();
        }
    }

    #[inline(never)]
    fn refill_pen_unposed(&mut self) {
        self.settled_transform();
        self.refill_pen();
    }

    #[inline(never)]
    fn refill_pen(&mut self) {
        self.pens += 1;
        self.state.pen =
            Pen { serial: self.pens, flags: self.state.pen.flags, view: Limits::NONE, ..Pen::default() };
        if self.state.pose.is_none() {
            self.state.pen.unposed_serial = self.pens;
        }
        if !self.has_room_in_table() {
            return;
        }
        if self.state.style_offset == 0 {
            self.state.style_offset = self.table.push(self.state.style);
        }
        let State { pen, style, style_offset, matrix: transform, smoothing, .. } = &mut self.state;
        pen.placement =
            self.table.push(Placement { matrix: transform.to_cols_array(), style: *style_offset, unused: 0 });
        let clip = Rect::at(style.clip_min, style.clip_max - style.clip_min);
        // Soft edges and snapping reach a little past a quad.
        let view = bounds_after(transform.inverse(), clip.expanded(1.0));
        if view.is_finite() && !clip.is_empty() {
            pen.view = Limits::of(view);
        }
        if *smoothing && !self.features.contains(Features::SHRINKING) {
            pen.shrunk_below = SHRUNK / stretch(transform.matrix2).0;
        }
    }

    #[inline(always)]
    pub(super) fn has_room_in_table(&mut self) -> bool {
        if !self.table.has_room() {
            self.misuse(
                "draw",
                "a frame holds at most 300,000 changes of transform or style, or 250,000 triangles",
            );
        }
        self.table.has_room()
    }

    /// The pen must be down.
    #[inline(always)]
    pub(super) fn record_cut(&mut self, cut: Cut) -> u32 {
        self.table.share(bytemuck::cast(self.state.pen.placed(cut)))
    }

    /// Records a quad that has no flags yet, under the tint and the global alpha.
    #[inline(always)]
    pub(super) fn put(&mut self, quad: PackedQuad) {
        let color = multiplied(quad.color, self.state.modulation);
        self.quads.push(PackedQuad { color, cut: self.state.pen.flagged(quad.cut), ..quad });
    }

    /// Like [`put`](Self::put), for an image.
    #[inline(always)]
    pub(super) fn put_image(&mut self, quad: PackedQuad) {
        self.watch_for_shrinking(quad.scale);
        self.put(quad);
    }

    #[inline(always)]
    pub(super) fn watch_for_shrinking(&mut self, scale: Vec2) {
        ShrinkWatch::new(&mut self.state.pen, &mut self.features).see(scale);
    }

    /// Starts a new stretch of quads if the state calls for another material or target.
    #[inline]
    pub(crate) fn choose_material(&mut self) {
        self.continue_with(self.passes.material());
    }

    #[inline]
    pub(super) fn choose_material_with(&mut self, texture: Texture) {
        self.continue_with(self.passes.material().with_texture(texture));
    }

    #[inline]
    fn continue_with(&mut self, material: Material) {
        let material = material.with_blending(self.state.blend.blending()).with_shader(self.state.shader);
        self.passes.continue_with(self.state.drawing.id, material, self.quads.len());
    }
}
