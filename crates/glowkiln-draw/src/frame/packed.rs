//! Quads as they are uploaded: 28 bytes each, since writing and copying them is most of a frame's cost.
//! `quad.vert.glsl` in the GL crate reads the same layout.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2};
use glowkiln_paint::Color;

use super::{Placement, Quad, Table};

/// What differs between two draws of one sprite. The rest is a record in the table.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct PackedQuad {
    pub(crate) at: Vec2,
    pub(crate) scale: Vec2,
    pub(crate) angle: f32,
    pub(crate) color: Color,
    /// The table offset of its [`Cut`], under the flags.
    pub(crate) cut: u32,
}

/// What a quad shows, and where: the fields of [`Quad`] with the same names.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Cut {
    pub source: [u32; 2],
    pub detail: u32,
    pub bits: u32,
}

impl PackedQuad {
    /// The flags lie this much higher than in a [`Quad`]'s bits.
    const FLAG_SHIFT: u32 = 21;
    pub(crate) const ADDITIVE: u32 = Quad::ADDITIVE << Self::FLAG_SHIFT;
    pub(crate) const SMOOTH: u32 = Quad::SMOOTH << Self::FLAG_SHIFT;

    #[inline(always)]
    pub(crate) fn is_additive(&self) -> bool {
        self.cut & Self::ADDITIVE != 0
    }

    /// The same quad in the same style, under another matrix.
    pub(crate) fn placed_anew(self, matrix: Affine2, table: &mut Table) -> Self {
        let flags = self.cut & (Self::ADDITIVE | Self::SMOOTH);
        let cut: Cut = *table.get(self.cut ^ flags);
        let placement =
            Placement { matrix: matrix.to_cols_array(), ..*table.get(cut.bits >> Quad::PLACEMENT_SHIFT) };
        let bits = cut.bits % (1 << Quad::PLACEMENT_SHIFT) + (table.push(placement) << Quad::PLACEMENT_SHIFT);
        Self { cut: table.push(Cut { bits, ..cut }) | flags, ..self }
    }

    /// A scenery's quad as it is drawn, given what [`Frame::scenery`](super::Frame::scenery) returned.
    #[inline(always)]
    pub fn combined(self, shared: Self) -> Self {
        Self { color: self.color.tinted(shared.color), cut: self.cut + shared.cut, ..self }
    }

    /// All of the quad.
    #[inline(always)]
    pub fn unpack(&self, table: &Table) -> Quad {
        let Self { at, scale, angle, color, cut } = *self;
        let flags = cut & (Self::ADDITIVE | Self::SMOOTH);
        let Cut { source, detail, bits } = *table.get(cut ^ flags);
        Quad { at, scale, source, detail, bits: bits | flags >> Self::FLAG_SHIFT, angle, color }
    }
}
