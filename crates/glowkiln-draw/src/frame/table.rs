//! The frame's table: state that many quads share, in 16-byte texels that shaders fetch by offset.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, vec2};
use glowkiln_paint::{Color, GradientShape, Pixel, Stop};

/// Records of whole texels. Offset 0 holds none, so that it can mean "none".
pub struct Table {
    texels: Vec<[u32; 4]>,
    /// By a hash of a texel, the offset at which it may already be.
    recent: [u32; 64],
}

impl Default for Table {
    fn default() -> Self {
        Self { texels: Vec::new(), recent: [0; _] }
    }
}

impl Table {
    /// A quad has 21 bits for an offset.
    const MAX_TEXELS: usize = 1 << 21;

    /// Everything, to upload.
    pub fn texels(&self) -> &[[u32; 4]] {
        &self.texels
    }

    /// The record at `offset`.
    #[inline]
    pub fn get<T: Pod>(&self, offset: u32) -> &T {
        &self.list(offset, 1)[0]
    }

    /// `count` records from `offset` on.
    #[inline]
    pub fn list<T: Pod>(&self, offset: u32, count: u32) -> &[T] {
        bytemuck::cast_slice(&self.texels[offset as usize..][..count as usize * size_of::<T>() / 16])
    }

    /// A gradient's stops, which follow its paint two to a texel.
    pub fn stops(&self, paint: u32) -> &[Stop] {
        let count = self.get::<Paint>(paint).count;
        let pairs: &[[Stop; 2]] = self.list(paint + (size_of::<Paint>() / 16) as u32, count.div_ceil(2));
        &pairs.as_flattened()[..count as usize]
    }

    /// A palette's colours, and whatever follows them.
    pub fn palette(&self, offset: u32) -> &[Pixel] {
        bytemuck::cast_slice(&self.texels[offset as usize..])
    }

    pub(crate) fn reset(&mut self) {
        self.texels.clear();
        self.texels.push([0; 4]);
    }

    /// Whether a quad could still refer to another placement.
    pub(crate) fn has_room(&self) -> bool {
        self.texels.len() < Self::MAX_TEXELS - 8
    }

    /// The offset that the next record will have.
    #[inline]
    pub(crate) fn end(&self) -> u32 {
        self.texels.len() as u32
    }

    #[inline(always)]
    pub(crate) fn push<T: Pod>(&mut self, record: T) -> u32 {
        let offset = self.end();
        self.texels.extend_from_slice(bytemuck::cast_slice(&[record]));
        offset
    }

    /// Like [`push`](Self::push), unless the same texel was lately recorded.
    #[inline(always)]
    pub(crate) fn share(&mut self, [a, b, c, d]: [u32; 4]) -> u32 {
        let slot = ((a ^ b.rotate_left(7) ^ c).wrapping_mul(0x9e37_79b1) >> 26) as usize;
        let differs =
            |known: &[u32; 4]| (known[0] ^ a) | (known[1] ^ b) | (known[2] ^ c) | (known[3] ^ d) != 0;
        if self.texels.get(self.recent[slot] as usize).is_none_or(differs) {
            self.recent[slot] = self.push([a, b, c, d]);
        }
        self.recent[slot]
    }

    /// Leaves `count` texels to be [set](Self::set).
    pub(crate) fn skip(&mut self, count: usize) {
        self.texels.resize(self.texels.len() + count, [0; 4]);
    }

    pub(crate) fn set<T: Pod>(&mut self, offset: u32, texel: T) {
        self.texels[offset as usize] = bytemuck::cast(texel);
    }
}

/// Where quads go.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Placement {
    /// From a quad's coordinates to the target's pixels, column by column.
    pub matrix: [f32; 6],
    /// The table offset of the [`Style`].
    pub style: u32,
    pub(crate) unused: u32,
}

impl Placement {
    /// `matrix`, to compute with.
    #[inline]
    pub fn transform(&self) -> Affine2 {
        Affine2::from_cols_array(&self.matrix)
    }
}

/// What happens to a quad's pixels after their colour is known.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Style {
    /// The clip's top left corner, in the target's pixels.
    pub clip_min: Vec2,
    /// The clip's bottom right corner.
    pub clip_max: Vec2,
    /// The table offset of the [`Edge`](super::Edge)s of clips that are turned or sheared.
    pub clip_edges: u32,
    /// How many of those there are.
    pub clip_edge_count: u32,
    /// The colour to move toward; its alpha says how far.
    pub flash: Color,
    /// How much of the colour goes to the glow layer, from 0 to 255.
    pub glow: u8,
    /// 1 if nothing goes to the picture itself.
    pub glow_only: u8,
    /// 1 if the colour is multiplied by the light map.
    pub light_map: u8,
    /// How many pixels of every sixteen are left out.
    pub dithered_out: u8,
    /// The table offset of an indexed image's colours, or 0.
    pub palette: u32,
    /// The colour of an image's outline.
    pub outline: Pixel,
    /// From an image's texels to those of its normals (red, green) and glow mask (blue).
    pub maps_offset: [i16; 2],
    /// The page that those are on.
    pub maps_page: u8,
    /// Which of [`NORMALS`](Self::NORMALS) and [`GLOW_MASK`](Self::GLOW_MASK) the image has.
    pub maps: u8,
    /// 1 if a turned image's steps are read as slanting edges.
    pub clean_rotation: u8,
    pub(crate) unused: u8,
}

impl Style {
    /// A flag of `maps`.
    pub const NORMALS: u8 = 1;
    /// A flag of `maps`.
    pub const GLOW_MASK: u8 = 2;
}

/// A colour that depends on the position in a quad's coordinates.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Paint {
    /// [`LINEAR`](Self::LINEAR), [`RADIAL`](Self::RADIAL), [`CONIC`](Self::CONIC) or [`PATTERN`](Self::PATTERN).
    pub kind: u32,
    /// How many [`Stop`]s follow a gradient; a pattern's page.
    pub count: u32,
    /// A pattern's [`CLAMP`](Self::CLAMP), [`REPEAT`](Self::REPEAT) or [`CLEAR`](Self::CLEAR), across and down.
    pub outside: [u16; 2],
    /// The table offset of an indexed pattern's colours, or 0.
    pub palette: u32,
    /// A gradient's two points, each with its radius or angle. A pattern's matrix
    /// from a quad's coordinates to its own texels, column by column.
    pub geometry: [f32; 6],
    /// A pattern's source rectangle, packed as an image's is.
    pub source: [u32; 2],
}

impl Paint {
    /// A gradient along a line.
    pub const LINEAR: u32 = 0;
    /// A gradient between two circles.
    pub const RADIAL: u32 = 1;
    /// A gradient around a point.
    pub const CONIC: u32 = 2;
    /// A picture.
    pub const PATTERN: u32 = 3;
    /// Past a pattern's edge lie its edge's texels.
    pub const CLAMP: u16 = 0;
    /// Past a pattern's edge it starts again.
    pub const REPEAT: u16 = 1;
    /// Past a pattern's edge lies nothing.
    pub const CLEAR: u16 = 2;

    pub(crate) fn gradient(shape: GradientShape, count: u32) -> Self {
        let (kind, (from, first), (to, last)) = match shape {
            GradientShape::Linear(from, to) => (Self::LINEAR, (from, 0.0), (to, 0.0)),
            GradientShape::Radial(from, to) => (Self::RADIAL, from, to),
            GradientShape::Conic(center, start) => (Self::CONIC, (center, start), (center, 0.0)),
        };
        Self { kind, count, geometry: [from.x, from.y, first, to.x, to.y, last], ..Self::default() }
    }

    /// `None` for a pattern.
    pub fn gradient_shape(&self) -> Option<GradientShape> {
        let [x, y, first, to_x, to_y, last] = self.geometry;
        let (from, to) = (vec2(x, y), vec2(to_x, to_y));
        match self.kind {
            Self::LINEAR => Some(GradientShape::Linear(from, to)),
            Self::RADIAL => Some(GradientShape::Radial((from, first), (to, last))),
            Self::CONIC => Some(GradientShape::Conic(from, first)),
            _ => None,
        }
    }
}
